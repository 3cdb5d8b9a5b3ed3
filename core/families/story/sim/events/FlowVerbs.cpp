#include "story/scenes/Stage.h"
#include "story/sim/dungeon/Walking.h"
#include "story/sim/events/Acting.h"
#include "story/sim/events/Verbs.h"
#include "story/sim/field/Field.h"
#include "story/sim/screens/Screens.h"

namespace lw::story::sim {
namespace {

Task branch(const Written &written)
{
    Compiler &compiler = written.compiler;
    return [test = compiler.formula(written.value), yes = compiler.script(written.command["then"]),
            no = compiler.script(written.command["else"])](Machine &machine) {
        machine.push(machine.holds(test) ? yes : no);
    };
}

Task call(const Written &written)
{
    if (const Id called = written.model.events.find(written.value.text());
        written.compiler.event && called != none)
        written.compiler.event->calls.push_back(called);
    return with(written.model.events, "event", written.value, std::mem_fn(&Machine::call));
}

Task battle(const Written &written)
{
    const NodeRef command = written.command;
    Compiler &compiler = written.compiler;
    const Encounter encounter{written.model.troops.find(written.value.text()),
                              written.model.actors.findAll(command["fighters"]),
                              {compiler.script(command["on_win"]),
                               compiler.script(command["on_lose"]),
                               compiler.script(command["on_escape"])},
                              command.has("on_lose"),
                              !command["retry"].isFalse()};
    return with(written.model.troops, "troop", written.value,
                [encounter](Machine &machine, Id) { fight(machine, encounter); });
}

Task dive(const Written &written)
{
    return with(
        written.model.locations, "place", written.value,
        [command = written.command, floor = written.compiler.formula(written.command["floor"])](
            Machine &machine, Id location) {
            moveTo(machine, {location, command["at"].text(), facingOf(command["facing"].text()),
                             static_cast<int>(std::clamp(machine.number(floor, 1), 1.0, 1e9))});
        });
}

Task open(const Written &written)
{
    return
        [name = written.value.key() == "save" ? "save" : written.value.text()](Machine &machine) {
            machine.raiseBarrier();
            if (contains(machine.model.game["screens"].texts(), name))
                ignoring(name)(machine);
            else if (!openScreen(machine, name))
                machine.problem(fmt::format("There is no screen called {}.", inQuotes(name)));
        };
}

Task pick(const Written &written)
{
    return [label = written.compiler.text(written.value)](Machine &machine) {
        machine.report(pickEntry(machine, machine.fill(label)));
    };
}

/// One of the verbs that act as the player.
Task acting(const Written &written)
{
    Value arguments(written.value);
    if (written.command["target"])
        arguments = Value::map({{"item", arguments}, {"target", Value(written.command["target"])}});
    return [verb = written.value.key(), arguments](Machine &machine) {
        machine.report(perform(machine, verb, arguments));
    };
}

} // namespace

const Verbs &flowVerbs()
{
    static const Verbs verbs{
        {"say", compileLine},
        {"choice", compileChoice},
        {"set", compileAssignments},
        {"if", branch},
        {"call", call},
        {"end", [](const Written &) -> Task { return &Machine::stop; }},
        {"clear", [](const Written &) -> Task { return winGame; }},
        {"game_over", [](const Written &) -> Task { return loseGame; }},
        {"battle", battle},
        {"move",
         [](const Written &written) {
             const Task move = travel(written.compiler, written.value, written.command["at"],
                                      written.command["facing"]);
             return move ? move : unknown("place", written.value);
         }},
        {"dive", dive},
        {"open_wall",
         [](const Written &written) -> Task {
             return [tile = glyphOf(written.value.text())](Machine &machine) {
                 machine.report(openWall(machine, tile));
             };
         }},
        {"shop",
         [](const Written &written) {
             return with(written.model.shops, "shop", written.value, openShop);
         }},
        {"save", open},
        {"open", open},
        {"pick", pick},
    };
    return verbs;
}

Task ignoring(std::string_view what)
{
    return [what](Machine &machine) { machine.emit("ignored", Value::map({{"what", what}})); };
}

Task compileCommand(NodeRef command, Compiler &compiler)
{
    for (const NodeRef field : command) {
        const Written written{command, field, compiler, compiler.model};
        for (const Verbs *verbs : {&flowVerbs(), &partyVerbs(), &stagingVerbs()}) {
            if (const auto verb = verbs->find(field.key()); verb != verbs->end())
                return verb->second(written);
        }
        if (isPlayersVerb(field.key()))
            return acting(written);
        if (compiler.lookup.exists("verb", field.key()))
            return ignoring(field.key());
    }
    return [name = command.at(0).key()](Machine &machine) {
        machine.problem(
            fmt::format("There is no command called {}, so it was left out.", inQuotes(name)));
    };
}

} // namespace lw::story::sim
