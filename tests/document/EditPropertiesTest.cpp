#include "document/Writers.h"
#include "project/Snapshot.h"
#include "support/RandomEdits.h"
#include "support/Test.h"

#include <rapidcheck.h>

using namespace lw;
using namespace lw::test;

namespace {

/// Each value with its place and style, one a line.
std::string layoutOf(NodeRef value)
{
    std::string text = fmt::format("{}@{}+{} {} {} {}-{} {}\n", jsonString(value.key()),
                                   value.keySpan().begin, value.keySpan().length(),
                                   static_cast<int>(value.kind()), static_cast<int>(value.style()),
                                   value.span().begin, value.span().end, jsonString(value.text()));
    for (const NodeRef child : value)
        text += layoutOf(child);
    return text;
}

std::string layoutOf(const ParseResult &tree)
{
    std::string text = tree ? "" : tree.error().message;
    for (const NodeRef document : tree ? (*tree)->documents() : NodeRef())
        text += layoutOf(document);
    return text;
}

/// The comments of randomDocument() that are not in the entry which an edit replaces or removes.
Names commentsKept(const Tree &tree, const Edit &edit)
{
    const NodeRef target = edit.verb == Edit::Verb::Set || edit.verb == Edit::Verb::Remove
                               ? tree.root().find(edit.path)
                               : NodeRef();
    const std::string_view text = tree.text();
    Span lost;
    if (target) {
        // Its own comments are those beside it and those on the lines just above it.
        const NodeRef parent = tree.root().find(edit.path.parent());
        const std::size_t index = parent.indexOf(target);
        lost = {index > 0 ? text.find('\n', parent.at(index - 1).span().end)
                          : parent.entrySpan().begin,
                text.find('\n', target.span().end)};
        lost.begin = edit.path.size() == 1 && index == 0 ? 0 : lost.begin;
    }
    Names comments;
    for (std::size_t at = text.find("note"); at != std::string_view::npos;
         at = text.find("note", at + 1)) {
        if (!lost.covers({at, at}) && isDigit(text[at + 4]))
            comments.emplace_back(text.substr(at, text.find('.', at) + 1 - at));
    }
    return comments;
}

/// Makes a random edit, and says what went wrong, if anything did.
std::string tryEdit(Random &random, SharedTree &tree, bool hasNumberedComments)
{
    const Edit edit = randomEdit(random, tree->root());
    const auto failed = [&](std::string_view what) {
        return fmt::format("{}\nverb {} at {} with {}{} position {} on:\n{}", what,
                           static_cast<int>(edit.verb), edit.path.pointer(), toJson(edit.value),
                           edit.key, edit.position, tree->text().substr(0, 1500));
    };
    Value intended(tree->root());
    const auto spliced =
        applyEdit(intended, edit) ? spliceEdit(tree, edit) : failure("The edit makes no sense.");
    if (!spliced)
        return failed(spliced.error());
    const std::string text = spliced->splice.appliedTo(tree->text());
    const ParseResult cold = Tree::parse(text, tree->format());
    if (!cold || !intended.matches((*cold)->root().node()))
        return failed("Wrong value:\n" + text);
    if (layoutOf(cold) != layoutOf(spliced->tree))
        return failed("The tree differs from a fresh one:\n" + text);
    if (spliced->splice.inverse(tree->text()).appliedTo(text) != tree->text())
        return failed("It does not undo.");
    for (const std::string &comment : hasNumberedComments ? commentsKept(*tree, edit) : Names()) {
        if (!text.contains(comment))
            return failed("Lost " + comment + "\n" + text);
    }
    tree = spliced->tree;
    return {};
}

} // namespace

class EditPropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editsGiveTheIntendedValueAndKeepComments()
    {
        QVERIFY(rc::check([](std::uint64_t seed, bool isJson) {
            Random random(seed, 1);
            const Format format = isJson ? Format::Json : Format::Yaml;
            const std::string text = randomDocument(random, format);
            ParseResult tree = Tree::parse(text, format);
            if (!tree)
                RC_FAIL(tree.error().message + "\n" + text);
            for (int i = 0; i < 12; ++i) {
                if (const std::string fault = tryEdit(random, *tree, true); !fault.empty())
                    RC_FAIL(fault);
            }
        }));
    }

    void reparsingAfterAnyKeystrokeEqualsParsingAnew()
    {
        QVERIFY(rc::check([](std::uint64_t seed, bool isJson) {
            Random random(seed, 2);
            const Format format = isJson ? Format::Json : Format::Yaml;
            const SharedTree tree = Tree::parse(randomDocument(random, format), format).value();
            for (int i = 0; i < 40; ++i) {
                constexpr std::string_view keys = "a1 \n:-,#\"'[]{}&*|>?!/\t";
                std::string text(tree->text());
                const std::size_t at = random.below(text.size());
                if (text[at] < 0)
                    continue;
                text.replace(at, random.below(2),
                             keys.substr(random.below(keys.size()), random.below(4) == 0 ? 0 : 1));
                const ParseResult cold = Tree::parse(text, format);
                const ParseResult warm = tree->reparse(std::make_shared<const std::string>(text));
                if (layoutOf(cold) != layoutOf(warm))
                    RC_FAIL(fmt::format("{}\nanew:\n{}\nin part:\n{}", jsonString(text),
                                        layoutOf(cold), layoutOf(warm)));
            }
        }));
    }

    void noEditOfARealFileIsRefused()
    {
        NEEDS_CORPUS();
        Random random(3, 3);
        for (const std::string &name : listDataFiles(corpus())) {
            const SharedRevision file = Revision::read(corpus() / name, {});
            QVERIFY2(!file->error(), name.c_str());
            SharedTree tree = file->tree();
            for (int i = 0; i < (file->text().size() < 50'000 ? 12 : 2); ++i) {
                const std::string fault = tryEdit(random, tree, false);
                QVERIFY2(fault.empty(), (name + ": " + fault).c_str());
            }
        }
    }
};

LW_TEST(EditPropertiesTest)
#include "EditPropertiesTest.moc"
