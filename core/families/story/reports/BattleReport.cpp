// sim battle

#include "project/PlaytestFile.h"
#include "story/reports/Reports.h"
#include "story/reports/Rig.h"
#include "story/sim/events/Acting.h"
#include "story/sim/party/Bag.h"
#include "story/sim/saves/Saves.h"

namespace lw::story {
namespace {

using namespace sim;

constexpr std::size_t battlesPerShare = 128;

/// What some of the battles came to. All but `hpLeft` are whole numbers, so their order is no
/// matter.
struct Tally {
    std::array<double, 5> verdicts{};
    double turns = 0;
    double standing = 0;
    double streak = 0;
    std::vector<double> hpLeft;
    Names problems;

    double count(Verdict verdict) const { return verdicts.at(std::to_underlying(verdict)); }

    void add(const Tally &other)
    {
        std::ranges::transform(verdicts, other.verdicts, verdicts.begin(), std::plus());
        turns += other.turns;
        standing += other.standing;
        streak += other.streak;
        hpLeft.insert(hpLeft.end(), other.hpLeft.begin(), other.hpLeft.end());
        addNew(problems, other.problems);
    }
};

Result<> fitOut(Machine &machine, const BatchRequest &request)
{
    if (request.has("--state")) {
        const auto given = readState(request.text("--state"));
        if (Result<> used = !given                  ? std::unexpected(given.error())
                            : looksLikeSave(*given) ? loadSave(machine, *given)
                                                    : importState(machine, *given);
            !used)
            return used;
    }
    if (const Names party = request.list("--party"); !party.empty()) {
        if (Result<> set = importState(
                machine, Value::map({{"party", Value::list({party.begin(), party.end()})}}));
            !set)
            return set;
    }
    for (const Id actor : machine.state.party) {
        if (request.has("--level"))
            setLevel(machine, actor, request.number("--level"));
        if (!request.has("--no-tree"))
            allocatePoints(machine, actor);
    }
    for (const std::string &name : request.list("--gear")) {
        const auto item = machine.model.items.require("item", name);
        if (!item)
            return std::unexpected(item.error());
        const auto [actor, slot] = bestPlaceFor(machine, *item);
        if (actor == none)
            return failure("Nobody in the party can wear {}.", inQuotes(name));
        give(machine, *item, 1);
        wear(machine, actor, slot, *item);
    }
    if (!request.has("--as-is"))
        restoreParty(machine);
    return {};
}

struct Trial {
    const Model &model;
    const State &start;
    Id troop;
    std::uint64_t seed;
    int lastTurn;
    std::uint64_t longestStreak;
    bool keepsHp;

    Tally run(std::size_t first, std::size_t end) const
    {
        Tally tally;
        Rig rig(model, start);
        for (std::size_t i = first; i < end; ++i) {
            rig.reset(start, {seed, i});
            const Verdict verdict = rig.fight(troop, lastTurn);
            ++tally.verdicts.at(std::to_underlying(verdict));
            tally.turns += rig.state.battle.turn;
            if (verdict == Verdict::Win)
                countWin(rig, tally);
            rig.collectProblems(tally.problems);
        }
        return tally;
    }

    void countWin(Rig &rig, Tally &tally) const
    {
        double hp = 0;
        double most = 0;
        for (const Fighter &member : rig.state.battle.side(false)) {
            tally.standing += member[Fighter::Alive];
            hp += member[Fighter::Hp];
            most += member[Fighter::Mhp];
        }
        if (keepsHp)
            tally.hpLeft.push_back(ratio(hp, most));
        std::uint64_t wins = 1;
        while (wins < longestStreak && rig.fight(troop, lastTurn) == Verdict::Win)
            ++wins;
        tally.streak += static_cast<double>(wins);
    }

    Names firstMessages() const
    {
        Rig rig(model, start, {});
        rig.state.random = {seed, 0};
        rig.fight(troop, lastTurn);
        Names lines;
        for (const Event &event : rig.events) {
            const std::string &who = event.details["who"].text();
            if (isOneOf(event.kind, {"act", "say"}))
                lines.push_back((who.empty() ? "" : who + ": ") + event.details["text"].text());
        }
        return lines;
    }
};

BatchReport reportOf(Tally total, const Trial &trial, const BatchRequest &request)
{
    const double runs = request.number("-n");
    const auto share = [&](Verdict verdict) { return total.count(verdict) / runs; };
    const double standing = ratio(total.standing, total.count(Verdict::Win));
    BatchReport report{fmt::format("{}: {} battles  win {:.0f}%  lose {:.0f}%  fled {:.0f}%  draw "
                                   "{:.0f}%  avg turns {:.1f}  avg standing after a win {:.1f}",
                                   request.text("TROOP"), request.whole("-n"),
                                   100 * share(Verdict::Win), 100 * share(Verdict::Lose),
                                   100 * share(Verdict::Escape), 100 * share(Verdict::Draw),
                                   total.turns / runs, standing),
                       Value::map({{"troop", request.text("TROOP")},
                                   {"runs", request.whole("-n")},
                                   {"seed", trial.seed},
                                   {"win_rate", share(Verdict::Win)},
                                   {"lose_rate", share(Verdict::Lose)},
                                   {"fled_rate", share(Verdict::Escape)},
                                   {"draw_rate", share(Verdict::Draw)},
                                   {"avg_turns", total.turns / runs},
                                   {"avg_standing", standing}}),
                       total.problems};
    if (request.has("--streak")) {
        report.text += fmt::format("\navg wins in a row without rest {:.1f} (up to {})",
                                   total.streak / runs, trial.longestStreak);
        report.json.set("avg_streak", total.streak / runs);
    }
    if (!total.hpLeft.empty()) {
        std::ranges::sort(total.hpLeft);
        report.text += "\nhp left after a win";
        report.json.set("hp_left", Value::map());
        for (const std::size_t percent : {10UZ, 50UZ, 90UZ}) {
            const double left = total.hpLeft[(percent * (total.hpLeft.size() - 1) + 50) / 100];
            report.text += fmt::format("  p{} {:.0f}%", percent, 100 * left);
            report.json.child("hp_left")->set(fmt::format("p{}", percent), left);
        }
    }
    if (request.has("-v")) {
        const Names lines = trial.firstMessages();
        report.text = fmt::format("{}\n{}", joined(lines, "\n"), report.text);
        report.json.set("messages", Value::list({lines.begin(), lines.end()}));
    }
    return report;
}

Result<BatchReport> run(const PartAnalysis &part, const BatchRequest &request)
{
    const auto model = modelOf(part);
    const auto troop = model ? (*model)->troops.require("troop", request.text("TROOP"))
                             : std::unexpected(model.error());
    if (!troop)
        return std::unexpected(troop.error());
    Tally total;
    Rig rig(**model, newGame(**model, {1, 2}, total.problems));
    if (const Result<> ready = fitOut(rig.machine, request); !ready)
        return std::unexpected(ready.error());
    rig.collectProblems(total.problems);

    const Trial trial{**model,
                      rig.state,
                      *troop,
                      request.whole("--seed"),
                      static_cast<int>(request.whole("--turns")),
                      request.whole("--streak"),
                      request.has("--hp")};
    const std::size_t runs = request.whole("-n");
    std::vector<Tally> shares((runs + battlesPerShare - 1) / battlesPerShare);
    request.forEach(shares.size(), [&](std::size_t share) {
        shares[share] =
            trial.run(share * battlesPerShare, std::min((share + 1) * battlesPerShare, runs));
    });
    for (const Tally &share : shares)
        total.add(share);
    return reportOf(std::move(total), trial, request);
}

} // namespace

const Batch &battleBatch()
{
    static const Batch batch{
        "battle",
        "Fight a troop many times, with every member on Auto",
        {{"TROOP", "The troop's ID"},
         wholeOption("-n", "How many battles", "200", 1, 1e8),
         seedOption(),
         turnsOption(),
         {"--party", "Who fights, as A,B. By default the starting party"},
         wholeOption("--level", "Everyone's level"),
         {"--gear", "Items to equip where they fit best, as I,J"},
         switchOption("--no-tree", "Do not spend skill points"),
         {"--state", "Start from a save or a playtest's state, fully restored"},
         switchOption("--as-is", "Keep that state's HP, MP and states"),
         wholeOption("--streak", "Also count wins in a row without rest, up to this many"),
         switchOption("--hp", "Also give percentiles of the HP left after a win"),
         switchOption("-v", "Print the first battle's messages")},
        run};
    return batch;
}

} // namespace lw::story
