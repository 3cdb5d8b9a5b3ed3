#include "document/Tree.h"

#include "document/Lines.h"
#include "document/Readers.h"
#include "document/SyntaxHints.h"

namespace lw {
namespace {

/// How many bytes of a double-quoted scalar an escape takes, and how many of the value it gives.
std::pair<std::size_t, std::size_t> escapeSize(std::string_view source, std::string_view value)
{
    if (isOneOf(source.substr(1, 1), {"\n", "\r"}))
        return {std::min(source.find_first_not_of(" \t\r\n", 1), source.size()), 0};
    std::size_t given = 1;
    while (given < value.size() && !startsCodePoint(value[given]))
        ++given;
    if (source.starts_with("\\u"))
        return {given == 4 ? 12 : 6, given};
    if (source.starts_with("\\U"))
        return {10, given};
    return {source.starts_with("\\x") ? 4 : 2, given};
}

} // namespace

ParseResult Tree::parse(SharedText text, Format format, Dialect dialect)
{
    ParseResult tree = read(text, format, dialect, 0);
    if (!tree)
        return std::unexpected(withLikelyCause(tree.error(), *text));
    return tree;
}

ParseResult Tree::parse(std::string text, Format format, Dialect dialect)
{
    return parse(std::make_shared<const std::string>(std::move(text)), format, dialect);
}

ParseResult Tree::read(SharedText text, Format format, Dialect dialect, std::size_t depth)
{
    if (const std::size_t zero = text->find('\0'); zero != std::string::npos) {
        return std::unexpected(
            SyntaxError{{zero, zero + 1},
                        "This file holds a zero byte, so it is not UTF-8 text. Save it as UTF-8."});
    }
    auto tree = std::make_shared<Tree>();
    TreeBuilder builder(*text, depth);
    const auto traits = format == Format::Json ? readJson(builder) : readYaml(builder, dialect);
    if (!traits)
        return std::unexpected(traits.error());
    tree->m_format = format;
    tree->m_dialect = dialect;
    tree->m_traits = *traits;
    tree->m_documents = builder.finish();
    tree->m_storage = {builder.storage(), text};
    tree->m_text = std::move(text);
    return tree;
}

std::size_t Tree::sourceOffset(NodeRef scalar, std::size_t index, bool endsRange) const
{
    const Style style = scalar.style();
    const Span span = scalar.span();
    const std::string_view source = text().substr(0, span.end);
    const std::string_view value = scalar.writtenText();
    std::size_t at = span.begin;
    if (style == Style::Plain && span.length() == value.size())
        return span.begin + index;
    if (style == Style::Alias)
        return index == 0 ? span.begin : span.end;
    if (style == Style::SingleQuoted || style == Style::DoubleQuoted)
        ++at;
    else if (style == Style::Literal || style == Style::Folded)
        at = nextLineStart(source, at);

    // The value is the source less its escapes and some of its white space, so the two are walked
    // side by side.
    for (std::size_t done = 0; at < source.size() && done < value.size();) {
        if (isBlank(source[at]) && !isBlank(value[done]) && !(endsRange && done >= index)) {
            ++at;
        } else if (done >= index) {
            break;
        } else if (style == Style::DoubleQuoted && source[at] == '\\') {
            const auto [taken, given] = escapeSize(source.substr(at), value.substr(done));
            at += taken;
            done += given;
        } else {
            at += style == Style::SingleQuoted && source[at] == '\'' ? 2U : 1U;
            ++done;
        }
    }
    return std::min(at, span.end);
}

} // namespace lw
