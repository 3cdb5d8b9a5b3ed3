#include "forage/sim/Session.h"
#include "support/Changes.h"

using namespace lw;
using namespace lw::forage;
using namespace lw::test;

namespace {

/// The real game's sample files, on the stand-in map.
struct Sample {
    explicit Sample(std::string_view changes = {},
                    const fs::path &original = corpus() / "reactions")
        : folder(original, changes), analysis(folder.checked()),
          game(surveyOf(*analysis->game()), 5)
    {
    }

    std::string operator[](std::string_view expression) const
    {
        return evaluateIn(game, expression).value();
    }
    void set(std::string_view state) { setState(game, yaml(state)).value(); }
    std::size_t item(const std::string &name) const
    {
        return game.world().itemCalled("core/" + name);
    }
    const Worth &worth(const std::string &name) const
    {
        return game.survey->economy().worths.at(item(name));
    }

    std::size_t post(std::string_view id) const
    {
        const std::vector<Post> &posts = game.layout().posts;
        return static_cast<std::size_t>(std::ranges::find(posts, id, &Post::id) - posts.begin());
    }

    Result<> gather(std::string_view id, Number timing = 4)
    {
        game.player = game.layout().posts.at(post(id)).at + Square{1, 0};
        return work(game, post(id), timing, events);
    }

    Changed folder;
    SharedAnalysis analysis;
    Game game;
    Events events;
};

Number waitWith(const std::vector<int> &waits)
{
    std::string changes = "rushes-by-night/reaction/when={weather: fog}";
    for (std::size_t i = 0; i < waits.size(); ++i)
        changes += fmt::format("; rushes-by-night+content/core/w{0}.json; w{0}/id=core/w{0}; "
                               "w{0}/reaction/when={{night: false}};"
                               "w{0}/reaction/then/wait={1}",
                               i, waits[i]);
    Sample sample(changes, templateCalled("forage"));
    sample.set("{weather: clear}");
    return sample.game.waitOf(sample.post("core/rushes#0"));
}

} // namespace

/// The numbered tests are the worked examples of the format.
class ForagePlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void example1TheClock()
    {
        const auto at = [](Number tick) { return Clock{tick, 1'200'000}; };
        for (const auto &[tick, hour] : {std::pair(0, 12),
                                         {399'999, 19},
                                         {400'000, 20},
                                         {450'000, 21},
                                         {600'000, 0},
                                         {849'999, 4},
                                         {850'000, 5}}) {
            QCOMPARE(at(tick).hour(), hour);
            QCOMPARE(at(tick).isNight(), tick >= 400'000 && tick <= 849'999);
        }
        QCOMPARE(at(1'199'999).day(), 0);
        QCOMPARE(at(1'200'000).day(), 1);
    }

    void example2Hours()
    {
        const auto hoursOf = [](const char *range) {
            const SharedTree tree = *Tree::parse(range, Format::Json);
            QString marks;
            for (int hour = 0; hour < 24; ++hour)
                marks += holdsHour(tree->root(), hour) ? 'x' : '.';
            return marks;
        };
        QCOMPARE(hoursOf("[18, 21]"), "..................xxx...");
        QCOMPARE(hoursOf("[17, 10]"), "xxxxxxxxxx.......xxxxxxx");
        QCOMPARE(hoursOf("[20, 24]"), "....................xxxx");
        QCOMPARE(hoursOf("[6, 6]"), QString(24, 'x'));
    }

    void example3AWindfall()
    {
        NEEDS_CORPUS();
        Sample sample;
        const char *bush = "core/berry-bushes#0";
        const char *windfall = "core/windfall-berries@core/berry-bushes#0";
        const auto isPresentAt = [&](Number tick) {
            sample.game.tick = tick;
            return sample.game.isPresent(sample.post(windfall));
        };
        const std::vector<Post> &posts = sample.game.layout().posts;
        QVERIFY(posts.at(sample.post(windfall)).at ==
                posts.at(sample.post(bush)).at + (Square{0, 1}));
        QVERIFY(!isPresentAt(200'000) && isPresentAt(250'000));
        VERIFY_RESULT(sample.gather(windfall));
        COMPARE_TEXT(sample["held('core/berry')"], "1");
        QCOMPARE(sample.game.stateOf(sample.post(windfall)).readyAt, 491'500);
        QVERIFY(!isPresentAt(300'000));
        VERIFY_RESULT(sample.gather(bush));
        const Number ripe = sample.game.stateOf(sample.post(bush)).readyAt;
        QVERIFY(!isPresentAt(ripe + 239'999) && isPresentAt(ripe + 240'000));
    }

    void example4Waits()
    {
        QCOMPARE(waitWith({2000, 1500}), 2000);
        QCOMPARE(waitWith({}), 1000);
        QCOMPARE(waitWith({600, 1500}), 900);
        QCOMPARE(waitWith({500, 500}), 500);
        QCOMPARE(waitWith({2000, 2000, 500}), 2000);
        QCOMPARE(waitWith({777, 777}), 603);
        NEEDS_CORPUS();
        Sample sample;
        sample.set("{weather: rain, tick: 7000}");
        COMPARE_TEXT(sample["wait('core/reed-bank#0')"], "600");
        VERIFY_RESULT(sample.gather("core/reed-bank#0"));
        COMPARE_TEXT(sample["ready_at('core/reed-bank#0')"], "27500");
    }

    void example5TheEdgeOfACue()
    {
        NEEDS_CORPUS();
        Sample sample("ruins-hall=; ruins-gate/dig/count=1; fish-at-dusk=");
        const Square spot = sample.game.layout().posts.at(sample.post("core/ruins-gate#0")).at;
        const auto signsFrom = [&](int distance, Number tick) {
            sample.game.tick = tick;
            sample.game.player = spot + Square{distance - 1, 0};
            return sample.game.signsAfter(spot + Square{distance, 0}).size();
        };
        QCOMPARE(signsFrom(9, 100'000), 1);
        QCOMPARE(signsFrom(8, 100'000), 0);
        QCOMPARE(signsFrom(9, 450'000), 0);
        for (const Number senses : {1, 2, 3}) {
            sample.game.character.senses = senses;
            QCOMPARE(sample.game.character.reach(), 2 + 2 * senses);
        }
        QCOMPARE(signsFrom(9, 100'000), 0);
    }

    void example6Draws()
    {
        const auto tableOf = [](Dice dice) {
            std::string table = std::to_string(dice.draw("weather@core/world", 0));
            for (int day = 0; day < 6; ++day)
                table += fmt::format(" {} {}", dice.roll("weather@core/world", day),
                                     dice.weather("core/world", day));
            table += fmt::format("; {}", dice.roll("core/fish-at-dusk@14,10", 0));
            for (int day = 0; day < 60; ++day)
                table +=
                    dice.roll("core/fish-at-dusk@14,10", day) < 600 ? fmt::format(" {}", day) : "";
            return table +
                   fmt::format("; {}",
                               dice.roll("core/birds-over-a-find@core/ruins-gate#1#spread", 0));
        };
        COMPARE_TEXT(tableOf({5, true}), "1482512586 3451 clear 210 rain 2213 fog 8392 clear 4226 "
                                         "clear 1741 rain; 930 12; 9055");
        COMPARE_TEXT(tableOf({5}), "3745306229 8720 clear 726 rain 5770 clear 8976 clear 4919 "
                                   "clear 2256 fog; 9371 5 21 35 58; 3869");
        NEEDS_CORPUS();
        Sample sample("ruins-hall=; fish-at-dusk=; birds-over-a-find/reaction/when={player_within: "
                      "1}; birds-over-a-find/reaction/then/spread=2");
        const Square spot = sample.game.player =
            sample.game.layout().posts.at(sample.post("core/ruins-gate#1")).at;
        QVERIFY(sample.game.signsAfter(spot + Square{2, 0}).at(0).at == spot + (Square{2, 1}));
        sample.game.dice.usesA = true;
        QVERIFY(sample.game.signsAfter(spot + Square{2, 0}).at(0).at == spot + (Square{-2, -1}));
    }

    void example7Placing()
    {
        const Sample sample(
            "map/map/slots/1={id: core/hedge, kind: resource, x: 10, y: 10, w: 5, h: 4};"
            "map/map/legend/-/tag=meadow; brambles/node/count=4",
            templateCalled("forage"));
        std::string places;
        for (int i = 0; i < 4; ++i) {
            const Square at =
                sample.game.layout().posts.at(sample.post(fmt::format("core/brambles#{}", i))).at;
            places += fmt::format("({}, {})", at.x, at.y);
        }
        COMPARE_TEXT(places, "(12, 12)(10, 10)(14, 10)(12, 10)");
    }

    void example8Values()
    {
        NEEDS_CORPUS();
        const Sample sample;
        for (const auto &[name, value] : {std::pair("berry", 500),
                                          {"bellberry", 366},
                                          {"mushroom", 770},
                                          {"pottery-shard", 2520},
                                          {"old-coin", 6300},
                                          {"stew-scrap", 9450},
                                          {"reed-cord", 3400},
                                          {"dyed-cord", 8132},
                                          {"reed-hat", 20'932},
                                          {"herb-stew", 8040}})
            QCOMPARE(sample.worth(name).value.value_or(0), value);
        const Value lock = *Value::fromJson(sample.folder.read("content/values.lock.json"));
        int shared = 0;
        for (const auto &[id, value] : lock["values"].members()) {
            if (const std::size_t item = sample.game.world().itemCalled(id);
                item != none && sample.game.survey->economy().worths[item].value) {
                COMPARE_TEXT(sample[fmt::format("value('{}')", id)], value.text());
                ++shared;
            }
        }
        QCOMPARE(shared, 15);
    }

    void example9WhatAppearsIsPriced()
    {
        NEEDS_CORPUS();
        const Sample sample("windfall-berries/reaction/then/appear/active_ms=1000");
        QCOMPARE(sample.worth("berry").value.value_or(0), 400);
        QVERIFY(sample.folder.problems().contains(
            "value-drift windfall-berries/reaction/then/appear/output"));
    }

    void example10TheBudget()
    {
        NEEDS_CORPUS();
        const Sample sample;
        std::map<std::string, Number> shares;
        for (const Source &source : sample.game.world().sources)
            shares[""] += shares[source.id] = budgetOf(sample.game.world(), source, nullptr);
        QCOMPARE(shares["core/ruins-gate"], 3750);
        QCOMPARE(shares["core/ruins-hall"], 60'000);
        QCOMPARE(shares[""], 72'307);
    }

    void example11Rarity()
    {
        for (const std::string rarity : {"common", "uncommon", "legendary"})
            QCOMPARE(Changed(templateCalled("forage"), "old-mill/items/1/rarity=" + rarity)
                         .problems()
                         .contains("rarity old-mill"),
                     rarity == "common");
        NEEDS_CORPUS();
        const Sample sample;
        QCOMPARE(sample.worth("mushroom").rarity.value_or(0), 1);
        QCOMPARE(sample.worth("herb-stew").rarity.value_or(0), 2);
    }

    void example12Wear()
    {
        NEEDS_CORPUS();
        Sample sample("fine-basket/items/0/tool/tier=3");
        sample.set("{worn: [core/reed-hat, core/reed-sandals], bag: [core/fine-basket]}");
        Character &character = sample.game.character;
        QCOMPARE(character.effect("gather_speed_pct"), 12);
        for (const auto &[level, time] : {std::pair(5, 2113), {2, 2728}, {1, 3000}}) {
            character.level = level;
            QCOMPARE(character.durationOf(3000, character.toolOf("basket"), "gather_speed_pct"),
                     time);
        }
        QVERIFY(Sample("reed-hat/items/0/wear/effects/0/value=9")
                    .folder.problems()
                    .contains("wear-rule"));
    }

    void example13Load()
    {
        NEEDS_CORPUS();
        const Sample sample("params/params/place_stack={value: 10, min: 1, max: 10}");
        const auto carrying = [&](Number berries, const std::string &bag = {}) {
            Character character = sample.game.character;
            character.add(sample.item("berry"), berries);
            if (!bag.empty()) {
                character.add(sample.item(bag), 1);
                character.wear(sample.item(bag));
            }
            return character;
        };
        for (const auto &[load, time] : {std::pair(24, 170), {25, 190}, {40, 190}, {41, 230}})
            QCOMPARE(sample.game.world().params.stepTimes.at(carrying(load).pace()), time);
        QVERIFY(carrying(60).overload().empty() && !carrying(61).overload().empty());
        QCOMPARE(carrying(0, "frame-pack").loadLimit(), 50);
        QCOMPARE(carrying(0, "frame-pack").load(), 4);
        for (const auto &[bag, places] : {std::pair("", 12), {"satchel", 24}, {"frame-pack", 36}})
            QCOMPARE(carrying(0, bag).capacity(), places);
        QCOMPARE(carrying(10).places(), 1);
        QCOMPARE(carrying(11).places(), 2);
    }

    void aToolIsNeededAndWearsOut()
    {
        Sample sample("brambles/node/tool=basket; basket/items/0/tool/uses=2",
                      templateCalled("forage"));
        COMPARE_TEXT(sample.gather("core/brambles#0").error(), "It takes a basket.");
        sample.set("{bag: [core/basket]}");
        VERIFY_RESULT(sample.gather("core/brambles#0", 1));
        COMPARE_TEXT(sample.gather("core/brambles#0").error(), "It is ready again in 1 min.");
        VERIFY_RESULT(sample.gather("core/brambles#1", 2));
        COMPARE_TEXT(sample["held('core/blackberry')"] + sample["held('core/basket')"], "30");
    }

    void foodHealsUpToTheCapAndThenHurts()
    {
        Sample sample("broth/items/0/food/hurt=7", templateCalled("forage"));
        sample.set("{bag: [core/blackberry, core/broth]}");
        QVERIFY(!eat(sample.game, sample.item("blackberry"), sample.events));
        sample.set("{health: 90}");
        VERIFY_RESULT(eat(sample.game, sample.item("broth"), sample.events));
        COMPARE_TEXT(sample["health"], "93");
    }

    void theSameSeedPlaysTheSameGame()
    {
        const Sandbox game(templateCalled("forage"));
        const auto played = [&](const char *seed) {
            return game.run({"play", ".", "--family", "forage", "--auto", "200", "--seed", seed});
        };
        QCOMPARE(played("3").status, 0);
        QVERIFY(played("3").out.contains("+1 Twine"));
        QVERIFY(played("3").out == played("3").out && played("3").out != played("4").out);
    }
};

LW_TEST(ForagePlayTest)
#include "ForagePlayTest.moc"
