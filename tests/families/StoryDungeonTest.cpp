#include "support/Story.h"

using namespace lw;
using namespace lw::test;

namespace {

/// A game that starts in a drawn dungeon. Rows have bars between them.
std::string drawn(std::string_view rows, std::string_view tiles, std::string_view more = {},
                  std::string_view encounters = "{}")
{
    return fmt::format("locations:\n  yard: {{}}\n  home: {{safe: true, encounters: {}, dungeon: "
                       "{{map: \"{}\", tiles: {{S: {{start: true}}, {}}}, {}}}}}",
                       encounters, replaced(rows, "|", "\\n"), tiles, more);
}

/// A generated dungeon whose first floor is one corridor, with the party at its west end.
std::string corridor(std::string_view roamer)
{
    return fmt::format("locations:\n  home: {{dungeon: {{tiles: {{S: {{start: true}}}}, roamers: "
                       "[{{{}}}], generate: {{width: 9, height: 9, start: S, "
                       "floors: {{1: {{map: \"#########\\n#S......#\\n#########\"}}}}}}}}}}",
                       roamer);
}

} // namespace

class StoryDungeonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDoorCarriesThePartyThrough()
    {
        VERIFY_PLAYS(
            Story(drawn("#S.D..#", "")).play("{step: 2}, {expect: pos.x == 4 && steps == 3}"));
    }

    void aSlideRunsToTheNextTileAndASpinnerTurns()
    {
        VERIFY_PLAYS(
            Story(drawn("#S~...o.#", "'~': {slide: facing}, o: {spin: back}"))
                .play("{step: 1}, {expect: pos.x == 6 && steps == 5 && pos.facing == 'west'}"));
    }

    void onceIsSpentCellByCell()
    {
        VERIFY_PLAYS(
            Story(
                drawn("#TS.T#",
                      "T: {solid: true, once: true, after: t, do: [{gold: 1}]}, t: {solid: true}"))
                .play("{walk: T}, {step: 1}, {expect: \"gold == 1 && cell(1, 0).char == 't' && "
                      "cell(4, 0).char == 'T'\"}, {walk: T}, {expect: gold == 2}"));
    }

    void aTileIsSomethingElseWhileItsConditionFails()
    {
        VERIFY_PLAYS(Story(drawn("#SG.#", "G: {when: flag.open, else: '#'}"))
                         .play("{turn: right}, {step: 2}, {expect: pos.x == 1}, {set: {flag.open: "
                               "true, pos.facing: east}}, {step: 2}, {expect: pos.x == 3}"));
    }

    void aLookTileRunsOnlyWhenAccepted()
    {
        const Story story(drawn("#S.W", "W: {look: wall, question: Push?, ask: Push, once: true, "
                                        "after: '.', do: [{gold: 1}]}"));
        const Run run =
            story.play("{step: 2}, {choose: Cancel}, {expect: gold == 0}, {pick: Examine}, "
                       "{choose: Push}, {step: 1}, {expect: gold == 1 && pos.x == 3}");
        VERIFY_PLAYS(run);
        COMPARE_TEXT(fieldsOf(run, {"choice"}, "prompt"), "Push?|Push?");
    }

    void aWalkGoesRoundWhatWouldFire()
    {
        VERIFY_PLAYS(Story(drawn("#S^G#|#...#", "'^': {do: [{gold: 1}]}, G: {}"))
                         .play("{walk: G}, {expect: gold == 0 && steps == 4}"));
        QVERIFY(
            fieldsOf(Story(drawn("#S^G#", "'^': {do: [{move: yard}]}, G: {}")).play("{walk: G}"),
                     {"problem"}, "message")
                .starts_with("Step 1: There is no way"));
    }

    void thePartyEntersBeforeASolidTile()
    {
        const Story story(replaced(drawn("###|#<#|#S#", "'<': {solid: true}"), "yard: {}",
                                   "yard: {exits: [{to: home, at: '<'}]}"));
        VERIFY_PLAYS(story.play("{pick: home}, {expect: pos.y == 2 && pos.facing == 'north'}",
                                "{location: yard}"));
    }

    void aFloorIsCompletedOnceAndThenCountsAsWalked()
    {
        const Story story(replaced(
            drawn("#S..T#", "T: {solid: true, once: true, mark: '#ffffff', do: [{gold: 1}]}",
                  "complete: [{say: done}], walked: [{say: 'left {var.floor_left}'}]"),
            "yard: {}", "yard: {exits: [{to: home}]}"));
        const Run run = story.play("{expect: var.explored == 25}, {step: 2}, {walk: S}, {set: "
                                   "{location: yard}}, {pick: home}");
        VERIFY_PLAYS(run);
        COMPARE_TEXT(linesOf(run), "done|left 1");
    }

    void theGaugeFillsUntilAnEncounter()
    {
        const Story story(
            drawn("#S............#", "", "", "{rate: 0.1, gauge: 0.3, troops: [{troop: slime}]}"));
        std::string steps;
        for (int step = 1; step <= 11; ++step)
            steps += fmt::format("{{force: {{encounter: false}}}}, {{step: 1}}, {{expect: "
                                 "'round(var.gauge * 0.3 * 100) == {}'}}, ",
                                 std::min(3 * step, 30));
        VERIFY_PLAYS(story.play(steps + "{force: {encounter: true}}, {step: 1}, {expect: var.gauge "
                                        "== 0 && var.kill_slime == 1}"));
    }

    void calmKeepsFoesAway()
    {
        VERIFY_PLAYS(Story(drawn("#S...#", "", "", "{rate: 1, troops: [{troop: slime}]}"))
                         .play("{step: 3}, {expect: var.kill_slime == 0}", "{calm: true}"));
    }

    void floorsComeOutAsInTheWorkedExample()
    {
        const Story story("locations:\n  home: {dungeon: {generate: {width: 11, height: 9, rooms: "
                          "1, seed: 1, start: S, place: [{char: '>', far: true}, {char: x}]}, "
                          "tiles: {S: {start: true}, '>': {}, x: {}}}}");
        VERIFY_PLAYS(story.play("{expect: \"map[1] == '#####>....#' && map[7] == '#..x......#' && "
                                "pos.x == 5 && pos.y == 4\"}, {set: {var.floor: 2, location: "
                                "home}}, {expect: \"map[3] == '#.S.D.x...#'\"}"));
        QVERIFY(story.run({"sim", "floors", ".", "home", "--floor", "2"})
                    .out.contains(
                        "#>......###\n###########\nB2F (made)  11x9 open 35 deadends 2  down 19"));
    }

    void aFloorThatComesOutOtherwiseIsForgotten()
    {
        const Story story("locations:\n  home: {dungeon: {generate: {width: 21, height: 21, size: "
                          "9 + var.more, start: S, place: [{char: T}]}, tiles: {S: {start: true}, "
                          "T: {once: true, after: '.', do: [{gold: 1}]}}}}");
        VERIFY_PLAYS(story.play(
            "{walk: T}, {set: {location: home}}, {expect: var.explored > 10}, {set: {var.more: 12, "
            "location: home}}, {expect: var.explored < 5}, {walk: T}, {expect: gold == 2}"));
    }

    void aGuardIsGoneOnceBeatenAndCalmOnceFled()
    {
        const Story story(corridor("move: guard, troops: [{troop: slime}]"), "battle: {escape: 1}");
        VERIFY_PLAYS(story.play("{expect: 'roamers[0].x == 7'}, {step: 6}, {expect: var.kill_slime "
                                "== 1 && len(roamers) == 0}"));
        VERIFY_PLAYS(story.play("{step: 6}, {pick: Escape}, {turn: back}, {step: 1}, {turn: back}, "
                                "{step: 1}, {expect: var.kill_slime == 0 && len(roamers) == 1}"));
    }

    void aHunterComesWhenCalledAndCatchesUp()
    {
        const Story story(
            corridor("move: hunt, appear: flag.noisy, on_appear: [{say: steps}], on_leave: [{say: "
                     "quiet}], meet: [{say: caught}, {set: {flag.noisy: false}}]"));
        const Run run = story.play("{set: {flag.noisy: true}}, {expect: var.hunt_near == 6}, "
                                   "{step: 1}, {expect: var.hunt_near == 4}, {set: {flag.noisy: "
                                   "false}}, {set: {flag.noisy: true}}, {step: 3}");
        VERIFY_PLAYS(run);
        COMPARE_TEXT(linesOf(run), "steps|quiet|steps|caught");
    }

    void aLookChangesTheMusic()
    {
        const Story story(drawn("#S.#", "", "looks: [{when: flag.dark, music: dread}]"));
        COMPARE_TEXT(fieldsOf(story.play("", "{flag.dark: true}"), {"music"}, "song"), "dread");
    }

    void theTerminalShowsTheMapAndTakesKeys()
    {
        const Run run = Story(drawn("#####|#S..#|#####", "")).run({"play", "."}, "w\ns\n= pos.x\n");
        QVERIFY2(run.out.contains("# . ← .\n") && run.out.contains("Forward [w]") &&
                     run.out.contains("\n2\n"),
                 run.out.c_str());
    }
};

LW_TEST(StoryDungeonTest)
#include "StoryDungeonTest.moc"
