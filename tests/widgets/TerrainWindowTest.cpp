#include "document/Writers.h"
#include "support/Changes.h"
#include "support/Forms.h"
#include "support/Tester.h"
#include "widgets/canvas/Canvas.h"
#include "widgets/form/RowWidget.h"

#include <QListWidget>
#include <QTableWidget>

using namespace lw;
using namespace lw::test;

namespace {

/// Starts with a game that has nothing but an empty table of terrain.
struct EmptyGame : Sandbox {
    EmptyGame() { write("public/config/world.json", "{\n  \"terrain\": {}\n}\n"); }
};

class Designer : public User {
public:
    using User::User;

    /// Takes the first choice of a list that has just opened.
    void pick(const QString &typed)
    {
        type(typed);
        press(Qt::Key_Return);
    }

    /// Clicks the adder of the list at `pointer`.
    void openAdder(std::string_view pointer)
    {
        row(pointer);
        form().verticalScrollBar()->setValue(form().verticalScrollBar()->maximum());
        settle();
        for (RowWidget *widget : form().findChildren<RowWidget *>()) {
            if (widget->isVisible() && !widget->row().adding.isEmpty() &&
                widget->row().path.pointer().ends_with(pointer))
                return click(widget->row().adding, widget);
        }
        throw std::runtime_error("Nothing adds to " + std::string(pointer));
    }

    void add(std::string_view pointer, const QString &card)
    {
        openAdder(pointer);
        pick(card);
    }

    std::string json(std::string_view pointer)
    {
        const Address &record = page().address();
        return toJson(Value(Transaction(project()).value(
                          {record.file, record.path.joined(*Path::fromPointer(pointer))})),
                      JsonLayout::compact());
    }

    QString sentence() { return named<QLabel>("Briefing in words").text(); }

    QString problems()
    {
        settle();
        QStringList lines;
        for (const Diagnostic &problem : project().analysis()->diagnostics)
            lines << toQt(toText(problem));
        return lines.join('\n');
    }

    void key(Qt::Key key, int times = 1)
    {
        for (int i = 0; i < times; ++i) {
            QTest::keyClick(&screenOf(*this), key);
            settle();
        }
    }

    /// Where a cell is in the preview, while the whole room is in view.
    QPoint spot(int x, int y)
    {
        const QQuickItem &floor = *onScreen(*this, "floor");
        const double side = floor.parentItem()->property("side").toDouble();
        return floor.mapToScene(QPointF(x + 0.5, y + 0.5) * side).toPoint();
    }

    void clickCell(int x, int y, Qt::MouseButton button = Qt::LeftButton)
    {
        QTest::mouseClick(&screenOf(*this), button, {}, spot(x, y));
        settle();
    }

    QString value(std::string_view expression)
    {
        const auto result = editing().player.playthrough()->simulation().evaluate(expression);
        return toQt(result ? *result : result.error());
    }

    void buildWeb()
    {
        create(*this, "terrain", "web");
        add("/components", "Flammable");
        add("/components", "Slows");
        retype("/components/1/cost", "2");
    }

    void clickGrid(int row, int column)
    {
        auto &grid = named<QTableWidget>("Spell grid");
        click(*grid.viewport(), grid.visualItemRect(grid.item(row, column)).center());
    }

    void paint(const QString &tile, Square cell)
    {
        auto &tiles = named<QListWidget>("Tiles");
        QListWidgetItem *item = tiles.findItems(tile, Qt::MatchExactly).at(0);
        tiles.scrollToItem(item);
        click(*tiles.viewport(), tiles.visualItemRect(item).center());
        auto &canvas = named<Canvas>("Canvas");
        click(canvas, canvas.toScreen(Point{cell.x + 0.5, cell.y + 0.5}).toPoint());
    }
};

} // namespace

/// In the room of "Try this", the player is at 5, 4, what is tried at 8, 4, and a creature at
/// 11, 4.
class TerrainWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { forgetPreferences(); }

    void aFloorSlowsAndBurnsAway()
    {
        const EmptyGame game;
        Designer user(game.root());
        user.buildWeb();
        COMPARE_TEXT(user.json("/components"),
                     R"([{"component":"flammable"},{"component":"slowsMovement","cost":2}])");
        QTRY_COMPARE(user.sentence(),
                     "Can be walked on and seen through. Is flammable. A step in takes 2 turns.");
        user.click("Try this");
        user.key(Qt::Key_Space, 4);
        QCOMPARE(user.value("holds(8, 4, 'creature')"), "true");
        user.key(Qt::Key_Space);
        QCOMPARE(user.value("holds(7, 4, 'creature')"), "true");

        user.click("New record");
        user.pick("interaction");
        user.add("/actions", "Destroy");
        COMPARE_TEXT(
            user.json(""),
            R"({"effect":{"element":"fire"},"component":"flammable","actions":[{"kind":"destroy"}]})");
        QCOMPARE(user.problems(), "");
        user.click("Try this");
        QCOMPARE(user.value("terrain(8, 4)"), "web");
        user.clickCell(8, 4);
        QCOMPARE(user.value("terrain(8, 4)"), "floor");
    }

    void frostFreezesWhoeverStays()
    {
        const EmptyGame game;
        Designer user(game.root());
        create(user, "hazard", "frost");
        user.add("/components", "On staying");
        user.add("/components/0/actions", "Give a status");
        user.retype("/components/0/actions/0/status", "frozen");
        user.retype("/components/0/actions/0/turns", "2");
        COMPARE_TEXT(
            user.json("/components"),
            R"([{"component":"onStay","actions":[{"kind":"status","status":"frozen","turns":2}]}])");
        user.click("Try this");
        user.key(Qt::Key_Up, 3);
        user.key(Qt::Key_Right, 3);
        QCOMPARE(user.value("x == 8 && rounds == 8"), "true");
        QVERIFY(onScreen(user, "Player is frozen, and loses a turn."));
    }

    void aDoorOpensFromTheNextCell()
    {
        const EmptyGame game;
        Designer user(game.root());
        create(user, "terrain", "doorOpen");
        create(user, "terrain", "door");
        for (const char *card : {"Blocks walking", "Blocks sight", "Interact"})
            user.add("/components", card);
        user.click("Use it from the next cell");
        user.add("/components/2/actions", "Operate");
        user.retype("/components/2/actions/0/tile", "doorOpen");
        QCOMPARE(user.problems(), "");
        QTRY_COMPARE(user.sentence(),
                     "Blocks walking and sight. Opens from the next cell into Door open.");
        user.click("Try this");
        user.key(Qt::Key_Right, 3);
        QVERIFY(onScreen(user, "Door blocks walking."));
        QCOMPARE(user.value("x == 7 && !sees(9, 4) && sound(9, 4) == 5"), "true");
        user.key(Qt::Key_E);
        QCOMPARE(user.value("terrain(8, 4) == 'doorOpen' && sees(9, 4)"), "true");

        user.goTo("Door open");
        clickOnScreen(user, "Door (Interact): it opens into Door open.");
        QCOMPARE(user.page().title(), "Door");
    }

    void aMineSlowsAnyoneNextToIt()
    {
        const EmptyGame game;
        Designer user(game.root());
        create(user, "device", "proximity");
        choose(user, user.row("/trigger"), "Trigger", "Being on or next to it");
        user.retype("/charges", "3");
        user.retype("/turns", "3");
        user.click(user.row("/components/0"), {150, 12});
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Delete);
        user.add("/components", "On staying");
        user.add("/components/0/actions", "Give a status");
        user.retype("/components/0/actions/0/turns", "3");
        QCOMPARE(user.problems(), "");
        user.click("Try this");
        clickOnScreen(user, "Place");
        user.clickCell(4, 4);
        QCOMPARE(user.value("status('slowed') && holds(4, 4, 'proximity')"), "true");
        user.key(Qt::Key_Space, 2);
        QCOMPARE(user.value("status('slowed') && !holds(4, 4, 'proximity')"), "true");
        user.key(Qt::Key_Space);
        QCOMPARE(user.value("status('slowed')"), "false");
    }

    void anOpaqueFieldHidesWhatIsBehindIt()
    {
        const EmptyGame game;
        Designer user(game.root());
        create(user, "named field", "opaque-air");
        user.retype("/glyph", "◇");
        user.add("/components", "Blocks sight");
        QTRY_COMPARE(user.named<QLabel>("Glyph").text(), "◇");
        user.openAdder("/components");
        const QAbstractItemModel &offered =
            *QApplication::activePopupWidget()->findChild<QTreeView *>()->model();
        QStringList cards;
        for (int row = 0; row < offered.rowCount(); ++row)
            cards << offered.index(row, 0).data().toString();
        QCOMPARE(cards.join(", "), "Blocks walking, Dampens sound, Flammable, Slows movement, On "
                                   "entering, On staying, Used up");
        user.press(Qt::Key_Escape);
        user.click("Try this");
        QCOMPARE(user.value("sees(8, 4) && !sees(9, 4) && sees(1, 4)"), "true");
        user.key(Qt::Key_C);
        user.key(Qt::Key_Left, 2);
        user.key(Qt::Key_Return);
        QCOMPARE(user.value("sees(1, 4)"), "false");
        user.key(Qt::Key_Space, 2);
        QCOMPARE(user.value("sees(1, 4)"), "true");
    }

    void aNewDoorIsThreeLinkedTerrainsAndOneStep()
    {
        const EmptyGame game;
        Designer user(game.root());
        create(user, "door", "gate");
        QCOMPARE(user.problems(), "");
        QTRY_COMPARE(user.sentence(),
                     "Blocks walking and sight. Opens from the next cell into Gate, open.");
        user.goTo("Gate, locked");
        user.click("Try this");
        for (int attempt = 0; attempt < 3; ++attempt) {
            QCOMPARE(user.value("terrain(8, 4)"), "gateLocked");
            user.clickCell(8, 4);
        }
        QCOMPARE(user.value("terrain(8, 4)"), "gateOpen");
        user.press(QKeySequence::Undo);
        COMPARE_TEXT(user.textOf("public/config/world.json"),
                     game.read("public/config/world.json"));
    }

    void theGridEditsInteractions()
    {
        const Sandbox game(templateCalled("terrain"));
        Designer user(game.root());
        user.goTo("Spell grid");
        const auto &grid = user.named<QTableWidget>("Spell grid");
        QCOMPARE(grid.item(0, 0)->text(), "Destroys it and lays Smoke for 4 turns");
        user.onDialog([&](QWidget &) { user.pick("acid"); });
        user.click("Add an element");
        for (const char *action : {"Deal damage", "Lay Hush"}) {
            user.clickGrid(0, 3);
            user.pick(action);
        }
        COMPARE_TEXT(
            user.json("/magic/interactions/3"),
            R"({"effect":{"element":"acid"},"component":"flammable","actions":[{"kind":"damage","amount":1},{"kind":"field","field":"hush"}]})");
        QCOMPARE(grid.item(0, 3)->text(), "Deals 1 damage and lays Hush for 3 turns");
        user.clickGrid(0, 3);
        user.pick("Remove");
        COMPARE_TEXT(user.textOf("public/config/magic.json"),
                     game.read("public/config/magic.json"));
        user.clickGrid(0, 0);
        user.pick("Edit");
        QCOMPARE(user.page().title(), "Fire on flammable");
    }

    void thePlotFollowsTheChanceOfADoor()
    {
        const Sandbox game(templateCalled("terrain"));
        Designer user(game.root());
        user.goTo("Floors and doors");
        user.retype("/balance/doorChance", "0.25");
        user.retype("/balance/doorGrowth", "0.025");
        QVERIFY(user.named("Chance of a door by floor")
                    .accessibleDescription()
                    .contains("Floor 10: 47.5% a door, 9.5% a locked one."));
    }

    void aPaintedRoomIsSavedAsAPlaytestAndPlayed()
    {
        const Sandbox game(templateCalled("terrain"));
        Designer user(game.root());
        create(user, "room", "larder");
        user.paint("Straw", {6, 2});
        user.paint("Rime", {7, 2});
        user.paint("Player", {5, 2});
        QCOMPARE(user.problems(), "");
        user.press(QKeySequence::Save);
        const std::string text = game.read("playtests/larder.yaml");
        QVERIFY2(text.contains("#....@\"*........#\n") && std::ranges::count(text, '@') == 1,
                 text.c_str());
        game.write("steps.yaml",
                   text +
                       "steps:\n  - move: east\n  - expect: rounds == 2 && holds(7, 2, 'rime')\n");
        QCOMPARE(game.run({"play", ".", "--script", "steps.yaml"}).status, 0);

        user.click("From here");
        QTest::mouseMove(&screenOf(user), user.spot(7, 2));
        QTRY_VERIFY(onScreen(user, "hazard: On staying"));
        QVERIFY(onScreen(user, "Rime")->mapToScene({}).y() <
                onScreen(user, "Flagstones")->mapToScene({}).y());
        const auto colourOfStraw = [&] {
            return screenOf(user).grabWindow().pixel(user.spot(6, 2) + QPoint(-8, 8));
        };
        std::set<QRgb> colours{colourOfStraw()};
        for (const char *overlay : {"Sound", "Movement cost"}) {
            clickOnScreen(user, overlay);
            colours.insert(colourOfStraw());
        }
        QCOMPARE(colours.size(), 3U);
    }

    void whatIsNotKnownStaysEditable()
    {
        const Changed game(templateCalled("terrain"),
                           "world/terrain/cistern/components/-={component: glows, radius: 2}; "
                           "world/weather={wind: 3}");
        Designer user(game.root());
        user.goTo("Cistern");
        user.retype("/components/1/radius", "5");
        user.goTo("Straw");
        user.add("/components", "glows");
        COMPARE_TEXT(user.json("/components/2"), R"({"component":"glows"})");
        user.goTo("Floors and doors");
        user.retype("/weather/wind", "4");
        COMPARE_TEXT(user.json("/weather") + user.json("/terrain/cistern/components/1"),
                     R"({"wind":4}{"component":"glows","radius":5})");
    }
};

LW_TEST(TerrainWindowTest)
#include "TerrainWindowTest.moc"
