// sim campaign

#include "story/reports/Reports.h"
#include "story/reports/Rig.h"
#include "story/sim/campaign/Campaign.h"
#include "story/sim/field/Field.h"

namespace lw::story {
namespace sim {
namespace {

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
