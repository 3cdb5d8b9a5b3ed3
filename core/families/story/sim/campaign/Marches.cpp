// The three ways of deciding a march, and what each leaves behind.

#include "story/sim/campaign/Clash.h"
#include "story/sim/novel/Phrases.h"

#include <cmath>

namespace lw::story::sim {
namespace {

/// How a march came out.
struct Aftermath {
    Verdict verdict;
    double attackers; ///< Those who are left.
    double defenders;
};

double wholeTroops(double troops) { return std::max(std::floor(troops), 0.0); }

Army armyOf(Machine &machine, const Sortie &sortie)
{
    Army army;
    for (const Id general : sortie.generals) {
        army.push_back(bandOf(machine, machine.model.realm.generals[general]));
        if (const auto tactic = sortie.tactics.find(general); tactic != sortie.tactics.end())
            army.back().tactic = tactic->second;
    }
    return army;
}

Army garrisonOf(Machine &machine, Id region)
{
    const Board board(machine);
    const Region &held = board.realm.regions[region];
    return armyOf(machine,
                  held.defenders == none ? std::span<const Id>()
                                         : machine.model.troops[held.defenders].members,
                  board.troopsIn(region), held.name, board.ownerOf(region) == board.realm.player);
}

Datum sideOf(const Realm &realm, Band leader, double troops, Id faction, Id from,
             std::string_view general)
{
    leader.troops = troops;
    auto fields = fieldsOf(leader);
    fields.insert(fields.end(), {{"faction", realm.factions.idOf(faction)},
                                 {"from", realm.regions.idOf(from)},
                                 {"general", general}});
    return Datum::objectWith(std::move(fields));
}

Datum sideOf(Machine &machine, const Sortie &sortie)
{
    const Board board(machine);
    const Army army = armyOf(machine, sortie);
    return sideOf(board.realm, army.front(), troopsOf(army), board.realm.player,
                  board.baseFor(sortie.target),
                  machine.model.actors[board.realm.generals[sortie.generals.front()].actor].id);
}

std::pair<double, double> strengthsOf(Machine &machine, const Datum &side, const Datum &region)
{
    const double power =
        std::max(machine.numberWith(machine.model.realm.power, {side, region}), 0.0);
    return {power, std::max(machine.numberWith(machine.model.realm.defense, {side, region}), 0.0)};
}

Aftermath byFormulas(Machine &machine, const Datum &side, Id target,
                     Verdict forced = Verdict::Undecided)
{
    const Realm &realm = machine.model.realm;
    const Datum region = regionObject(machine, target);
    const auto strengths = strengthsOf(machine, side, region);
    const auto troopsBy = [&](const Formula &formula) {
        return wholeTroops(
            machine.numberWith(formula, {side, region, strengths.first, strengths.second}));
    };
    const Verdict verdict = forced != Verdict::Undecided         ? forced
                            : strengths.first > strengths.second ? Verdict::Win
                                                                 : Verdict::Lose;
    if (verdict == Verdict::Win)
        return {verdict, troopsBy(realm.won), 0};
    return {verdict, troopsBy(realm.lost), troopsBy(realm.held)};
}

void showMarch(Machine &machine, Id faction, Id from, Id to)
{
    const Realm &realm = machine.model.realm;
    machine.cue("march", [&] {
        return Value::map({{"faction", realm.factions.idOf(faction)},
                           {"from", realm.regions.idOf(from)},
                           {"to", realm.regions.idOf(to)}});
    });
}

/// Tells of a march, and leaves the region as it ends. `garrison` is who stays after a win.
void settleRegion(Machine &machine, Id faction, Id target, const Aftermath &aftermath,
                  double garrison)
{
    const Board board(machine);
    const Region &region = board.realm.regions[target];
    const bool isWon = aftermath.verdict == Verdict::Win;
    machine.emit("clash", Value::map({{"faction", board.realm.factions.idOf(faction)},
                                      {"target", region.id},
                                      {"result", nameOf(aftermath.verdict)}}));
    board.setTroops(region.troops, isWon ? garrison : aftermath.defenders);
    board[region.fought] = board.amount(board.realm.turn);
    if (isWon)
        board.setOwner(target, faction);
    machine.announce(isWon ? phrase::takesRegion : phrase::regionHolds,
                     faction == none ? "" : board.realm.factions[faction].name, region);
}

/// `survivors` is given where each general's own losses are known.
void settle(Machine &machine, const Sortie &sortie, const Aftermath &aftermath,
            const Army *survivors = nullptr)
{
    const Board board(machine);
    const Realm &realm = board.realm;
    const bool isWon = aftermath.verdict == Verdict::Win;
    const double garrison = isWon ? std::floor(aftermath.attackers * realm.garrison) : 0;
    const double brought = troopsOf(armyOf(machine, sortie));
    double unshared = aftermath.attackers - garrison;
    for (std::size_t i = 0; i < sortie.generals.size(); ++i) {
        const General &general = realm.generals[sortie.generals[i]];
        double kept = unshared;
        if (survivors)
            kept =
                (*survivors)[i].troops -
                (isWon ? std::floor(garrison * (*survivors)[i].troops / aftermath.attackers) : 0);
        else if (i + 1 < sortie.generals.size())
            kept = brought > 0 ? std::floor((aftermath.attackers - garrison) *
                                            board.amount(general.troops) / brought)
                               : 0;
        unshared -= kept;
        board.setTroops(general.troops, kept);
        board[general.acted] = 1;
        if (kept <= 0)
            board[general.out] = std::max(realm.definition["defeat"]["out"].integer(), 0);
    }
    settleRegion(machine, realm.player, sortie.target, aftermath, garrison);
    board[realm.marching] = 0;
    board[realm.result] = isWon ? "won" : "held";
    board[realm.clash] = isWon ? "won" : aftermath.verdict == Verdict::Draw ? "draw" : "lost";
    if (isWon)
        board[realm.taken] = 1;
    machine.push(realm.orders[sortie.order].branches.at(isWon                                ? 0
                                                        : aftermath.verdict == Verdict::Draw ? 2
                                                                                             : 1));
}

void settleBattle(Machine &machine, const Sortie &sortie)
{
    constexpr double leastShare = 0.2;
    const Board board(machine);
    const Member &leader = machine.member(board.realm.generals[sortie.generals.front()].actor);
    if (machine.state.battle.verdict == Verdict::Win)
        return settle(machine, sortie,
                      {Verdict::Win,
                       std::floor(troopsOf(armyOf(machine, sortie)) *
                                  std::max(leastShare, leader.hp / leader.stats[Fighter::Mhp])),
                       0});
    const double left = machine.numberWith(
        board.realm.lost, {sideOf(machine, sortie), regionObject(machine, sortie.target), 0, 0});
    settle(machine, sortie, {Verdict::Lose, wholeTroops(left), board.troopsIn(sortie.target)});
}

} // namespace

void march(Machine &machine, const Sortie &sortie)
{
    const Board board(machine);
    const Realm &realm = board.realm;
    const Verdict forced = std::exchange(machine.state.forced.march, {});
    const Order::Fight way =
        forced == Verdict::Undecided ? realm.orders[sortie.order].fight : Order::Fight::Formulas;
    const Id defenders = realm.regions[sortie.target].defenders;
    if (machine.manner.audience)
        showMarch(machine, realm.player, board.baseFor(sortie.target), sortie.target);
    if (way == Order::Fight::Clash) {
        Army attackers = armyOf(machine, sortie);
        Army garrison = garrisonOf(machine, sortie.target);
        const Verdict verdict = clash(machine, attackers, garrison);
        settle(machine, sortie, {verdict, troopsOf(attackers), troopsOf(garrison)}, &attackers);
    } else if (way == Order::Fight::Battle && defenders != none) {
        board[realm.marching] = 1;
        beginBattle(machine,
                    {.troop = defenders,
                     .fighters = {realm.generals[sortie.generals.front()].actor},
                     .survivesLoss = true,
                     .mayRetry = false,
                     .hasHooks = false,
                     .afterwards = [sortie](Machine &self) { settleBattle(self, sortie); }});
    } else {
        settle(machine, sortie,
               byFormulas(machine, sideOf(machine, sortie), sortie.target, forced));
    }
}

void marchOfFaction(Machine &machine, Id faction, Id from, Id to, double troops)
{
    const Board board(machine);
    const Realm &realm = board.realm;
    const Faction &own = realm.factions[faction];
    board.setTroops(realm.regions[from].troops, board.troopsIn(from) - troops);
    showMarch(machine, faction, from, to);
    Aftermath aftermath{};
    if (!own.generals.empty() &&
        positionOf(realm.orders, Order::Fight::Clash, &Order::fight) != none) {
        Army attackers = armyOf(machine, own.generals, troops, own.name, faction == realm.player);
        Army garrison = garrisonOf(machine, to);
        aftermath = {clash(machine, attackers, garrison), troopsOf(attackers), troopsOf(garrison)};
    } else {
        aftermath =
            byFormulas(machine, sideOf(realm, {{}, troops, false}, troops, faction, from, {}), to);
    }
    settleRegion(machine, faction, to, aftermath, aftermath.attackers);
}

double oddsOf(Machine &machine, const Sortie &sortie)
{
    machine.scope.drawsHalves = true;
    const auto [power, defense] =
        strengthsOf(machine, sideOf(machine, sortie), regionObject(machine, sortie.target));
    machine.scope.drawsHalves = false;
    return power / std::max(defense, 1.0);
}

} // namespace lw::story::sim
