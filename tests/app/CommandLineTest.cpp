#include "document/Value.h"
#include "support/Test.h"

using namespace lw;
using namespace lw::test;

class CommandLineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void valuesAreReadAndChangedInPlace()
    {
        const Sandbox folder;
        folder.write("a.yaml", "base: &b {hp: 3}  # shared\nwolf: {<<: *b}\nlist: [x]\n");
        COMPARE_TEXT(folder.run({"get", "a.yaml", "/wolf"}).out, "{\n  \"hp\": 3\n}\n");
        QCOMPARE(folder.run({"set", "a.yaml", "/base/hp", "-4"}).status, 0);
        QCOMPARE(folder.run({"set", "a.yaml", "/list/-", "\"z\""}).status, 0);
        QCOMPARE(folder.run({"insert", "a.yaml", "/list/0", "[1]"}).status, 0);
        QCOMPARE(folder.run({"remove", "a.yaml", "/list/1"}).status, 0);
        COMPARE_TEXT(folder.read("a.yaml"),
                     "base: &b {hp: -4}  # shared\nwolf: {<<: *b}\nlist: [[1], z]\n");
    }

    void aRefusedEditLeavesTheFileAlone()
    {
        const Sandbox folder;
        folder.write("a.json", "{\"a\": [1]}");
        folder.write("broken.json", "{\n\"a\": }");
        const auto before = folder.contents();
        QCOMPARE(folder.run({"set", "a.json", "/b/c", "1"}).status, 1);
        QCOMPARE(folder.run({"remove", "a.json", "/a/1"}).status, 1);
        QCOMPARE(folder.run({"set", "a.json", "/a", "1", "--document", "1"}).status, 1);
        QCOMPARE(folder.run({"set", "a.json", "/a", "word"}).status, 2);
        QCOMPARE(folder.run({"set", "a.json", "a", "1"}).status, 2);
        QVERIFY(folder.run({"set", "broken.json", "/a", "1"}).err.starts_with("broken.json:2:"));
        QCOMPARE(folder.contents(), before);
    }

    void checkReportsInTextAndJson()
    {
        const Sandbox folder;
        folder.writeGame("locations:\n  home: {name: 剣, exits: [{to: hoem}]}\n");
        const Run text = folder.run({"check", "."});
        QCOMPARE(text.status, 1);
        COMPARE_TEXT(text.out, "data/test.yaml:2:32: error: There is no place called \"hoem\". Did "
                               "you mean \"home\"? [unknown-reference]\n");
        const Value found =
            Value::fromJson(folder.run({"check", ".", "--format", "json"}).out).value()["0"];
        COMPARE_TEXT(found["path"].text(), "/locations/home/exits/0/to");
        COMPARE_TEXT(found["col"].text(), "32");
    }

    void warningsAreNoFailure()
    {
        const Sandbox folder;
        folder.writeGame("locations: {home: {on_enter: [{set: {flag.x: true}}]}}\n");
        const Run run = folder.run({"check", "."});
        QVERIFY(run.out.contains("warning"));
        QCOMPARE(run.status, 0);
    }

    void aFileIsCheckedInItsProject()
    {
        const Sandbox folder;
        folder.writeGame("locations: {home: {on_enter: [{join: sela}]}}\n");
        folder.write("data/other.yaml", "events: {e: {do: [{move: nowhere}]}}\n");
        QCOMPARE(folder.run({"check", "data/test.yaml"}).status, 0);
        QCOMPARE(folder.run({"check", "data/other.yaml"}).status, 1);
    }

    void aUnionGivesOneMessageFromTheBranchMeant()
    {
        const Sandbox folder;
        folder.write("s.json", R"({"items": {"oneOf": [
            {"properties": {"kind": {"const": "heal"}, "hp": {"type": "integer"}}, "required": ["kind", "hp"]},
            {"properties": {"kind": {"const": "give"}, "item": {"type": "string"}}, "required": ["kind", "item"]}]}})");
        folder.write("a.yaml", "- {kind: heal, hp: 1}\n- {kind: give, item: 5}\n");
        const Run run = folder.run({"check", "--schema", "s.json", "a.yaml"});
        QCOMPARE(split(trimmed(run.out), '\n').size(), 1U);
        QVERIFY2(run.out.starts_with("a.yaml:2:22: error: \"item\""), run.out.c_str());
    }

    void evalPrintsText()
    {
        const Sandbox folder(example());
        COMPARE_TEXT(folder.run({"eval", "-1 % 3"}).out, "2\n");
        COMPARE_TEXT(folder.run({"eval", "gold + actor.wren.mhp", "--project", "."}).out, "30\n");
        QCOMPARE(folder.run({"eval", "1 +"}).status, 1);
    }

    void shotsNeedNoDisplay()
    {
        const Sandbox folder(example());
        for (const char *view : {"form", "source", "play", "window"}) {
            const Run run = folder.run({"shot", ".", "--open", "location:inn", "--view", view,
                                        "--out", "shot.png", "--size", "1000x700"});
            COMPARE_TEXT(run.err, "");
            const QImage image(pathToQt(folder.root() / "shot.png"));
            QCOMPARE(image.size(), QSize(1000, 700));
            QVERIFY2(image.convertToFormat(QImage::Format_Indexed8).colorCount() > 30, view);
        }
        QVERIFY(folder.run({"shot", ".", "--open", "location:in", "--out", "x.png"})
                    .err.contains("Did you mean \"inn\""));
    }

    void badUsageExitsWithTwo()
    {
        const Sandbox folder;
        for (const QStringList &arguments : {QStringList{"chek", "."},
                                             {"check"},
                                             {"check", "absent"},
                                             {"check", ".", "--format", "xml"},
                                             {"play", ".", "--auto", "-1"}})
            QCOMPARE(folder.run(arguments).status, 2);
    }

    void theEditorSaysThatItNeedsADisplay()
    {
        QVERIFY(Sandbox().run({"."}).err.contains("no display"));
    }
};

LW_TEST(CommandLineTest)
#include "CommandLineTest.moc"
