#include "document/Edit.h"
#include "document/Writers.h"
#include "support/Test.h"

using namespace lw;

namespace {

Path at(std::string_view pointer) { return *Path::fromPointer(pointer); }
Edit set(std::string_view pointer, std::string_view json)
{
    return Edit::set(at(pointer), *Value::fromJson(json));
}
Edit insert(std::string_view pointer, std::string_view json)
{
    return Edit::insert(at(pointer), *Value::fromJson(json));
}
Edit drop(std::string_view pointer) { return Edit::remove(at(pointer)); }

/// The text after the edits, or the reason for refusing one.
std::string edited(Format format, std::string text, const std::vector<Edit> &edits)
{
    const ParseResult parsed = Tree::parse(std::move(text), format);
    if (!parsed)
        return parsed.error().message;
    SharedTree tree = *parsed;
    for (const Edit &edit : edits) {
        const auto spliced = spliceEdit(tree, edit);
        if (!spliced)
            return spliced.error();
        tree = spliced->tree;
    }
    return std::string(tree->text());
}

std::string yaml(std::string text, const std::vector<Edit> &edits)
{
    return edited(Format::Yaml, std::move(text), edits);
}
std::string json(std::string text, const std::vector<Edit> &edits)
{
    return edited(Format::Json, std::move(text), edits);
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void commentsSurviveAChangedValue()
    {
        COMPARE_TEXT(yaml("# cursed\nhp: 3  # low\n", {set("/hp", "4")}),
                     "# cursed\nhp: 4  # low\n");
    }

    void theDocumentsOfAStreamAreEditedLikeAList()
    {
        const auto stream = [](const Edit &edit) {
            const auto spliced = spliceEdit(
                *Tree::parse("# file\n\na: 1\n# between\n---\n# two\nb: 2 # hp\n---\nc: 3",
                             Format::Yaml, {.listsDocuments = true}),
                edit);
            return spliced ? std::string(spliced->tree->text()) : spliced.error();
        };
        COMPARE_TEXT(stream(set("/1/b", "5")),
                     "# file\n\na: 1\n# between\n---\n# two\nb: 5 # hp\n---\nc: 3");
        COMPARE_TEXT(stream(drop("/0")), "# file\n\n# between\n# two\nb: 2 # hp\n---\nc: 3");
        COMPARE_TEXT(stream(drop("/1")), "# file\n\na: 1\n---\nc: 3");
        COMPARE_TEXT(stream(insert("/3", R"({"d": 4})")),
                     "# file\n\na: 1\n# between\n---\n# two\nb: 2 # hp\n---\nc: 3\n---\nd: 4\n");
        QVERIFY(stream(Edit::move(at("/2"), 0)).ends_with("Change them in the source."));
    }

    void keysKeepTheirOrderAndSpacing()
    {
        COMPARE_TEXT(json(R"({"z":1,"10":0,"2":0,"a":2})", {set("/a", "3"), set("/b", "4")}),
                     R"({"z":1,"10":0,"2":0,"a":3,"b":4})");
        COMPARE_TEXT(yaml("m: { z: 1, a: 2 }\n", {set("/m/b", "4")}), "m: { z: 1, a: 2, b: 4 }\n");
    }

    void aFractionStaysAFraction()
    {
        COMPARE_TEXT(json(R"({"w":1.0,"p":0.125,"e":1e3})", {set("/w", "2"), set("/e", "1000")}),
                     R"({"w":2.0,"p":0.125,"e":1e3})");
        COMPARE_TEXT(yaml("w: 1.0\n", {set("/w", "2")}), "w: 2.0\n");
    }

    void longIntegersAreExact()
    {
        COMPARE_TEXT(json(R"({"seed":9007199254740993})", {set("/seed", "9007199254740994")}),
                     R"({"seed":9007199254740994})");
        COMPARE_TEXT(yaml("seed: 9007199254740992\n", {set("/seed", "9007199254740993")}),
                     "seed: 9007199254740993\n");
    }

    void textThatALoaderWouldMisreadIsQuoted()
    {
        for (const char *text :
             {"off", "12", "a: b", "#fff", "!flag.x", " pad ", "1_000", "2001-01-01", "1:30", "y"})
            COMPARE_TEXT(yaml("answer: no\n", {Edit::set({"answer"}, text)}),
                         fmt::format("answer: \"{}\"\n", text));
    }

    void aCommaInAFlowValueIsQuoted()
    {
        COMPARE_TEXT(yaml("say: {text: Hi}", {Edit::set(at("/say/text"), "Hi, you")}),
                     R"(say: {text: "Hi, you"})");
        const Edit path = Edit::set({"text"}, "\"C:\\temp\\\\x\"");
        COMPARE_TEXT(yaml("{text: Hi}", {path}), "{text: \"\\\"C:\\\\temp\\\\\\\\x\\\"\"}");
        COMPARE_TEXT(json(R"({"text": "Hi"})", {path}),
                     "{\"text\": \"\\\"C:\\\\temp\\\\\\\\x\\\"\"}");
    }

    void quotesKeepTheirStyle()
    {
        COMPARE_TEXT(yaml("a: 'x'\nb: \"x\"\nc: x\n",
                          {set("/a", "\"it's\""), set("/b", "\"z\""), set("/c", "\"z\"")}),
                     "a: 'it''s'\nb: \"z\"\nc: z\n");
        COMPARE_TEXT(yaml("a: >-\n  one\n  two\nb: 1\n", {set("/a", "\"one three\"")}),
                     "a: >-\n  one\n  three\nb: 1\n");
    }

    void anchorsAndMergeKeysStay()
    {
        COMPARE_TEXT(
            yaml("a: &b {hp: &h 3}\nc: {<<: *b}\n", {set("/a/hp", "4"), set("/c/hp", "5")}),
            "a: &b {hp: &h 4}\nc: {<<: *b, hp: 5}\n");
    }

    void anEditThroughAnAliasChangesOnlyThatPlace()
    {
        COMPARE_TEXT(yaml("a: &b {hp: 3}\nc: *b\n", {set("/c/hp", "5")}),
                     "a: &b {hp: 3}\nc: {hp: 5}\n");
    }

    void removingAnAnchorInUseNamesItsUser()
    {
        QVERIFY(yaml("a: &b {hp: 3}\nc: *b\n", {drop("/a")}).contains("/c"));
    }

    void markLineEndsAndTabsAreKept()
    {
        COMPARE_TEXT(json("\xEF\xBB\xBF{\r\n\t\"a\": 1\r\n}", {set("/b", "2")}),
                     "\xEF\xBB\xBF{\r\n\t\"a\": 1,\r\n\t\"b\": 2\r\n}");
        COMPARE_TEXT(yaml("\xEF\xBB\xBFz: 0\r\na: 1", {set("/b", "2")}),
                     "\xEF\xBB\xBFz: 0\r\na: 1\r\nb: 2");
    }

    void aDrawingStaysALiteralBlock()
    {
        const std::string map = "map: |\n  ###\n  #.#\nnext: 1\n";
        COMPARE_TEXT(yaml(map, {Edit::set({"map"}, "###\n#S#\n")}),
                     "map: |\n  ###\n  #S#\nnext: 1\n");
        COMPARE_TEXT(yaml(map, {Edit::set({"map"}, " ##\n#.#\n")}),
                     "map: |2\n   ##\n  #.#\nnext: 1\n");
    }

    void commentsGoWithTheirEntry()
    {
        const std::string list = "l:\n  # first\n  - a  # one\n  # second\n  - b  # two\n  - c\n";
        COMPARE_TEXT(yaml(list, {Edit::move(at("/l/1"), 2)}),
                     "l:\n  # first\n  - a  # one\n  - c\n  # second\n  - b  # two\n");
        COMPARE_TEXT(yaml(list, {drop("/l/1")}), "l:\n  # first\n  - a  # one\n  - c\n");
        COMPARE_TEXT(json("[\n  1, // one\n  // second\n  2 // two\n]", {Edit::move(at("/1"), 0)}),
                     "[\n  // second\n  2, // two\n  1 // one\n]");
    }

    void anEmptiedListIsStillAList()
    {
        COMPARE_TEXT(yaml("do:\n  - say: Hi\n", {drop("/do/0")}), "do: []\n");
        COMPARE_TEXT(yaml("do:\n  - say: Hi\n", {drop("/do/0"), set("/do/-", R"({"say": "Ho"})")}),
                     "do:\n  - say: Ho\n");
    }

    void jsonCommentsAndTrailingCommasAreKept()
    {
        COMPARE_TEXT(json("{\n  // hit points\n  \"hp\": 3,\n}\n", {set("/mp", "1")}),
                     "{\n  // hit points\n  \"hp\": 3,\n  \"mp\": 1,\n}\n");
    }

    void aRepeatedKeyIsNotChosenBetween()
    {
        QVERIFY(json(R"({"a":1,"a":2})", {set("/a", "3")}).contains("twice"));
    }

    void conflictMarkersAreNamed()
    {
        const std::string text = "<<<<<<< HEAD\na: 1\n=======\na: 2\n>>>>>>> theirs\n";
        QVERIFY(yaml(text, {}).contains("conflict"));
        QVERIFY(json("{\n" + text + "}", {}).contains("conflict"));
    }

    void onlyTheChosenDocumentChanges()
    {
        Edit edit = set("/a", "3");
        edit.document = 1;
        COMPARE_TEXT(yaml("a: 1\n---\na: 2\n...\n", {edit}), "a: 1\n---\na: 3\n...\n");
    }

    void unindentedListsStayUnindented()
    {
        COMPARE_TEXT(yaml("l:\n- a\nm: 1\n", {insert("/l/0", "\"z\""), set("/l/-", "\"b\"")}),
                     "l:\n- z\n- a\n- b\nm: 1\n");
    }

    void compactEntriesKeepTheirDash()
    {
        COMPARE_TEXT(yaml("- a: 1\n  b: 2\n", {drop("/0/a")}), "- b: 2\n");
        COMPARE_TEXT(yaml("- a: 1\n  b: 2\n", {Edit::move(at("/0/b"), 0)}), "- b: 2\n  a: 1\n");
    }

    void emptyValuesTakeOne()
    {
        COMPARE_TEXT(yaml("a:  # later\nb:\n", {set("/a", "1"), set("/b", "\"x\"")}),
                     "a: 1  # later\nb: x\n");
        COMPARE_TEXT(yaml("a:\n-\nb:\n- # soon\nc: 1\n", {set("/b/0", "2"), set("/c", "3")}),
                     "a:\n-\nb:\n- 2 # soon\nc: 3\n");
        COMPARE_TEXT(yaml("# nothing yet\n", {set("/a", "1")}), "# nothing yet\na: 1\n");
    }

    void blockScalarsKeepEveryBreakAndSpace()
    {
        for (const auto &[source, text] :
             {std::pair("k: >\n  a\n\n   b\n  c\n  d\n", "a\n\n b\nc d\n"),
              {"k: |2\n     \n", "   \n"},
              {"k: |+\r\n  a\r\n\r\nz: 1", "a\n\n"},
              {"k: |\n", ""}})
            COMPARE_TEXT(Tree::parse(source, Format::Yaml).value()->root()["k"].text(), text);
    }

    void anEmptyBlockScalarLeavesItsNeighboursAlone()
    {
        COMPARE_TEXT(yaml("a:\n  k: |\n  m: 1\n", {set("/a/m", "2")}), "a:\n  k: |\n  m: 2\n");
    }

    void aValueThatIsNotIndentedIsRefused()
    {
        QVERIFY(yaml("a:\nword\n", {}).contains("indentation"));
    }

    void keysMayHoldSlashesAndTildes()
    {
        COMPARE_TEXT(
            yaml("剣: 🗡\na/b~c: 1\n", {set("/a~1b~0c", "2"), Edit::renameKey({"剣"}, "x: y")}),
            "\"x: y\": 🗡\na/b~c: 2\n");
    }
};

LW_TEST(EditingTest)
#include "EditingTest.moc"
