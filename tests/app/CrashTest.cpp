// These tests kill the real program, which they work through an X server of their own.

#include "support/User.h"

#include <QProcess>

#include <sys/resource.h>

using namespace lw;
using namespace lw::test;

namespace {

/// The editor as a process, with a file open as source.
class RunningEditor {
public:
    RunningEditor(const QString &display, const fs::path &file)
    {
        m_environment.insert("DISPLAY", display);
        m_environment.insert("QT_QPA_PLATFORM", "xcb");
        m_environment.insert("LC_ALL", "C.UTF-8");
        m_process.setProcessEnvironment(m_environment);
        m_process.start(QCoreApplication::applicationDirPath() + "/lorewright", {pathToQt(file)});
        send({"search", "--sync", "--onlyvisible", "--class", "lorewright", "windowfocus",
              "--sync"});
    }

    ~RunningEditor() { kill(); }

    bool send(const QStringList &commands) const
    {
        QProcess tool;
        tool.setProcessEnvironment(m_environment);
        tool.start("xdotool", commands);
        return tool.waitForFinished(60'000) && tool.exitCode() == 0;
    }

    void kill()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    /// From now on the system kills it in the middle of any write that takes a file past `size`.
    void dieWritingPast(rlim_t size)
    {
        for (const auto &[what, limit] :
             {std::pair(RLIMIT_FSIZE, rlimit{size, size}), {RLIMIT_CORE, rlimit{0, 0}}})
            ::prlimit(static_cast<pid_t>(m_process.processId()), what, &limit, nullptr);
    }

    bool hasDied()
    {
        return m_process.waitForFinished(60'000) && m_process.exitStatus() == QProcess::CrashExit;
    }

private:
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
    QProcess m_process;
};

fs::path recoveryFolder()
{
    return fs::path(qgetenv("XDG_DATA_HOME").toStdString()) / "lorewright/recovery";
}

std::size_t journalsWith(std::string_view text)
{
    return static_cast<std::size_t>(
        std::ranges::count_if(listFiles(recoveryFolder()), [text](const std::string &name) {
            return bytesOf(recoveryFolder() / name).contains(text);
        }));
}

/// Opens a project, and answers the offer of recovery. Gives the difference that it showed.
std::pair<std::unique_ptr<User>, QString> reopen(const Sandbox &folder, const QString &answer)
{
    auto user = std::make_unique<User>(fs::path());
    QString shown;
    user->onDialog([&](QWidget &dialog) {
        shown = user->named<QPlainTextEdit>("Difference", &dialog).toPlainText();
        user->named<QAbstractButton>(answer, &dialog).click();
    });
    if (user->window().open(folder.root()))
        user->settle();
    return {std::move(user), shown};
}

} // namespace

class CrashTest : public QObject {
    Q_OBJECT

    QProcess m_server;
    QString m_display;

    /// Types `# Z` at the top of a.yaml, and kills the editor.
    void typeAndDie(const Sandbox &folder)
    {
        RunningEditor editor(m_display, folder.root() / "a.yaml");
        QVERIFY(editor.send({"key", "ctrl+2", "Return", "Up", "numbersign", "space", "Z"}));
        QTRY_COMPARE_WITH_TIMEOUT(journalsWith("\"text\":\"Z\""), 1U, 30'000);
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_server.start("Xvfb", {"-displayfd", "1", "-nolisten", "tcp", "-noreset"});
        QVERIFY(m_server.waitForReadyRead(60'000));
        m_display = ":" + m_server.readLine().trimmed();
    }

    void cleanupTestCase()
    {
        m_server.terminate();
        m_server.waitForFinished();
    }

    void init()
    {
        forgetPreferences();
        fs::remove_all(recoveryFolder());
    }

    void editsSurviveAKillAndAreOfferedWithTheirDifference()
    {
        const Sandbox folder;
        folder.write("a.yaml", "a: 1\n");
        typeAndDie(folder);
        COMPARE_TEXT(folder.read("a.yaml"), "a: 1\n");
        QVERIFY(reopen(folder, "Cancel").second.contains("+ # Z"));
        const auto [user, shown] = reopen(folder, "Restore");
        user->press(QKeySequence::Save);
        COMPARE_TEXT(folder.read("a.yaml"), "# Z\na: 1\n");
        QTRY_COMPARE(journalsWith("version"), 0U);
    }

    void recoveredEditsMergeWithWhatChangedMeanwhile()
    {
        const Sandbox folder;
        folder.write("a.yaml", "a: 1\n");
        typeAndDie(folder);
        folder.write("a.yaml", "a: 2\n");
        COMPARE_TEXT(reopen(folder, "Restore").first->textOf("a.yaml"), "# Z\na: 2\n");
    }

    void aKillInTheMiddleOfASaveLosesNothing()
    {
        const Sandbox folder;
        const std::string large = fmt::format("a: 1\n# {:x>100000}\n", "");
        folder.write("a.yaml", "a: 1\n");
        folder.write("b.yaml", large);
        RunningEditor editor(m_display, folder.root() / "a.yaml");
        QVERIFY(editor.send({"key", "ctrl+2", "Return", "Up", "numbersign", "Z", "ctrl+0", "b",
                             "period", "Return", "Return", "Up", "numbersign", "Z"}));
        QTRY_COMPARE_WITH_TIMEOUT(journalsWith("\"text\":\"Z\""), 2U, 30'000);
        editor.dieWritingPast(50'000);
        QVERIFY(editor.send({"key", "ctrl+s"}));
        QVERIFY(editor.hasDied());
        QCOMPARE(folder.contents(),
                 (std::map<std::string, std::string>{{"a.yaml", "#Z\na: 1\n"}, {"b.yaml", large}}));
        COMPARE_TEXT(reopen(folder, "Restore").first->textOf("b.yaml"), "#Z\n" + large);
    }

    void theEditsOfARunningEditorAreNotOffered()
    {
        const Sandbox folder;
        folder.write("a.yaml", "a: 1\n");
        const RunningEditor editor(m_display, folder.root() / "a.yaml");
        QVERIFY(editor.send({"key", "ctrl+2", "Z"}));
        QTRY_COMPARE_WITH_TIMEOUT(journalsWith("\"text\":\"Z\""), 1U, 30'000);
        User user(folder.root());
        QVERIFY(user.editing().journal.leftBehind().empty());
    }
};

LW_TEST(CrashTest)
#include "CrashTest.moc"
