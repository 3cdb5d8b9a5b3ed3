#include "document/Writers.h"
#include "project/PlaytestFile.h"
#include "support/Changes.h"
#include "support/Gamer.h"
#include "support/Story.h"

using namespace lw;
using namespace lw::test;

namespace {

constexpr auto yard = R"(locations:
  home:
    background: yard.png
    stage:
      scale: [{at: [0, 700], height: 200}, {at: [0, 300], height: 100}]
      walk: [[[100, 300], [1200, 300], [1200, 700], [100, 700]]]
      blocks: [[[500, 350], [600, 350], [600, 700], [500, 700]]]
      fronts: [{area: [[200, 100], [400, 100], [400, 450], [200, 450]], base: 450}]
      spots:
        start: {at: [300, 650], start: true}
        behind: {at: [300, 400]}
        far: {at: [900, 650]}
      exits: [{to: lane, area: [[1150, 300], [1200, 300], [1200, 700], [1150, 700]]}]
      people: [{id: ox, at: [1000, 400]}]
      things: [{id: trap, name: Trap, trigger: step, area: [[100, 600], [160, 600], [160, 700], [100, 700]], do: [{gold: 5}]}]
    people: [{id: ox, name: Ox, talk: [{say: Hold the line.}], bubbles: [Over here.]}]
    exits: [{to: lane}]
  lane: {name: Lane}
)";

constexpr auto novel = R"(locations:
  home:
    safe: true
    actions: [{label: Listen, do: [{call: tale}]}]
events:
  tale:
    do: [{say: One.}, {set: {var.n: var.n + 1}}, {say: Two.}, {say: Three.}, {choice: [{label: Stay}, {label: Go}]}]
)";

/// What the player did, as a playtest that starts at the title.
std::string playtestOf(const Events &events, const Names &conditions)
{
    Value steps = Value::list();
    for (const Event &event : events) {
        if (event.kind == "action")
            steps.append(Value::map({{event.details["verb"].text(), event.details["arguments"]}}));
    }
    for (const std::string &condition : conditions)
        steps.append(Value::map({{"expect", condition}}));
    return toJson(Value::map({{"version", 1}, {"from", "game:game"}, {"steps", steps}}));
}

} // namespace

class StoryScreensTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { forgetPreferences(); }

    void aTemplateIsWonOnScreenAndItsReplayEndsAlike_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"rpg", "novel", "campaign", "blank"})
            QTest::newRow(name) << name;
    }

    void aTemplateIsWonOnScreenAndItsReplayEndsAlike()
    {
        QFETCH(const QString, name);
        const Sandbox folder;
        QCOMPARE(folder.run({"new", ".", "--template", name}).status, 0);
        COMPARE_TEXT(folder.run({"check", ".", "--format", "json"}).out, "[]\n");
        Gamer gamer(folder.root());
        gamer.click("Play");
        gamer.wait();
        QCOMPARE(gamer.showing(), "title");
        gamer.key(Qt::Key_Return);
        const Playtest win =
            GivenFile::read(folder.root() / "playtests/win.yaml")->toPlaytest().value();
        for (const PlaytestStep &step : win.steps) {
            if (step.verb != "expect")
                gamer.reach(toQt(step.arguments.text()));
        }
        for (gamer.read();
             gamer.showing() == "battle" && gamer.game().outcome() == Outcome::Playing;
             gamer.read())
            gamer.key(Qt::Key_F);
        QVERIFY(gamer.sees("The End"));

        Names conditions{"cleared"};
        for (const char *each : {"gold", "steps", "party.avg_exp", "party.hp_rate", "rand()"})
            conditions.push_back(fmt::format("abs({} - {}) < 0.001", each, gamer.valueOf(each)));
        folder.write("replay.json", playtestOf(gamer.events, conditions));
        const Run replay = folder.run({"play", ".", "--script", "replay.json", "--format", "json"});
        VERIFY_PLAYS(replay);
        std::string onScreen;
        for (const Event &event : gamer.events)
            onScreen += toJsonLine(event) + "\n";
        COMPARE_TEXT(fieldsOf(replay, {"say", "act", "clash_hit"}),
                     fieldsOf({0, onScreen, {}}, {"say", "act", "clash_hit"}));
    }

    void everyPlaceOfTheCorpusOpens()
    {
        NEEDS_CORPUS();
        for (const fs::path &game : corpusGames()) {
            Gamer gamer(game);
            const SharedAnalysis analysis = gamer.project().analysis();
            for (const Record *place : analysis->game()->index->ofKind("location")) {
                for (const std::string &language :
                     game.filename() == "five-banners" ? Names{"en", "ja"} : Names{""}) {
                    VERIFY_RESULT(gamer.editing().player.start(
                        {.fromKind = "location", .fromId = place->id, .language = language}));
                    gamer.wait();
                    gamer.read();
                    QVERIFY2(!gamer.showing().isEmpty() && gamer.colourAt({640, 360}).isValid(),
                             place->id.c_str());
                    QVERIFY(
                        !contains(gamer.events | std::views::transform(&Event::kind), "problem"));
                    QVERIFY(language != "ja" || gamer.sees("ターン終了"));
                }
            }
        }
    }

    void randomKeysBreakNoScreen()
    {
        for (const char *name : {"rpg", "novel", "campaign", "showcase"}) {
            Gamer gamer(templateCalled(name));
            gamer.click("Play");
            gamer.wait();
            Random random(7, 7);
            constexpr std::array keys{
                Qt::Key_Return, Qt::Key_Return, Qt::Key_Return, Qt::Key_Down, Qt::Key_Down,
                Qt::Key_Up,     Qt::Key_Left,   Qt::Key_Escape, Qt::Key_Tab,  Qt::Key_M,
                Qt::Key_Q,      Qt::Key_L,      Qt::Key_X};
            for (int turn = 0; turn < 300; ++turn)
                gamer.key(keys.at(random.below(keys.size())));
            QVERIFY(std::ranges::count(gamer.events, "action", &Event::kind) > 20);
        }
    }

    void everyMenuOpensAndActs()
    {
        Gamer gamer(templateCalled("rpg"));
        gamer.playFrom("shop:stall");
        QVERIFY(gamer.editing().player.act(
            "set",
            yaml("{gold: 500, party.rook: true, actor.tamsin.level: 3, actor.tamsin.hp: 1}")));
        gamer.wait();
        gamer.take("Buy " +
                   toQt(gamer.project().analysis()->findRecord("item:sword").value()->label()) +
                   " (" +
                   toQt(gamer.project()
                            .analysis()
                            ->findRecord("item:sword")
                            .value()
                            ->value["price"]
                            .text()) +
                   " pence)");
        gamer.key(Qt::Key_Escape);
        gamer.key(Qt::Key_Escape);
        for (const char *screen : {"Skills", "Equip", "Status", "Skill tree", "Tactics",
                                   "Formation", "Profiles", "Settings"}) {
            gamer.take(screen);
            for (int depth = 0; depth < 2; ++depth)
                gamer.key(Qt::Key_Return);
            while (!gamer.sees("Formation") || !gamer.sees("Items"))
                gamer.key(Qt::Key_Escape);
        }
        QVERIFY(std::ranges::any_of(gamer.events, [](const Event &each) {
            return each.details["label"].text() == "Muscle 0/3";
        }));
        gamer.take("Items");
        gamer.key(Qt::Key_Return);
        gamer.take("Tamsin");
        COMPARE_TEXT(gamer.valueOf("actor.tamsin.hp > 1 && item.tonic == 1 && item.sword == 1"),
                     "true");
    }

    void aBattleIsFoughtByAimingAtAnEnemy()
    {
        const Story game("troops: {pair: {members: [slime, slime]}}");
        Gamer gamer(game.root());
        gamer.playFrom("troop:pair");
        QCOMPARE(gamer.showing(), "battle");
        gamer.take("Attack");
        gamer.key(Qt::Key_Right);
        gamer.key(Qt::Key_Return);
        QVERIFY(std::ranges::any_of(gamer.events, [](const Event &each) {
            return each.details["text"].text().starts_with("Slime B takes");
        }));
        QVERIFY(gamer.sees("Turn 2"));
    }

    void thePartyWalksRoundWhatBlocksItAndIsHiddenByFronts()
    {
        const Story game(yard);
        game.writePicture("yard.png", 1280, 720, 0x00ff00);
        Gamer gamer(game.root());
        gamer.playFrom("location:home");
        QVERIFY(gamer.colourAt({300, 550}) != QColor(0x00ff00));
        for (const auto &[spot, at] :
             {std::pair("behind", QPointF(300, 400)), {"far", QPointF(900, 650)}}) {
            gamer.clickAt(at);
            QVERIFY(gamer.waitFor([&] { return gamer.valueOf("spot") == spot; }));
            const QQuickItem &doll = *onScreen(gamer, "party");
            QVERIFY(gamer.waitFor([&] { return std::abs(doll.y() + doll.height() - at.y()) < 1; }));
            QCOMPARE(gamer.colourAt(at - QPointF(0, 60)) == QColor(0x00ff00),
                     spot == std::string("behind"));
        }
        gamer.take("Talk: Ox");
        QVERIFY(gamer.sees("Hold the line."));
        gamer.read();
        QTest::keyPress(&screenOf(gamer), Qt::Key_Right);
        QVERIFY(gamer.waitFor([&] { return gamer.valueOf("location") == "lane"; }));
    }

    void aDepthPictureHidesWhoStandsBehindSomethingNear()
    {
        const Story game(replaced(yard, "      scale:", "      depth: depth.png\n      scale:"));
        game.writePicture("yard.png", 1280, 720, 0x00ff00);
        QImage depth(1280, 720, QImage::Format_RGB32);
        depth.fill(Qt::darkGray);
        QPainter(&depth).fillRect(0, 560, 1280, 40, Qt::white);
        depth.convertToFormat(QImage::Format_Grayscale16)
            .save(pathToQt(game.root() / "assets/depth.png"));
        Gamer gamer(game.root());
        gamer.playFrom("location:home");
        QCOMPARE(gamer.colourAt({300, 575}), QColor(0x00ff00));
        QVERIFY(gamer.colourAt({300, 540}) != QColor(0x00ff00));
        gamer.clickAt({130, 650});
        QVERIFY(gamer.waitFor([&] { return gamer.valueOf("gold") == "5"; }));
        gamer.click("Restart");
        gamer.wait();
        QVERIFY(gamer.colourAt({300, 540}) != QColor(0x00ff00));
    }

    void theNamePlatesOfAMapKeepClearOfEachOther()
    {
        const Story game(R"(locations:
  home:
    map:
      picture: land.png
      unknown: named
      points:
        a: {at: [600, 300], to: lane, label: The first place}
        b: {at: [640, 305], to: lane, label: The second place}
        c: {at: [610, 335], to: lane, label: The third place}
      roads: [{between: [a, b]}, {between: [b, c]}]
  lane: {name: Lane}
)");
        Gamer gamer(game.root());
        gamer.playFrom("location:home");
        std::vector<QRectF> plates;
        for (const char *name : {"→ The first place", "→ The second place", "→ The third place"}) {
            const QQuickItem &plate = *onScreen(gamer, name);
            const QRectF area = plate.mapRectToScene(plate.boundingRect());
            QVERIFY(std::ranges::none_of(
                plates, [&](const QRectF &other) { return other.intersects(area); }));
            plates.push_back(area);
        }
        gamer.key(Qt::Key_Down);
        gamer.key(Qt::Key_Return);
        COMPARE_TEXT(gamer.valueOf("steps"), "3");
    }

    void aDungeonShowsItsWallsAndIsWalkedByKeys()
    {
        const Story game(R"(locations:
  home:
    dungeon:
      wall: wall.png
      door: door.png
      floor: '0000ff'
      darkness: 0
      map: S.D
      tiles: {S: {start: true, facing: north}}
)");
        game.writePicture("wall.png", 16, 16, 0xff0000);
        game.writePicture("door.png", 16, 16, 0x00ff00);
        Gamer gamer(game.root());
        gamer.playFrom("location:home");
        QCOMPARE(gamer.colourAt({640, 360}), QColor(0xff0000));
        gamer.key(Qt::Key_Right);
        QCOMPARE(gamer.colourAt({640, 360}), QColor(0x00ff00));
        QCOMPARE(gamer.colourAt({640, 600}), QColor(0x0000ff));
        gamer.key(Qt::Key_Up);
        COMPARE_TEXT(gamer.valueOf("pos.x"), "1");
    }

    void aRegionListsItsOrders()
    {
        Gamer gamer(templateCalled("campaign"));
        gamer.playFrom("region:hushwood");
        gamer.read();
        clickOnScreen(gamer, "Hushwood  160");
        gamer.key(Qt::Key_Return);
        gamer.take("Ida (420)");
        gamer.take("Set out");
        QCOMPARE(std::ranges::find(gamer.events, "order", &Event::kind)->details["target"].text(),
                 "hushwood");
    }

    void aReaderRollsBackHidesAndReadsTheLog()
    {
        const Story game(novel, "ui: {message: novel}");
        Gamer gamer(game.root());
        gamer.playFrom("event:tale");
        gamer.key(Qt::Key_Return);
        gamer.key(Qt::Key_H);
        QVERIFY(!gamer.sees("Two."));
        gamer.key(Qt::Key_Return);
        QVERIFY(gamer.sees("Two.") && !gamer.sees("One."));
        gamer.key(Qt::Key_L);
        QVERIFY(gamer.sees("One."));
        gamer.key(Qt::Key_Escape);
        gamer.key(Qt::Key_Q);
        COMPARE_TEXT(gamer.valueOf("var.n"), "0");
        gamer.key(Qt::Key_L);
        QVERIFY(gamer.sees("One.") && !gamer.sees("Two."));
        gamer.key(Qt::Key_Escape);
        gamer.key(Qt::Key_A);
        QVERIFY(gamer.waitFor([&] { return gamer.sees("Stay"); }));
    }

    void eachWayOfSkippingPassesOnlyWhatWasRead()
    {
        const Story game(novel, "ui: {message: novel}");
        Gamer gamer(game.root());
        for (const Qt::Key way : {Qt::Key_N, Qt::Key_Control}) {
            gamer.playFrom("event:tale");
            QVERIFY(!gamer.sees("Skip scene"));
            QTest::keyPress(&screenOf(gamer), way);
            QVERIFY(
                gamer.waitFor([&] { return gamer.sees(way == Qt::Key_N ? "One." : "Three."); }));
            QTest::qWait(50);
            QTest::keyRelease(&screenOf(gamer), way);
            QVERIFY(gamer.sees(way == Qt::Key_N ? "One." : "Three."));
            gamer.key(Qt::Key_Return);
            gamer.key(Qt::Key_Return);
        }
        for (const Qt::Key way : {Qt::Key_N, Qt::Key_PageDown}) {
            gamer.playFrom("event:tale");
            QVERIFY(gamer.sees("Skip scene"));
            gamer.key(way);
            QVERIFY(gamer.waitFor([&] { return gamer.sees("Stay"); }));
        }
    }

    void savesTheGalleryAndTheLanguageLastBetweenRuns()
    {
        const Sandbox folder(templateCalled("novel"));
        const auto before = folder.contents();
        {
            Gamer gamer(folder.root());
            gamer.playFrom("event:two_tickets");
            gamer.read();
            gamer.click("Play");
            gamer.wait();
            gamer.take("New game");
            gamer.key(Qt::Key_Return);
            clickOnScreen(gamer, "Save");
            gamer.take("Slot 2");
        }
        Gamer gamer(folder.root());
        gamer.click("Play");
        gamer.wait();
        for (const char *entry : {"Gallery", "Scenes", "Two tickets"})
            gamer.take(entry);
        QVERIFY(gamer.sees("The railway does not discuss its passengers."));
        gamer.read();
        gamer.take("Continue");
        gamer.take("Slot 2");
        QVERIFY(gamer.sees("You can put it down now. It won't leave without me."));
        gamer.click("Play");
        gamer.wait();
        gamer.take("Language: English");
        gamer.click("Play");
        gamer.wait();
        QVERIFY(gamer.sees("はじめから"));
        QCOMPARE(folder.contents(), before);
    }

    void twoWindowsKeepEachOthersSaves()
    {
        const Story game(novel, "ui: {message: novel}");
        Gamer reader(game.root());
        reader.playFrom("event:tale");
        {
            Gamer saver(game.root());
            saver.playFrom("location:home");
            for (const char *entry : {"Menu", "Save", "Slot 1"})
                saver.take(entry);
        }
        reader.read();
        reader.click("Play");
        reader.wait();
        QVERIFY(reader.sees("Continue"));
    }

    void aTurnIsShownBlowByBlowUntilItIsHurried()
    {
        const Story game;
        Gamer gamer(game.root());
        gamer.playFrom("troop:slime");
        screenOf(gamer).rootObject()->setProperty("pace", 1000);
        clickOnScreen(gamer, "Attack");
        QVERIFY(gamer.sees("Hero attacks.") && gamer.sees("30/30") && !gamer.sees("Attack"));
        gamer.key(Qt::Key_Escape);
        QVERIFY(gamer.sees("Attack") && !gamer.sees("30/30"));
    }
};

LW_TEST(StoryScreensTest)
#include "StoryScreensTest.moc"
