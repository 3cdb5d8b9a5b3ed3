#include "document/Writers.h"
#include "playtest/Playthrough.h"
#include "support/Changes.h"
#include "terrain/checks/Checks.h"
#include "terrain/sim/Session.h"

#include <rapidcheck.h>

using namespace lw;
using namespace lw::test;

namespace {

/// The content of the format's worked examples, and a little more.
struct Examples : Changed {
    explicit Examples(std::string_view changes = {}) : Changed(original().root(), changes) {}

    static const Sandbox &original()
    {
        static const Sandbox folder;
        const auto put = [](const char *name, const char *text) {
            folder.write(name, toJson(yaml(text)));
        };
        put("world.json", R"(
doorForcing: {}
terrain:
  doorOpen: {components: []}
  door:
    components: [{component: blocksSight}, {component: blocksMovement},
      {component: interact, reach: adjacent, actions: [{kind: operateDoor, tile: doorOpen, operation: open}]}]
  locked:
    components: [{component: blocksSight}, {component: blocksMovement},
      {component: interact, reach: adjacent, actions: [{kind: forceDoor, tile: doorOpen}]}]
  water: {components: [{component: blocksMovement}]}
  web: {components: [{component: flammable}, {component: slowsMovement, cost: 2}]})");
        put("creatures.json", "{}");
        put("creature-rules.json", "hazards: {frost: {components: [{component: onStay, actions: "
                                   "[{kind: status, status: frozen, turns: 2}]}]}}");
        put("devices.json", R"(
mine: {glyph: ^, trigger: adjacent, charges: 3, turns: 3, components: [{component: onStay, actions: [{kind: status, status: slowed, turns: 3}]}]}
spike: {glyph: ^, trigger: enter, charges: 1, components: [{component: onEnter, actions: [{kind: damage, amount: 4}]}]})");
        put("magic.json", R"(
interactions: [{effect: {element: fire}, component: flammable, actions: [{kind: destroy}]}]
namedFields: {fog: {components: [{component: blocksSight}]}, flames: {power: 1, elements: [fire]}})");
        return folder;
    }

    /// Follows steps on a map whose rows have `/` between, and gives the log. A step after `not`
    /// must be refused, and one that is no verb must hold.
    std::string play(std::string_view map, std::string_view steps) const
    {
        const Value legend = yaml(
            R"({c: {creature: creature}, "~": {terrain: water}, w: {terrain: web}, f: {hazard: frost},
            +: {terrain: door}, L: {terrain: locked}, r: {creature: rat}, m: {device: mine}, s: {device: spike},
            A: {terrain: web, creature: rat, hazard: frost, field: fog, device: spike}})");
        const SharedAnalysis analysis = checked();
        const PlayOptions options{
            .state = Value::map({{"map", replaced(map, "/", "\n")}, {"legend", legend}}),
            .isScripted = true};
        auto simulation = analysis->game()->family().play(*analysis->game(), options);
        if (!simulation)
            return "Problem: " + simulation.error();
        Playthrough game(std::move(*simulation), 1, Playthrough::Pace::EveryAction);
        std::string log;
        for (std::string_view step : split(steps, ';')) {
            const bool isRefused = trimmed(step).starts_with("not ");
            step = trimmed(step).substr(isRefused ? 4 : 0);
            const std::string verb(step.substr(0, step.find(' ')));
            const bool isVerb =
                isOneOf(verb, {"move", "walk", "wait", "interact", "place", "cast", "set"});
            Events events;
            const Result<> done =
                game.follow(isVerb ? PlaytestStep{verb, yaml(step.substr(verb.size()))}
                                   : PlaytestStep{"expect", step},
                            events);
            if (done.has_value() == isRefused)
                return fmt::format("{}Problem: {}: {}", log, step,
                                   done ? "It was allowed." : done.error());
            for (const Event &event : events)
                log += event.kind == "action" || event.kind == "expect"
                           ? ""
                           : game.describe(event) + "\n";
        }
        return log;
    }
};

void addPlay(const char *name, const char *map, const char *steps, const char *changes = "")
{
    QTest::newRow(name) << map << steps << changes;
}

void addPlayColumns()
{
    for (const char *column : {"map", "steps", "changes"})
        QTest::addColumn<QString>(column);
}

void tryPlay()
{
    QFETCH(const QString, map);
    QFETCH(const QString, steps);
    QFETCH(const QString, changes);
    const std::string log =
        Examples(changes.toStdString()).play(map.toStdString(), steps.toStdString());
    QVERIFY2(!log.contains("Problem"), log.c_str());
}

constexpr auto withDoors =
    "world/balance={doorChance: 0.25, doorGrowth: 0.025}; world/doorGeneration={tile: door, "
    "lockedTile: locked, lockedDoorChance: 0.5}";

} // namespace

class TerrainPlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWorkedExamplesOfPlayHold_data()
    {
        addPlayColumns();
        addPlay("1", "@~.#.",
                "not move e; rounds == 0; sees(0, 0) && sees(1, 0) && sees(2, 0) && sees(3, 0) && "
                "!sees(4, 0)");
        addPlay("2", "@w.", "move e; x == 1 && rounds == 2; move e; x == 2 && rounds == 3");
        addPlay("3", "@f.", "move e; x == 1 && rounds == 3; move e; x == 2 && rounds == 4");
        addPlay(
            "4", "@+.",
            "not move e; !sees(2, 0); interact [1, 0]; terrain(1, 0) == 'doorOpen' && sees(2, 0)");
        addPlay(
            "5", "@L.c",
            "sound(3, 0) == 6; interact e; interact e; terrain(1, 0) == 'locked' && holds(3, 0, "
            "'creature');"
            "interact e; rounds == 3 && terrain(1, 0) == 'doorOpen' && holds(2, 0, 'creature')");
        addPlay("6, a door", "@+c", "sound(2, 0) == 5");
        addPlay("6, water", "@~c", "sound(2, 0) == 2");
        addPlay("6, a wall", "@#c", "sound(2, 0) == -1");
        addPlay("7", "@...c",
                "wait; hp_at(3, 0) == 6; wait; hp_at(2, 0) == 6; wait; hp_at(1, 0) == 6 && hp == "
                "20; wait; hp == 18");
        addPlay(
            "8", "@..",
            "place {device: mine, at: [1, 0]}; status('slowed'); wait; holds(1, 0, 'mine'); wait;"
            "!holds(1, 0, 'mine') && status('slowed'); wait; !status('slowed') && rounds == 4");
        addPlay(
            "9", "@..",
            "place {device: spike, at: e}; hp == 20; move e; hp == 16 && !holds(1, 0, 'spike')");
        addPlay("9, not allowed", "@..", "not place {device: spike, at: e}",
                "devices/spike/allowedTerrain=[doorOpen]");
        addPlay("10", "@.ww",
                "cast {at: [2, 0], elements: [fire]}; terrain(2, 0) == 'floor' && terrain(3, 0) == "
                "'web'");
        addPlay("10, radius", "@.ww",
                "cast {at: [2, 0], elements: [fire], radius: 1}; terrain(2, 0) == 'floor' && "
                "terrain(3, 0) == 'floor'");
        addPlay("10, frost", "@.ww",
                "cast {at: [2, 0], elements: [frost], radius: 1}; terrain(2, 0) == 'web' && "
                "terrain(3, 0) == 'web'");
        addPlay("11", "@.ww",
                "cast {at: [2, 0], elements: fire}; wait; terrain(2, 0) == 'floor'; wait; "
                "terrain(2, 0) == 'web'",
                "world/terrain/web/components/-={component: regenerates, turns: 2}");
        addPlay("12", "@...",
                "cast {at: [1, 0], field: fog, turns: 3}; !sees(2, 0); wait; !sees(2, 0); wait; "
                "sees(2, 0)");
    }
    void theWorkedExamplesOfPlayHold() { tryPlay(); }

    void examplesFiveAndSixSayWhoHears()
    {
        QVERIFY(Examples()
                    .play("@L.c", "interact e")
                    .contains("Creature hears a noise of 10, at a cost of 6."));
        for (const auto &[map, hears] : {std::pair("+@+c", false), {"+@~c", true}, {"+@#c", false}})
            QCOMPARE(Examples().play(map, "interact w").contains("hears a noise of 4"), hears);
    }

    void examplesThirteenAndFourteenGiveTheirFloor()
    {
        const SharedAnalysis analysis = Examples(withDoors).checked();
        const auto model = terrain::modelOf(*analysis->game());
        QCOMPARE(model->doors.chanceOn(1), 0.25);
        QCOMPARE(model->doors.chanceOn(5), 0.35);
        QCOMPARE(model->doors.chanceOn(40), 1.0);
        QCOMPARE(terrain::Floor(model->doors, 1, 1).rooms.size(), 7U);
        const terrain::Game game = terrain::onFloor(model, 1, 1).game;
        std::map<std::string, std::string> cells;
        int carved = 0;
        for (const Square cell : game.level.bounds()) {
            cells[game.level.groundAt(cell).sort->id] += fmt::format("({},{})", cell.x, cell.y);
            carved += game.level.groundAt(cell).sort == model->wall ? 0 : 1;
        }
        QCOMPARE(carved, 316);
        QCOMPARE(game.player().at, (Square{37, 20}));
        COMPARE_TEXT(cells["door"], "(15,12)(28,12)(15,18)");
        COMPARE_TEXT(cells["locked"], "(28,7)(5,17)(34,20)");
    }

    void examplesFifteenToSeventeenAreReported()
    {
        const std::string tile = "world/terrain/door/components/2/actions/0/tile";
        COMPARE_TEXT(Examples().problems(), "");
        COMPARE_TEXT(Examples(tile + "=door").problems(), "door-to-itself " + tile);
        COMPARE_TEXT(Examples(tile + "=gate").problems(), "unknown-reference " + tile);
        COMPARE_TEXT(Examples("world/doorForcing=").problems(),
                     "no-door-forcing world/terrain/locked/components/2/actions/0/kind");
        COMPARE_TEXT(Examples("world/terrain/bare={}").problems(), "schema world/terrain/bare");
        COMPARE_TEXT(
            Examples("magic/namedFields/fog/components/0/component=regenerates").problems(),
            "refused-component magic/namedFields/fog/components/0/component");
        const Examples glowing("world/terrain/water/components/0={component: glows, hue: 3}");
        COMPARE_TEXT(glowing.problems(), "unknown-name world/terrain/water/components/0/component");
        QCOMPARE(glowing.run({"set", "world.json", "/terrain/water/name", "\"Pool\""}).status, 0);
        QVERIFY(glowing.read("world.json").contains("\"hue\": 3"));
        COMPARE_TEXT(glowing.play("@~", "move e; x == 1"), "");
    }

    void theRulesOfMovingAndSensingHold_data()
    {
        addPlayColumns();
        addPlay("a step into a creature attacks", "@c",
                "move e; x == 0 && hp_at(1, 0) == 3 && hp == 18; move e; creatures == 0");
        addPlay("diagonals cut corners", "@#/#.", "move se; x == 1 && y == 1; not move e");
        addPlay("slowed adds a turn", "@m..", "wait; move e; rounds == 3");
        addPlay("burning hurts at the start of each turn", "@f.",
                "move e; hp == 20; move e; wait; wait; hp == 18",
                "creature-rules/hazards/frost/components/0/actions/0/status=burning");
        addPlay("a tester sets health and statuses", "@..",
                "set {hp: 5, burning: 2, slowed: 9}; not set {hp: 0}; set {slowed: 0}; move e; hp "
                "== 4 && rounds == 1");
        addPlay("death ends play", "@.", "cast {at: here, power: 20}; hp == 0; not wait");
        addPlay("a creature goes round what slows it", "@www./....c",
                "wait 2; holds(2, 1, 'creature')");
        addPlay("ties go by direction", "@..../....c", "wait; holds(3, 1, 'creature')");
        addPlay("a creature waits behind another", "@.cc",
                "wait; holds(1, 0, 'creature') && holds(2, 0, 'creature'); wait; hp == 18 && "
                "hp_at(3, 0) == 0");
        addPlay("a creature follows a noise round a corner", "@.#../#.#.r/#...#",
                "wait; holds(4, 1, 'rat'); move e; !holds(4, 1, 'rat')",
                "creatures/rat={hearing: 1, sight: 0}");
        addPlay("a creature keeps to its goal, and finds its way again", "@.....r",
                "move e; place {device: spike, at: e}; holds(4, 0, 'rat'); cast {at: [3, 0], "
                "field: fog, turns: 2}; wait;"
                "holds(4, 0, 'rat'); wait; holds(3, 0, 'rat')",
                "creatures/rat={hearing: 2, sight: 0}; "
                "magic/namedFields/fog/components/0/component=blocksMovement");
        addPlay("a creature goes to where the noise was", "@......r",
                "move e; move w; wait 3; holds(2, 0, 'rat'); wait 3; holds(0, 0, 'player') && "
                "holds(1, 0, 'rat')",
                "creatures/rat={hearing: 3, sight: 0}");
        addPlay("a deaf creature stays", "@.#../#.#.r/#...#", "move e; holds(4, 1, 'rat')",
                "creatures/rat={sight: 0}");
        addPlay("dampening adds to sound", "@w+.", "sound(1, 0) == 6 && sound(2, 0) == 8",
                "world/terrain/web/components/-={component: dampensSound, amount: 5}; "
                "world/terrain/door/components/-={component: dampensSound, amount: 1}");
        addPlay("a line is traced from both ends", "@../.#.", "sees(2, 1)");
        addPlay("a creature may block sight", "@.r.", "!sees(3, 0)",
                "creatures/rat={components: [{component: blocksSight}]}");
        addPlay("a door does not close on an actor", "@+c",
                "interact e; holds(1, 0, 'creature'); not interact e; move e; move e; interact e; "
                "terrain(1, 0) == 'door'",
                "world/terrain/doorOpen/components=[{component: interact, reach: adjacent, "
                "actions: [{kind: operateDoor, operation: close, tile: door}]}]");
        addPlay("reach is exact", "@.+", "not interact [2, 0]; not interact");
    }
    void theRulesOfMovingAndSensingHold() { tryPlay(); }

    void theRulesOfDevicesAndSpellsHold_data()
    {
        addPlayColumns();
        addPlay("one charge hits everyone", "@mr",
                "wait; status('slowed') && status_at(2, 0, 'slowed') && holds(1, 0, 'mine'); wait; "
                "!holds(1, 0, 'mine')",
                "devices/mine/charges=2; creatures/rat={sight: 0}");
        addPlay("a turn device hits its own cell", "@m",
                "wait; !status('slowed'); move e; status('slowed')", "devices/mine/trigger=turn");
        addPlay("placing is not entering", "@.~",
                "place spike; hp == 20; not place spike; not place {device: spike, at: [2, 0]}; "
                "move e; not place {device: spike, at: e}");
        addPlay("a creature sets off a trap", "@.sc",
                "wait; hp_at(2, 0) == 2 && !holds(2, 0, 'spike')");
        addPlay("what is consumed goes", "@f.", "move e; !holds(1, 0, 'frost')",
                "creature-rules/hazards/frost/components/-={component: consumedOnTrigger}");
        addPlay("a hazard runs out", "@f",
                "wait; holds(1, 0, 'frost'); wait; !holds(1, 0, 'frost')",
                "creature-rules/hazards/frost/turns=2");
        addPlay("a spell needs sight, and stops at walls", "@w#w",
                "not cast {at: [3, 0]}; cast {at: e, elements: fire, radius: 5, field: fog};"
                "terrain(3, 0) == 'web' && holds(1, 0, 'fog') && !holds(2, 0, 'fog')");
        addPlay(
            "a field pulses", "@.w",
            "cast {at: [2, 0], field: flames}; terrain(2, 0) == 'floor'; walk [2, 0]; hp == 19");
        addPlay("laying a field again restarts it", "@.",
                "cast {at: e, field: fog, turns: 2}; cast {at: e, field: fog, turns: 2}; holds(1, "
                "0, 'fog'); wait; !holds(1, 0, 'fog')");
        addPlay("a creature heals", "@.r",
                "cast {at: [2, 0], power: 5}; hp_at(2, 0) == 3; wait 3; hp_at(2, 0) == 6",
                "creatures/rat={sight: 0, components: [{component: regenerates, amount: 2}]}; "
                "world/terrain/floor={components: [{component: dampensSound}]}");
        addPlay("terrain waits to grow back", "@w",
                "cast {at: e, elements: fire}; move e; wait 3; terrain(1, 0) == 'floor'; move w; "
                "terrain(1, 0) == 'web'",
                "world/terrain/web/components/-={component: regenerates, turns: 2}");
        addPlay("a bad value takes its default", "@w", "cost(1, 0) == 2",
                "world/terrain/web/components/1/cost=-7");
        addPlay("an action that cannot be used is skipped", "@s", "move e; hp == 19",
                "devices/spike/components/0/actions=[{kind: status}, {kind: field, field: no}, "
                "{kind: hum}, {kind: damage, amount: lots}]");
    }
    void theRulesOfDevicesAndSpellsHold() { tryPlay(); }

    void aSpellVisitsOccupantsInOrder()
    {
        const Examples folder("creatures/rat={components: [{component: flammable}]}; "
                              "creature-rules/hazards/frost/components=[{component: flammable}];"
                              "magic/namedFields/fog/components=[{component: flammable}]; "
                              "devices/spike/components/-={component: flammable}");
        std::string owners;
        for (const std::string log = folder.play("@A", "cast {at: e, elements: fire}");
             const std::string_view line : split(log, '\n'))
            owners += line.substr(0, line.find('('));
        COMPARE_TEXT(owners, "rat frost fog spike web ");
    }

    void whatSetsItselfOffForEverIsCutShortAndNamed()
    {
        const Examples folder("magic/interactions/0/actions=[{kind: field, field: flames}]");
        const std::string log =
            folder.play("@.ww", "cast {at: [2, 0], elements: fire, radius: 1}; wait 10; holds(2, "
                                "0, 'flames'); wait 50; !holds(2, 0, 'flames')");
        QCOMPARE(toQt(log).count("Problem"), 1);
        QVERIFY2(
            log.contains(
                R"(Problem: The named field "flames" and the interaction "Fire on flammable" have set each other off)"),
            log.c_str());
    }

    void aHugeCostDoesNotHoldPlayUp()
    {
        QVERIFY(Examples("world/terrain/web/components/1/cost=1e15")
                    .play("@w", "move e; rounds == 1001")
                    .contains("lost 1,000 turns in a row, and was set free.\n"));
    }

    void doorsStandOnNarrowThresholdsAndEveryRoomKeepsAFreeEntrance()
    {
        const SharedAnalysis analysis = Examples(withDoors).checked();
        const auto model = terrain::modelOf(*analysis->game());
        QVERIFY(rc::check([&](std::uint32_t seed) {
            const terrain::Floor floor(model->doors, seed,
                                       *rc::gen::resize(100, rc::gen::inRange(1, 60)));
            const auto isCarved = [&](Square cell) {
                return floor.tiles[cell] != terrain::Floor::Tile::Wall;
            };
            std::set<const Block *> entered;
            for (const Square cell : floor.tiles.bounds()) {
                const auto room = std::ranges::find_if(floor.rooms, [&](Block each) {
                    return !each.holds(cell) && std::ranges::any_of(compass, [&](Square step) {
                        return each.holds(cell + step);
                    });
                });
                std::string sides;
                for (const Square step : compass)
                    sides += isCarved(cell + step) ? '.' : '#';
                if (floor.hasDoor(cell))
                    RC_ASSERT(room != floor.rooms.end() && isOneOf(sides, {".#.#", "#.#."}));
                else if (isCarved(cell) && room != floor.rooms.end())
                    entered.insert(&*room);
            }
            RC_ASSERT(entered.size() == floor.rooms.size());
        }));
    }

    void theReportCountsDoorsWhateverTheThreads()
    {
        const Examples folder(withDoors);
        const Value one = Value::fromJson(folder
                                              .run({"sim", "terrain", ".", "--seeds", "1",
                                                    "--floors", "1", "--format", "json"})
                                              .out)
                              .value();
        COMPARE_TEXT(
            toJson(one["floors"]["0"], JsonLayout::compact()),
            R"({"floor":1,"door_chance":0.25,"rooms":7,"doors":6,"locked_doors":3,"most_doors":6,"rooms_without_free_entrance":0})");
        const Run many = folder.run({"sim", "terrain", ".", "--seeds", "300", "--floors", "40"});
        QVERIFY(many.out.contains("keeps a free entrance"));
        COMPARE_TEXT(
            folder.run({"sim", "terrain", ".", "--seeds", "300", "--floors", "40", "--jobs", "1"})
                .out,
            many.out);
    }

    void theTemplatePlaysItsRoomAndAtRandom()
    {
        const Sandbox folder(templateCalled("terrain"));
        QCOMPARE(folder.run({"play", ".", "--script", "playtests/wine-cellar.yaml"}).status, 0);
        const QStringList play{"play", ".",      "--family", "terrain",  "--seed",
                               "5",    "--auto", "400",      "--format", "json"};
        const Run run = folder.run(play);
        QVERIFY(run.out.contains(R"("t":"action")") && !run.out.contains("problem") &&
                !run.out.contains("refused"));
        COMPARE_TEXT(folder.run(play).out, run.out);
    }

    void everyRecordIsSeenAtWorkInItsOwnRoom()
    {
        const SharedAnalysis analysis = Changed(templateCalled("terrain"), "").checked();
        const auto model = terrain::modelOf(*analysis->game());
        for (const terrain::Sort &sort : model->sorts) {
            if (!sort.record)
                continue;
            terrain::Session session = terrain::trying(model, 1, *sort.record).value();
            const terrain::Level &level = session.game.level;
            QVERIFY2(std::ranges::any_of(level.inSightOf(session.game.player().at, 8),
                                         [&](Square cell) {
                                             return std::ranges::count(
                                                        level.occupantsAt(cell), &sort,
                                                        &terrain::Occupant::sort) > 0;
                                         }),
                     sort.id.c_str());
            Events events;
            VERIFY_RESULT(terrain::perform(session, "wait", 12, events));
            const bool acts = sort.layer == terrain::Layer::Creature || sort.has("onEnter") ||
                              sort.has("onStay") || sort.power > 0;
            QVERIFY2(!acts || std::ranges::any_of(events,
                                                  [&](const Event &event) {
                                                      return event.details["record"].text() ==
                                                             sort.record->kind() + ":" + sort.id;
                                                  }),
                     sort.id.c_str());
        }
    }
};

LW_TEST(TerrainPlayTest)
#include "TerrainPlayTest.moc"
