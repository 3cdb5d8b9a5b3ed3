#include "app/Terminal.h"
#include "document/Writers.h"
#include "playtest/Playthrough.h"
#include "story/sim/novel/Words.h"
#include "support/Story.h"

using namespace lw;
using namespace lw::test;

namespace {

constexpr std::string_view varied = R"(locations:
  home:
    safe: true
    people: [{name: Elder, when: chance(0.7), talk: [{join: sela}, {exp: 20}, {heal: all}]}]
    actions: [{label: Shop, do: [{shop: stall}]}, {label: Dream, do: [{set: {flag.dream: true}}]}]
    exits: [{to: pit}]
  pit:
    safe: true
    encounters: {rate: 0.2, gauge: 0.5, troops: [{troop: slime}]}
    dungeon:
      generate: {width: 11, height: 11, rooms: 1, start: S, place: [{char: T, count: 2}, {char: '>'}, {char: '<'}]}
      roamers: [{icon: a.png, move: chase, every: 2, count: 2, troops: [{troop: slime}]}]
      tiles:
        S: {start: true}
        T: {once: true, after: '.', do: [{give: {item: potion}}, {open_wall: X}]}
        X: {solid: true}
        '>': {do: [{dive: pit, floor: var.floor + 1}]}
        '<': {do: [{move: home}]}
shops: {stall: {goods: [potion]}}
events:
  wake: {do: [{move: home}]}
  dream:
    trigger: auto
    when: flag.dream
    do:
      - set: {flag.dream: false, var.dreams: var.dreams + rand(9)}
      - choice: [{label: A, do: [{say: 'a {rand(99)}'}]}, {label: B, do: [{gold: 30}]}]
        id: dream
      - choice: [{label: C, do: [{say: '{chose.dream} {var.dreams} {ran.dream.count}'}]}, {label: D}]
)";

/// What happens in some random decisions. Music and read marks are not kept in a save.
std::string futureOf(std::unique_ptr<Simulation> simulation, bool begins)
{
    Playthrough playthrough(std::move(simulation), 5, Playthrough::Pace::EveryAction);
    std::string future;
    if (begins)
        playthrough.begin();
    for (int taken = 0; taken < 60 && playthrough.canAct(); ++taken) {
        // Which slots are full is the player's, and no part of the game.
        if (contains(playthrough.simulation().actions() | std::views::transform(&Action::label),
                     "Settings"))
            break;
        for (Event &event : playthrough.takeRandom()) {
            event.details.set("read", true);
            future +=
                event.kind == "music" ? "" : toJsonLine({0, event.kind, event.details}) + "\n";
        }
    }
    for (const StateEntry &entry : playthrough.simulation().state())
        future += fmt::format("{}={}\n", entry.name, entry.value);
    return future;
}

/// Plays at random, and saves wherever that is allowed. Gives how often that was.
int compareWithLoaded(const fs::path &folder, std::uint64_t seed, int decisions)
{
    const auto analysis = app::loadGame(folder);
    const PartAnalysis &game = *(*analysis)->game();
    Playthrough playthrough(*game.family().play(game, {seed}), seed,
                            Playthrough::Pace::EveryAction);
    playthrough.begin();
    int saves = 0;
    for (int taken = 0; taken < decisions && playthrough.canAct() && !QTest::currentTestFailed();
         ++taken, playthrough.takeRandom()) {
        const auto save = playthrough.simulation().actionFor("save", {});
        if (!save)
            continue;
        ++saves;
        auto kept = playthrough.simulation().clone();
        Events events;
        kept->apply(*save, events);
        auto loaded = game.family().play(
            game,
            {.seed = seed + 1, .state = *Value::fromJson(toJson(events.front().details["data"]))});
        [&] {
            VERIFY_RESULT(loaded.has_value() ? Result<>() : std::unexpected(loaded.error()));
            COMPARE_TEXT(futureOf(std::move(*loaded), true), futureOf(std::move(kept), false));
        }();
    }
    return saves;
}

Run loading(const Story &story, const std::string &bytes, std::string_view steps = {})
{
    story.write("save.json", bytes);
    return story.play(steps, "{}", {"--state", "save.json"});
}

std::string saveWith(std::string_view what, std::string_view with)
{
    return replaced(toJson(plainSave()), what, with);
}

} // namespace

class StorySavesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void savingAndLoadingChangesNothingThatFollows()
    {
        const Story story(varied, "game_over: {event: wake}\nui: {message: novel}");
        int saves = 0;
        for (std::uint64_t seed = 1; seed <= 6; ++seed)
            saves += compareWithLoaded(story.root(), seed, 200);
        QVERIFY(saves > 300);
    }

    void norDoesItInRealGames()
    {
        NEEDS_CORPUS();
        int saves = 0;
        for (const fs::path &game : corpusGames())
            saves += compareWithLoaded(game, 1, 300);
        QVERIFY(saves > 30);
    }

    void aSaveInASceneComesBackToItsLine()
    {
        const Story story("locations:\n  home: {on_enter: [{gold: 1}, {choice: [{label: A}, "
                          "{label: B, do: [{say: b}, {say: c}]}]}]}",
                          "ui: {message: novel}");
        VERIFY_PLAYS(story.play("{choose: B}, next, save", "{}", {"--save", "kept.json"}));
        const std::string kept = story.read("kept.json");
        COMPARE_TEXT(toJson((*Value::fromJson(kept))["cursor"]),
                     R"({"arrival": true, "line": 3, "answers": [1]})");
        COMPARE_TEXT(linesOf(loading(story, kept, "{expect: gold == 1}")), "c");
        story.write("data/test.yaml", "locations:\n  home: {on_enter: [{choice: [{label: A}]}]}");
        COMPARE_TEXT(fieldsOf(loading(story, kept), {"repair"}, "path"), "cursor");
    }

    void aSaveIsRefusedWithItsReasonAndLeftAlone()
    {
        const Story story;
        for (const auto &[bytes, reason] :
             std::initializer_list<std::pair<std::string, const char *>>{
                 {saveWith("\"test\"", "\"other\""), "from the game \"other\""},
                 {saveWith("\"format_version\": 2", "\"format_version\": 3"), "format is 3"},
                 {saveWith("\"data_version\": 0", "\"data_version\": 1"), "data version 1"},
                 {saveWith("\"party\"", "\"luck\": 1, \"party\""), "luck"},
                 {saveWith("\"party\"", "\"location\": \"a\", \"party\""), "written twice"},
                 {saveWith(", \"location\": \"home\"", ""), "location"},
                 {saveWith("[\"hero\"]", "[\"hero\", \"hero\"]"), "twice"},
                 {saveWith("[\"hero\"]", "[\"sela\"]"), "no record"},
                 {saveWith("\"level\": 1", "\"level\": 0"), "level"},
                 {saveWith("hero", "ghost"), "Nobody in its party"},
                 {saveWith("cGNn", "AAAA"), "damaged"},
                 {toJson(plainSave()).substr(0, 90), "save.json:1"}}) {
            const Run run = loading(story, bytes);
            QVERIFY2(run.status == 1 && run.out.empty() && run.err.contains(reason),
                     (reason + run.err).c_str());
            COMPARE_TEXT(story.read("save.json"), bytes);
        }
    }

    void whatNoLongerFitsIsRepairedAndListed()
    {
        const std::string save = replaced(
            saveWith(
                "\"location\": \"home\"",
                R"("location": "gone", "spot": "x", "items": {"rope": 2, "old": 1}, "flags": {"stray": true}, "mapped": {"gone": "AA=="})"),
            "\"level\": 1",
            R"("level": 1, "equip": {"weapon": "rope"}, "learnt": ["old"], "tree": {"old": 2, "might": 1}, "tactics": {"mode": "preset", "preset": "old"})");
        const Run run = loading(Story(), save,
                                "{expect: \"location == 'home' && item.rope == 2 && flag.stray && "
                                "actor.hero.sp == 2 && repairs[0].id == 'rope'\"}");
        VERIFY_PLAYS(run);
        COMPARE_TEXT(fieldsOf(run, {"repair"}, "path"),
                     "actors/hero/equip/weapon|actors/hero/learnt|actors/hero/tactics|actors/hero/"
                     "tree|items|location|mapped|spot");
    }

    void loadingResumesElsewhereAndMeetsNoFoes()
    {
        const Story story("locations:\n  home: {resume_to: yard}\n  yard: {encounters: {rate: 1, "
                          "troops: [{troop: slime}]}}");
        VERIFY_PLAYS(loading(story, toJson(plainSave()),
                             "{expect: location == 'yard' && var.kill_slime == 0}"));
    }

    void aSaveThatIsWrittenOverIsKeptBeside()
    {
        const Story story;
        story.write("save.json", "precious");
        VERIFY_PLAYS(story.play("save, {set: {gold: 4}}, {save: 2}, {load: 1}, {expect: gold == 0}",
                                "{}", {"--save", "save.json"}));
        COMPARE_TEXT(story.read("save.json.bak"), "precious");
        QVERIFY(story.read("save.json").contains("\"gold\": 4"));
    }

    void aLineHasTheReadKeyOfTheWorkedExample()
    {
        QCOMPARE(story::sim::readKeyOf({"Elder", "Hello."}), 4087294575132260495U);
    }
};

LW_TEST(StorySavesTest)
#include "StorySavesTest.moc"
