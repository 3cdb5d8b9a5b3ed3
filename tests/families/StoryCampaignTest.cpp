#include "support/Story.h"

using namespace lw;
using namespace lw::test;

namespace {

struct Setup {
    std::string_view generals = "hero: {troops: 1000}";
    std::string_view attack = {};
    std::string_view campaign = {};
    std::string_view rules = {};
    std::string_view hill = "troops: 600";
};

/// Blue holds `base`, and red `hill` and `far`, in a row.
struct War : Story {
    explicit War(const Setup &setup)
        : Story(fmt::format(R"(factions:
  blue: {{capital: base}}
  red: {{capital: far, ai: [{}]}}
regions:
  base: {{next: [hill], owner: blue, troops: 100, values: {{wealth: 3}}}}
  hill: {{next: [base, far], owner: red, {}}}
  far: {{next: [hill], owner: red, troops: 50}}
events: {{won: {{do: [{{say: glory}}]}}, lost: {{do: [{{say: ruin}}]}}, pay: {{do: [{{gold: faction.blue.sum_wealth}}]}}}})",
                            setup.rules, setup.hill),
                fmt::format(R"(campaign:
  location: home
  player: blue
  won: won
  lost: lost
  on_turn: pay
  calendar: week
  defeat: {{out: 2}}
  generals: {{{}}}
  orders:
    attack: {{march: true, general: ready, target: border, on_win: [{{say: win}}], on_lose: [{{say: lose}}], on_draw: [{{say: draw}}], {}}}
    grow: {{label: Grow, target: own, general: any, do: [{{set: {{target.wealth: target.wealth + 1, general.troops: 7.9}}}}]}}
  {})",
                            setup.generals, setup.attack, setup.campaign))
    {
    }
};

const std::string attack = "{order: {id: attack, general: hero, target: hill}}, ";

} // namespace

class StoryCampaignTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void marchesByFormulaFollowTheWorkedExample()
    {
        VERIFY_PLAYS(War({}).playFromKnownDraws(
            attack + "{expect: region.hill.owner == 'blue' && region.hill.troops == 259 && "
                     "generals.hero.troops == 390 && campaign.result == 'won'}"));
        VERIFY_PLAYS(
            War({"hero: {troops: 400}"})
                .playFromKnownDraws(attack +
                                    "{expect: region.hill.troops == 428 && generals.hero.troops == "
                                    "200 && generals.hero.acted && campaign.result == 'held'}"));
    }

    void generalsShareInProportion()
    {
        const War war({"hero: {troops: 700}, sela: {troops: 300}", "generals: 2"});
        VERIFY_PLAYS(war.playFromKnownDraws(
            "{set: {party: [hero, sela]}}, {pick: attack}, {pick: Hero}, {pick: With Sela}, {pick: "
            "hill}, {expect: generals.hero.troops == 273 && generals.sela.troops == 117}"));
    }

    void aClashFollowsTheWorkedExample()
    {
        const Run run =
            War({"hero: {troops: 400}",
                 "fight: clash_view",
                 "clash: {hit: a.troops * 0.15, rounds: 2}",
                 {},
                 "troops: 300"})
                .play(attack + "{expect: generals.hero.troops == 318 && region.hill.troops == 200 "
                               "&& campaign.clash == 'draw'}");
        VERIFY_PLAYS(run);
        QVERIFY(linesOf(run).ends_with("|draw"));
    }

    void clashSkillsChargeAndTacticsScale()
    {
        const War war(
            {"hero: {troops: 400, skills: [blast]}",
             "fight: clash_view",
             "clash: {hit: 10, rounds: 2, skills: {blast: {label: Blast, power: 100, heal: 5}}}",
             {},
             "troops: 300"});
        VERIFY_PLAYS(
            war.play("{order: {id: attack, general: hero, target: hill, tactics: {hero: guard}}}, "
                     "{expect: region.hill.troops == 234 && generals.hero.troops == 393}"));
    }

    void aMarchByBattleCostsTroopsWithHp()
    {
        const War war({.attack = "fight: battle", .hill = "troops: 600, defend: slime"});
        VERIFY_PLAYS(war.play(attack + "{force: {battle: win}}, {expect: region.hill.troops == 200 "
                                       "&& generals.hero.troops == 300}",
                              "{actor.hero.hp: 15}"));
        VERIFY_PLAYS(war.play(attack + "{force: {battle: lose}}, {expect: region.hill.troops == "
                                       "600 && generals.hero.troops == 500 && !over}"));
    }

    void aGeneralWithoutTroopsIsAway()
    {
        const Run run =
            War({"hero: {troops: 1}"})
                .play(attack + "{expect: generals.hero.out == 2}, end_turn, {pick: attack}, "
                               "{expect: generals.hero.out == 1 && campaign.actions_left == 1}");
        VERIFY_PLAYS(run);
        QVERIFY(linesOf(run).ends_with("No general can take this order."));
    }

    void anOrderCostsOnlyOnceItIsGiven()
    {
        VERIFY_PLAYS(
            War({}).play("{pick: Grow}, {pick: Cancel}, {expect: orders.grow.open && general == "
                         "nil}, {order: grow}, {pick: Hero}, {pick: base}, "
                         "{expect: '!orders.attack.open && orders.grow.used == 1 && target.wealth "
                         "== 4 && general.troops == 7'}, "
                         "{end_turn: true}, {expect: \"gold == 4 && campaign.week == 2 && target "
                         "== nil && next_to('base', 'red') && region.hill.border\"}"));
    }

    void takingARegionClosesAnOrderUntilTheNextTurn()
    {
        VERIFY_PLAYS(War({.attack = "until_taken: true", .campaign = "count: orders"})
                         .play(attack + "{expect: '!orders.attack.open && orders.grow.open'}, "
                                        "end_turn, {expect: orders.attack.open}"));
    }

    void aFactionRunsEveryRuleAndTakingTheCapitalEndsTheGame()
    {
        const Run run = War({.rules = "{draft: 400}, {march: true, keep: 500, send: 0.5}"})
                            .play("end_turn, {expect: over && region.hill.troops == 500 && "
                                  "region.far.troops == 450 && !faction.blue.alive}");
        VERIFY_PLAYS(run);
        QVERIFY(linesOf(run).ends_with("|ruin"));
    }

    void theEndingComesOnce()
    {
        COMPARE_TEXT(
            linesOf(War({}).play(
                "{set: {region.hill.owner: blue, region.far.owner: blue}}, {expect: cleared}")),
            "glory");
        VERIFY_PLAYS(War({.campaign = "turns: 1"}).play("end_turn, {expect: over}"));
    }

    void contentCanGiveOrdersAndEndTheTurn()
    {
        VERIFY_PLAYS(
            War({}).runs("{order: {id: attack, general: hero, target: far}}, {end_turn: true}",
                         "{expect: region.far.owner == 'blue' && campaign.turn == 2}"));
    }
};

LW_TEST(StoryCampaignTest)
#include "StoryCampaignTest.moc"
