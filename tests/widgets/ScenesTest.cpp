#include "support/Artist.h"
#include "widgets/canvas/Easel.h"
#include "widgets/common/Dragging.h"

#include <QListWidget>
#include <QMimeData>

using namespace lw;
using namespace lw::test;

namespace {

const std::string places = R"(locations:
  home:
    name: Home
  inn:
    name: The Inn
    exits: [{to: home}]
)";

const std::string dungeon = R"(locations:
  home:
    name: Home
    dungeon:
      tiles:
        S: {start: true}
      map: |  # the cellar
        XXXXXXX
        XS....X
        X.....X
        XXXXX
)";

std::string withWalls(std::string_view text) { return replaced(text, "X", "#"); }

void answerName(Artist &artist, const QString &name)
{
    artist.onDialog([name](QWidget &dialog) {
        QTest::keyClick(dialog.focusWidget(), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(dialog.focusWidget(), name);
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
    });
}

void choose(Artist &artist, const QString &typed)
{
    artist.type(typed);
    artist.press(Qt::Key_Return);
}

void chooseTile(Artist &artist, const QString &name)
{
    const auto &palette = artist.named<QListWidget>("Tiles");
    artist.click(*palette.viewport(),
                 palette.visualItemRect(palette.findItems(name, Qt::MatchExactly).at(0)).center());
}

std::string cells(Artist &artist, std::string_view pointer = "/dungeon/map")
{
    return replaced(artist.json(pointer), "\\n", "|");
}

const Sketch &sketchOf(Artist &artist)
{
    return artist.page().findChild<Easel *>()->drawing().sketch();
}

} // namespace

class ScenesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { forgetPreferences(); }

    void aMapIsDrawnFromNothing()
    {
        const Sandbox game;
        const Sandbox desktop;
        game.writeGame(places);
        desktop.writePicture("land.png", 320, 180);
        Artist artist(game);
        artist.click("Draw a map");
        artist.dropFile(desktop.root() / "assets/land.png");
        artist.press(Qt::Key_P);
        artist.clickAt({40, 140});
        artist.clickAt({160, 40});
        artist.drop(
            *std::unique_ptr<QMimeData>(dragDataOf({"data/test.yaml", {"locations", "inn"}})),
            {280, 140});
        artist.press(Qt::Key_R);
        artist.drag({{40, 140}, {160, 40}});
        for (const Point place : {Point{160, 40}, {260, 60}, {280, 140}})
            artist.clickAt(place);
        artist.chooseAt({160, 40}, "Make It the Start");
        answerName(artist, "hill");
        artist.press(Qt::Key_F2);
        COMPARE_TEXT(artist.json("/map"),
                     "{picture:land.png,points:{point:{at:[40,140]},hill:{at:[160,40],start:true},"
                     "inn:{at:[280,140],to:inn}},"
                     "roads:[{between:[point,hill]},{between:[hill,inn],via:[[260,60]]}]}");
        artist.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(game.run({"check", "."}).out, "");

        artist.press(Qt::Key_W);
        artist.clickAt({40, 140});
        artist.clickAt({280, 140});
        QCOMPARE(artist.hint(), "The game takes this route: 2 steps.");
        artist.press(Qt::Key_V);
        artist.clickAt({40, 140});
        artist.press(Qt::Key_Delete);
        COMPARE_TEXT(artist.json("/map/roads"), "[{between:[hill,inn],via:[[260,60]]}]");
        artist.doubleClickAt({280, 140});
        QCOMPARE(artist.page().title(), "The Inn");
    }

    void aBorderIsWrittenOnBothSidesAsOneStep()
    {
        const Sandbox game;
        game.writeGame("locations:\n  home:\n    map:\n      picture: land.png\n      points:\n    "
                       "    east: {at: [250, 90]}\n        west: {at: [70, 90]}\n"
                       "regions:\n  east: {owner: blue, area: [[160, 10], [310, 10], [310, 170], "
                       "[160, 170]]}\n",
                       "campaign: {location: home, player: blue, orders: {}}\n");
        const std::string west =
            "regions:\n  west: {name: West}\nfactions:\n  blue: {color: '#0000ff'}\n";
        game.write("data/west.yaml", west);
        game.writePicture("land.png", 320, 180);
        Artist artist(game);
        QVERIFY(artist.colourAt({280, 40}).blue() > artist.colourAt({40, 40}).blue() + 20);
        artist.press(Qt::Key_R);
        artist.drag({{70, 90}, {250, 90}});
        QVERIFY(artist.textOf("data/west.yaml").contains("next: [east]") &&
                artist.text().contains("next: [west]"));
        artist.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(artist.project().modifiedFiles().empty());

        artist.press(Qt::Key_A);
        artist.drag({{10, 10}, {160, 170}});
        artist.press(Qt::Key_Return);
        artist.press(Qt::Key_V);
        artist.drag({{160, 170}, {180, 165}});
        QVERIFY(artist.textOf("data/west.yaml").contains("[180, 165]") &&
                artist.text().contains("[180, 165]"));
        QVERIFY(!artist.problems().contains("overlap"));
    }

    void aStageIsDrawnFromNothing()
    {
        const Sandbox game;
        const Sandbox desktop;
        game.writeGame(places);
        desktop.writePicture("yard.png", 320, 180);
        game.writePicture("face.png", 8, 8);
        Artist artist(game);
        artist.dropFile(desktop.root() / "assets/yard.png");
        artist.press(Qt::CTRL | Qt::Key_4);
        artist.click("Draw a stage");
        artist.press(Qt::Key_G);
        for (const Point corner : {Point{10, 175}, {60, 90}, {310, 90}, {310, 175}, {10, 175}})
            artist.clickAt(corner);
        artist.press(Qt::Key_B);
        artist.drag({{150, 110}, {180, 160}});
        artist.press(Qt::Key_F);
        artist.drag({{140, 40}, {190, 150}});
        artist.press(Qt::Key_S);
        artist.clickAt({100, 140});
        artist.press(Qt::Key_E);
        artist.drag({{290, 100}, {318, 165}});
        choose(artist, "inn");
        artist.press(Qt::Key_T);
        artist.drag({{200, 70}, {220, 100}});
        choose(artist, "Old sign");
        artist.press(Qt::Key_P);
        artist.clickAt({240, 140});
        choose(artist, "Mara");
        artist.press(Qt::CTRL | Qt::Key_Z);
        COMPARE_TEXT(artist.json("/people") + artist.json("/stage/people"), "nothingnothing");
        artist.press(Qt::CTRL | Qt::Key_Y);
        artist.press(Qt::Key_H);
        artist.clickAt({240, 140});
        artist.doubleClickAt({270, 120});
        COMPARE_TEXT(artist.json("/stage/people") + artist.json("/people") + artist.json("/exits"),
                     "[{id:mara,path:[[240,140],[270,120]]}][{id:mara,name:Mara}][{to:inn}]");
        COMPARE_TEXT(artist.problems(), "no-picture");

        artist.press(Qt::Key_V);
        artist.clickAt({100, 140});
        const double pixel = 1 / artist.canvas().zoom();
        artist.drag({{99.5, 139.5 + 26 * pixel}, {130, 140}});
        artist.clickAt({40, 171});
        artist.drag({{39.5, 127.5}, {39.5, 117.5}});
        artist.clickAt({165, 60});
        artist.drag({{189.5 + 18 * pixel, 149.5}, {189.5 + 18 * pixel, 154.5}});
        COMPARE_TEXT(artist.json("/stage/spots") + artist.json("/stage/scale/0") +
                         artist.json("/stage/fronts/0/base"),
                     "{start:{at:[100,140],facing:east}}{at:[40,171],height:53}155");

        artist.press(Qt::Key_Escape);
        artist.page().reveal({"locations", "home", "people", "0"});
        artist.press(Qt::CTRL | Qt::Key_I);
        choose(artist, "Picture");
        artist.type("face.png");
        artist.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(game.run({"check", "."}).out, "");
    }

    void theStageShowsWhatTheGameWillDo()
    {
        const Sandbox game;
        game.writeGame(R"(locations:
  home:
    background: bg.png
    stage:
      depth: depth.png
      walk: [[[0, 100], [320, 100], [320, 180], [0, 180]]]
      blocks: [[[100, 100], [110, 100], [110, 170], [100, 170]], [[260, 90], [270, 90], [270, 180], [260, 180]]]
      fronts: [{area: [[20, 60], [60, 60], [60, 130], [20, 130]], base: 130}]
      scale: [{at: [5, 180], height: 68}, {at: [5, 100], height: 34}]
      spots: {start: {at: [80, 150]}}
)");
        game.writePicture("bg.png", 320, 180);
        QImage depth(320, 180, QImage::Format_Grayscale16);
        for (const Square pixel : Block{{}, 320, 180})
            depth.setPixelColor(
                pixel.x, pixel.y,
                QColor::fromRgba64(QRgba64::fromRgba64(
                    0x0000'0001'0001'0001ULL *
                        static_cast<quint64>(pixel.x > 200 && pixel.y < 110 ? 150 : pixel.y) |
                    0xFFFFULL << 48U)));
        depth.save(pathToQt(game.root() / "assets/depth.png"));
        Artist artist(game);
        QVERIFY(artist.colourAt({200, 160}).green() > 120 &&
                artist.colourAt({300, 160}).red() > 120);
        artist.press(Qt::Key_U);
        artist.clickAt({150, 139.5});
        QCOMPARE(artist.hint(), "A person is 51 pixels tall here.");
        artist.clickAt({40, 120});
        QVERIFY(artist.hint().endsWith("behind a front."));
        artist.clickAt({40, 140});
        QVERIFY(artist.hint().endsWith("tall here."));
        artist.clickAt({230, 120});
        QVERIFY(artist.hint().endsWith("hidden by the depth picture."));

        artist.press(Qt::Key_W);
        artist.clickAt({80, 110});
        artist.clickAt({130, 110});
        QVERIFY2(artist.hint().startsWith("The walk is about 8."), qPrintable(artist.hint()));
        artist.clickAt({80, 110});
        artist.clickAt({300, 110});
        QVERIFY(artist.hint().startsWith("There is no way"));
    }

    void aDungeonIsDrawnFromNothing()
    {
        const Sandbox game;
        game.writeGame(places);
        Artist artist(game);
        artist.click("Draw a dungeon");
        artist.drag({{14.5, 5}, {8.5, 5}});
        artist.drag({{4, 10.5}, {4, 6.5}});
        artist.press(Qt::Key_O);
        artist.drag({{4, 0}, {8, 4}});
        artist.press(Qt::Key_N);
        artist.drag({{2, 1}, {3, 1}});
        artist.press(Qt::Key_R);
        artist.drag({{1, 3}, {2, 5}});
        artist.press(Qt::Key_E);
        artist.clickAt({1, 2});
        chooseTile(artist, "Door");
        artist.clickAt({4, 1});
        answerName(artist, "Chest");
        artist.click("New tile");
        artist.clickAt({7, 3});
        COMPARE_TEXT(cells(artist),
                     "#########|#S..D...#|#.###...#|#..##..C#|#..######|#..######|#########|");
        artist.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(game.run({"check", "."}).out, "");
        QVERIFY(game.read("data/test.yaml").contains("map: |\n        #########\n"));

        artist.press(Qt::Key_V);
        artist.clickAt({7, 3});
        artist.drag({{7, 3}, {5, 2}});
        artist.press(Qt::Key_I);
        artist.clickAt({0, 0});
        artist.press(Qt::Key_F);
        artist.clickAt({2, 4});
        artist.press(Qt::Key_V);
        artist.drag({{-0.5, 3}, {-1.5, 3}});
        COMPARE_TEXT(
            cells(artist),
            "##########|##S..D...#|######C..#|######...#|##########|##########|##########|");
    }

    void paintingOneCellChangesOneCharacter()
    {
        const Sandbox game;
        game.writeGame(withWalls(dungeon));
        Artist artist(game);
        chooseTile(artist, "Wall");
        artist.clickAt({3, 2});
        COMPARE_TEXT(artist.text(), withWalls(replaced(dungeon, "X.....X", "X..X..X")));
        artist.drag({{5, 1}, {5, 3}});
        COMPARE_TEXT(artist.text(),
                     withWalls(replaced(dungeon, "XS....X\n        X.....X\n        XXXXX",
                                        "XS...XX\n        X..X.XX\n        XXXXXX")));
    }

    void case21UndoTakesTheDragAndThenTheWord()
    {
        const Sandbox game;
        game.writeGame(withWalls(dungeon));
        Artist artist(game);
        artist.press(Qt::CTRL | Qt::Key_Z);
        artist.retype("/name", "Lantern");
        chooseTile(artist, "Wall");
        artist.drag({{2, 2}, {3, 2}, {4, 2}});
        QVERIFY(artist.text().contains("#.###.#"));
        artist.press(Qt::CTRL | Qt::Key_Z);
        COMPARE_TEXT(artist.text(), withWalls(replaced(dungeon, "Home", "Lantern")));
        artist.press(Qt::CTRL | Qt::Key_Z);
        COMPARE_TEXT(artist.text(), withWalls(dungeon));
    }

    void overlaysShowDistancesSlidesAndWhatIsCutOff()
    {
        const Sandbox game;
        game.writeGame("locations:\n  home:\n    dungeon:\n      tiles: {S: {start: true}, e: "
                       "{slide: east}}\n      map: \"#########\\n#Se...#.#\\n#########\\n\"\n");
        Artist artist(game);
        QCOMPARE(sketchOf(artist).figures.at(0).vertices.back(), (Point{5.5, 1.5}));
        QVERIFY(artist.colourAt({7, 1}).green() < 180);
        const QColor plain = artist.colourAt({5.35, 1.35});
        artist.press(Qt::Key_L);
        artist.click("Show Distance from the start");
        QVERIFY(artist.colourAt({5.35, 1.35}) != plain);
    }

    void aGeneratedFloorIsPinnedAndThenDrawnOn()
    {
        const Sandbox game;
        game.writeGame(places);
        Artist artist(game);
        artist.click("Generate a dungeon");
        const std::string before = sketchOf(artist).boards.at(5).cells.text();
        artist.retype("/dungeon/generate/rooms", "1");
        const Board chosen = sketchOf(artist).boards.at(5);
        QVERIFY(chosen.cells.text() != before);
        artist.clickAt(spotOf(chosen.origin));
        artist.click("Pin this seed");
        COMPARE_TEXT(artist.json("/dungeon/generate/floors"), "{2:{seed:2}}");
        artist.click("Draw on this floor");
        COMPARE_TEXT(cells(artist, "/dungeon/generate/floors/2/map"),
                     replaced(chosen.cells.text(), "\n", "|"));
        chooseTile(artist, "Door");
        artist.clickAt(spotOf(sketchOf(artist).boards.at(4).origin) + Point{1.5, 1.5});
        QCOMPARE(cells(artist, "/dungeon/generate/floors/2/map").at(2 * 22 + 2), 'D');
        COMPARE_TEXT(artist.problems(), "");
        artist.click("Let it vary");
        COMPARE_TEXT(artist.json("/dungeon/generate/floors"), "nothing");
    }
};

LW_TEST(ScenesTest)
#include "ScenesTest.moc"
