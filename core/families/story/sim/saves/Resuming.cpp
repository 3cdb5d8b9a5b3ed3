// What happens after a save is read: the arrival, or the silent replay of a scene.

#include "story/sim/field/Field.h"
#include "story/sim/field/Music.h"
#include "story/sim/novel/Reader.h"
#include "story/sim/saves/Saves.h"

namespace lw::story::sim {
namespace {

/// Goes from the start of the cursor's scene to one of its lines. False if the content has changed
/// so that the same answers no longer lead there.
bool replay(Machine &machine, const Value &cursor, double line)
{
    const Model &model = machine.model;
    State &state = machine.state;
    const std::string &name = cursor["event"].text();
    const Id event = model.events.find(name);
    if (event == none && !name.empty())
        return false;
    state.isArriving = event == none || (name == model.game["start"]["event"].text() &&
                                         state.runs[event].count == 0);
    if (event != none)
        machine.startScene(event);
    machine.run();
    const std::vector<Value::Member> &answers = cursor["answers"].members();
    for (const std::uint64_t scene = state.scene.number;
         state.scene.start && state.scene.number == scene && state.scene.event == event;) {
        if (state.scene.line >= line)
            return true;
        const bool isChoice = state.prompt.kind == Prompt::Kind::Choice;
        const std::size_t given = state.scene.answers.size();
        const double answer =
            isChoice && given < answers.size() ? numberOf(answers[given].value) : -1;
        if (isChoice && (answer < 0 || answer >= static_cast<double>(state.prompt.offers.size())))
            return false;
        machine.answer(isChoice ? static_cast<std::size_t>(answer) : 0);
        machine.run();
    }
    return false;
}

} // namespace

bool resumeScene(Machine &machine, const Value &cursor)
{
    for (const bool isWhole : {true, false}) {
        State state = machine.state;
        Events unheard;
        Machine silent(machine.model, state, unheard, machine.manner);
        silent.manner.audience = nullptr;
        if (replay(silent, cursor, isWhole ? numberOf(cursor["line"], 1) : 1)) {
            machine.state = std::move(state);
            return true;
        }
        if (isWhole) {
            machine.state.repairs.push_back(
                {"cursor", cursor["event"].text(),
                 "has changed, so the scene is not taken up where it was left"});
            std::ranges::sort(machine.state.repairs);
        }
    }
    return false;
}

Result<> resumeSave(Machine &machine, const Value &save)
{
    if (Result<> loaded = loadSave(machine, save); !loaded)
        return loaded;
    State &state = machine.state;
    const bool isInScene = save["cursor"].isCollection() && resumeScene(machine, save["cursor"]);
    for (const auto &[path, id, reason] : state.repairs)
        machine.emit("repair", Value::map({{"path", path}, {"id", id}, {"reason", reason}}));
    const Location &here = machine.here();
    machine.setSource(here.source);
    if (const Id onward = machine.model.locations.find(here.definition["resume_to"].text());
        onward != none && !isInScene)
        place(machine, {onward});
    else
        machine.emit("place", Value::map({{"id", here.id}, {"name", here.name}}));
    if (state.music.song.empty())
        playFieldMusic(machine);
    state.isArriving |= !isInScene;
    retell(machine);
    return {};
}

} // namespace lw::story::sim
