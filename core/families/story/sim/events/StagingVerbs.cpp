// Pictures, sound and time. Each is told of as an event, with what was written as its `value`.

#include "story/sim/events/Verbs.h"
#include "story/sim/field/Music.h"

#include <cmath>

namespace lw::story::sim {
namespace {

Task told(const Written &written)
{
    return [verb = written.value](Machine &machine) {
        machine.emit(verb.key(), Value::map({{"value", Value(verb)}}));
    };
}

void pass(Machine &machine, double seconds)
{
    machine.state.tick +=
        static_cast<std::uint64_t>(std::clamp(seconds, 0.0, 1e9) * ticksPerSecond);
}

Names pagesOf(const Model &model, NodeRef cue)
{
    Names pages;
    for (const NodeRef file : cue["files"]) {
        const bool isGlob = file.text().find_first_of("*?[") != std::string_view::npos;
        std::ranges::copy(isGlob ? model.assetsMatching(file.string()) : Names{file.string()},
                          std::back_inserter(pages));
    }
    return cue["files"].isSet() ? pages : Names{mainField(cue, "file").string()};
}

/// Shows pages in turn. The last stays up.
void showPages(Machine &machine, NodeRef cue, std::span<const std::string> pages)
{
    machine.state.staging.picture = pages.front();
    machine.state.staging.keepsFaces =
        cue["faces"].isTrue() || contains(machine.model.standIns, pages.front());
    machine.emit("image", Value::map({{"value", Value(cue)}, {"picture", pages.front()}}));
    if (pages.size() == 1)
        return;
    machine.pushTask([cue, pages](Machine &self) { showPages(self, cue, pages.subspan(1)); });
    if (cue["auto"].number() > 0)
        pass(machine, cue["auto"].number());
    else if (!machine.manner.isQuiet)
        machine.ask({Prompt::Kind::Line});
}

Task image(const Written &written)
{
    return [cue = written.value, pages = pagesOf(written.model, written.value),
            pick = written.compiler.formula(written.value["pick"])](Machine &machine) {
        const auto count = std::ssize(pages);
        if (count == 0)
            return;
        std::optional<std::int64_t> only;
        if (pick)
            only = (expr::truncated(std::floor(machine.number(pick))) % count + count) % count;
        else if (cue["page"].integer() > 0)
            only = std::min<std::int64_t>(cue["page"].integer(), count) - 1;
        showPages(machine, cue,
                  only ? std::span(pages).subspan(static_cast<std::size_t>(*only), 1)
                       : std::span(pages));
    };
}

Task stand(const Written &written)
{
    return [cue = written.value, tell = told(written)](Machine &machine) {
        std::vector<Staging::Portrait> &portraits = machine.state.staging.portraits;
        const std::string who = cue["who"].string();
        std::erase_if(portraits, [&](const Staging::Portrait &each) {
            return !cue.isMap() || each.who == who;
        });
        const Id actor = machine.model.actors.find(who);
        const std::string_view at = cue["at"].text();
        if (cue.isMap() && !cue["leave"].isSet())
            portraits.push_back({who,
                                 actor == none ? cue["face"].string()
                                               : facePicture(machine.model.actors[actor].definition,
                                                             cue["face"].text()),
                                 at == "left"    ? 0.25
                                 : at == "right" ? 0.75
                                                 : cue["at"].number(0.5)});
        tell(machine);
    };
}

Task mood(const Written &written)
{
    return [name = written.value.text(), tell = told(written)](Machine &machine) {
        machine.state.music.forcedMood = name;
        tell(machine);
        followMusicRules(machine);
    };
}

Task notice(const Written &written)
{
    return [text = written.compiler.text(written.value)](Machine &machine) {
        machine.state.staging.notice = machine.fill(text);
        machine.emit("notice", Value::map({{"text", machine.state.staging.notice}}));
    };
}

Task wait(const Written &written)
{
    return [seconds = mainField(written.value, "seconds").number()](Machine &machine) {
        pass(machine, Machine::bounded(seconds));
        followMusicRules(machine);
    };
}

} // namespace

const Verbs &stagingVerbs()
{
    static const Verbs verbs{
        {"image", image},
        {"music",
         [](const Written &written) -> Task {
             return [cue = written.value](Machine &machine) { playCue(machine, cue); };
         }},
        {"mood", mood},
        {"sfx", told},
        {"effect", told},
        {"stand", stand},
        {"notice", notice},
        {"wait", wait},
    };
    return verbs;
}

} // namespace lw::story::sim
