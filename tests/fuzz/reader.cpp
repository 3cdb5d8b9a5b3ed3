// Any text either parses into spans that nest inside it, or gives an error inside it.

#include "fuzz/Fuzz.h"

using namespace lw;
using namespace lw::test;

namespace {

void checkSpans(const Tree &tree, NodeRef value)
{
    const Span span = value.span();
    require(span.begin <= span.end && span.end <= tree.text().size(), "a span lies in the text");
    if (!value.isCollection())
        require(tree.sourceOffset(value, value.writtenText().size() / 2) <= span.end,
                "an offset lies in its value");
    for (const NodeRef child :
         value.style() == Style::Alias ? std::vector<NodeRef>() : value.writtenEntries()) {
        require(span.covers(child.entrySpan()), "an entry lies in its collection");
        checkSpans(tree, child);
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const auto text = textOf(data, size);
    if (!text)
        return -1;
    for (const Format format : {Format::Json, Format::Yaml}) {
        const ParseResult tree =
            Tree::parse(*text, format, {.goNumbers = size % 2 == 0, .hasTags = size % 2 != 0});
        require(tree || tree.error().span.end <= size, "an error lies in the text");
        for (const NodeRef document : tree ? (*tree)->documents() : NodeRef())
            checkSpans(**tree, document);
    }
    return 0;
}
