#include "support/Story.h"

using namespace lw;
using namespace lw::test;

namespace {

constexpr std::string_view steady = "battle: {variance: 0, speed: a.agi}";

/// An enemy with 100 HP and 20 MP, in a troop of its own.
std::string foe(std::string_view more, std::string_view members = "foe", int agility = 1)
{
    return fmt::format(
        "enemies: {{foe: {{name: Foe, image: a.png, stats: {{mhp: 100, mmp: 20, atk: 4, def: 4, "
        "mat: 0, mdf: 0, agi: {}, luk: 0}}, {}}}}}\ntroops: {{foe: {{members: [{}]}}}}\n",
        agility, more, members);
}

/// What is told of the first turn, in which the hero uses a skill called Move.
std::string firstTurn(std::string_view move, std::string_view content = {},
                      std::string_view before = {}, std::string_view state = "{}")
{
    const Story story(fmt::format("skills: {{move: {{name: Move, {}}}, idle: {{name: Idle, scope: "
                                  "none, message: '-'}}}}\n{}{}",
                                  move, content,
                                  content.contains("enemies:") ? "" : "\n" + foe("actions: 0")),
                      steady);
    const std::string told = fieldsOf(
        story.runs(
            fmt::format("{}{{learn: {{actor: hero, skill: move}}}}, {{battle: foe}}", before),
            "{pick: Move}", state),
        {"act"});
    return told.substr(told.rfind("appears.|", told.find("Move.")) + 9);
}

} // namespace

class StoryBattleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFirstTurnDrawsAsInTheWorkedExample()
    {
        const Story story("locations:\n  home: {actions: [{label: Test, do: [{battle: slime}]}]}");
        COMPARE_TEXT(fieldsOf(story.playFromKnownDraws("{pick: Test}, {pick: Attack}"), {"act"}),
                     "Slime appears.|Hero attacks.|Slime takes 20 damage.|Slime attacks.|Hero "
                     "takes 13 damage.");
    }

    void weaknessCriticalAndGuardMultiply()
    {
        COMPARE_TEXT(
            firstTurn("crit: 1, effects: [{damage: 21, element: fire}]",
                      "elements: {fire: Fire}\n" +
                          foe("resist: {fire: 2}, ai: [{use: guard}]", "foe", 99)),
            "Foe guards.|Hero uses Move.|A critical hit!|It is a weakness!|Foe takes 32 damage.");
    }

    void mpDamageLeavesTheRest()
    {
        COMPARE_TEXT(firstTurn("effects: [{damage: 9, stat: mp, message: '{b.mp} left'}]"),
                     "Hero uses Move.|11 left");
    }

    void recoilNeverTakesTheLastHp()
    {
        for (const auto &[before, after] : {std::pair(30, 20), std::pair(6, 1), std::pair(1, 1)}) {
            const std::string told =
                firstTurn("effects: [{damage: 20, recoil: 0.5}, {heal: 0, message: 'at {a.hp}'}]",
                          {}, {}, fmt::format("{{actor.hero.hp: {}}}", before));
            QVERIFY2(told.ends_with(fmt::format("|at {}", after)), told.c_str());
        }
    }

    void aHitChanceOfZeroMisses()
    {
        COMPARE_TEXT(firstTurn("hit: 0, effects: [{damage: 5}]"), "Hero uses Move.|It misses Foe.");
    }

    void drainGivesBackAShareOfTheRealLoss()
    {
        QVERIFY(firstTurn("effects: [{damage: 500, drain: 0.1}]", {}, {}, "{actor.hero.hp: 5}")
                    .contains("Hero drains 10.|Foe falls."));
    }

    void scopesReachWhomTheyName()
    {
        const auto hit = [](std::string_view scope) {
            return firstTurn(
                       fmt::format("scope: {}, effects: [{{damage: 1, message: '{{target}}'}}]",
                                   scope),
                       foe("actions: 0", "foe, foe"))
                .substr(15);
        };
        COMPARE_TEXT(hit("all_enemies, hits: 2"), "|Foe A|Foe A|Foe B|Foe B");
        COMPARE_TEXT(hit("everyone"), "|Hero|Foe A|Foe B");
        COMPARE_TEXT(hit("self"), "|Hero");
        COMPARE_TEXT(hit("none"), "");
        QCOMPARE(std::ranges::count(hit("random_enemy, hits: 3"), '|'), 3);
    }

    void theFallenCanBeRevived()
    {
        COMPARE_TEXT(firstTurn("scope: dead_ally, effects: [{heal: 5}, {revive: b.mhp / 4, "
                               "message: '{target} {amount}'}]",
                               {}, {}, "{party: [hero, sela], actor.sela.hp: 0}"),
                     "Hero uses Move.|Sela 8");
    }

    void aStateActsAndCountsDownInTheTurnThatAddsIt()
    {
        COMPARE_TEXT(
            firstTurn("effects: [{add_state: burn, turns: 1.2}, {damage: 10, message: '{amount} "
                      "{b.def}'}]",
                      "states: {burn: {name: Burn, turns: 5, damage_rate: 1.5, stats: {def: 0.5}, "
                      "stats_by: {def: 'a.hp_rate < 1 ? 3 : 1'}, on_turn_end: [{damage: 2}]}}"),
            "Hero uses Move.|Foe: Burn.|15 6|Foe takes 3 damage.|Foe: Burn ends.");
    }

    void sleepCostsTheActionUntilABlowWakes()
    {
        const std::string content = "states: {sleep: {name: Sleep, restrict: skip, "
                                    "remove_on_damage: 1}, doom: {name: Doom, fatal: true}}\n" +
                                    foe("state_resist: {doom: 0}");
        QVERIFY(firstTurn("effects: [{add_state: doom}, {add_state: sleep}]", content)
                    .ends_with("Move.|Foe: Sleep.|Foe cannot act."));
        QVERIFY(firstTurn("effects: [{add_state: sleep}, {damage: 1}]", content)
                    .contains("Foe: Sleep ends.|Foe attacks."));
    }

    void counterEndureAndAgainAnswerABlow()
    {
        const std::string content =
            "states: {fierce: {name: Fierce, counter: 1, endure: 1, again: 1}}\n" +
            foe("actions: 1");
        const std::string told =
            firstTurn("anim: slash, effects: [{add_state: fierce}, {damage: 999}]", content);
        QVERIFY2(told.contains("Foe holds on.|Foe counters.|Foe attacks.|Hero takes 4 damage."),
                 told.c_str());
        QCOMPARE(QString::fromStdString(told).count("Foe attacks."), 5);
    }

    void aPassiveCoversTheHurt()
    {
        const Story story("states: {wall: {cover: b.hp_rate < 0.5}}\n" +
                              foe("ai: [{use: attack, target: weakest}]"),
                          "battle: {variance: 0, passives: [{actor: hero, state: wall}]}");
        const Run run = story.runs("{battle: foe}", "{pick: Guard}, {pick: Guard}",
                                   "{party: [hero, sela], actor.sela.hp: 5}");
        QVERIFY2(fieldsOf(run, {"act"}).ends_with("Hero covers Sela.|Hero takes 2 damage."),
                 run.out.c_str());
    }

    void enemiesSummonAndRunAway()
    {
        const Story story(
            "skills: {cry: {scope: self, effects: [{summon: slime, summon_max: 2}]}, run: {scope: "
            "self, effects: [{escape: true}]}}\n" +
                foe("gold: 50, ai: [{use: cry, when: turn < 3}, {use: run, when: turn == 3}]"),
            steady);
        const Run run = story.runs(
            "{battle: foe}", "{pick: Guard}, {pick: Guard}, {expect: enemies.alive == 2}, {pick: "
                             "Guard}, {pick: Auto}, {expect: gold == 3 && var.kill_foe == 0}");
        VERIFY_PLAYS(run);
        QVERIFY(fieldsOf(run, {"act"}).contains("Nobody comes."));
    }

    void priorityAndGambitChooseDifferently()
    {
        const std::string content =
            "skills: {a: {scope: none, message: first}, b: {scope: none, message: urgent}, c: {mp: "
            "99, message: dear}}\n" +
            foe("ai: [{use: c, priority: 9}, {use: a}, {use: b, priority: 1, once: true}]");
        const auto told = [&](std::string_view settings) {
            return replaced(
                fieldsOf(
                    Story(content, settings).runs("{battle: foe}", "{pick: Guard}, {pick: Guard}"),
                    {"act"}),
                "Hero guards.|", "");
        };
        COMPARE_TEXT(told(""), "Foe appears.|urgent|first");
        COMPARE_TEXT(told("battle: {ai: gambit}"), "Foe appears.|first|first");
    }

    void tacticRowsAndPresetsStandInForTheAi()
    {
        const Story story(R"(actors: {medic: {name: Medic, class: folk, ai: care}}
ai: {care: [{use: guard}]}
tactic_conditions: {hurt: {name: Hurt, kind: hp_at_most, subject: target}, any: {name: Any, kind: always}}
tactic_targets: {ally: {scope: one_ally}}
tactic_actions: {drink: {item: potion, target: ally}, hit: {use: attack}})",
                          R"(battle:
  variance: 0
  auto_tactics: {care: [{condition: any, action: drink}, {enabled: true, condition: any, action: hit}]}
  tactic_presets: {kind: {rows: {care: [{enabled: true, condition: hurt, percent: 50, action: drink}]}}})");
        const std::string_view party = "party: [medic], item.potion: 1, actor.medic.hp: 15";
        VERIFY_PLAYS(story.runs("{battle: slime, on_lose: []}", "{expect: item.potion == 1}",
                                fmt::format("{{{}}}", party)));
        VERIFY_PLAYS(
            story.runs("{set: {actor.medic.tactics: kind}}, {battle: slime}",
                       "{expect: item.potion == 0 && actor.medic.tactics.preset == 'kind'}",
                       fmt::format("{{{}}}", party)));
    }

    void enemiesScaleAsInTheWorkedExample()
    {
        const Story story(
            replaced(foe("level: 1"), "[foe]",
                     "[foe], intro: '{boss.mhp}', level_scale: {level: 5, rate: 0.05, max: 0.25}") +
                "locations: {wood: {encounters: {troops: [{troop: foe}]}}}",
            "battle: {foe_scale: {mhp: 1.4}}");
        QVERIFY(fieldsOf(story.runs("{battle: foe}", "", "{actor.hero.level: 8}"), {"act"})
                    .starts_with("161|"));
    }

    void troopEventsSpeakForWhoeverStands()
    {
        const Story story(
            replaced(foe("actions: 0"), "[foe]",
                     "[foe], events: [{when: boss.hp < 70, do: [{say: {who: sela, text: A, "
                     "instead: [{who: hero, text: 'B {turn}'}]}}, {heal: sela}, {end: true}]}]"),
            steady);
        const Run run = story.runs("{battle: foe}, {say: after}", "{expect: actor.sela.hp == 30}",
                                   "{party: [hero, sela], actor.sela.hp: 0}");
        VERIFY_PLAYS(run);
        COMPARE_TEXT(linesOf(run), "B 2|after");
    }

    void hooksRunAroundTheBattle()
    {
        const Story story(
            "events: {a: {do: [{say: before}]}, b: {do: [{say: after}]}, c: {do: [{say: cheer}]}}",
            "battle: {before: a, after: b, after_win: c}");
        COMPARE_TEXT(linesOf(story.runs("{battle: slime, on_win: [{say: won}, {choice: [{label: A, "
                                        "do: [{say: chosen}]}]}]}, {say: last}",
                                        "{choose: A}")),
                     "before|won|after|chosen|last|cheer");
    }

    void aHookThatMovesThePartyDropsTheBattle()
    {
        const Story story("events: {a: {do: [{move: yard}]}}\nlocations: {yard: {}}",
                          "battle: {before: a}");
        VERIFY_PLAYS(
            story.runs("{battle: slime}, {gold: 1}", "{expect: gold == 0 && location == 'yard'}"));
    }

    void dropsAndLastingStatesOutliveTheBattle()
    {
        const Story story("states: {poison: {persist: true}, haste: {}}\n" +
                          foe("actions: 0, hard: 50, drops: [{item: rope, chance: 1, when: self.id "
                              "== 'foe'}, {item: potion}]"));
        VERIFY_PLAYS(story.runs(
            "{affect: {who: all, add: poison}}, {affect: {who: all, add: haste}}, {battle: foe}",
            "{expect: item.rope == 1 && item.potion == 0 && actor.hero.states.poison && "
            "!actor.hero.states.haste}"));
    }

    void aLossIsAGameOverUnlessItIsProvidedFor()
    {
        VERIFY_PLAYS(Story().runs("{battle: slime}", "{force: {battle: lose}}, {expect: over}"));
        VERIFY_PLAYS(Story().runs("{battle: slime, on_lose: []}",
                                  "{force: {battle: lose}}, {expect: actor.hero.hp == 1}"));
        VERIFY_PLAYS(
            Story("events: {wake: {do: [{gold: 2}]}}", "game_over: {event: wake}")
                .runs("{battle: slime}, {gold: 9}",
                      "{force: {battle: lose}}, {expect: gold == 2 && actor.hero.hp == 30}"));
    }

    void aRetryPutsTheStateBack()
    {
        VERIFY_PLAYS(Story({}, "battle: {retry: true}")
                         .runs("{battle: slime}",
                               "{pick: Potion}, {force: {battle: lose}}, {pick: Try again}, "
                               "{expect: item.potion == 1 && result == 'win'}",
                               "{item.potion: 1}"));
    }

    void aFailedEscapeCostsTheTurn()
    {
        COMPARE_TEXT(
            fieldsOf(Story({}, "battle: {escape: 0, variance: 0}")
                         .runs("{battle: slime}", "{pick: Escape}"),
                     {"act"}),
            "Slime appears.|The party cannot get away.|Slime attacks.|Hero takes 12 damage.");
        VERIFY_PLAYS(Story({}, "battle: {escape: 1}")
                         .runs("{battle: slime, on_escape: [{gold: 1}]}",
                               "{pick: Escape}, {expect: gold == 1}"));
    }

    void aBattleThatNobodyCanEndIsAProblem()
    {
        const Run run = Story("states: {stone: {restrict: skip}}\n" + foe("actions: 0"))
                            .runs("{affect: {who: all, add: stone}}, {battle: foe}", "");
        COMPARE_TEXT(fieldsOf(run, {"problem"}, "file"), "data/test.yaml");
    }
};

LW_TEST(StoryBattleTest)
#include "StoryBattleTest.moc"
