// An edit of any text is refused, or gives exactly the intended value.

#include "fuzz/Fuzz.h"
#include "support/RandomEdits.h"

using namespace lw;
using namespace lw::test;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const auto text = textOf(data, size);
    if (!text)
        return -1;
    Random random(TextHash()(*text), 0);
    for (const Format format : {Format::Json, Format::Yaml}) {
        SharedTree tree = Tree::parse(*text, format).value_or(nullptr);
        for (int i = 0; tree && i < 4; ++i) {
            const Edit edit = randomEdit(random, tree->root());
            Value intended(tree->root());
            const auto spliced = spliceEdit(tree, edit);
            if (!spliced)
                continue;
            const ParseResult fresh = Tree::parse(spliced->splice.appliedTo(tree->text()), format);
            require(fresh.has_value(), "the result parses");
            // An edit of an anchor changes its aliases too.
            require(tree->traits().anchors ||
                        (applyEdit(intended, edit) && intended.matches((*fresh)->root().node())),
                    "the result is the intended value");
            tree = spliced->tree;
        }
    }
    return 0;
}
