#include "support/Tester.h"
#include "widgets/form/RowWidget.h"
#include "widgets/form/fields/FieldEditor.h"
#include "widgets/preview/GameScreen.h"

using namespace lw;
using namespace lw::test;

namespace {

constexpr const char *harbour = "data/harbour.yaml";

bool says(QWidget &widget, const QString &text)
{
    return std::ranges::any_of(widget.findChildren<QLabel *>(), [&](const QLabel *label) {
        return label->isVisible() && label->text().contains(text);
    });
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { forgetPreferences(); }

    void aWriterChangesALineMendsItPlaysItAndSaves()
    {
        const Sandbox folder(example());
        auto expected = folder.contents();
        User user(folder.root());
        user.clickEntry("Content", "Events");
        user.clickEntry("Content", "dusk");

        user.retype("/do/1/say/text", "I have {glod} pence. Where is Odo?");
        QVERIFY(user.field("/do/1/say/text")
                    .focusProxy()
                    ->accessibleDescription()
                    .contains("Did you mean \"gold\""));
        QCOMPARE(user.named<QTreeView>("Problems").model()->rowCount(), 1);
        user.click("Change to \"gold\"");
        QVERIFY(user.field("/do/1/say/text").focusProxy()->accessibleDescription().isEmpty());
        QVERIFY(says(user.editing().problems, "No problems"));

        user.press(Qt::Key_F6);
        QVERIFY(onScreen(user, "I have 6 pence. Where is Odo?"));
        QCOMPARE(folder.contents(), expected);

        user.press(QKeySequence::Save);
        expected[harbour] = replaced(expected[harbour], "Father's is one of them. Where is Odo?",
                                     "\"I have {gold} pence. Where is Odo?\"");
        QCOMPARE(folder.contents(), expected);
        QVERIFY(!user.window().isWindowModified());
    }

    void thePreviewPlaysFromTheOpenPlaceByMouseAndKeys()
    {
        User user(example());
        user.goTo("inn");
        user.editing().preview.showStills();
        user.click("From here");
        const QQuickItem *entry = onScreen(user, "Talk: Odo");
        QVERIFY(entry);
        QTest::mouseClick(&screenOf(user), Qt::LeftButton, {}, entry->mapToScene({5, 5}).toPoint());
        for (const Qt::Key key :
             {Qt::Key_Space, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return, Qt::Key_Return}) {
            user.settle();
            QTest::keyClick(&screenOf(user), key);
        }
        user.settle();
        const QAbstractItemModel &state = *user.named<QTreeView>("State").model();
        for (const char *name : {"Tower key", "has_promised"})
            QCOMPARE(
                state.match(state.index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchRecursive).size(),
                1);
    }

    void showingEveryRecordChangesNoByte()
    {
        NEEDS_CORPUS();
        for (const fs::path &game : corpusGames()) {
            const Sandbox folder(game);
            const auto before = folder.contents();
            User user(folder.root());
            const SharedAnalysis analysis = user.project().analysis();
            for (const FileAnalysis &file : analysis->game()->files) {
                for (const Record &record : file.outline->records) {
                    if (analysis->recordAround(record.file(), record.path) != &record)
                        continue;
                    user.editing().workspace.open({record.file(), record.path})->setFocus();
                    QVERIFY2(!user.form().rows().empty(), record.id.c_str());
                    do
                        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
                    while (user.form().isAncestorOf(QApplication::focusWidget()));
                    user.editing().workspace.closeCurrent();
                }
            }
            QVERIFY(!user.project().history().undoable());
            user.press(QKeySequence::Save);
            QCOMPARE(folder.contents(), before);
        }
    }

    void aProblemLeadsToItsFieldAndOffersItsFix()
    {
        const Sandbox folder(example());
        const std::string good = folder.read(harbour);
        folder.write(harbour, replaced(good, "to: lamp_room", "to: lamp_rom"));
        User user(folder.root());
        user.clickEntry("Problems", "There is no place");
        QCOMPARE(user.page().title(), "The Causeway");
        QCOMPARE(QApplication::focusWidget()->property("text"), "lamp_rom");
        user.clickEntry("Problems", "Change to");
        COMPARE_TEXT(user.textOf(harbour), good);
    }

    void formAndSourceShareTextAndSelection()
    {
        User user(example());
        user.goTo("quay");
        user.click("Show both");
        auto &source = user.named<QPlainTextEdit>("Source");
        user.retype("/name", "The Pier");
        QVERIFY(source.toPlainText().contains("name: The Pier"));
        user.click(*user.field("/exits/0/label").focusProxy());
        QCOMPARE(source.textCursor().selectedText(), "Into the Drowned Bell");
        source.setFocus();
        user.type("Indoors");
        QCOMPARE(user.field("/exits/0/label").focusProxy()->property("plainText"), "Indoors");
    }

    void aFileThatDoesNotParseKeepsItsFormReadOnly()
    {
        User user(example());
        user.goTo("quay");
        user.click("Show both");
        user.click(*user.field("/name").focusProxy());
        user.named<QPlainTextEdit>("Source").setFocus();
        user.type("[");
        QVERIFY(says(user.page(), "read-only"));
        QVERIFY(!user.field("/name").isEnabled());
        user.press(QKeySequence::Undo);
        QVERIFY(user.field("/name").isEnabled());
        QVERIFY(user.project().modifiedFiles().empty());
    }

    void typingInTheSourceKeepsEveryOtherByte()
    {
        const Sandbox folder;
        folder.write("a.yaml", "\xEF\xBB\xBFk: 🗡\u00a0x\r\nb: \"\u2029\"\nc: one One\r\n");
        User user(folder.root() / "a.yaml");
        user.page().setFocus();
        user.press(Qt::Key_End);
        user.press(Qt::Key_Return);
        user.type("z: 剣");
        user.press(Qt::CTRL | Qt::Key_H);
        user.type("one");
        user.press(Qt::Key_Tab);
        user.named<QLineEdit>("Replace with").setText("two");
        user.click("Replace all");
        user.press(QKeySequence::Save);
        COMPARE_TEXT(folder.read("a.yaml"),
                     "\xEF\xBB\xBFk: 🗡\u00a0x\r\nz: 剣\r\nb: \"\u2029\"\nc: two two\r\n");
        user.page().setFocus();
        user.press(QKeySequence::Undo);
        QVERIFY(user.named<QPlainTextEdit>("Source").toPlainText().endsWith("c: one One\n"));
    }

    void recordsAreAddedCopiedAndDeleted()
    {
        User user(example());
        const std::string before = user.textOf(harbour);
        user.onDialog([&](QWidget &) {
            user.type("cellar");
            user.press(Qt::Key_Return);
        });
        user.click("New record");
        user.type("place");
        user.press(Qt::Key_Return);
        QCOMPARE(user.page().title(), "Cellar");
        QVERIFY(user.project().analysis()->diagnostics.empty());

        user.answer("Create");
        user.editing().records.duplicate(Address(user.page().address()));
        QVERIFY(user.textOf(harbour).contains("  cellar_2:"));
        for (int i = 0; i < 2; ++i) {
            user.settle();
            user.clickEntry("Content", "Cellar");
            user.press(Qt::Key_Delete);
        }
        COMPARE_TEXT(user.textOf(harbour), before);
    }

    void closingWithChangesAsks()
    {
        const Sandbox folder(example());
        User user(folder.root());
        user.goTo("quay");
        user.retype("/name", "Pier");
        user.answer("Cancel");
        QVERIFY(!user.window().close());
        user.answer("Save");
        QVERIFY(user.window().close());
        QVERIFY(folder.read(harbour).contains("name: Pier"));
    }

    void recentProjectsAndTabsAreRemembered()
    {
        {
            User user(example());
            user.goTo("inn");
            user.click("Show both");
            user.window().close();
        }
        User user({});
        user.click("lamplight");
        QCOMPARE(user.page().title(), "The Drowned Bell");
        QCOMPARE(user.page().view(), View::Both);
    }

    void theWelcomePageOffersTheExample()
    {
        User user({});
        user.click("Try the example");
        QVERIFY(user.project().isGame());
        QVERIFY(user.project().analysis()->diagnostics.empty());
    }

    void aFolderThatIsNoGameSaysSoAndOpensItsFiles()
    {
        const Sandbox folder;
        folder.write("notes.json", "{\"a\": 1}");
        User user(folder.root());
        QVERIFY(says(user.window(), "game.yaml"));
        user.clickEntry("Files", "notes.json");
        QCOMPARE(user.named<QPlainTextEdit>("Source").toPlainText(), "{\"a\": 1}");
    }
};

LW_TEST(WindowTest)
#include "WindowTest.moc"
