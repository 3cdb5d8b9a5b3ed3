#include "project/Merge.h"
#include "document/Difference.h"
#include "document/Writers.h"
#include "support/RandomEdits.h"
#include "support/Test.h"

#include <rapidcheck.h>

using namespace lw;
using namespace lw::test;

namespace {

Merged merged(std::string base, std::string mine, std::string theirs,
              const std::vector<bool> &takesTheirs = {}, Format format = Format::Yaml)
{
    const auto revision = [format](std::string text) {
        return Revision::fromBytes(std::move(text), format, {});
    };
    return merge(*revision(std::move(base)), *revision(std::move(mine)),
                 *revision(std::move(theirs)), takesTheirs);
}

/// A random edit under one key of the root.
Edit editUnder(Random &random, const Tree &tree, const std::string &key)
{
    Edit edit = randomEdit(random, tree.root()[key]);
    edit.path = Path{key}.joined(edit.path);
    return edit;
}

} // namespace

class MergeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void neighbouringLinesMerge()
    {
        const Merged result = merged("a: 1\nb: 1\n", "a: 2  # mine\nb: 1\n", "a: 1\nb: 3\n");
        QVERIFY(result.conflicts.empty());
        COMPARE_TEXT(result.text, "a: 2  # mine\nb: 3\n");
        COMPARE_TEXT(merged("{\"a\":1,\"b\":1}", "{\"a\":2,\"b\":1}", "{\"a\":1,\"b\":3,\"c\":4}",
                            {}, Format::Json)
                         .text,
                     "{\"a\":2,\"b\":3,\"c\":4}");
    }

    void anEditFollowsItsEntryDownAList()
    {
        COMPARE_TEXT(merged("- {id: a, hp: 1}\n- {id: b, hp: 1}\n",
                            "- {id: a, hp: 1}\n- {id: b, hp: 9}\n",
                            "- {id: z, hp: 1}\n- {id: a, hp: 2}\n- {id: b, hp: 1}\n")
                         .text,
                     "- {id: z, hp: 1}\n- {id: a, hp: 2}\n- {id: b, hp: 9}\n");
    }

    void bothSidesMayAppend()
    {
        COMPARE_TEXT(merged("- a\n", "- a\n- b\n", "- a\n- c\n").text, "- a\n- b\n- c\n");
    }

    void oneValueChangedTwiceIsAConflictWithBothSides()
    {
        const Merged result = merged("a: 1\nb: 1\n", "a: 2\nb: 1\n", "a: 3\nb: 4\n");
        QCOMPARE(result.conflicts.size(), 1U);
        QVERIFY(result.conflicts[0].mine == Value(2) && result.conflicts[0].theirs == Value(3));
        COMPARE_TEXT(result.text, "a: 2\nb: 4\n");
        COMPARE_TEXT(merged("a: 1\nb: 1\n", "a: 2\nb: 5\n", "a: 3\nb: 1\n", {true}).text,
                     "a: 3\nb: 5\n");
    }

    void removingWhatTheOtherChangedIsAConflict()
    {
        QCOMPARE(merged("a: {x: 1}\nb: 1\n", "b: 1\n", "a: {x: 2}\nb: 1\n").conflicts.size(), 1U);
    }

    void commentsAreNeverDroppedInSilence()
    {
        const Merged result = merged("a: 1\n", "a: 1  # mine\n", "a: 1  # theirs\n");
        QVERIFY(result.isWhole);
    }

    void aTextThatDoesNotParseIsTakenWholeOrNotAtAll()
    {
        QVERIFY(merged("a: 1\n", "a: [\n", "a: 2\n").isWhole);
        COMPARE_TEXT(merged("a: 1\n", "a: [\n", "a: 2\n", {true}).text, "a: 2\n");
    }

    void editsOfDifferentKeysAlwaysMerge()
    {
        QVERIFY(rc::check([](std::uint64_t seed, bool isJson) {
            Random random(seed, 5);
            const Format format = isJson ? Format::Json : Format::Yaml;
            const SharedTree base = Tree::parse(randomDocument(random, format), format).value();
            SharedTree mine = base;
            SharedTree theirs = base;
            for (int i = 0; i < 3; ++i) {
                mine = spliceEdit(mine, editUnder(random, *mine, "first")).value().tree;
                theirs = spliceEdit(theirs, editUnder(random, *theirs, "second")).value().tree;
            }
            const Merged result = merged(std::string(base->text()), std::string(mine->text()),
                                         std::string(theirs->text()), {}, format);
            const SharedTree tree = Tree::parse(result.text, format).value();
            if (!result.conflicts.empty() ||
                !sameValue(tree->root()["first"].node(), mine->root()["first"].node()) ||
                !sameValue(tree->root()["second"].node(), theirs->root()["second"].node()))
                RC_FAIL(fmt::format("base:\n{}\nmine:\n{}\ntheirs:\n{}\nmerged:\n{}", base->text(),
                                    mine->text(), theirs->text(), result.text));
        }));
    }
};

LW_TEST(MergeTest)
#include "MergeTest.moc"
