#include "document/Stream.h"

#include "document/Lines.h"
#include "document/Writers.h"

namespace lw {
namespace {

std::size_t endOfDocument(const Tree &tree, std::size_t index)
{
    return nextLineStart(tree.text(), tree.root(index).span().end);
}

/// A document goes with the marker and the comments above it. Those above the first are about the
/// file and stay, and the marker after it goes.
Splice removal(const Tree &tree, std::size_t index)
{
    const std::string_view text = tree.text();
    const std::size_t end = endOfDocument(tree, index);
    if (index > 0)
        return {{endOfDocument(tree, index - 1), end}, {}};
    std::size_t marker = end;
    while (marker < text.size() && !text.substr(marker).starts_with("---"))
        marker = nextLineStart(text, marker);
    const bool isBare = trimmed(Span{marker, lineEnd(text, marker)}.in(text)) == "---";
    return {{lineStart(text, tree.root(0).start()), isBare ? nextLineStart(text, marker) : marker},
            std::string(Span{end, marker}.in(text))};
}

Splice addition(const Tree &tree, std::size_t after, const Value &value)
{
    const std::string_view newline = newlineOf(tree.text());
    const std::size_t at = endOfDocument(tree, after);
    const YamlWriter writer(tree, false);
    return {{at, at},
            fmt::format("{0}---{1}{2}{1}", tree.text()[at - 1] == '\n' ? "" : newline, newline,
                        value.members().empty() ? writer.flow(value, {}, false)
                                                : writer.block(value, tree.root(after), 0))};
}

} // namespace

std::string toYaml(const Value &value)
{
    return YamlWriter(**Tree::parse(std::string(), Format::Yaml), false).block(value, {}, 0);
}

Result<Spliced> spliceDocument(const SharedTree &tree, const Edit &edit)
{
    Value intended(tree->documents());
    if (const Result<> applied = applyEdit(intended, edit); !applied)
        return std::unexpected(applied.error());
    const std::size_t count = tree->documents().size();
    const std::size_t index = edit.path.size() == 1 ? toIndex(edit.path[0]).value_or(count) : 0;
    const bool removes = edit.verb == Edit::Verb::Remove;
    if (removes || (index > 0 && intended.members().size() > count)) {
        const Splice splice =
            removes ? removal(*tree, index) : addition(*tree, index - 1, edit.value);
        if (const auto after = splice.span.begin <= splice.span.end ? tree->reparse(splice) : tree;
            after && intended.matches((*after)->documents().node()))
            return Spliced{splice, *after};
    }
    return failure("The documents of this file cannot be arranged like that here. Change them in "
                   "the source.");
}

} // namespace lw
