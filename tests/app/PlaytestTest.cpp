#include "support/Story.h"

using namespace lw;
using namespace lw::test;

class PlaytestTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFailedStepSaysWhichAndWhere()
    {
        const Story story;
        story.write(
            "a.yaml",
            "version: 1\nsteps:\n  - expect: !flag.met\n  - expect: gold == 24\n  - pick: Menu\n");
        const Run run = story.run({"play", ".", "--script", "a.yaml"});
        QCOMPARE(run.status, 1);
        QVERIFY2(run.out.contains(
                     "Step 2: \"gold == 24\" was expected, and does not hold. (a.yaml:4)") &&
                     !run.out.contains("Menu"),
                 run.out.c_str());
        QVERIFY(story.play("{expect: gold\u00a0== 0}").out.contains("no-break space"));
        QVERIFY(fieldsOf(story.play("{pick: Nowhere}"), {"problem"}, "message")
                    .contains("On offer: \"pick: Menu\""));
    }

    void aFileThatIsNoPlaytestIsRefusedWithItsLine()
    {
        const Story story;
        for (const auto &[text, reason] :
             {std::pair("version: 2", "newer"), std::pair("version: 1\nstesp: []", "a.yaml:2"),
              std::pair("", "empty"), std::pair("steps:\n  - {pick: a, choose: b}", "a.yaml:2"),
              std::pair("steps: [{advance: soon}]", "advance"),
              std::pair("state: {gold: lots}", "needs a number"),
              std::pair("state: {party: [nobody]}", "no actor")}) {
            story.write("a.yaml", text);
            const Run run = story.run({"play", ".", "--script", "a.yaml"});
            QVERIFY2(run.status == 1 && run.err.contains(reason), run.err.c_str());
        }
    }

    void aStateComesFromAPlaytestOrStandsAlone()
    {
        const Story story("locations:\n  home: {}\n  yard: {on_enter: [{say: '{gold} {flag.asked} "
                          "{members} {var.way}'}]}");
        const std::string state =
            "{flag.asked: true, gold: 20, party: [hero, sela], var.way: north, location: yard}";
        for (const std::string &text : {state, "version: 1\nsteps: []\nstate: " + state}) {
            story.write("a.yaml", text);
            COMPARE_TEXT(linesOf(story.run({"play", ".", "--state", "a.yaml", "--format", "json"})),
                         "20 true 2 north");
        }
    }

    void aSlipInTheTerminalChangesNothing()
    {
        const Story story("locations:\n  home: {on_enter: [{battle: slime}]}");
        const Run run = story.run({"play", ".", "--format", "json"}, "atack\n99\nwalk >\n");
        COMPARE_TEXT(fieldsOf(run, {"action", "battle_end"}, "t"), "");
    }

    void thePlaytestsTakeTheRealGamesThrough()
    {
        NEEDS_CORPUS();
        const fs::path folder = fs::path(LOREWRIGHT_SOURCE) / "tests/playtests";
        QCOMPARE(listFiles(folder).size(), 5U);
        for (const fs::path name : listFiles(folder))
            VERIFY_PLAYS(Sandbox().run({"play", pathToQt(corpus() / "gozen" / name.stem()),
                                        "--script", pathToQt(folder / name)}));
    }

    void realGamesPlayAtRandomWithNoProblem()
    {
        NEEDS_CORPUS();
        const Sandbox folder;
        for (const fs::path &game : corpusGames()) {
            const auto play = [&](int seed) {
                return folder.run({"play", pathToQt(game), "--auto", "2000", "--seed",
                                   QString::number(seed), "--format", "json"});
            };
            for (int seed = 1; seed <= 50; ++seed) {
                const Run run = play(seed);
                QVERIFY2(run.status == 0 && run.out.contains(R"({"t":"end")") &&
                             !run.out.contains(R"({"t":"problem")"),
                         fmt::format("{} {}", game.c_str(), seed).c_str());
                QVERIFY(seed % 10 != 0 || play(seed).out == run.out);
            }
        }
    }
};

LW_TEST(PlaytestTest)
#include "PlaytestTest.moc"
