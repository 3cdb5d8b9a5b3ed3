// Pictures, sound and time. Each is told of as an event, with what was written as its `value`.

#include "story/sim/events/Verbs.h"
#include "story/sim/field/Music.h"
#include "story/sim/novel/Portraits.h"
#include "story/sim/screens/Gallery.h"

#include <cmath>

namespace lw::story::sim {
namespace {

Task told(const Written &written)
{
    return [verb = written.value](Machine &machine) {
        machine.emit(verb.key(), Value::map({{"value", Value(verb)}}));
    };
}

void pass(Machine &machine, double seconds, bool canBeSkipped = true)
{
    seconds = std::clamp(seconds, 0.0, 1e9);
    machine.state.tick += static_cast<std::uint64_t>(seconds * ticksPerSecond);
    machine.cue("wait", [=] { return Value::map({{"seconds", seconds}, {"skip", canBeSkipped}}); });
}

/// Shows pages in turn. The last stays up.
void showPages(Machine &machine, NodeRef cue, std::span<const std::string> pages)
{
    machine.state.staging.picture = pages.front();
    machine.state.staging.cue = cue;
    if (machine.manner.shelf && !machine.state.isAtTitle && !pages.front().empty())
        machine.manner.shelf->unlocked.insert("cg:" + pages.front());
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
    return [cue = written.value, pages = picturesOf(written.model, written.value),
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

Task standing(const Written &written)
{
    return [cue = written.value, tell = told(written)](Machine &machine) {
        stand(machine, cue);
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
    return [cue = written.value](Machine &machine) {
        pass(machine, Machine::bounded(mainField(cue, "seconds").number()), !cue["skip"].isFalse());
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
        {"stand", standing},
        {"notice", notice},
        {"wait", wait},
    };
    return verbs;
}

} // namespace lw::story::sim
