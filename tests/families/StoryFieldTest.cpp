#include "support/Story.h"

using namespace lw;
using namespace lw::test;

namespace {

constexpr std::string_view land = R"(locations:
  inn: {name: Inn, exits: [{to: home}]}
  home:
    map:
      picture: a.png
      points:
        a: {at: [0, 0], start: true}
        b: {at: [1, 0], do: [{say: passed}], once: true}
        c: {at: [2, 0], to: inn}
        d: {at: [3, 0], label: Keep, when: flag.key, locked: Shut., do: [{gold: 1}]}
      roads:
        - {between: [a, c], steps: 9}
        - {between: [a, b], steps: 2, do: [{say: 'road from {spot}'}], encounters: {rate: var.danger, troops: [{troop: slime}]}}
        - {between: [b, c]}
        - {between: [c, d]}
)";

constexpr std::string_view novel = R"(locations:
  home: {on_enter: [{call: tale}], actions: [{label: Again, do: [{call: tale}]}]}
events:
  tale:
    do:
      - say: {who: Elder, text: Hello.}
      - gold: 1
      - say: 'Roll {rand(1000)}'
      - choice: [{label: Left, do: [{say: left}]}, {label: Right, do: [{say: right}]}]
      - say: Bye.
)";

} // namespace

class StoryFieldTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anArrivalTestsEverythingBeforeItRunsAnything()
    {
        const Story story(R"(locations:
  home: {talk_on_enter: true, on_enter: [{say: first}, {gold: 1}], people: [{name: A, talk: [{say: a}]}, {name: B, talk: [{say: b}]}], exits: [{to: home}]}
events:
  poor: {trigger: enter, location: home, when: gold == 0, do: [{say: poor}]}
  rich: {trigger: auto, when: gold > 0, once: true, do: [{say: rich}]})");
        COMPARE_TEXT(linesOf(story.play("{pick: home}")), "first|poor|a|rich|first|b");
    }

    void onlyAnEmptyArrivalMeetsFoes()
    {
        const Story story("locations:\n  home: {exits: [{to: home}], encounters: {rate: 1, search: "
                          "Hunt, troops: [{troop: slime}]}}\nevents: {e: {trigger: enter, "
                          "location: home, when: steps == 1, do: [{heal: all}]}}");
        VERIFY_PLAYS(story.play(
            "{pick: home}, {expect: var.kill_slime == 0}, {pick: home}, {expect: var.kill_slime == "
            "1}, {force: {battle: win}}, {pick: Hunt}, {expect: var.kill_slime == 2}"));
    }

    void aJourneyTakesTheShortestRoadsAndFiresOnlyItsGoal()
    {
        const Run run =
            Story(land).play("{force: {battle: win}}, {pick: Inn}, {expect: steps == 4 && "
                             "var.kill_slime == 2}, {pick: home}, {expect: spot == 'c'}, {pick: "
                             "Keep}, {pick: b}, {pick: Keep}, {expect: len(menu) == 3}",
                             "{var.danger: 1}");
        VERIFY_PLAYS(run);
        COMPARE_TEXT(linesOf(run), "road from a|Shut.|passed|Shut.");
    }

    void aStagePutsThePartyByWhatItTakes()
    {
        const Story story(R"(locations:
  home:
    people: [{id: ox, name: Ox, mark: true}]
    stage:
      spots: {door: {at: [0, 0]}, well: {at: [90, 0], name: Well, once: true, do: [{gold: 1}]}}
      people: [{id: ox, at: [80, 5]}]
      things: [{id: mat, name: Mat, once: true, area: [[0, 0], [9, 0], [0, 9]], do: [{gold: 2}]}])");
        VERIFY_PLAYS(story.play("{expect: \"menu[0].label == 'Talk: Ox !'\"}, {pick: 'Talk: Ox'}, "
                                "{expect: spot == 'well'}, {pick: Mat}, {expect: spot == 'door'}, "
                                "{pick: Well}, {expect: gold == 3 && len(menu) == 2}"));
    }

    void anAsideFollowsItsSpeakerButNotItself()
    {
        const Story story("events: {cough: {do: [{say: {who: hero, text: ahem}}]}, hush: {do: "
                          "[{say: {who: hero, text: quiet}}]}}",
                          "asides: [{actor: hero, call: cough, skip: ['hu*']}]");
        COMPARE_TEXT(linesOf(story.runs("{say: {who: hero, text: hi}}, {say: other}, {call: hush}, "
                                        "{image: a.png}, {say: {who: hero, text: hidden}}",
                                        "")),
                     "hi|ahem|other|quiet|hidden");
    }

    void aMoodWaitsForTheEndOfItsModule()
    {
        const Story story(R"(music:
  bars: 2
  songs: {town: {dir: t, bpm: 120, moods: {calm: a, tense: b}}, battle: {file: b.ogg}}
  rules: {field: [{when: flag.fear, mood: tense}]}
locations:
  home: {music: town/calm, actions: [{label: Fight, do: [{battle: slime}]}]})");
        const Run run =
            story.play("{set: {flag.fear: true}}, {advance: 3900}, {advance: 100}, {pick: Fight}");
        COMPARE_TEXT(fieldsOf(run, {"music"}, "song"), "town|town|battle|town");
        COMPARE_TEXT(eventsOf(run, {"music"}).at(1)["tick"].text(), "241");
    }

    void whatNeverStopsIsAProblemWithItsLine()
    {
        for (const char *commands : {"{gold: 1}", "{say: again}", "{call: loop}"}) {
            const Run run =
                Story(fmt::format("events:\n  loop:\n    trigger: auto\n    do: [{}]", commands))
                    .run({"play", ".", "--format", "json"});
            COMPARE_TEXT(fieldsOf(run, {"problem"}, "file") + ":" +
                             fieldsOf(run, {"problem"}, "line"),
                         "data/test.yaml:4");
        }
    }

    void aMenuThatReadsItselfIsAProblem()
    {
        const Run run =
            Story("locations:\n  home: {actions: [{label: A, when: len(menu) > 0}]}").play("");
        QVERIFY(fieldsOf(run, {"problem"}, "message").contains("depends on it"));
    }

    void rollbackUndoesAndRepeatsTheSameDraws()
    {
        const Run again = Story(novel).play(
            "{choose: Left}, {rollback: 3}, {choose: Right}, {expect: gold == 1}");
        VERIFY_PLAYS(again);
        const std::vector<Value> lines = eventsOf(again, {"say"});
        QCOMPARE(lines.size(), 7U);
        COMPARE_TEXT(lines[4]["text"].text(), lines[1]["text"].text());
    }

    void rollbackDoesNotCrossAMove()
    {
        const Run run =
            Story("locations: {yard: {}}")
                .runs("{say: a}, {move: yard}, {choice: [{label: B}]}", "{rollback: 1}");
        QVERIFY(fieldsOf(run, {"problem"}, "message").contains("does not reach"));
    }

    void skippingStopsAtWhatIsUnread()
    {
        const Story story(novel);
        QVERIFY(fieldsOf(story.play("skip"), {"problem"}, "message").contains("no read line"));
        const Run run = story.play("{choose: Left}, {pick: Again}, skip, {choose: Right}, {pick: "
                                   "Again}, skip_scene, {choose: Left}");
        VERIFY_PLAYS(run);
        COMPARE_TEXT(fieldsOf(run, {"say"}, "read"),
                     "false|false|false|false|true|true|false|true|true|true|true|true");
        QCOMPARE(story.play("{choose: Left}, {pick: Again}, skip_scene").status, 1);
    }

    void aTranslationIsFilledAfterwards()
    {
        const Story story("locations:\n  home: {on_enter: [{say: {who: hero, text: 'Gold: "
                          "{gold}'}}, {say: Same}, {join: sela}, {exp: 60}]}",
                          "languages: [en, ja]\ntext: {'%sはレベル%dになった。': 'Lv%02[2]d "
                          "%[1]s', 'no such words': kept}");
        story.write("lang/ja.yaml", "text: {'Gold: {gold}': '金：{gold}', Hero: 勇者, Same: ''}");
        const Run run = story.play("", "{}", {"--language", "ja"});
        COMPARE_TEXT(linesOf(run), "金：0|Same|Selaが仲間になった。|Lv02 勇者|Lv02 Sela");
        QVERIFY(!run.err.contains("no such words"));
        QVERIFY(story.play("", "{}", {"--language", "fr"}).err.contains("cannot be played in"));
    }
};

LW_TEST(StoryFieldTest)
#include "StoryFieldTest.moc"
