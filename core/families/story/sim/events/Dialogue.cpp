// The commands `say` and `choice`, and the asides that follow a line.

#include "story/sim/events/Verbs.h"
#include "story/sim/novel/Portraits.h"
#include "story/sim/novel/Reader.h"

namespace lw::story::sim {
namespace {

struct Line {
    NodeRef written;
    Id actor;
    Text speaker;
    Text text;
    std::uint64_t readKey;
};

Line lineOf(Compiler &compiler, NodeRef written)
{
    const Id actor = compiler.model.actors.find(written["who"].text());
    const NodeRef words = mainField(written, "text");
    return {written, actor,
            actor == none ? compiler.text(written["who"])
                          : compiler.text({}, compiler.model.actors[actor].name),
            compiler.text(words), readKeyOf({written["who"].text(), words.text()})};
}

std::string portraitOf(Machine &machine, const Line &line)
{
    const std::string_view face = line.written["face"].text();
    if (line.actor == none)
        return std::string(face);
    return machine.state.members[line.actor] && face.empty()
               ? faceOf(machine, fighterOf(machine, line.actor))
               : faceOf(machine, line.actor, face);
}

void playVoice(Machine &machine, const Line &line)
{
    const std::string_view name = line.written["voice"].text();
    if (name.empty())
        return;
    const std::string_view folder =
        line.actor == none || name.contains('/')
            ? ""
            : machine.model.actors[line.actor].definition["voices"].text();
    std::string file = fs::path(folder) / name;
    if (!fs::path(file).has_extension())
        file += !machine.model.hasAsset(file + ".ogg") && machine.model.hasAsset(file + ".wav")
                    ? ".wav"
                    : ".ogg";
    machine.emit("voice",
                 Value::map({{"voice", file}, {"missing", !machine.model.hasAsset(file)}}));
}

bool isDown(Machine &machine, Id actor)
{
    Battle &battle = machine.state.battle;
    return battle.isOn() && actor != none &&
           (positionOf(battle.side(false), actor, &Fighter::actor) == none ||
            machine.member(actor).hp <= 0);
}

bool isAsideDue(Machine &machine, const Aside &aside, const Line &line, const Prompt &shown)
{
    const NodeRef written = aside.definition;
    const bool isSpeaker =
        written["actor"].isSet()  ? written["actor"].text() == machine.model.actors.idOf(line.actor)
        : written["face"].isSet() ? matchesPattern(written["face"].text(), shown.face)
                                  : written["name"].text() == line.written["who"].text();
    const auto forbids = [&](const Frame &frame) {
        return frame.event != none &&
               (frame.event == aside.event ||
                std::ranges::any_of(written["skip"], [&](NodeRef glob) {
                    return matchesPattern(glob.text(), machine.model.events[frame.event].id);
                }));
    };
    return isSpeaker && std::ranges::none_of(machine.state.running.stack, forbids) &&
           machine.holds(aside.when);
}

void followWithAside(Machine &machine, const Line &line, const Prompt &shown)
{
    const Staging &staging = machine.state.staging;
    if (machine.state.battle.isOn() || (!staging.picture.empty() && !staging.keepsFaces))
        return;
    for (const Aside &aside : machine.model.asides) {
        if (!isAsideDue(machine, aside, line, shown))
            continue;
        machine.pushTask([before = staging](Machine &self) {
            self.state.staging.picture = before.picture;
            self.state.staging.cue = before.cue;
            self.state.staging.keepsFaces = before.keepsFaces;
        });
        return machine.call(aside.event);
    }
}

void speak(Machine &machine, const Line &line)
{
    if (machine.manner.isQuiet && !line.text.mayDraw && machine.model.asides.empty())
        return;
    Prompt shown{.speaker = machine.fill(line.speaker),
                 .text = machine.fill(line.text),
                 .face = portraitOf(machine, line),
                 .isFaceOnLeft =
                     line.written["side"].textOr(line.actor == none ? "right" : "left") == "left",
                 .readKey = line.readKey,
                 .about = {"actor", line.actor}};
    if (trimmed(shown.text).empty() && shown.face.empty())
        return;
    machine.setSource(line.text.source);
    if (!machine.model.asides.empty())
        machine.pushTask([line, shown](Machine &self) { followWithAside(self, line, shown); });
    bringOn(machine.state.staging, shown, line.written["who"].text(), line.written["side"].isSet());
    playVoice(machine, line);
    machine.say(std::move(shown));
}

struct Option {
    Text label;
    Formula when;
    Id script;
    std::string answer;
    std::uint64_t readKey;
};

} // namespace

Task compileLine(const Written &written)
{
    std::vector lines{lineOf(written.compiler, written.value)};
    for (const NodeRef other : written.value["instead"])
        lines.push_back(lineOf(written.compiler, other));
    if (StoryEvent *event = written.compiler.event;
        event && !trimmed(mainField(written.value, "text").text()).empty())
        event->readKeys.push_back(lines.front().readKey);
    return [lines](Machine &machine) {
        const auto line = std::ranges::find_if(
            lines, [&machine](const Line &each) { return !isDown(machine, each.actor); });
        if (line != lines.end())
            speak(machine, *line);
    };
}

Task compileChoice(const Written &written)
{
    Compiler &compiler = written.compiler;
    const NodeRef prompt = written.command["prompt"];
    std::vector<Option> options;
    for (const NodeRef option : written.value) {
        options.push_back({compiler.text(option["label"]), compiler.formula(option["when"]),
                           compiler.script(option["do"]),
                           std::string(option["id"].textOr(std::to_string(options.size()))),
                           readKeyOf({"choice", prompt.text(), option["label"].text()})});
    }
    return [options, id = written.command["id"].text(),
            question = compiler.text(prompt)](Machine &machine) {
        if (runAfterHook(machine, [&command = machine.command()](Machine &self) {
                self.setSource(command.source);
                command.run(self);
            }))
            return;
        Offers offers;
        for (const Option &option : options) {
            const auto take = [id, &option](Machine &self) {
                if (!id.empty())
                    self.state.answers[std::string(id)] = option.answer;
                self.push(option.script);
            };
            if (machine.holds(option.when))
                offers.push_back({.label = machine.fill(option.label),
                                  .take = take,
                                  .id = option.answer,
                                  .readKey = option.readKey});
        }
        if (offers.empty())
            return;
        machine.ask({Prompt::Kind::Choice, {}, machine.fill(question), std::move(offers)});
        retell(machine);
    };
}

} // namespace lw::story::sim
