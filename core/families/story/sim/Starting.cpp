#include "story/sim/Starting.h"

#include "story/sim/dungeon/Floor.h"
#include "story/sim/events/Acting.h"
#include "story/sim/saves/Saves.h"
#include "story/sim/screens/Screens.h"

namespace lw::story::sim {
namespace {

/// Where a game begins, and what it does first.
struct Opening {
    Id location = none; ///< None for the game's own start.
    Task run;
};

/// One of the commands that a path leads through.
struct Rung {
    Id script;
    NodeRef list;
    std::size_t index;
};

/// The commands around a part of a record, the outermost first.
std::vector<Rung> rungsTo(const Model &model, const Named &record, const Path &path)
{
    std::vector<Rung> rungs;
    NodeRef list = record.definition;
    for (const std::string &step : path) {
        const std::size_t index = toIndex(step).value_or(none);
        const Id script = positionOf(model.scripts, true, [&](const Script &each) {
            return list.isList() && index < each.size() &&
                   each[index].source.file == record.source.file &&
                   each[index].source.offset == list.at(index).at(0).start();
        });
        if (script != none)
            rungs.push_back({script, list, index});
        list = list.child(step);
    }
    return rungs;
}

/// Goes on from a command, with the pictures and the music that those before it would have set.
void startAtCommand(Machine &machine, const std::vector<Rung> &rungs, Id event)
{
    for (const Rung &rung : rungs) {
        for (std::size_t i = 0; i < rung.index; ++i) {
            const NodeRef earlier = rung.list.at(i);
            if (earlier["stand"] || earlier["music"] ||
                (earlier["image"] && !earlier["image"]["files"]))
                machine.model.scripts[rung.script][i].run(machine);
        }
        machine.push({rung.script, rung.index + (&rung == &rungs.back() ? 0 : 1),
                      &rung == &rungs.front() ? event : none});
    }
}

Opening atEvent(const Model &model, Id event, const Path &path)
{
    if (event == none)
        return {none, [](Machine &machine) { startAt(machine, none, none); }};
    return {model.events[event].location,
            [event, rungs = rungsTo(model, model.events[event], path)](Machine &machine) {
                startAt(machine, none, rungs.empty() ? event : none);
                if (rungs.empty())
                    return;
                machine.spend(machine.model.events[event].once);
                machine.countRun(event);
                startAtCommand(machine, rungs, event);
            }};
}

void standInPart(Machine &machine, const Path &path)
{
    if (path.size() > 2 && isOneOf(path[1], {"points", "spots", "tiles"}))
        place(machine, {machine.state.location, path[2]});
    Crawl &crawl = machine.state.crawl;
    if (path.size() != 4 || path[1] != "map" || !crawl.cells)
        return;
    const Square cell{toNumber<int>(path[2]).value_or(-1), toNumber<int>(path[3]).value_or(-1)};
    if (crawl.cells->bounds().holds(cell))
        standAtCell(machine, cell, std::nullopt);
}

Opening atPlace(const Model &model, Id location, const Path &path)
{
    return {location,
            [path, rungs = rungsTo(model, model.locations[location], path)](Machine &machine) {
                standInPart(machine, path);
                machine.state.isArriving = rungs.empty();
                startAtCommand(machine, rungs, none);
            }};
}

Opening atTroop(const Model &model, Id troop)
{
    const auto isMetThere = [troop](const Location &location) {
        return positionOf(location.encounters.troops, troop, &TroopPick::troop) != none;
    };
    const auto suitsBattles = [](const Location &location) {
        return location.definition["battle_background"].isSet();
    };
    const Id haunt = positionOf(model.locations, true, isMetThere);
    return {haunt == none ? positionOf(model.locations, true, suitsBattles) : haunt,
            [troop](Machine &machine) {
                machine.pushTask([troop](Machine &self) { fight(self, {troop}); });
            }};
}

Result<Opening> openingOf(const Model &model, const PlayOptions &options)
{
    const std::string &kind = options.fromKind;
    const std::string &id = options.fromId;
    const Path &path = options.fromPath;
    const auto standsIn = [enemy = model.enemies.find(id)](const Troop &troop) {
        return contains(troop.members, enemy);
    };
    if (kind == "event")
        return atEvent(model, model.events.find(id), path);
    if (const Id location = model.locations.find(id); kind == "location" && location != none)
        return atPlace(model, location, path);
    if (const Id troop =
            kind == "troop" ? model.troops.find(id) : positionOf(model.troops, true, standsIn);
        isOneOf(kind, {"troop", "enemy"}) && troop != none)
        return atTroop(model, troop);
    if (const Id shop = model.shops.find(id); kind == "shop" && shop != none)
        return Opening{none, [shop](Machine &machine) {
                           machine.pushTask([shop](Machine &self) { openShop(self, shop); });
                       }};
    if (isOneOf(kind, {"region", "faction"}) || (kind == "game" && path.startsWith({"campaign"}))) {
        if (model.realm.location == none)
            return failure("The campaign has no place to be played in.");
        return atPlace(model, model.realm.location, {"map", "points", id});
    }
    if (!kind.empty() && kind != "game")
        return failure("Play cannot start from {}{}.", inQuotes(id),
                       kind == "enemy" ? ", which is in no troop" : "");
    const bool isPlaced = options.state["location"].kind() != Kind::Null;
    return Opening{
        none,
        atEvent(model, isPlaced ? none : model.events.find(model.game["start"]["event"].text()), {})
            .run};
}

} // namespace

bool startsAtTitle(const PlayOptions &options)
{
    return options.fromKind == "game" && !options.fromPath.startsWith({"campaign"}) &&
           options.state.members().empty();
}

Result<> prepareStart(Machine &machine, const PlayOptions &options)
{
    const Model &model = machine.model;
    const auto opening = openingOf(model, options);
    if (!opening)
        return std::unexpected(opening.error());
    const Id location = opening->location == none ? machine.state.location : opening->location;
    if (location == none)
        return failure("The game cannot start: there is no place called {}.",
                       inQuotes(model.game["start"]["location"].text()));
    machine.state.location = location;
    machine.state.isAtTitle = startsAtTitle(options);
    if (machine.state.isAtTitle)
        return {};
    if (looksLikeSave(options.state)) {
        if (options.fromKind.empty())
            return resumeSave(machine, options.state);
        if (Result<> loaded = loadSave(machine, options.state); !loaded)
            return loaded;
        machine.state.location = location;
        place(machine, {location});
    } else {
        Value values = options.state.kind() == Kind::Null ? Value::map() : options.state;
        if (values.kind() == Kind::Map &&
            (values["location"].kind() == Kind::Null || !options.fromKind.empty()))
            values.set("location", model.locations[location].id);
        setUpParty(machine);
        if (const Result<> imported = importState(machine, values); !imported)
            return failure("The state cannot be used. {}", imported.error());
    }
    opening->run(machine);
    return {};
}

} // namespace lw::story::sim
