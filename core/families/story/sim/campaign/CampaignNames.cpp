// What expressions can read of a campaign.

#include "story/sim/campaign/Campaign.h"

#include <cmath>

namespace lw::story::sim {
namespace {

using Field = std::optional<Datum>;

Datum factionObject(Machine &machine, Id id)
{
    if (id == none)
        return {};
    return lazyObject([&machine, id](std::string_view name) -> Field {
        const Board board(machine);
        const Faction &faction = board.realm.factions[id];
        const std::vector<Id> held = board.regionsOf(id);
        const Id value =
            name.starts_with("sum_") ? positionOf(board.realm.valueNames, name.substr(4)) : none;
        if (value == none && name != "troops")
            return Datum::objectWith({{"id", faction.id},
                                      {"name", faction.name},
                                      {"color", faction.definition["color"].text()},
                                      {"capital", board.realm.regions.idOf(faction.capital)},
                                      {"regions", held.size()},
                                      {"alive", !held.empty()},
                                      {"player", id == board.realm.player}})
                .field(name);
        double sum = 0;
        for (const Id region : held)
            sum += value == none ? board.troopsIn(region)
                                 : board.amount(board.realm.regions[region].values[value]);
        return sum;
    });
}

Datum generalObject(Machine &machine, Id id)
{
    if (id == none)
        return {};
    const Board board(machine);
    const General &general = board.realm.generals[id];
    const Actor &actor = machine.model.actors[general.actor];
    return Datum::objectWith({{"id", actor.id},
                              {"name", actor.name},
                              {"troops", board.amount(general.troops)},
                              {"might", general.might},
                              {"joined", board.hasJoined(general)},
                              {"acted", board.amount(general.acted) != 0},
                              {"ready", board.isReady(general)},
                              {"out", board.amount(general.out)}});
}

} // namespace

Datum regionObject(Machine &machine, Id id)
{
    if (id == none)
        return {};
    return lazyObject([&machine, id](std::string_view name) -> Field {
        const Board board(machine);
        const Region &region = board.realm.regions[id];
        if (name == "troops" || name == "owner")
            return name == "troops" ? Datum(board.troopsIn(id))
                                    : Datum(board.realm.factions.idOf(board.ownerOf(id)));
        if (const Id value = positionOf(board.realm.valueNames, name); value != none)
            return board.amount(region.values[value]);
        const Id owner = board.ownerOf(id);
        const Names next = region.definition["next"].texts();
        return Datum::objectWith(
                   {{"id", region.id},
                    {"name", region.name},
                    {"next", Datum::list({next.begin(), next.end()})},
                    {"capital", owner != none && board.realm.factions[owner].capital == id},
                    {"border", board.isBorder(id)}})
            .field(name);
    });
}

Datum regionObjects(Machine &machine)
{
    return lazyObject([&machine](std::string_view id) {
        return regionObject(machine, machine.model.realm.regions.find(id));
    });
}

Datum factionObjects(Machine &machine)
{
    return lazyObject([&machine](std::string_view id) {
        return factionObject(machine, machine.model.realm.factions.find(id));
    });
}

Datum generalObjects(Machine &machine)
{
    return lazyObject([&machine](std::string_view id) {
        return generalObject(machine, Board(machine).generalNamed(id));
    });
}

Datum campaignObject(Machine &machine)
{
    if (!machine.model.realm.exists())
        return {};
    return lazyObject([&machine](std::string_view name) -> Field {
        constexpr double weeks = 52;
        const Board board(machine);
        const Realm &realm = board.realm;
        if (name == "actions") {
            const Scope::Nesting nesting(machine.scope);
            return std::max(std::trunc(machine.number(realm.actionsPerTurn, 1)), 0.0);
        }
        const double turn = board.amount(realm.turn);
        const bool hasWeeks = realm.definition["calendar"].text() == "week";
        return Datum::objectWith({{"turn", turn},
                                  {"turns", realm.definition["turns"].integer()},
                                  {"actions_left", board.amount(realm.actions)},
                                  {"player", realm.factions.idOf(realm.player)},
                                  {"general", board[realm.general]},
                                  {"target", board[realm.target]},
                                  {"taken", board[realm.taken].isTruthy()},
                                  {"week", hasWeeks ? std::fmod(turn - 1, weeks) + 1 : 0},
                                  {"year", hasWeeks ? std::floor((turn - 1) / weeks) + 1 : 0},
                                  {"result", board[realm.result]},
                                  {"clash", board[realm.clash]}})
            .field(name);
    });
}

Datum boundGeneral(Machine &machine)
{
    return generalObject(
        machine, Board(machine).generalNamed(machine.read("var.campaign_general").toText()));
}

Datum boundTarget(Machine &machine)
{
    return regionObject(
        machine, machine.model.realm.regions.find(machine.read("var.campaign_target").toText()));
}

Datum orderObjects(Machine &machine)
{
    return lazyObject([&machine](std::string_view id) {
        const Id found = machine.model.realm.orders.find(id);
        return found == none ? Datum()
                             : lazyObject([&machine, &order = machine.model.realm.orders[found]](
                                              std::string_view name) -> Field {
                                   if (name != "open")
                                       return name == "used"
                                                  ? Field(Board(machine).amount(order.used))
                                                  : std::nullopt;
                                   const Scope::Nesting nesting(machine.scope);
                                   return isOpen(machine, order);
                               });
    });
}

Datum isNextTo(Machine &machine, std::span<const Datum> arguments)
{
    const Board board(machine);
    const Id region = board.realm.regions.find(arguments[0].toText());
    const Id faction = board.realm.factions.find(arguments[1].toText());
    return region != none && faction != none && board.touches(region, faction);
}

} // namespace lw::story::sim
