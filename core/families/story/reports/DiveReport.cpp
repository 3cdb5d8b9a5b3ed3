// sim dive: how a party grows floor by floor, without walking.

#include "story/reports/DivePlan.h"
#include "story/reports/Reports.h"
#include "story/sim/party/Bag.h"

#include <cmath>

namespace lw::story {
namespace {

using namespace sim;

constexpr int grindAtOnce = 10;
constexpr int mostGrind = 200;
constexpr int bossAttempts = 5;

class Diver {
public:
    Diver(const Model &model, const DivePlan &plan, const BatchRequest &request)
        : m_model(model), m_plan(plan), m_request(request),
          m_lastTurn(static_cast<int>(request.whole("--turns"))),
          m_rig(model, newGame(model, {request.whole("--seed"), 7}, m_problems)),
          m_machine(m_rig.machine)
    {
    }

    BatchReport run()
    {
        std::vector<Names> table{{"floor", "Lv", "battles", "lost", "turns", "hp_left", "mp",
                                  "gold", "scenes", "boss", "troops"}};
        Value floors = Value::list();
        const int count = static_cast<int>(m_request.whole("--floors"));
        for (m_floor = 1; m_floor <= count; ++m_floor) {
            m_row = {};
            for (std::uint64_t battle = 0; battle < m_request.whole("--battles"); ++battle)
                fightAtRandom();
            if (const auto boss = m_plan.bosses.find(m_floor); boss != m_plan.bosses.end())
                faceBoss(boss->second);
            addRow(table, floors);
            if (m_plan.bosses.contains(m_floor) ||
                m_floor % std::max(static_cast<int>(m_request.whole("--rest")), 1) == 0)
                rest();
            m_rig.collectProblems(m_problems);
            if (m_request.onProgress)
                m_request.onProgress(static_cast<std::size_t>(m_floor),
                                     static_cast<std::size_t>(count));
        }
        return {asTable(table),
                Value::map({{"location", m_request.text("LOCATION")},
                            {"seed", m_request.whole("--seed")},
                            {"floors", floors}}),
                m_problems};
    }

private:
    struct Row {
        double battles = 0, lost = 0, turns = 0, hpLeft = 0, scenes = 0;
        std::map<std::string_view, int> troops;
        std::string bossText = "-";
        Value boss;
    };

    void standOnFloor()
    {
        m_rig.state.location = m_plan.location;
        m_rig.state.crawl = {};
        m_machine.write("var.floor", m_floor);
        m_machine.write("var.deepest", m_floor);
        for (const Id actor : m_rig.state.party)
            allocatePoints(m_machine, actor);
    }

    bool fight(Id troop)
    {
        const Verdict verdict = m_rig.fight(troop, m_lastTurn);
        ++m_row.battles;
        m_row.turns += m_rig.state.battle.turn;
        m_row.hpLeft += verdict == Verdict::Lose ? 0 : m_rig.shareLeft(Fighter::Hp);
        if (verdict == Verdict::Lose) {
            ++m_row.lost;
            restoreParty(m_machine);
        }
        if (m_request.has("--events") && verdict <= Verdict::Lose)
            m_rig.runEvent(verdict == Verdict::Win ? m_model.battle.afterWin
                                                   : m_model.gameOverEvent);
        if (verdict == Verdict::Win && m_plan.sceneEvent != none &&
            m_machine.holds(m_plan.sceneWhen)) {
            ++m_row.scenes;
            m_rig.runEvent(m_plan.sceneEvent);
        }
        standOnFloor();
        return verdict == Verdict::Win;
    }

    void fightAtRandom()
    {
        standOnFloor();
        const Id troop = pickTroop(m_machine, m_machine.here().encounters.troops);
        if (troop == none)
            return;
        ++m_row.troops[m_model.troops[troop].id];
        fight(troop);
        if (m_rig.shareLeft(Fighter::Hp) < m_request.number("--worn-hp") ||
            m_rig.shareLeft(Fighter::Mp) < m_request.number("--worn-mp"))
            rest();
    }

    /// For the party at full strength.
    double winRateAgainst(Id troop)
    {
        standOnFloor();
        std::vector<char> wins(m_request.whole("--tries"));
        BatchRequest unwatched = m_request;
        unwatched.onProgress = {};
        unwatched.forEach(wins.size(), [&](std::size_t i) {
            Rig trial(m_model, m_rig.state);
            trial.state.random = {i, 99};
            restoreParty(trial.machine);
            wins[i] = trial.fight(troop, m_lastTurn) == Verdict::Win ? 1 : 0;
        });
        return static_cast<double>(std::ranges::count(wins, 1)) / static_cast<double>(wins.size());
    }

    void faceBoss(Id troop)
    {
        double rate = winRateAgainst(troop);
        int ground = 0;
        for (; rate < m_request.number("--grind") && ground < mostGrind; ground += grindAtOnce) {
            for (int battle = 0; battle < grindAtOnce; ++battle)
                fightAtRandom();
            rest();
            rate = winRateAgainst(troop);
        }
        restoreParty(m_machine);
        int attempts = 0;
        bool isBeaten = false;
        for (; attempts < bossAttempts && !isBeaten; ++attempts)
            isBeaten = fight(troop);
        m_row.bossText =
            fmt::format("{} {:.0f}% {}{}", m_model.troops[troop].id, 100 * rate,
                        isBeaten ? "won" : "lost", ground > 0 ? fmt::format(" +{}", ground) : "");
        m_row.boss = Value::map({{"troop", m_model.troops[troop].id},
                                 {"win_rate", rate},
                                 {"won", isBeaten},
                                 {"attempts", attempts},
                                 {"grind", ground}});
    }

    /// Buys at the item's price, as many as the gold allows.
    void stockUp(Id item, double count)
    {
        const double price = m_model.items[item].price;
        const double bought = std::min(std::max(count - m_rig.state.bag[item], 0.0),
                                       price > 0 ? std::floor(m_rig.state.gold / price) : count);
        addGold(m_machine, -bought * price);
        give(m_machine, item, bought);
    }

    void rest()
    {
        if (m_plan.backItem != none) {
            stockUp(m_plan.backItem, 1);
            give(m_machine, m_plan.backItem, -1);
        }
        addGold(m_machine, -std::max(m_machine.number(m_plan.restCost), 0.0));
        m_rig.runEvent(m_plan.restEvent);
        for (const auto &[item, count] : m_plan.supplies)
            stockUp(item, count);
        for (const Id shop : m_plan.shops)
            buyBetterGear(m_machine, shop);
        restoreParty(m_machine);
    }

    void addRow(std::vector<Names> &table, Value &floors) const
    {
        double levels = 0;
        for (const Id actor : m_rig.state.party)
            levels += m_machine.member(actor).level;
        Value row = Value::map(
            {{"floor", m_floor},
             {"level", rounded(ratio(levels, static_cast<double>(m_rig.state.party.size())), 1)},
             {"battles", m_row.battles},
             {"lost", m_row.lost},
             {"turns", rounded(ratio(m_row.turns, m_row.battles), 1)},
             {"hp_left", rounded(ratio(m_row.hpLeft, m_row.battles))},
             {"mp", rounded(m_rig.shareLeft(Fighter::Mp))},
             {"gold", m_rig.state.gold},
             {"scenes", m_row.scenes}});
        Names &cells = table.emplace_back();
        for (const Value::Member &cell : row.members())
            cells.push_back((cells.empty() ? "B" : "") + cell.value.text());
        Names troops;
        row.set("boss", m_row.boss);
        row.set("troops", Value::map());
        for (const auto &[troop, times] : m_row.troops) {
            troops.push_back(fmt::format("{}:{}", troop, times));
            row.child("troops")->set(troop, times);
        }
        cells.insert(cells.end(), {m_row.bossText, joined(troops, " ")});
        floors.append(std::move(row));
    }

    const Model &m_model;
    const DivePlan &m_plan;
    const BatchRequest &m_request;
    int m_lastTurn;
    Names m_problems;
    Rig m_rig;
    Machine &m_machine;
    int m_floor = 1;
    Row m_row;
};

Result<BatchReport> run(const PartAnalysis &part, const BatchRequest &request)
{
    const auto model = modelOf(part);
    const auto plan = model ? DivePlan::read(**model, request) : std::unexpected(model.error());
    if (!plan)
        return std::unexpected(plan.error());
    return Diver(**model, *plan, request).run();
}

} // namespace

const Batch &diveBatch()
{
    static const Batch batch{
        "dive",
        "Estimate how the party grows, floor by floor",
        {{"LOCATION", "The place whose encounters are fought"},
         wholeOption("--floors", "How many floors", "20"),
         wholeOption("--battles", "How many battles on each", "7", 0),
         turnsOption(),
         seedOption(),
         {"--boss", "Bosses at the ends of floors, as FLOOR:TROOP,..."},
         wholeOption("--tries", "How many trials measure a boss's win rate", "30"),
         rateOption("--grind", "Fight on until a boss's win rate reaches this"),
         {"--shops", "Shops in which to buy better gear at each rest"},
         wholeOption("--rest", "Rest every so many floors, and after a boss. 0 is every floor", "0",
                     0),
         {"--rest-cost", "An expression for the gold that a rest costs"},
         {"--rest-event", "An event to run at each rest"},
         {"--supplies", "What to stock up on at each rest, as ITEM:COUNT,..."},
         {"--back-item", "An item that each rest uses up"},
         rateOption("--worn-hp", "Rest early when the party's HP falls below this"),
         rateOption("--worn-mp", "Rest early when the party's MP falls below this"),
         switchOption("--events", "Run the after_win and game_over events"),
         {"--scene-event", "An event that is seen after a win"},
         {"--scene-when", "An expression for when it is seen"}},
        run};
    return batch;
}

} // namespace lw::story
