#include "support/Artist.h"
#include "support/Changes.h"
#include "support/Gamer.h"
#include "support/Story.h"
#include "widgets/form/fields/FieldEditor.h"
#include "widgets/preview/GameScreen.h"

#include <QRegularExpression>
#include <QSpinBox>
#include <QStandardPaths>
#include <QTreeWidget>

using namespace lw;
using namespace lw::test;

namespace {

constexpr auto tale = R"(locations:
  home:
    name: Home
    actions: [{label: Open the gate, when: flag.has_key, do: [{say: "{1 / var.none}"}]}]
events:
  tale:
    do:
      - say: One.
      - if: "true"
        then: [{say: Two.}, {say: Three.}]
      - say: Four.
)";

QTreeWidgetItem &entryOf(QTreeWidget &tree, const QString &text)
{
    return *tree.findItems(text, Qt::MatchRecursive).at(0);
}

void tick(QTreeWidget &tree, const QString &text)
{
    tree.setCurrentItem(&entryOf(tree, text));
    QTest::keyClick(&tree, Qt::Key_Space);
}

} // namespace

class PreviewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { forgetPreferences(); }

    void playGoesOnFromTheSelectedLine()
    {
        const Story game(tale);
        Gamer gamer(game.root());
        gamer.goTo("tale");
        gamer.click(*gamer.field("/do/1/then/1/say/text").focusProxy());
        gamer.press(Qt::Key_F6);
        gamer.wait();
        QVERIFY(gamer.sees("Three."));
        gamer.key(Qt::Key_Return);
        QVERIFY(gamer.sees("Four."));
        COMPARE_TEXT(linesOf(game.run({"play", ".", "--from", "event:tale", "--at", "/do/1/then/1",
                                       "--auto", "0", "--format", "json"})),
                     "Three.|Four.");
        QVERIFY(game.run({"play", ".", "--from", "event:tale", "--at", "/do/9"})
                    .err.contains("has no part \"/do/9\""));
    }

    void playStartsAtACellOrASpotWhichTheCanvasThenMarks()
    {
        const Story game("locations:\n  home:\n    dungeon:\n      map: |\n        ######\n        "
                         "#S...#\n        ######\n      tiles: {S: {start: true}}\n");
        Artist artist(game);
        const QColor floor = artist.colourAt({3, 0.4});
        artist.chooseAt({3, 1}, "Play from Here");
        artist.settle();
        QCOMPARE(artist.editing().player.playthrough()->simulation().evaluate("pos.x"), "3");
        QVERIFY(artist.colourAt({3, 0.4}) != floor ||
                artist.colourAt({3, 0.8}) != artist.colourAt({2, 0.8}));

        const Sandbox rpg(templateCalled("rpg"));
        for (const auto &[from, spot] : {std::pair("location:green\nat: /stage/spots/road", "road"),
                                         {"location:green", "inn_door"}}) {
            rpg.write("here.yaml",
                      fmt::format("from: {}\nsteps: [{{expect: spot == '{}'}}]", from, spot));
            VERIFY_PLAYS(rpg.run({"play", ".", "--script", "here.yaml"}));
        }
    }

    void theStartFormIsRemembered()
    {
        const Story game(tale);
        {
            Gamer gamer(game.root());
            gamer.onDialog([&gamer](QWidget &dialog) {
                tick(gamer.named<QTreeWidget>("Party", &dialog), "Sela");
                tick(gamer.named<QTreeWidget>("Items", &dialog), "Rope");
                tick(gamer.named<QTreeWidget>("Flags", &dialog), "has_key");
                gamer.named<QSpinBox>("Level", &dialog).setValue(4);
                QTest::mouseClick(&gamer.named<QAbstractButton>("Keep", &dialog), Qt::LeftButton);
            });
            gamer.click("Start with…");
        }
        Gamer gamer(game.root());
        gamer.playFrom("location:home");
        COMPARE_TEXT(gamer.valueOf("members == 2 && actor.sela.level == 4 && item.rope == 1"),
                     "true");
        QVERIFY(gamer.sees("Open the gate"));
        gamer.answer("Reset");
        gamer.click("Start with…");
        gamer.playFrom("location:home");
        QVERIFY(!gamer.sees("Open the gate"));
    }

    void theStatePanelChangesTheRunningGame()
    {
        const Story game(tale);
        Gamer gamer(game.root());
        gamer.playFrom("event:tale");
        auto &state = gamer.named<QTreeWidget>("State");
        gamer.clickEntry("State", "Gold");
        gamer.type("77");
        gamer.press(Qt::Key_Return);
        for (const char *added : {"has_key", "Sela"}) {
            gamer.click("Add to the state");
            gamer.type(added);
            gamer.press(Qt::Key_Return);
        }
        gamer.wait();
        QVERIFY(gamer.sees("One.") && gamer.sees("77 G"));
        COMPARE_TEXT(gamer.valueOf("members"), "2");
        gamer.read();
        QVERIFY(gamer.sees("Open the gate"));
        tick(state, "has_key");
        gamer.wait();
        QVERIFY(!gamer.sees("Open the gate"));

        gamer.clickEntry("State", "Gold");
        gamer.type("much");
        gamer.press(Qt::Key_Return);
        gamer.named<QLabel>(R"("gold" needs a number, and "much" is none.)");
        QCOMPARE(entryOf(state, "Gold").text(1), "77");
    }

    void aRightClickGoesToWhatIsUnderIt()
    {
        const Story game;
        Gamer gamer(game.root());
        gamer.playFrom("troop:slime");
        gamer.clickAt({640, 400}, Qt::RightButton);
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        QVERIFY(menu);
        QCOMPARE(menu->actions().first()->text(), "Edit the enemy \"Slime\"");
        gamer.click(*menu, menu->actionGeometry(menu->actions().first()).center());
        QCOMPARE(gamer.editing().currentRecord()->kind(), "enemy");
    }

    void aProblemStaysBesideTheGameWhichGoesOn()
    {
        const Story game("events:\n  tale: {do: [{call: nowhere}, {say: One.}, {say: Two.}]}");
        Gamer gamer(game.root());
        gamer.playFrom("event:tale");
        gamer.key(Qt::Key_Return);
        QVERIFY(gamer.sees("Two."));
        gamer.editing().workspace.closeCurrent();
        gamer.click("Show", &gamer.editing().preview);
        QCOMPARE(gamer.page().selectedPart().pointer(), "/do/0/call");
    }

    void damagedAssetsArePlaceholdersWithOneProblemEach()
    {
        const Story game("locations:\n  home: {background: cut.png, music: tune, people: [{name: "
                         "Ox, image: junk.jpg}]}\nmusic: {songs: {tune: {file: tune.ogg}}}",
                         "fonts: {regular: font.ttf}");
        game.writePicture("cut.png", 640, 360, 0xff0000);
        game.write("assets/cut.png", game.read("assets/cut.png").substr(0, 200));
        game.writePicture("slime.png", 8, 8);
        for (const char *name : {"junk.jpg", "tune.ogg", "font.ttf"})
            game.write(fmt::format("assets/{}", name), "not what it says");
        Gamer gamer(game.root());
        const std::string problems = game.run({"check", "."}).out;
        QCOMPARE(toQt(problems).count("[damaged-asset]"), 4);
        gamer.playFrom("location:home");
        QVERIFY(gamer.sees("Talk: Ox"));
        QVERIFY(gamer.colourAt({1000, 200}).lightness() > 20 &&
                gamer.colourAt({1000, 200}) != QColor(0xff0000));
    }

    void aGameWithSoundPlaysOnWhereThereIsNoDevice()
    {
        User user(templateCalled("novel"));
        QTest::failOnWarning(QRegularExpression("qrc:"));
        user.click("Play");
        const auto hasSound = [&user] {
            return std::ranges::any_of(
                screenOf(user).rootObject()->findChildren<QObject *>(),
                [](const QObject *each) { return each->property("isHeard").isValid(); });
        };
        QVERIFY(QTest::qWaitFor(hasSound, 20'000));
        clickOnScreen(user, "Settings");
        QVERIFY(onScreen(user, "Music: loud"));
    }

    void thePreviewPopsOutAndTakesKeysOnlyWithTheFocus()
    {
        const Story game(tale);
        Gamer gamer(game.root());
        gamer.playFrom("event:tale");
        gamer.retype("/do/0/say/text", "A b c");
        QCOMPARE(std::ranges::count(gamer.events, "action", &Event::kind), 0);
        const GameScreen &screen = *gamer.editing().preview.gameScreen();
        gamer.click("In a window of its own");
        QVERIFY(screen.window() != &gamer.window());
        QTest::keyClick(screen.window(), Qt::Key_Return);
        gamer.wait();
        QVERIFY(gamer.sees("Two."));
        gamer.click("Full screen");
        QVERIFY(screen.window()->isFullScreen());
        gamer.click("Bring it back");
        QCOMPARE(screen.window(), &gamer.window());
        QVERIFY(gamer.sees("Two."));
    }

    void theOverlayShowsWhereThePartyCanWalk()
    {
        Gamer gamer(templateCalled("rpg"));
        gamer.playFrom("location:green");
        const QColor ground = gamer.colourAt({950, 560});
        const QColor sky = gamer.colourAt({640, 150});
        gamer.click("Show walk areas and triggers");
        QVERIFY(gamer.colourAt({950, 560}) != ground);
        QCOMPARE(gamer.colourAt({640, 150}), sky);
        gamer.playFrom("location:cistern");
        gamer.read();
        const QColor marked = gamer.colourAt({1154, 214});
        gamer.click("Show walk areas and triggers");
        QVERIFY(gamer.colourAt({1154, 214}) != marked);
    }

    void keptSavesThatCannotBeReadAreLeftAlone()
    {
        const Story game(tale);
        const QDir kept(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                        "/lorewright/preview");
        const auto play = [&game] {
            Gamer gamer(game.root());
            gamer.playFrom("event:tale");
            gamer.read();
            gamer.editing().player.stop();
            return gamer.editing().player.keepsakes().trouble();
        };
        COMPARE_TEXT(play(), "");
        const fs::path file =
            kept.entryInfoList(QDir::Files, QDir::Time).value(0).filesystemFilePath();
        QVERIFY(writeTextFile(file, R"({"version": 2})", Encoding::Utf8));
        QVERIFY(play().contains("newer Lorewright"));
        COMPARE_TEXT(bytesOf(file), R"({"version": 2})");
    }

    void aNewProjectIsMadeInTheWindow()
    {
        const Sandbox folder;
        folder.write("Taken/notes.txt", "mine");
        User user({});
        user.onDialog([&](QWidget &dialog) {
            user.named<QLineEdit>("Make it in", &dialog).setText(pathToQt(folder.root()));
            user.named<QTreeWidget>("Template", &dialog)
                .setCurrentItem(&entryOf(user.named<QTreeWidget>("Template", &dialog), "novel"));
            for (const char *name : {"Taken", "Été 1"}) {
                user.named<QLineEdit>("Name", &dialog).setText(name);
                QTest::mouseClick(&user.named<QAbstractButton>("Create", &dialog), Qt::LeftButton);
            }
        });
        user.click("New project…");
        user.settle();
        QCOMPARE(user.project().root(), folder.root() / "Été 1");
        QVERIFY(user.project().analysis()->findRecord("event:two_tickets"));
        QVERIFY(!fs::exists(folder.root() / "Taken/game.yaml"));
    }

    void theTerminalTakesALabelWithoutItsArrow()
    {
        const Sandbox rpg(templateCalled("rpg"));
        QVERIFY(rpg.run({"play", ".", "--from", "location:inn"}, "Out to the green\n")
                    .out.contains("== Nether Dabble =="));
    }

    void everyPlaytestOfTheTemplatesPasses()
    {
        for (const char *name : {"rpg", "novel", "campaign", "blank", "showcase"}) {
            const Sandbox folder(templateCalled(name));
            COMPARE_TEXT(folder.run({"check", ".", "--format", "json"}).out, "[]\n");
            for (const fs::path &playtest : fs::directory_iterator(folder.root() / "playtests"))
                VERIFY_PLAYS(folder.run({"play", ".", "--script", pathToQt(playtest)}));
        }
    }
};

LW_TEST(PreviewTest)
#include "PreviewTest.moc"
