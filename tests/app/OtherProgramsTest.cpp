#include "families/Families.h"
#include "support/User.h"
#include "widgets/form/fields/FieldEditor.h"

#include <QProcess>
#include <QSignalSpy>

#include <csignal>
#include <sys/resource.h>

using namespace lw;
using namespace lw::test;

namespace {

constexpr const char *harbour = "data/harbour.yaml";

/// Changes a file as most editors do, by writing another and renaming it.
void change(const Sandbox &folder, const std::string &file, std::string_view what,
            std::string_view with)
{
    folder.write("swap", replaced(folder.read(file), what, with));
    fs::rename(folder.root() / "swap", folder.root() / file);
}

bool git(const Sandbox &folder, const QStringList &arguments)
{
    return QProcess::execute("git",
                             QStringList{"-C", pathToQt(folder.root()), "-c", "user.name=Test",
                                         "-c", "user.email=test@example.invalid"} +
                                 arguments) == 0;
}

bool commit(const Sandbox &folder)
{
    return git(folder, {"init", "-q"}) && git(folder, {"add", "."}) &&
           git(folder, {"commit", "-qm", "All"});
}

} // namespace

class OtherProgramsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { forgetPreferences(); }

    void theirChangesAreMergedAgainAndAgain()
    {
        const Sandbox folder(example());
        User user(folder.root());
        user.goTo("quay");
        user.retype("/name", "Pier");
        for (const auto &[what, with] :
             {std::pair("Wet stone", "Dry stone"), {"Dry stone", "Hot stone"}}) {
            change(folder, harbour, what, with);
            QTRY_VERIFY(user.textOf(harbour).contains(with));
        }
        QVERIFY(user.field("/name").hasFocus());
        user.press(QKeySequence::Save);
        QVERIFY(folder.read(harbour).contains("name: Pier\n    desc: Hot stone"));
    }

    void aTrueConflictShowsBothSides()
    {
        const Sandbox folder(example());
        User user(folder.root());
        user.goTo("quay");
        user.retype("/name", "Pier");
        user.retype("/desc", "Quiet.");
        change(folder, harbour, "The Quay", "Wharf");
        user.onDialog([&](QWidget &dialog) {
            QVERIFY(user.named<QLabel>("Pier", &dialog).isVisible() &&
                    user.named<QLabel>("Wharf", &dialog).isVisible());
            user.named<QAbstractButton>("Theirs", &dialog).click();
            user.click("Keep these", &dialog);
        });
        user.press(QKeySequence::Save);
        QVERIFY(folder.read(harbour).contains("name: Wharf\n    desc: Quiet.\n"));
    }

    void aFileThatIsBeingWrittenShowsNoErrors()
    {
        const Sandbox folder(example());
        User user(folder.root());
        std::size_t mostProblems = 0;
        connect(&user.project(), &Project::analysisChanged, this, [&] {
            mostProblems = std::max(mostProblems, user.project().analysis()->diagnostics.size());
        });
        const std::string text = replaced(folder.read(harbour), "The Quay", "Wharf");
        folder.write(harbour, "");
        // The watcher asks this when it wakes to the empty file.
        int wakings = 0;
        user.editing().watcher.isBusy = [&] { return ++wakings < 0; };
        QTRY_VERIFY(wakings >= 2);
        folder.write(harbour, text);
        QTRY_VERIFY(user.textOf(harbour) == text);
        user.settle();
        QCOMPARE(mostProblems, 0U);
    }

    void newRenamedAndDeletedFilesAreNoticed()
    {
        const Sandbox folder(example());
        User user(folder.root());
        user.goTo("quay");
        user.retype("/name", "Pier");
        fs::rename(folder.root() / harbour, folder.root() / "data/port.yaml");
        QTRY_VERIFY(user.page().address().file == "data/port.yaml");
        QVERIFY(user.textOf("data/port.yaml").contains("name: Pier"));

        folder.write("data/deep/new.yaml", "events: {fresh: {do: []}}\n");
        QTRY_VERIFY(user.project().analysis()->findRecord("event:fresh").has_value());
        fs::remove(folder.root() / "data/deep/new.yaml");
        fs::remove(folder.root() / "assets/places/inn.png");
        QTRY_COMPARE(user.project().analysis()->diagnostics.size(), 1U);
        QVERIFY(!user.project().analysis()->findRecord("event:fresh"));
    }

    void aDeletedFileKeepsItsEdits()
    {
        const Sandbox folder(example());
        User user(folder.root());
        user.goTo("quay");
        user.retype("/name", "Pier");
        fs::remove_all(folder.root() / "data");
        user.project().refresh();
        user.press(QKeySequence::Save);
        QVERIFY(folder.read(harbour).contains("name: Pier"));
    }

    void aCheckoutOfManyFilesIsTakenInAtOnce()
    {
        const Sandbox folder;
        for (const char *value : {"1", "2"}) {
            for (int i = 0; i < 300; ++i)
                folder.write(fmt::format("data/{}.json", i), value);
            QVERIFY(commit(folder));
        }
        User user(folder.root());
        QVERIFY(git(folder, {"checkout", "-q", "HEAD~"}));
        QTRY_VERIFY(std::ranges::all_of(std::views::iota(0, 300), [&](int i) {
            return user.textOf(fmt::format("data/{}.json", i)) == "1";
        }));
        QVERIFY(user.project().modifiedFiles().empty());
    }

    void aTabKeepsItsRecordWhenTheListShifts()
    {
        const Sandbox folder;
        folder.write("lorewright.yaml",
                     "content: [{files: a.yaml, records: {kind: item, at: '/*', id: id}}]\n");
        folder.write("a.yaml", "- {id: rope}\n");
        User user(folder.root());
        user.goTo("rope");
        folder.write("a.yaml", "- {id: axe}\n- {id: rope}\n");
        user.project().refresh();
        user.settle();
        QCOMPARE(user.page().title(), "rope");
    }

    void twoWindowsDoNotOverwriteEachOther()
    {
        const Sandbox folder;
        folder.write("a.yaml", "a: 1\nb: 1\n");
        const auto first = std::move(*Project::open(folder.root(), allFamilies()));
        const auto second = std::move(*Project::open(folder.root(), allFamilies()));
        VERIFY_RESULT(first->apply({"Edit", "a.yaml"}, {Edit::set({"a"}, 2)}));
        VERIFY_RESULT(second->apply({"Edit", "a.yaml"}, {Edit::set({"b"}, 3)}));
        VERIFY_RESULT(first->save("a.yaml"));
        VERIFY_RESULT(second->save("a.yaml"));
        VERIFY_RESULT(first->apply({"Edit", "a.yaml"}, {Edit::set({"b"}, 4)}));
        QVERIFY(!first->save("a.yaml"));
        COMPARE_TEXT(folder.read("a.yaml"), "a: 2\nb: 3\n");
    }

    void aFileThatCannotBeWrittenStopsNoOther()
    {
        const Sandbox folder;
        const std::string large = fmt::format("a: 1\n# {:x>9000}\n", "");
        for (const auto &[name, text] :
             {std::pair("a.yaml", "a: 1\n"), {"b.yaml", large.c_str()}, {"c.yaml", "a: 1\n"}})
            folder.write(name, text);
        User user(folder.root());
        for (const char *name : {"a.yaml", "b.yaml", "c.yaml"})
            VERIFY_RESULT(user.project().apply({"Edit", name}, {Edit::set({"a"}, 2)}));
        QString reason;
        rlimit usual{};
        ::getrlimit(RLIMIT_FSIZE, &usual);
        user.onDialog([&](QWidget &dialog) {
            ::setrlimit(RLIMIT_FSIZE, &usual);
            reason = dialog.findChildren<QLabel *>().back()->text();
            dialog.close();
        });
        // As on a disk with little room left.
        const rlimit tight{4096, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        ::setrlimit(RLIMIT_FSIZE, &tight);
        user.press(QKeySequence::Save);
        ::setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY2(reason.contains("b.yaml"), qPrintable(reason));
        QCOMPARE(user.project().modifiedFiles(), Names{"b.yaml"});
        QCOMPARE(folder.contents(),
                 (std::map<std::string, std::string>{
                     {"a.yaml", "a: 2\n"}, {"b.yaml", large}, {"c.yaml", "a: 2\n"}}));
    }

    void aChangedRecordIsMarkedShownAndReverted()
    {
        const Sandbox folder(example());
        QVERIFY(commit(folder));
        change(folder, harbour, "The Causeway", "The Bar");
        const std::string before = folder.read(harbour);
        User user(folder.root());
        user.goTo("quay");
        user.retype("/name", "Pier");
        user.editing().changes.finish();
        QVERIFY(!user.editing().changes.isChanged({harbour, {"locations", "inn"}}));
        user.onDialog([&](QWidget &dialog) {
            QVERIFY(user.named<QPlainTextEdit>("Difference", &dialog)
                        .toPlainText()
                        .contains("−     name: The Quay\n+     name: Pier\n"));
            user.click("Revert", &dialog);
        });
        user.settle();
        user.click("Changed");
        COMPARE_TEXT(user.textOf(harbour), before);
    }

    void aDeletedFileGoesToTheTrash()
    {
        const Sandbox folder;
        folder.write("old.yaml", "a: 1\n");
        User user(folder.root());
        user.clickEntry("Files", "old.yaml");
        user.answer("Move to the trash");
        user.press(Qt::Key_Delete);
        QVERIFY(folder.contents().empty());
        COMPARE_TEXT(
            bytesOf(fs::path(qgetenv("XDG_DATA_HOME").toStdString()) / "Trash/files/old.yaml"),
            "a: 1\n");
    }

    void noFileIsCreatedOutsideTheProject()
    {
        const Sandbox folder;
        folder.write("project/a.yaml", "");
        fs::create_directory_symlink("..", folder.root() / "project/schemas");
        const auto project = std::move(*Project::open(folder.root() / "project", allFamilies()));
        QVERIFY(!project->createFile("../b.yaml", "") &&
                !project->createFile("schemas/b.yaml", ""));
    }
};

LW_TEST(OtherProgramsTest)
#include "OtherProgramsTest.moc"
