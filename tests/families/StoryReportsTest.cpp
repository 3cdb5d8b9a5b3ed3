#include "support/Story.h"

using namespace lw;
using namespace lw::test;

namespace {

Value jsonOf(const Run &run) { return Value::fromJson(run.out).value_or(Value()); }
double figure(const Value &value) { return toNumber<double>(value.text()).value_or(-1); }
QString sample(const char *name) { return pathToQt(corpus() / "gozen" / name); }

constexpr std::string_view cave =
    R"(items: {axe: {slot: weapon, kind: axe, price: 6, stats: {atk: 9}}}
shops: {smith: {goods: [axe]}}
troops: {pair: {members: [slime, slime]}}
events: {nap: {do: [{gold: 100}]}}
locations:
  home: {exits: [{to: cave}]}
  cave:
    encounters: {rate: 0.1, troops: [{troop: slime}]}
    dungeon:
      generate: {width: 9, height: 9, start: S, place: [{char: '>', far: true}]}
      tiles: {S: {start: true}, '>': {do: [{call: nap}, {clear: true}]}}
)";

} // namespace

class StoryReportsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBattleReportCountsWhatHappens()
    {
        const Story story(cave, "battle: {variance: 0, speed: a.agi}");
        COMPARE_TEXT(
            story.run({"sim", "battle", ".", "slime", "-n", "10", "--hp", "--streak", "9"}).out,
            "slime: 10 battles  win 100%  lose 0%  fled 0%  draw 0%  avg turns 2.0  avg standing "
            "after a win 1.0\n"
            "avg wins in a row without rest 2.0 (up to 9)\nhp left after a win  p10 60%  p50 60%  "
            "p90 60%\n");
        const auto report = [&](const QStringList &options) {
            return jsonOf(story.run(QStringList{"sim", "battle", ".", "slime", "--format", "json"}
                                    << options));
        };
        QCOMPARE(figure(report({"--turns", "1"})["draw_rate"]), 1);
        QCOMPARE(figure(report({"--gear", "axe"})["avg_turns"]), 1);
        QCOMPARE(figure(report({"--party", "hero,sela"})["avg_standing"]), 2);
        story.write("hurt.yaml", "state: {actor.hero.hp: 3}");
        QCOMPARE(figure(report({"--state", "hurt.yaml"})["win_rate"]), 1);
        QCOMPARE(figure(report({"--state", "hurt.yaml", "--as-is"})["win_rate"]), 0);
        COMPARE_TEXT(report({"--level", "3", "-v"})["messages"]["2"].text(),
                     "Slime takes 22 damage.");
        COMPARE_TEXT(report({"--level", "3", "-v", "--no-tree"})["messages"]["2"].text(),
                     "Slime takes 20 damage.");
    }

    void theThreadsDoNotChangeAReport()
    {
        const Story story(cave);
        const auto report = [&](const char *jobs) {
            return story
                .run({"sim", "battle", ".", "pair", "--gear", "axe", "-n", "2000", "--hp",
                      "--format", "json", "--jobs", jobs})
                .out;
        };
        QVERIFY(report("1").contains("p50"));
        COMPARE_TEXT(report("1"), report("5"));
    }

    void aDiveRestsShopsAndFacesItsBoss()
    {
        const Value floors = jsonOf(Story(cave).run(
            {"sim",          "dive", ".",           "cave",           "--floors",  "2",
             "--battles",    "2",    "--boss",      "2:pair",         "--shops",   "smith",
             "--rest-event", "nap",  "--rest-cost", "var.floor * 10", "--worn-hp", "0.9",
             "--format",     "json"}))["floors"];
        QCOMPARE(figure(floors["0"]["battles"]), 2);
        QCOMPARE(figure(floors["1"]["boss"]["win_rate"]), 1);
        QVERIFY(figure(floors["0"]["gold"]) >= 87);
    }

    void wrongNamesAndNumbersAreRefused()
    {
        const Story story(cave);
        QVERIFY(story.run({"sim", "battle", ".", "slim"}).err.contains("no troop called \"slim\""));
        QVERIFY(story.run({"sim", "floors", ".", "home"}).err.contains("not a dungeon"));
        QVERIFY(
            story.run({"sim", "dive", ".", "cave", "--boss", "pair"}).err.contains("FLOOR:TROOP"));
        QCOMPARE(story.run({"sim", "campaign", "."}).status, 1);
        QCOMPARE(story.run({"sim", "battle", ".", "slime", "-n", "0"}).status, 2);
        QCOMPARE(story.run({"sim", "dive", ".", "cave", "--grind", "nan"}).status, 2);
    }

    void aDesignRunWritesItsFilesAndNeverOverOthers()
    {
        const Story story(cave, "game_over: {event: nap}");
        story.write("designeval.yaml",
                    "personas: [{id: a, explore: all}]\nrewards: [{kind: rest, events: "
                    "^nap$}]\nexpects: [{kind: riches, value: gold > 9999}]");
        const Value persona = jsonOf(
            story.run({"sim", "design", ".", "-o", "out", "--format", "json"}))["personas"]["0"];
        COMPARE_TEXT(persona["cleared"].text(), "true");
        QVERIFY(figure(persona["rewards"]["rest"]) >= 1 && figure(persona["minutes"]) > 0);
        QVERIFY(persona["problems"]["0"].text().contains("riches"));
        QVERIFY(story.read("out/band.png").contains("PNG") &&
                story.read("out/timeline-a.jsonl").contains("cleared") &&
                story.read("out/report.md").contains("minutes"));
        QVERIFY(story.run({"sim", "design", ".", "-o", "out"}).err.contains("exists already"));
    }

    void everyReportRunsOnTheRealGames()
    {
        NEEDS_CORPUS();
        const Sandbox folder;
        for (const QStringList &operands : std::initializer_list<QStringList>{
                 {"battle", sample("go-zen"), "warden"},
                 {"battle", sample("design-sample"), "lesson"},
                 {"floors", sample("go-zen"), "b3"},
                 {"floors", sample("cli-expedition"), "grotto", "--try", "5"},
                 {"dive", sample("go-zen"), "b3"},
                 {"dive", sample("design-sample"), "cave", "--boss", "3:warden", "--grind", "0.8"},
                 {"campaign", sample("five-banners"), "--as", "random"},
                 {"campaign", sample("five-banners"), "--as", "ai"}})
            VERIFY_PLAYS(folder.run(QStringList("sim") << operands));
        const Value war =
            jsonOf(folder.run({"sim", "campaign", sample("five-banners"), "--format", "json"}));
        QVERIFY(figure(war["won"]) > 0 && figure(war["won"]) + figure(war["lost"]) == 200);
        for (const char *game : {"design-sample", "go-zen"})
            COMPARE_TEXT(jsonOf(folder.run({"sim", "design", sample(game), "--format",
                                            "json"}))["personas"]["0"]["cleared"]
                             .text(),
                         "true");
    }

    void aTraceIsReadBackAndJudged()
    {
        const Sandbox folder;
        folder.write("a.jsonl", R"({"t":"say","tick":3690,"who":"Ox","text":"Hi"}
{"t":"input","tick":3700}
{"t":"view","tick":3700,"missing":["ox.png"]}
{"t":"music","tick":3800,"song":"a","requested":3740}
{"t":"skip","tick":3800,"on":true}
{"t":"say","tick":3801,"text":"new","read":false}
{"t":"say","tick":3802,"text":"old","read":true}
{"t":"rollback","tick":3900,"from":2,"to":2}
{"t":"voice","tick":3900,"file":"a.ogg","missing":true}
)");
        const Run plain = folder.run({"trace", "a.jsonl", "--to", "1:02"});
        QCOMPARE(plain.status, 0);
        COMPARE_TEXT(plain.out, "01:01.50 say Ox: Hi\n01:01.67 view missing=[\"ox.png\"]\nlines: "
                                "input=1 music=1 rollback=1 say=3 skip=1 view=1 voice=1\n");
        std::string faults;
        const Value report =
            jsonOf(folder.run({"trace", "a.jsonl", "--check", "--format", "json"}));
        for (const Value::Member &fault : report["faults"].members())
            faults += fault.value["line"].text() + fault.value["code"].text() + " ";
        COMPARE_TEXT(faults, "3portrait 4late-music 6skipped-unread 8rollback 9voice ");
        folder.write("c.jsonl", "");
        QVERIFY(folder.run({"trace", "c.jsonl", "--check"}).err.contains("is empty"));
        folder.write("b.jsonl", "{\"t\":\"a\",\"tick\":-1}\nnonsense\n");
        QCOMPARE(QString::fromStdString(folder.run({"trace", "b.jsonl"}).out).count("[trace-line]"),
                 2);
    }
};

LW_TEST(StoryReportsTest)
#include "StoryReportsTest.moc"
