#include "families/Families.h"
#include "geometry/Walking.h"
#include "project/Checker.h"
#include "story/scenes/Generator.h"
#include "story/scenes/Striding.h"
#include "support/Test.h"

#include <rapidcheck.h>

using namespace lw;
using namespace lw::test;

namespace {

// Each of these games is sound. A case changes a few words of one.
const std::map<std::string, std::string> games{{"stage", R"(locations:
  home:
    background: bg.png
    exits: [{to: inn}]
    people: [{id: mara, image: bg.png}]
    stage:
      depth: depth.png
      walk: [[[0, 100], [320, 100], [320, 180], [0, 180]]]
      blocks:
        - [[100, 120], [140, 120], [140, 150], [100, 150]]
        - [[250, 90], [260, 90], [260, 170], [250, 170]]
      scale: [{at: [9, 170], height: 34}, {at: [9, 110], height: 17}]
      spots:
        start: {at: [30, 150]}
        beyond: {at: [280, 150]}
      exits:
        - {to: inn, area: [[10, 90], [30, 90], [30, 110]]}
      things:
        - {name: Pot, do: [{gold: 1}], area: [[110, 130], [120, 130], [120, 140]]}
      people:
        - {id: mara, at: [60, 150]}
  inn:
    exits: [{to: home}]
)"},
                                               {"map", R"(locations:
  home:
    map:
      picture: bg.png
      points:
        a: {at: [10, 10]}
        b: {at: [20, 10], to: inn}
        c: {at: [30, 10]}
        d: {at: [40, 10]}
      roads:
        - {between: [a, b], via: [[15, 15]]}
        - {between: [b, c]}
        - {between: [c, d]}
  inn:
    exits: [{to: home}]
)"},
                                               {"campaign", R"(locations:
  home:
    map:
      picture: bg.png
      points: {a: {at: [10, 10]}, b: {at: [60, 10]}, c: {at: [90, 10]}, inn: {at: [70, 50]}}
      roads:
        - {between: [a, b]}
        - {between: [b, c]}
        - {between: [c, inn]}
regions:
  a: {owner: blue, next: [b], area: [[0, 0], [50, 0], [40, 100]]}
  b: {next: [a, c], area: [[50, 0], [80, 0], [40, 100]]}
  c: {next: [b]}
factions: {blue: {}}
)"},
                                               {"dungeon", R"(locations:
  home:
    dungeon:
      tiles:
        S: {start: true}
        T: {name: Chest, do: [{gold: 1}]}
        G: {look: door}
        g: {name: Gravel}
      map: |
        XXXXXXX
        XS.G.gX
        XXXXX.X
        XT....X
        XXXXXXX
)"},
                                               {"generated", R"(locations:
  home:
    dungeon:
      tiles: {S: {start: true}, T: {name: Chest}}
      generate:
        width: 9
        height: 9
        start: S
        place:
          - {char: T, count: 2}
)"}};

SharedAnalysis checked(const Sandbox &game)
{
    return checkAll(*readSnapshot(game.root(), allFamilies()));
}

Diagnostics problemsOf(const std::string &name, const QString &from, const QString &to)
{
    const Sandbox game;
    game.writeGame(
        replaced(replaced(games.at(name), from.toStdString(), to.toStdString()), "X", "#"),
        name == "campaign" ? "campaign: {location: home, player: blue, orders: {}}\n" : "");
    game.write("game.yaml", replaced(game.read("game.yaml"), "version: 3", "version: 5"));
    game.writePicture("bg.png", 320, 180);
    game.writePicture("depth.png", 320, 180);
    game.writePicture("small.png", 320, 179);
    return checked(game)->diagnostics;
}

std::string linesOf(const Diagnostics &diagnostics)
{
    std::string lines;
    for (const Diagnostic &each : diagnostics)
        lines += fmt::format("{}{} {}{}", lines.empty() ? "" : "; ", each.line, each.code,
                             each.spot ? " " + toText(*each.spot) : "");
    return lines;
}

story::GeneratedFloor generated(std::string_view dungeon, int floor, std::uint64_t seed = 1)
{
    const SharedTree tree = *Tree::parse(std::string(dungeon), Format::Yaml);
    const Index index({}, {});
    Lookup lookup(index);
    return story::generateFloor(
        story::planOf(tree->root()["generate"], floor, seed, story::knowingOnlyFloor(floor)),
        story::Tileset(tree->root(), lookup));
}

std::vector<Square> cellsOf(const TextGrid &floor, Glyph glyph)
{
    std::vector<Square> found;
    std::ranges::copy_if(floor.bounds(), std::back_inserter(found),
                         [&](Square cell) { return floor[cell] == glyph; });
    return found;
}

void row(const char *name, const char *game, const char *sound, const char *faulty,
         const char *nearMiss, const char *reported)
{
    QTest::newRow(name) << game << sound << faulty << nearMiss << reported;
}

void addDrawingRows()
{
    const char *corners = "[140, 120], [140, 150], [100, 150]";
    row("crossing", "stage", corners, "[140, 150], [140, 120], [100, 150]",
        "[140, 120], [140, 150], [120, 121], [100, 150]", "10 self-crossing (120, 135)");
    row("repeat", "stage", corners, "[140, 120], [140, 120], [100, 150]",
        "[140, 120], [140, 121], [100, 150]", "10 repeated-point (140, 120)");
    row("two points", "stage", corners, "[140, 120]", "[140, 120], [140, 150]", "10 schema");
    row("off a stage", "stage", "[320, 180]", "[320, 181]", "[320, 180]",
        "8 off-picture (320, 181)");
    row("off a map", "map", "[15, 15]", "[-1, 15]", "[0, 15]", "11 off-picture (-1, 15)");
    row("off a campaign", "campaign", "[80, 0]", "[321, 0]", "[320, 0]", "12 off-picture (321, 0)");
    row("level marks", "stage", "[9, 110], height: 17", "[90, 170], height: 34",
        "[9, 169], height: 34", "12 scale-marks (90, 170)");
    row("depth", "stage", "depth.png", "small.png", "bg.png", "7 picture-size");
    row("spot off the ground", "stage", "[30, 150]", "[30, 99]", "[30, 100]",
        "14 off-ground (30, 99)");
    row("spot in a block", "stage", "[30, 150]", "[101, 130]", "[100, 130]",
        "14 off-ground (101, 130)");
    row("person in a block", "stage", "[60, 150]", "[101, 130]", "[99, 130]",
        "21 off-ground (101, 130)");
    row("path off the ground", "stage", "at: [60, 150]", "path: [[60, 150], [60, 99]]",
        "path: [[60, 150], [60, 100]]", "21 off-ground (60, 99)");
    row("spot cut off", "stage", "[260, 170], [250, 170]", "[260, 180], [250, 180]",
        "[260, 179], [250, 179]", "15 unreachable (280, 150)");
    row("exit cut off", "stage", "[30, 110]", "[30, 99]", "[30, 100]", "17 unreachable (23.3, 93)");
    row("thing in the sky", "stage", "[[110, 130], [120, 130], [120, 140]]",
        "[[110, 90], [122, 90], [122, 99]]", "[[110, 90], [122, 90], [122, 100]]",
        "19 unreachable (118, 93)");
    row("thing stepped on", "stage", "name: Pot", "name: Pot, trigger: step",
        "name: Pot, trigger: examine", "19 unreachable (116.7, 133.3)");
    row("no road", "map", "[c, d]", "[c, a]", "[d, a]", "9 schema");
    row("island", "map", "        - {between: [b, c]}\n", "",
        "        - {between: [a, d], when: 'false'}\n",
        "8 unreachable (30, 10); 9 unreachable (40, 10)");
    row("island with a landing", "map",
        "        - {between: [b, c]}\n        - {between: [c, d]}\n  inn:\n    exits: [{to: "
        "home",
        "        - {between: [c, d]}\n  inn:\n    exits: [{to: home, at: a",
        "        - {between: [c, d]}\n  inn:\n    exits: [{to: home, at: d",
        "8 unreachable (30, 10); 9 unreachable (40, 10)");
    row("no way back", "map", "exits: [{to: home}]", "name: Inn",
        "on_enter: [{call: out}]\nevents:\n  out: {do: [{move: home}]}", "7 no-way-back (20, 10)");
    row("no way back but an ending", "map", "exits: [{to: home}]", "on_enter: [{gold: 1}]",
        "on_enter: [{clear: true}]", "7 no-way-back (20, 10)");
    row("overlap", "campaign", "[[50, 0], [80, 0], [40, 100]]", "[[44, 0], [80, 0], [40, 100]]",
        "[[50, 0], [80, 0], [40, 100], [46, 37]]", "12 overlap (43.9, 43.9)");
    row("road with no border", "campaign", "[c, inn]}", "[c, inn]}\n        - {between: [a, c]}",
        "[c, inn]}\n        - {between: [a, inn]}", "10 campaign (50, 10)");
    row("border with no road", "campaign", "[b, c]}", "[a, inn]}", "[b, inn]}",
        "12 campaign (75, 10)");
}

void addDungeonRows()
{
    row("no such tile", "dungeon", "XT....X", "XT.q..X", "XT.D..X", "13 schema (3.5, 3.5)");
    row("unused tile", "dungeon", "G.gX", "G..X", "Gg.X", "8 schema");
    row("no start", "dungeon", "S: {start: true}", "S: {}", "S: {start: true, facing: east}",
        "9 schema");
    const char *walledOff = "13 unreachable (1.5, 3.5)";
    row("walled off", "dungeon", "XXXXX.X", "XXXXXXX", "XXXXXDX", walledOff);
    row("solid door", "dungeon", "look: door", "look: door, solid: true",
        "look: door, solid: true, when: gold < 9", walledOff);
    row("secret wall", "dungeon", "look: door", "look: wall, once: true, after: 'X'",
        "look: wall, once: true, after: .", walledOff);
    row("slide", "dungeon", "name: Gravel", "slide: west", "slide: south", walledOff);
    row("no room", "generated", "count: 2", "count: 40", "count: 5", "10 no-room");
}

} // namespace

class SceneChecksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFaultIsMarkedAndItsNearMissIsNot_data()
    {
        for (const char *column : {"game", "sound", "faulty", "nearMiss", "reported"})
            QTest::addColumn<QString>(column);
        addDrawingRows();
        addDungeonRows();
    }

    void aFaultIsMarkedAndItsNearMissIsNot()
    {
        QFETCH(const QString, game);
        QFETCH(const QString, sound);
        QFETCH(const QString, faulty);
        QFETCH(const QString, nearMiss);
        QFETCH(const QString, reported);
        QVERIFY(games.at(game.toStdString()).contains(sound.toStdString()));
        QCOMPARE(toQt(linesOf(problemsOf(game.toStdString(), sound, faulty))), reported);
        COMPARE_TEXT(linesOf(problemsOf(game.toStdString(), sound, nearMiss)), "");
    }

    void theReferenceFloorsComeOutCellForCell()
    {
        const char *dungeon = "generate: {width: 11, height: 9, rooms: 1, seed: 1, start: S, "
                              "place: [{char: '>', far: true}, {char: x}]}";
        COMPARE_TEXT(generated(dungeon, 1).cells.text(),
                     "###########\n#####>....#\n#########.#\n#.#.....#.#\n#.#..S..#.#\n#.D.....#.#"
                     "\n#.#####D#.#\n#..x......#\n###########\n");
        COMPARE_TEXT(generated(dungeon, 2).cells.text(),
                     "###########\n#...#######\n#...#######\n#.S.D.x...#\n#...#####.#\n#...#.....#"
                     "\n#####.#####\n#>......###\n###########\n");
    }

    void placedTilesGoWhereTheySayAndBlockNothing()
    {
        const char *dungeon =
            R"(tiles: {C: {solid: true}, U: {look: wall}, P: {do: [{dive: home}]}, e: {slide: east}}
generate: {width: 25, height: 21, size: 13 + floor * 2, rooms: 4, start: S, place: [{char: A, at: [4, 4]}, {char: C, count: floor + 2},
  {char: P, far: true}, {char: U, wall: true}, {char: k, near: P}, {char: e}, {char: f, steps: 5}]})";
        QVERIFY(rc::check([dungeon] {
            const int floor = *rc::gen::inRange(1, 5);
            const story::GeneratedFloor made =
                generated(dungeon, floor, *rc::gen::arbitrary<std::uint32_t>());
            const TextGrid &cells = made.cells;
            RC_ASSERT(cells.width() == 13 + floor * 2);
            RC_ASSERT(contains(made.leftOut, 1U) || std::ssize(cellsOf(cells, 'C')) == floor + 2);
            RC_ASSERT(walkingDistance(cellsOf(cells, 'A').at(0), {4, 4}) <= 1);
            const Grid<int> steps = stepsFrom(cells.bounds(), made.start, [&](Square cell) {
                return !isOneOf(textOf(cells[cell]), {"#", "C", "U", "P"});
            });
            for (const Square cell : cells.bounds())
                RC_ASSERT(cells[cell] == '#' || cell == made.start ||
                          std::ranges::any_of(compass, [&](Square step) {
                              return steps[cell + step] != unreached;
                          }));
        }));
    }

    void aDrawnFloorCountsWhatIsOnIt()
    {
        const char *dungeon = "generate: {width: 9, height: 9, start: S, place: [{char: x, count: "
                              "2}], floors: {1: {map: \"#######\\n#Sx.#.#\\n#######\\n\"}}}";
        COMPARE_TEXT(generated(dungeon, 1).cells.text(), "#######\n#Sxx#.#\n#######\n");
    }

    void aWalkGoesRoundBlocksByTheShortestWay()
    {
        const std::vector<Polygon> walk{{{0, 0}, {100, 0}, {100, 100}, {0, 100}}};
        const std::vector<Polygon> blocks{{{30, 10}, {70, 10}, {70, 90}, {30, 90}}};
        const Area ground(walk, blocks);
        QVERIFY(std::abs(lengthOf(shortestWalk(ground, {0, 50}, {100, 50})) - 140) < 0.1);
        QCOMPARE(shortestWalk(ground, {10, 10}, {20, 90}).size(), 2U);
        QVERIFY(shortestWalk(ground, {10, 10}, {50, 50}).empty());
    }
};

LW_TEST(SceneChecksTest)
#include "SceneChecksTest.moc"
