#include "document/Value.h"
#include "support/Test.h"

#include <QStringEncoder>

#include <sys/stat.h>

using namespace lw;
using namespace lw::test;

namespace {

std::string inUtf16(std::string_view text, QStringConverter::Encoding order)
{
    return QByteArray(QStringEncoder(order, QStringConverter::Flag::WriteBom)(toQt(text)))
        .toStdString();
}

/// Checks a file that must be refused and left alone, and gives the report.
std::string refusalOf(const std::string &name, const std::string &bytes)
{
    const Sandbox folder;
    folder.write(name, bytes);
    const Run run = folder.run({"check", toQt(name)});
    const bool isLeftAlone =
        folder.run({"set", toQt(name), "/a", "1"}).status == 1 && folder.read(name) == bytes;
    return run.status == 1 && isLeftAlone ? run.out : "It was not refused.";
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFileIsSavedAsItCame()
    {
        const std::vector<std::function<std::string(std::string)>> ways{
            [](const std::string &text) { return "\xEF\xBB\xBF" + text; },
            [](const std::string &text) { return replaced(text, "\n", "\r\n"); },
            [](const std::string &text) { return inUtf16(text, QStringConverter::Utf16LE); },
            [](const std::string &text) {
                return inUtf16(replaced(text, "\n", "\r\n"), QStringConverter::Utf16BE);
            },
            [](const std::string &text) { return std::string(trimmedRight(text)); }};
        for (const auto &[name, before, after] :
             {std::tuple("mé nu/剣.yml", "a: 剣\nb:\t1\n", "a: 剣\nb:\t2\n"),
              {"A B.JSON", "{\n\t\"a\": \"剣\",\n\t\"b\": 1\n}\n",
               "{\n\t\"a\": \"剣\",\n\t\"b\": 2\n}\n"}}) {
            for (const auto &way : ways) {
                const Sandbox folder;
                folder.write(name, way(before));
                COMPARE_TEXT(folder.run({"get", name, "/a"}).out, "\"剣\"\n");
                COMPARE_TEXT(folder.run({"check", "."}).out, "");
                QCOMPARE(folder.run({"set", name, "/b", "2"}).status, 0);
                QVERIFY(folder.read(name) == way(after));
            }
        }
    }

    void whatTheGameWouldChokeOnIsWarnedOf()
    {
        const Sandbox folder(example());
        folder.write("game.yaml", "\xEF\xBB\xBF" + folder.read("game.yaml"));
        folder.write("data/cast.yaml",
                     inUtf16(folder.read("data/cast.yaml"), QStringConverter::Utf16LE));
        const Run run = folder.run({"check", "."});
        QCOMPARE(run.status, 0);
        QVERIFY(run.out.contains("byte order mark") && run.out.contains("UTF-16"));
    }

    void whatCannotBeReadIsNamedAndNeverRewritten()
    {
        QVERIFY(refusalOf("a.yaml", "a: caf\xE9\n").contains("neither UTF-8"));
        QVERIFY(refusalOf("a.yaml", "<<<<<<< HEAD\na: 1\n=======\na: 2\n>>>>>>> b\n")
                    .contains("conflict"));
        QVERIFY(refusalOf("a.yaml", "a:\n\tb: 1\n").contains("tab"));
        QVERIFY(refusalOf("a.yaml", "z:\n  a:\u00A01\n  b: 2\n").contains("no-break space"));
        QVERIFY(refusalOf("a.json", "```json\n{}\n```\n").contains("Markdown"));
        QVERIFY(refusalOf("a.json", "{\"a\": NaN}").contains("NaN"));
        QVERIFY(refusalOf("a.yaml", "a: 1\rb: 2\r").contains("carriage return"));
        QVERIFY(refusalOf("a.json", "{\"a\": 1,\n\"a\": 2}")
                    .contains("a.json:2:1: error: \"a\" is written twice in the same place. The "
                              "first is on line 1."));
    }

    void limitsAreRefusedByName()
    {
        QVERIFY(refusalOf("a.json", fmt::format("{0:[>201}{0:]>201}", "")).contains("200"));
        QVERIFY(refusalOf("a.yaml", fmt::format("{0:[>200000}", "")).contains("[limit]"));
        QVERIFY(refusalOf("a.yaml", "a: &a [*a]\n").contains("inside its own anchor"));
        std::string laughs = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
        for (int i = 1; i < 12; ++i)
            laughs += fmt::format(
                "a{0}: &a{0} [*a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}]\n", i, i - 1);
        QVERIFY(refusalOf("a.yaml", laughs).contains("a million"));

        const Sandbox folder;
        folder.write("a.json", "");
        fs::resize_file(folder.root() / "a.json", 65U << 20U);
        QVERIFY(folder.run({"check", "."}).out.contains("64 MB"));
    }

    void aPictureOrADungeonPastItsLimitIsNamed()
    {
        const Sandbox folder;
        folder.writeGame(fmt::format("locations:\n  home: {{background: wide.png}}\n  cave: "
                                     "{{dungeon: {{map: \"#S{0:#>1030}\"}}}}\n",
                                     ""));
        folder.write("assets/wide.png", "");
        QVERIFY(QImage(16'385, 1, QImage::Format_Mono)
                    .save(pathToQt(folder.root() / "assets/wide.png")));
        const std::string report = folder.run({"check", "."}).out;
        QVERIFY2(report.contains("16,384") && report.contains("1,024"), report.c_str());
    }

    void aLoopOfLinksIsNamedAndTheRestIsChecked()
    {
        const Sandbox folder;
        folder.write("data/a.json", "{");
        fs::create_directory_symlink("..", folder.root() / "data/up");
        fs::create_symlink("b.json", folder.root() / "data/b.json");
        const std::string report = folder.run({"check", "."}).out;
        QCOMPARE(split(trimmed(report), '\n').size(), 2U);
        QVERIFY2(report.contains("data/b.json:1:1: error") && report.contains("symbolic links"),
                 report.c_str());
    }

    void aLinkAndAModeSurviveASave()
    {
        const Sandbox folder;
        folder.write("real/a.yaml", "a: 1\n");
        fs::permissions(folder.root() / "real/a.yaml", static_cast<fs::perms>(0664));
        fs::create_symlink("real/a.yaml", folder.root() / "link.yaml");
        QCOMPARE(folder.run({"set", "link.yaml", "/a", "2"}).status, 0);
        QVERIFY(fs::is_symlink(folder.root() / "link.yaml"));
        COMPARE_TEXT(folder.read("real/a.yaml"), "a: 2\n");
        QCOMPARE(fs::status(folder.root() / "real/a.yaml").permissions(),
                 static_cast<fs::perms>(0664));
    }

    void aSchemaThatIsAPipeIsNotWaitedFor()
    {
        const Sandbox folder;
        folder.write("a.json", "{\"$schema\": \"pipe\"}");
        QCOMPARE(::mkfifo((folder.root() / "pipe").c_str(), 0600), 0);
        QVERIFY(folder.run({"check", "a.json"}).out.contains("not an ordinary file"));
    }
};

LW_TEST(FilesTest)
#include "FilesTest.moc"
