#include "support/Artist.h"
#include "widgets/canvas/Easel.h"
#include "widgets/source/SourceEditor.h"

#include <QProcess>
#include <QScreen>

using namespace lw;
using namespace lw::test;

namespace {

const std::string stage = R"(locations:
  home:
    background: bg.png
    stage:
      walk:
        - [[0, 100], [320, 100], [320, 180], [0, 180]]
      blocks:
        - [[100, 120], [140.5, 120], [140.5, 150], [100, 150]] # the well
        - [[200, 120], [240, 120], [220, 150]]
      scale: [{at: [300, 175], height: 40}, {at: [300, 110], height: 20}]
      spots:
        start: {at: [30, 150]}
)";

struct Stage : Sandbox {
    explicit Stage(const std::string &content = stage)
    {
        writeGame(content);
        writePicture("bg.png", 320, 180);
    }
};

} // namespace

class CanvasTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { forgetPreferences(); }

    void aDragIsOneStepAndRewritesOnlyWhatMoved()
    {
        const Stage game;
        Artist artist(game);
        artist.drag({{120, 135}, {120, 140}, {120, 145}});
        COMPARE_TEXT(artist.text(),
                     replaced(stage, "[[100, 120], [140.5, 120], [140.5, 150], [100, 150]]",
                              "[[100, 130], [140.5, 130], [140.5, 160], [100, 160]]"));
        artist.press(Qt::CTRL | Qt::Key_Z);
        COMPARE_TEXT(artist.text(), stage);
        QVERIFY(!artist.project().history().undoable());
        QVERIFY(artist.canvas().hasFocus());
    }

    void cornersAreMovedAddedNudgedAndRemoved()
    {
        const Stage game;
        Artist artist(game);
        artist.clickAt({220, 130});
        artist.drag({{220, 150}, {225, 160}});
        artist.drag({{220, 120}, {220, 110}});
        artist.press(Qt::Key_Left);
        artist.press(Qt::SHIFT | Qt::Key_Right);
        COMPARE_TEXT(artist.json("/stage/blocks/1").substr(0, 15), "[[200,120],[229");
        artist.press(Qt::Key_Delete);
        COMPARE_TEXT(artist.json("/stage/blocks/1"), "[[200,120],[240,120],[225,160]]");
        artist.clickAt({200, 120});
        artist.press(Qt::Key_Delete);
        COMPARE_TEXT(artist.json("/stage/blocks/1"), "nothing");
    }

    void severalAreSelectedCopiedAndDeleted()
    {
        const Stage game;
        Artist artist(game);
        artist.drag({{90, 112}, {260, 160}});
        artist.press(Qt::CTRL | Qt::Key_C);
        artist.press(Qt::CTRL | Qt::Key_V);
        COMPARE_TEXT(artist.json("/stage/blocks/3"), "[[216,136],[256,136],[236,166]]");
        artist.clickAt({30, 150}, Qt::ShiftModifier);
        artist.press(Qt::CTRL | Qt::Key_D);
        COMPARE_TEXT(artist.json("/stage/spots/start_2"), "{at:[46,166]}");
        artist.press(Qt::Key_Delete);
        artist.clickAt({130, 160});
        artist.clickAt({245, 140}, Qt::ShiftModifier);
        artist.press(Qt::CTRL | Qt::Key_X);
        COMPARE_TEXT(artist.text(), stage);
    }

    void hundredsMoveAndGoAsOneStep()
    {
        std::string many;
        for (int i = 0; i < 200; ++i)
            many += fmt::format("        - [[{0}, 10], [{0}, 20], [1, 30]] # {0}\n", i + 2);
        const Stage game(replaced(stage, "      scale:", many + "      scale:"));
        Artist artist(game);
        artist.drag({{-3, 3}, {260, 60}});
        artist.press(Qt::Key_Down);
        QVERIFY(artist.text().contains("- [[201, 11], [201, 21], [1, 31]] # 201\n"));
        artist.press(Qt::Key_Delete);
        COMPARE_TEXT(artist.text(), stage);
        artist.press(QKeySequence(Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Z));
        COMPARE_TEXT(artist.text(), game.read("data/test.yaml"));
    }

    void pointsSnapToCornersAndToTheGrid()
    {
        const Stage game;
        Artist artist(game);
        artist.press(Qt::Key_S);
        artist.clickAt({141, 121});
        artist.press(Qt::SHIFT | Qt::Key_G);
        artist.clickAt({61, 131});
        COMPARE_TEXT(artist.json("/stage/spots/spot") + artist.json("/stage/spots/spot_2"),
                     "{at:[140.5,120]}{at:[64,128]}");
    }

    void hiddenAndLockedLayersAreLeftAlone()
    {
        const Stage game;
        Artist artist(game);
        const QColor shown = artist.colourAt({220, 130});
        artist.press(Qt::Key_L);
        artist.click("Lock Blocks");
        artist.drag({{220, 130}, {220, 140}});
        COMPARE_TEXT(artist.text(), stage);
        artist.click("Show Blocks");
        QVERIFY(artist.colourAt({220, 130}) != shown);
    }

    void theWheelZoomsAboutThePointer()
    {
        const Stage game;
        Artist artist(game);
        Canvas &canvas = artist.canvas();
        const double before = canvas.zoom();
        const QPointF place = canvas.toScreen({220, 130});
        QWheelEvent wheel(place, canvas.mapToGlobal(place), {}, {0, 240}, {}, {}, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(&canvas, &wheel);
        QVERIFY(canvas.zoom() > before * 1.5);
        QCOMPARE(canvas.toScreen({220, 130}), place);
        artist.press(Qt::Key_1);
        QCOMPARE(canvas.zoom(), 1.0);
        artist.press(Qt::Key_0);
        QCOMPARE(canvas.zoom(), before);
    }

    void theFormAndTheSourceShareTheSelection()
    {
        const Stage game;
        Artist artist(game);
        artist.clickAt({30, 150});
        artist.retype("/stage/spots/start/at/0", "50");
        QCOMPARE(artist.page().findChild<Easel *>()->drawing().selectedFigure()->anchor(),
                 (Point{50, 150}));
        artist.click("Source beside the canvas");
        artist.clickAt({220, 130});
        artist.clickAt({240, 120});
        auto &source = *artist.page().findChild<SourceEditor *>();
        QVERIFY(artist.text().substr(source.caretOffset() - 10, 22).contains("240"));
        source.setFocus();
        artist.press(Qt::Key_Up);
        COMPARE_TEXT(
            artist.page().findChild<Easel *>()->drawing().selectedFigure()->entry.path.pointer(),
            "/locations/home/stage/blocks/0");
    }

    void aProblemIsMarkedBeforeTheDragEnds()
    {
        const Stage game;
        Artist artist(game);
        artist.pressAt({30, 150});
        artist.hover({120, 135});
        QCOMPARE(artist.hint(), "The spot \"start\" is inside a block.");
        COMPARE_TEXT(artist.text(), stage);
    }

    void aDroppedPictureIsCopiedAndUsed()
    {
        const Stage game;
        const Sandbox desktop;
        desktop.writePicture("bg.png", 320, 180, 0x802010);
        Artist artist(game);
        artist.dropFile(desktop.root() / "assets/bg.png");
        COMPARE_TEXT(artist.json("/background"), "bg_2.png");
        QCOMPARE(artist.colourAt({160, 40}), QColor(0x802010));
        QCOMPARE(QImage(pathToQt(game.root() / "assets/bg.png")).pixelColor(0, 0),
                 QColor(0x406080));
    }

    void aRepaintedPictureReloadsAndOffersToRescale()
    {
        const Stage game;
        Artist artist(game);
        game.writePicture("bg.png", 320, 180, 0x102080);
        QTRY_COMPARE(artist.colourAt({160, 40}), QColor(0x102080));
        game.writePicture("bg.png", 640, 360, 0x108020);
        QTRY_COMPARE(artist.colourAt({160, 40}), QColor(0x108020));
        artist.click("Rescale the drawing");
        COMPARE_TEXT(artist.json("/stage/blocks/1") + artist.json("/stage/scale/0"),
                     "[[400,240],[480,240],[440,300]]{at:[600,350],height:80}");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, artist.click("Rescale the drawing"));
    }

    void editingGoesOnWithoutAPicture_data()
    {
        QTest::addColumn<int>("kind");
        QTest::newRow("missing") << 0;
        QTest::newRow("damaged") << 1;
        QTest::newRow("cut short") << 2;
        QTest::newRow("oversized") << 3;
    }

    void editingGoesOnWithoutAPicture()
    {
        QFETCH(const int, kind);
        const Stage game;
        if (kind == 0)
            fs::remove(game.root() / "assets/bg.png");
        else if (kind == 3)
            game.writePicture("bg.png", 16385, 2);
        else
            game.write("assets/bg.png",
                       kind == 1 ? "no picture" : game.read("assets/bg.png").substr(0, 80));
        Artist artist(game);
        QCOMPARE(artist.colourAt({160, 60}), QColor(0x3a4352));
        artist.drag({{30, 150}, {40, 160}});
        COMPARE_TEXT(artist.json("/stage/spots/start/at"), "[40,160]");
    }

    void case31AClickMeansItsPixelAtAnyScale()
    {
        const Stage game;
        Artist artist(game);
        artist.press(QKeySequence(Qt::Key_1, Qt::Key_Plus, Qt::Key_Plus, Qt::Key_S));
        QCOMPARE(artist.canvas().zoom(), 4.0);
        artist.canvas().bringIntoView({10, 10});
        artist.clickAt({10, 10});
        COMPARE_TEXT(artist.json("/stage/spots/spot/at"), "[10,10]");
        // The marker is 7 points in radius on any screen.
        artist.press(QKeySequence(Qt::Key_Escape, Qt::Key_Escape));
        QCOMPARE(artist.colourAt({9.5, 9.5}), QColor(0x2f7df6));
        QCOMPARE(artist.colourAt({13.5, 13.5}), QColor(0x406080));
        app::Preferences preferences;
        const app::MainWindow fresh(preferences);
        QCOMPARE(fresh.size().boundedTo(fresh.screen()->availableSize()), fresh.size());

        for (const QString &factor : qEnvironmentVariableIsSet("QT_SCALE_FACTOR")
                                         ? QStringList()
                                         : QStringList{"1.5", "2"}) {
            QProcess scaled;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("QT_SCALE_FACTOR", factor);
            scaled.setProcessEnvironment(environment);
            scaled.start(QCoreApplication::applicationFilePath(),
                         {"CanvasTest", QTest::currentTestFunction()});
            QVERIFY2(scaled.waitForFinished() && scaled.exitCode() == 0, scaled.readAll());
        }
    }

    void case32BrokenOutlinesAreDrawnAndEditable()
    {
        const Stage game(replaced(stage, "      scale:",
                                  "        - [[0, 0], [9, 9], [9, 0], [0, 9]]\n        - [[50, "
                                  "20], [90, 20], [90, 20], [70, 50]]\n"
                                  "        - [[150, 20], [190, 40]]\n      scale:"));
        Artist artist(game);
        COMPARE_TEXT(artist.problems(), "self-crossing repeated-point schema");
        QCOMPARE(artist.page().findChild<Easel *>()->drawing().marks().front().at,
                 (Point{4.5, 4.5}));
        artist.clickAt({70, 30});
        artist.drag({{90, 20}, {80, 10}});
        artist.clickAt({160, 25});
        artist.drag({{170, 30}, {180, 15}});
        artist.clickAt({8, 4});
        artist.clickAt({9, 0});
        artist.press(Qt::Key_Delete);
        COMPARE_TEXT(artist.problems(), "");
    }

    void case33AnUnfinishedOutlineIsNeverSaved()
    {
        const Stage game;
        Artist artist(game);
        artist.press(Qt::Key_B);
        artist.clickAt({50, 20});
        artist.press(Qt::CTRL | Qt::Key_S);
        artist.goTo("rope");
        artist.goTo("home");
        for (const Point corner : {Point{60, 30}, {80, 30}})
            artist.clickAt(corner);
        artist.press(Qt::Key_Return);
        COMPARE_TEXT(artist.text(), stage);
        COMPARE_TEXT(game.read("data/test.yaml"), stage);
    }

    void case34ADragThatComesToNothingLeavesNoStep()
    {
        const Stage game;
        Artist artist(game);
        artist.clickAt({120, 135});
        artist.drag({{140, 120}, {170, 110}, {140, 120}});
        artist.pressAt({140, 120});
        artist.hover({170, 110});
        artist.press(Qt::Key_Escape);
        artist.releaseAt({170, 110});
        COMPARE_TEXT(artist.text(), stage);
        QVERIFY(!artist.project().history().undoable());
    }

    void everySceneOfTheCorpusIsDrawn()
    {
        NEEDS_CORPUS();
        const Sandbox folder;
        int count = 0;
        for (const fs::path &game : corpusGames()) {
            User user(game);
            const SharedAnalysis analysis = user.project().analysis();
            for (const Record *place : analysis->game()->index->ofKind("location")) {
                if (!place->value["map"] && !place->value["stage"] && !place->value["dungeon"])
                    continue;
                const Drawing &drawing = user.editing()
                                             .workspace.open({place->file(), place->path})
                                             ->findChild<Easel *>()
                                             ->drawing();
                user.settle();
                QVERIFY2(drawing.sketch().figures.size() > 2 ||
                             drawing.sketch().boards.at(0).cells.width() > 8,
                         place->id.c_str());
                for (const auto &mark : drawing.marks())
                    QVERIFY2(mark.severity != Severity::Error, qPrintable(mark.message));
                ++count;
            }
        }
        QCOMPARE(count, 13);
    }

    void shotGivesTheCanvasAlone()
    {
        const Stage game;
        QCOMPARE(game.run({"shot", ".", "--open", "location:home", "--view", "canvas", "--size",
                           "800x500", "--out", "a.png"})
                     .status,
                 0);
        const QImage picture(pathToQt(game.root() / "a.png"));
        QCOMPARE(picture.size(), QSize(800, 500));
        QCOMPARE(picture.pixelColor(400, 100), QColor(0x406080));
        QCOMPARE(
            game.run({"shot", ".", "--open", "item:rope", "--view", "canvas", "--out", "b.png"})
                .status,
            1);
    }
};

LW_TEST(CanvasTest)
#include "CanvasTest.moc"
