#include "support/User.h"
#include "widgets/form/RowWidget.h"
#include "widgets/form/fields/FieldEditor.h"

#include "support/Tester.h"

#include <QQuickItem>
#include <QQuickView>
#include <QTabBar>
#include <QTextBlock>

using namespace lw;
using namespace lw::test;

namespace {

/// A user at the form of one record of a small game.
struct Desk {
    Desk(std::string_view content, const QString &record)
        : user((folder.writeGame(content), folder.root()))
    {
        user.goTo(record);
    }

    std::string text() { return user.textOf("data/test.yaml"); }

    Sandbox folder;
    User user;
};

std::string home(std::string_view fields)
{
    return fmt::format("locations:\n  home:\n    name: Home\n{}", fields);
}
std::string commands(std::string_view list) { return home(fmt::format("    on_enter:\n{}", list)); }
std::string gem(std::string_view fields)
{
    return home(fmt::format("items:\n  gem: {{name: Gem{}}}\n", fields));
}

} // namespace

class FormTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { forgetPreferences(); }
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void aShortFormGrowsAndShrinksBack()
    {
        Desk desk(commands("      - say: Hi\n"), "home");
        desk.user.retype("/on_enter/0/say/who", "sela");
        COMPARE_TEXT(desk.text(),
                     commands("      - say:\n          who: sela\n          text: Hi\n"));
        desk.user.retype("/on_enter/0/say/who", "");
        desk.user.press(Qt::Key_Tab);
        COMPARE_TEXT(desk.text(), commands("      - say: Hi\n"));
    }

    void quotesThatAHalfTypedValueNeededDoNotStay()
    {
        Desk desk(home(""), "home");
        desk.user.retype("/name", "No way out");
        COMPARE_TEXT(desk.text(), "locations:\n  home:\n    name: No way out\n");
    }

    void anOptionalFieldIsWrittenOnlyOnceItHasAValue()
    {
        Desk desk(gem(""), "gem");
        desk.user.click("Add field");
        desk.user.type("short");
        desk.user.press(Qt::Key_Return);
        QVERIFY(desk.user.project().modifiedFiles().empty());
        desk.user.type("G");
        desk.user.retype("/price", "12");
        desk.user.press(Qt::Key_Up);
        COMPARE_TEXT(desk.text(), gem(", short: G, price: 13"));
    }

    void commandsAreAddedNestedCopiedMovedAndRemoved()
    {
        Desk desk(commands("      - say: One\n"), "home");
        User &user = desk.user;
        user.click("Add command");
        user.type("if");
        user.press(Qt::Key_Return);
        user.retype("/on_enter/1/if", "gold > 1");
        user.click("Add command", &user.row("/on_enter/1/then"));
        user.type("say");
        user.press(Qt::Key_Return);
        user.type("Rich");
        const std::string branch = "      - if: gold > 1\n        then:\n          - say: Rich\n";
        COMPARE_TEXT(desk.text(), commands("      - say: One\n" + branch));

        user.click(*user.field("/on_enter/0/say/text").focusProxy());
        user.press(Qt::CTRL | Qt::Key_D);
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Down);
        COMPARE_TEXT(desk.text(), commands("      - say: One\n" + branch + "      - say: One\n"));
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Delete);
        COMPARE_TEXT(desk.text(), commands("      - say: One\n" + branch));
    }

    void draggingReordersAList()
    {
        Desk desk(commands("      - gold: 1  # first\n      - gold: 2\n      - gold: 3\n"), "home");
        QWindow *window = desk.user.window().windowHandle();
        const auto labelOf = [&](const char *pointer) {
            return desk.user.row(pointer).mapTo(&desk.user.window(), QPoint(60, 25));
        };
        const QPoint to = labelOf("/on_enter/2");
        QTest::mousePress(window, Qt::LeftButton, {}, labelOf("/on_enter/0"));
        QTest::mouseMove(window, to);
        QTest::mouseRelease(window, Qt::LeftButton, {}, to);
        COMPARE_TEXT(desk.text(),
                     commands("      - gold: 2\n      - gold: 3\n      - gold: 1  # first\n"));
    }

    void aReferenceIsPickedCreatedAndFollowed()
    {
        Desk desk(commands("      - join: hero\n      - move: home\n"), "home");
        User &user = desk.user;
        user.click("Choose from a list (Alt+Down)", &user.field("/on_enter/0/join"));
        user.type("sel");
        user.press(Qt::Key_Return);
        user.click("Choose from a list (Alt+Down)", &user.field("/on_enter/1/move"));
        user.type("yard");
        user.press(Qt::Key_Return);
        COMPARE_TEXT(desk.text(),
                     commands("      - join: sela\n      - move: yard\n  yard:\n    name: Yard\n"));
        user.click("Go to it (F12)", &user.field("/on_enter/1/move"));
        QCOMPARE(user.page().title(), "Yard");
    }

    void anExpressionIsCompleted()
    {
        Desk desk(commands("      - gold: 1\n"), "home");
        desk.user.retype("/on_enter/0/gold", "");
        desk.user.type("ite");
        desk.user.press(Qt::Key_Return);
        desk.user.type(".r");
        desk.user.press(Qt::Key_Tab);
        COMPARE_TEXT(desk.text(), commands("      - gold: item.rope\n"));
    }

    void aKeyIsRenamedOnSaving()
    {
        Desk desk(commands("      - set: {flag.a: true}\n"), "home");
        desk.user.click(*desk.user.row("/on_enter/0").editors().front()->focusProxy());
        desk.user.press(Qt::Key_End);
        desk.user.type("bc");
        desk.user.press(QKeySequence::Save);
        COMPARE_TEXT(desk.folder.read("data/test.yaml"),
                     commands("      - set: {flag.abc: true}\n"));
    }

    void switchesAndOptionsAreSet()
    {
        Desk desk(home("events:\n  bell: {once: false}\n"), "bell");
        desk.user.click(desk.user.field("/once"));
        desk.user.field("/trigger").setFocus();
        desk.user.press(Qt::Key_Down);
        COMPARE_TEXT(desk.text(), home("events:\n  bell: {once: true, trigger: enter}\n"));
    }

    void undoTakesAWordAtOnceAndShowsItsRecord()
    {
        Desk desk(gem(""), "gem");
        desk.user.press(QKeySequence::Undo);
        desk.user.retype("/name", "Lantern");
        desk.user.goTo("home");
        desk.user.retype("/name", "Hut");
        desk.user.press(QKeySequence::Undo);
        desk.user.press(QKeySequence::Undo);
        COMPARE_TEXT(desk.text(), gem(""));
        QCOMPARE(desk.user.page().title(), "Gem");
        QCOMPARE(QApplication::focusWidget()->property("text"), "Gem");
    }

    void aTypedNumberLandsOnItsOwnRecordOnly()
    {
        Desk desk(gem(", price: 5"), "gem");
        desk.user.retype("/price", "7");
        desk.user.goTo("rope");
        desk.user.press(QKeySequence::Save);
        COMPARE_TEXT(desk.folder.read("data/test.yaml"), gem(", price: 7"));
        QVERIFY(desk.folder.read("data/base.yaml").contains("price: 4"));
    }

    void theWheelChangesNothingAndACommaFollowsTheLanguage()
    {
        QLocale::setDefault(QLocale(QLocale::German));
        Desk desk(commands("      - wait: 5\n      - turn: left\n"), "home");
        for (const char *pointer : {"/on_enter/0/wait/seconds", "/on_enter/1/turn"}) {
            QWidget *input = desk.user.field(pointer).focusProxy();
            input->setFocus();
            QWheelEvent wheel({5, 5}, input->mapToGlobal(QPoint(5, 5)), {}, {0, -120}, {}, {},
                              Qt::NoScrollPhase, false);
            QApplication::sendEvent(input, &wheel);
        }
        QVERIFY(desk.user.project().modifiedFiles().empty());
        desk.user.retype("/on_enter/0/wait/seconds", "2,5");
        QVERIFY(desk.text().contains("wait: 2.5\n"));
    }

    void wrongValuesAreShownMarkedAndLeftAlone()
    {
        const std::string content =
            commands("      - wait: -3\n      - step: many\n      - turn: around\n");
        Desk desk(content, "home");
        for (const auto &[pointer, property, shown] :
             {std::tuple("/on_enter/0/wait/seconds", "text", "-3"),
              {"/on_enter/1/step", "text", "many"},
              {"/on_enter/2/turn", "currentText", "around"}}) {
            QWidget *input = desk.user.field(pointer).focusProxy();
            input->setFocus();
            QCOMPARE(input->property(property), shown);
            QVERIFY(!input->accessibleDescription().isEmpty());
        }
        desk.user.press(Qt::Key_Tab);
        COMPARE_TEXT(desk.text(), content);
    }

    void aCompositionSurvivesACheck()
    {
        Desk desk(commands("      - say: a\n"), "home");
        desk.user.retype("/on_enter/0/say/text", "");
        auto *input = static_cast<QPlainTextEdit *>(QApplication::focusWidget());
        QInputMethodEvent composing("けん", {});
        QApplication::sendEvent(input, &composing);
        desk.user.project().refresh();
        desk.user.settle();
        QCOMPARE(QApplication::focusWidget(), input);
        QCOMPARE(input->document()->firstBlock().layout()->preeditAreaText(), "けん");
        QInputMethodEvent commit;
        commit.setCommitString("剣🗡 {glod}");
        QApplication::sendEvent(input, &commit);
        desk.user.settle();
        COMPARE_TEXT(desk.text(), commands("      - say: 剣🗡 {glod}\n"));
        QCOMPARE(input->extraSelections().back().cursor.selectedText(), "glod");
    }

    void namesAreNeverMarkup()
    {
        Desk desk("locations:\n  home: {name: <b>Ox</b> & co}\n", "home");
        QCOMPARE(desk.user.named<QLabel>("<b>Ox</b> & co").textFormat(), Qt::PlainText);
        QCOMPARE(desk.user.named<QTabBar>("Open records").tabText(0), "<b>Ox</b> && co");
        desk.user.click("From here");
        const auto *screen = screenOf(desk.user).rootObject();
        QVERIFY(onScreen(desk.user, "<b>Ox</b> & co"));
        for (const QObject *item : screen->findChildren<QObject *>())
            QVERIFY(!item->inherits("QQuickText") ||
                    item->property("textFormat").toInt() == Qt::PlainText);
        desk.user.editing().state.setCurrentIndex(1);
        QVERIFY(desk.user.named<QTreeView>("Log")
                    .model()
                    ->index(0, 0)
                    .data(Qt::ToolTipRole)
                    .toString()
                    .contains("&lt;b&gt;Ox"));
    }

    void onlyVisibleRowsAreBuilt()
    {
        std::string list;
        for (int i = 0; i < 2000; ++i)
            list += fmt::format("      - say: Line {}\n", i);
        Desk desk(commands(list), "home");
        desk.user.retype("/on_enter/1999/say/text", "Last");
        QVERIFY(desk.text().ends_with("- say: Last\n"));
        QVERIFY(desk.user.form().findChildren<RowWidget *>().size() < 40);
    }
};

LW_TEST(FormTest)
#include "FormTest.moc"
