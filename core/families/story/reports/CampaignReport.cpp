// sim campaign

#include "story/reports/Reports.h"
#include "story/reports/Rig.h"
#include "story/sim/campaign/Campaign.h"
#include "story/sim/field/Field.h"

namespace lw::story {
namespace sim {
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

void playAtRandom(Machine &machine, Random &random, Id tactic)
{
    const auto orders = waysToOrder(machine, tactic);
    if (orders.empty())
        return endTurn(machine);
    const std::vector<Sortie> &ways = orders[random.below(orders.size())];
    giveOrder(machine, ways[random.below(ways.size())]);
}

struct Run {
    std::string ending = "cut";
    double turn = 0;
    double orders = 0;
    double marches = 0;
    std::vector<double> regions; ///< The player's, at the start of each turn.
    std::map<Id, double> fallen; ///< The turn in which each faction lost its last region.
    Names problems;
};

void takeStock(Machine &machine, Run &run)
{
    const Board board(machine);
    const Realm &realm = board.realm;
    for (Id faction = 0; faction < realm.factions.size(); ++faction) {
        if (board.regionsOf(faction).empty())
            run.fallen.emplace(faction, std::max(run.turn, 1.0));
    }
    if (const std::string ended = board[realm.ended].toText();
        !ended.empty() || machine.state.outcome != Outcome::Playing)
        run.ending =
            ended.ends_with("won") || machine.state.outcome == Outcome::Cleared ? "won" : "lost";
    else if (std::exchange(run.turn, board.amount(realm.turn)) != run.turn)
        run.regions.push_back(static_cast<double>(board.regionsOf(realm.player).size()));
}

Run playOnce(const Model &model, const BatchRequest &request, std::uint64_t seed, Id tactic)
{
    Run run;
    Random chooser(seed, 1);
    Rig rig(model, newGame(model, {seed, seed ^ 0x9e3779b97f4a7c15U}, run.problems));
    Machine &machine = rig.machine;
    const std::string_view strategy = request.text("--as");
    const double mostOrders = request.number("--orders");
    const auto runToMenu = [&] {
        machine.run();
        for (int answers = 0; answers < mostOrders && rig.state.prompt.kind > Prompt::Kind::Line &&
                              rig.state.prompt.kind != Prompt::Kind::Menu;
             ++answers) {
            const bool isRandom =
                strategy == "random" && rig.state.prompt.kind == Prompt::Kind::Choice;
            machine.answer(isRandom ? chooser.below(rig.state.prompt.offers.size())
                                    : plainAnswerTo(rig.state.prompt));
            machine.run();
        }
        takeStock(machine, run);
    };
    startAt(machine, rig.state.location, model.events.find(model.game["start"]["event"].text()));
    runToMenu();
    for (double moves = 0;
         run.ending == "cut" && moves < mostOrders && rig.state.prompt.kind == Prompt::Kind::Menu;
         ++moves) {
        const Board board(machine);
        const auto countUses = [&](bool onlyMarches) {
            double uses = 0;
            for (const Order &order : model.realm.orders)
                uses += order.marches || !onlyMarches ? board.amount(order.used) : 0;
            return uses;
        };
        const std::pair before(countUses(false), countUses(true));
        machine.answer(none);
        if (strategy == "ai") {
            followRules(machine, model.realm.player);
            endTurn(machine);
        } else if (strategy == "random") {
            playAtRandom(machine, chooser, tactic);
        } else {
            playGreedily(machine, tactic);
        }
        run.orders += std::max(countUses(false) - before.first, 0.0);
        run.marches += std::max(countUses(true) - before.second, 0.0);
        runToMenu();
    }
    rig.collectProblems(run.problems);
    return run;
}

/// A count, and the mean of what was counted.
struct Mean {
    double count = 0;
    double sum = 0;

    void add(double value)
    {
        ++count;
        sum += value;
    }
    double value() const { return rounded(ratio(sum, count)); }
};

BatchReport reportOf(const Model &model, const BatchRequest &request, const std::vector<Run> &runs)
{
    BatchReport report;
    std::map<std::string, Mean> turns;
    Mean orders;
    Mean marches;
    std::map<std::size_t, Mean> regions;
    std::map<Id, Mean> fallen;
    for (const Run &run : runs) {
        turns[run.ending].add(run.turn);
        orders.add(run.orders);
        marches.add(run.marches);
        for (std::size_t turn = 0; turn < run.regions.size(); ++turn)
            regions[turn + 1].add(run.regions[turn]);
        for (const auto &[faction, turn] : run.fallen)
            fallen[faction].add(turn);
        addNew(report.problems, run.problems);
    }
    const double winRate = turns["won"].count / orders.count;
    report.json = Value::map(
        {{"game", model.game["id"].text()},
         {"runs", runs.size()},
         {"seed", request.whole("--seed")},
         {"as", request.text("--as")},
         {"tactic", request.text("--tactic")},
         {"won", turns["won"].count},
         {"lost", turns["lost"].count},
         {"cut", turns["cut"].count},
         {"win_rate", winRate},
         {"orders", orders.value()},
         {"marches", marches.value()},
         {"turns", Value::map({{"won", turns["won"].value()}, {"lost", turns["lost"].value()}})},
         {"regions_by_turn", Value::list()},
         {"fallen", Value::list()}});
    std::vector<Names> table{{"turn", "campaigns", "regions"}};
    for (const auto &[turn, held] : regions) {
        table.push_back({asWords(turn), asWords(held.count), asWords(held.value())});
        report.json.child("regions_by_turn")
            ->append(
                Value::map({{"turn", turn}, {"campaigns", held.count}, {"mean", held.value()}}));
    }
    report.text =
        fmt::format("{}: {} campaigns as {}  won {} ({:.0f}%)  lost {}  cut {}\navg turns won {}  "
                    "lost {}  avg orders {}  avg marches {}\n{}",
                    model.game["id"].text(), runs.size(), request.text("--as"), turns["won"].count,
                    100 * winRate, turns["lost"].count, turns["cut"].count, turns["won"].value(),
                    turns["lost"].value(), orders.value(), marches.value(), asTable(table));
    for (const auto &[faction, turn] : fallen) {
        const std::string_view id = model.realm.factions[faction].id;
        report.text += fmt::format("\n{} fell in {} campaigns, on average in turn {}", id,
                                   turn.count, turn.value());
        report.json.child("fallen")->append(
            Value::map({{"faction", id}, {"runs", turn.count}, {"mean_turn", turn.value()}}));
    }
    return report;
}

Result<BatchReport> run(const PartAnalysis &part, const BatchRequest &request)
{
    const auto model = modelOf(part);
    if (!model)
        return std::unexpected(model.error());
    const Realm &realm = (*model)->realm;
    if (!realm.exists() || realm.player == none)
        return failure("This game has no campaign with a faction for the player.");
    const Result<Id> tactic = request.has("--tactic")
                                  ? realm.tactics.require("clash tactic", request.text("--tactic"))
                                  : none;
    if (!tactic)
        return std::unexpected(tactic.error());
    std::vector<Run> runs(request.whole("-n"));
    request.forEach(runs.size(), [&](std::size_t i) {
        runs[i] = playOnce(**model, request, request.whole("--seed") + i, *tactic);
    });
    return reportOf(**model, request, runs);
}

} // namespace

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

} // namespace sim

const Batch &campaignBatch()
{
    using namespace sim;
    static const Batch batch{"campaign",
                             "Play a campaign many times",
                             {wholeOption("-n", "How many campaigns", "200"),
                              seedOption(),
                              {.name = "--as",
                               .help = "How the player plays",
                               .fallback = "greedy",
                               .choices = {"greedy", "random", "ai"}},
                              {"--tactic", "The clash tactic of every general"},
                              wholeOption("--orders", "A longer campaign counts as cut", "2000")},
                             run};
    return batch;
}

} // namespace lw::story
