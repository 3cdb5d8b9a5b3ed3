// How a campaign is played with nobody to decide.

#include "story/reports/Rig.h"
#include "story/sim/campaign/Campaign.h"

namespace lw::story::sim {
namespace {

constexpr double goodOdds = 1.15;

std::vector<Id> largestFirst(Machine &machine, const Order &order)
{
    const Board board(machine);
    std::vector<Id> generals = generalsFor(machine, order);
    std::ranges::stable_sort(generals, std::greater(), [&](Id general) {
        return board.amount(board.realm.generals[general].troops);
    });
    return generals;
}

/// With as many companions as may go.
Sortie sortieOf(Machine &machine, Id order, std::vector<Id> generals, std::size_t leader, Id target,
                Id tactic)
{
    const Order &given = machine.model.realm.orders[order];
    if (!generals.empty())
        std::rotate(generals.begin(), generals.begin() + static_cast<std::ptrdiff_t>(leader),
                    generals.begin() + static_cast<std::ptrdiff_t>(leader) + 1);
    generals.resize(given.general.empty() ? 0 : std::min(generals.size(), given.mostGenerals));
    Sortie sortie{order, generals, target, {}, true};
    for (const Id general : tactic == none ? std::vector<Id>() : generals)
        sortie.tactics[general] = tactic;
    return sortie;
}

/// Every way to give an order now, for each open order that has one.
std::vector<std::vector<Sortie>> waysToOrder(Machine &machine, Id tactic)
{
    std::vector<std::vector<Sortie>> all;
    for (Id id = 0; id < machine.model.realm.orders.size(); ++id) {
        const Order &order = machine.model.realm.orders[id];
        if (!isOpen(machine, order))
            continue;
        const std::vector<Id> generals = largestFirst(machine, order);
        std::vector<Sortie> ways;
        for (const Id target :
             order.target.empty() ? std::vector{none} : targetsFor(machine, order)) {
            for (std::size_t leader = 0; leader < (order.general.empty() ? 1 : generals.size());
                 ++leader)
                ways.push_back(sortieOf(machine, id, generals, leader, target, tactic));
        }
        if (!ways.empty())
            all.push_back(std::move(ways));
    }
    return all;
}

} // namespace

void playAtRandom(Machine &machine, Random &random, Id tactic)
{
    const auto orders = waysToOrder(machine, tactic);
    if (orders.empty())
        return endTurn(machine);
    const std::vector<Sortie> &ways = orders[random.below(orders.size())];
    giveOrder(machine, ways[random.below(ways.size())]);
}

void playGreedily(Machine &machine, Id tactic)
{
    std::optional<Sortie> chosen;
    double bestOdds = goodOdds;
    const auto orders = waysToOrder(machine, tactic);
    for (const std::vector<Sortie> &ways : orders) {
        for (const Sortie &way : ways) {
            if (const double odds =
                    machine.model.realm.orders[way.order].marches ? oddsOf(machine, way) : 0;
                odds > bestOdds) {
                bestOdds = odds;
                chosen = way;
            }
        }
    }
    for (const bool wantsGeneral : {true, false}) {
        for (const std::vector<Sortie> &ways : orders) {
            if (!chosen && !machine.model.realm.orders[ways.front().order].marches &&
                ways.front().generals.empty() != wantsGeneral)
                chosen = ways.front();
        }
    }
    if (chosen)
        giveOrder(machine, *chosen);
    else
        endTurn(machine);
}

} // namespace lw::story::sim
