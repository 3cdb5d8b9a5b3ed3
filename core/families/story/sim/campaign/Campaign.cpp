// The board, the turns and the ending.

#include "story/sim/campaign/Campaign.h"

#include "story/sim/field/Field.h"

#include <cmath>

namespace lw::story::sim {
namespace {

void marchByRule(Machine &machine, Id faction, const FactionRule &rule)
{
    const Board board(machine);
    std::vector<std::pair<Id, Id>> ways;
    for (const Id from : board.regionsOf(faction)) {
        const double troops = board.troopsIn(from);
        for (const Id to : board.realm.regions[from].neighbours) {
            if (troops > 0 && troops >= rule.definition["keep"].number() &&
                board.ownerOf(to) != faction &&
                machine.holdsWith(rule.where,
                                  {regionObject(machine, from), regionObject(machine, to)}))
                ways.emplace_back(from, to);
        }
    }
    if (ways.empty())
        return;
    const auto scoreOf = [&](std::size_t way) {
        return machine.numberWith(rule.by, {regionObject(machine, ways[way].first),
                                            regionObject(machine, ways[way].second)});
    };
    const std::string_view pick = rule.definition["pick"].textOr("first");
    const auto [from, to] =
        ways[pick == "first"    ? 0
             : pick == "random" ? machine.state.random.below(ways.size())
                                : pickByScore(ways.size(), pick == "max", scoreOf)];
    const double sent = std::floor(board.troopsIn(from) *
                                   std::clamp(rule.definition["send"].number(0.6), 0.0, 1.0));
    if (sent > 0)
        marchOfFaction(machine, faction, from, to, sent);
}

std::string_view endingOf(Machine &machine)
{
    const Board board(machine);
    const Realm &realm = board.realm;
    const std::size_t held = board.regionsOf(realm.player).size();
    const Id capital = realm.factions[realm.player].capital;
    if (machine.holds(realm.lose,
                      capital == none ? held == 0 : board.ownerOf(capital) != realm.player))
        return "lost";
    if (machine.holds(realm.win, held == realm.regions.size()))
        return "won";
    const int lastTurn = realm.definition["turns"].integer();
    return lastTurn > 0 && board.amount(realm.turn) > lastTurn ? "lost" : "";
}

} // namespace

void Board::setTroops(Id variable, double troops) const
{
    (*this)[variable] = std::max(std::floor(Machine::bounded(troops)), 0.0);
}

void Board::setOwner(Id region, Id faction) const
{
    (*this)[realm.regions[region].owner] = realm.factions.idOf(faction);
    m_machine.emit("region", Value::map({{"id", realm.regions[region].id},
                                         {"owner", realm.factions.idOf(faction)}}));
}

std::vector<Id> Board::regionsOf(Id faction) const
{
    std::vector<Id> regions;
    for (Id region = 0; region < realm.regions.size(); ++region) {
        if (ownerOf(region) == faction)
            regions.push_back(region);
    }
    return regions;
}

bool Board::touches(Id region, Id faction) const
{
    return std::ranges::any_of(realm.regions[region].neighbours,
                               [&](Id next) { return ownerOf(next) == faction; });
}

Id Board::baseFor(Id region) const
{
    for (Id base = 0; base < realm.regions.size() && ownerOf(region) != realm.player; ++base) {
        if (contains(realm.regions[base].neighbours, region) && ownerOf(base) == realm.player)
            return base;
    }
    return none;
}

Id Board::generalNamed(std::string_view actor) const
{
    return positionOf(realm.generals, m_machine.model.actors.find(actor), &General::actor);
}

bool Board::isReady(const General &general) const
{
    return hasJoined(general) && amount(general.out) <= 0 && amount(general.acted) == 0 &&
           amount(general.troops) > 0;
}

void followRules(Machine &machine, Id faction)
{
    const Board board(machine);
    machine.cue("faction", [&] { return Value(board.realm.factions[faction].id); });
    for (const FactionRule &rule : board.realm.factions[faction].rules) {
        if (!machine.holds(rule.when))
            continue;
        for (const Id region : rule.draft ? board.regionsOf(faction) : std::vector<Id>())
            board.setTroops(board.realm.regions[region].troops,
                            board.troopsIn(region) +
                                machine.numberWith(rule.draft, {regionObject(machine, region)}));
        if (rule.definition["march"].isTrue())
            marchByRule(machine, faction, rule);
    }
}

void grantActions(Machine &machine)
{
    if (const Board board(machine); board.realm.exists())
        board[board.realm.actions] =
            std::max(std::trunc(machine.number(board.realm.actionsPerTurn, 1)), 0.0);
}

void endTurn(Machine &machine)
{
    const Board board(machine);
    const Realm &realm = board.realm;
    machine.raiseBarrier(true);
    machine.emit("end_turn", Value::map({{"turn", board.amount(realm.turn)}}));
    for (Id faction = 0; faction < realm.factions.size(); ++faction) {
        if (faction != realm.player && !board.regionsOf(faction).empty())
            followRules(machine, faction);
    }
    board[realm.turn] = board.amount(realm.turn) + 1;
    board[realm.taken] = 0;
    board[realm.general] = board[realm.target] = "";
    for (const Order &order : realm.orders)
        board[order.used] = 0;
    for (const General &general : realm.generals) {
        board[general.acted] = 0;
        board[general.out] = std::max(board.amount(general.out) - 1, 0.0);
    }
    grantActions(machine);
    machine.call(machine.model.events.find(realm.definition["on_turn"].text()));
}

bool endCampaign(Machine &machine)
{
    const Board board(machine);
    const Realm &realm = board.realm;
    if (!realm.exists() || realm.player == none)
        return false;
    const std::string stage = board[realm.ended].toText();
    if (stage == "won" || stage == "lost") {
        board[realm.ended] = "after " + stage;
        (stage == "won" ? winGame : loseGame)(machine);
        return true;
    }
    const std::string_view ending = stage.empty() ? endingOf(machine) : "";
    if (ending.empty())
        return false;
    board[realm.ended] = ending;
    if (const Id event = machine.model.events.find(realm.definition[ending].text()); event != none)
        machine.startScene(event);
    return true;
}

} // namespace lw::story::sim
