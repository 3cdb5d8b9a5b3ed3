#include "document/Layouts.h"
#include "document/Lines.h"

namespace lw {
namespace {

/// YAML entries set out by indentation, and the documents of a YAML file.
class BlockLayout : public Layout {
public:
    using Layout::Layout;

    Splice replace(std::size_t index, const Value &value) const override
    {
        const NodeRef old = m_entries[index];
        if (m_route.size() == 1)
            return replaceDocument(old, value);
        if (old.style() == Style::Block && old.kind() == value.kind() &&
            m_yaml.prefersBlock(value, old))
            return {old.span(), m_yaml.block(value, old, columnOf(m_text, old.start()))};

        const std::size_t from = afterIndicator(old);
        std::string text = m_yaml.afterIndicator(collection().kind(), value, old, column());
        if (!text.contains('\n') && isOnOneLine(old) && from < old.start())
            return {old.span(), text.substr(1)};
        if (text[0] == ' ' && m_yaml.prefersBlock(value, old) && m_text[from - 1] != '-')
            text.replace(0, 1, m_newline + std::string(column() + 2, ' '));

        // Comments before and beside the old value stay on the first line of the new one.
        const std::size_t end = lineEnd(m_text, old.span().end);
        std::string comments(trimmedRight(Span{from, old.start()}.in(m_text)));
        if (old.style() == Style::Literal || old.style() == Style::Folded) {
            const std::string_view header =
                Span{old.start(), lineEnd(m_text, old.start())}.in(m_text);
            comments += header.substr(std::min(header.find_first_of(" \t"), header.size()));
        } else if (old.style() != Style::Block) {
            comments += Span{old.span().end, end}.in(m_text);
        }
        text.insert(lineEnd(text, 0), comments);
        return {{from, end}, text};
    }

    Splice insert(std::size_t index, const Value::Member &member) const override
    {
        if (m_route.size() == 1)
            return firstDocument(member.value);
        const std::string indentation(column(), ' ');
        const std::string gap = m_newline + blankLinesNear(index) + indentation;
        const std::string entry =
            (collection().isMap() ? keyText(member.key, m_entries.back()) + ":" : "-") +
            m_yaml.afterIndicator(collection().kind(), member.value, exampleAt(index, member),
                                  column());
        if (index < m_entries.size()) {
            const std::size_t at = startWithComments(index);
            return {{at, at}, entry + gap};
        }
        const std::size_t at = lineEnd(m_text, collection().span().end);
        return {{at, at}, gap + entry};
    }

    Splice remove(std::size_t index) const override
    {
        const Span span = belongings(index).front();
        if (m_entries.size() == 1)
            return removeOnlyEntry(span);
        if (!opensLine(m_text, span.begin)) {
            const std::size_t next = m_text.find_first_not_of(" \t\r\n", span.end);
            return {{span.begin, next}, {}};
        }
        Span lines = wholeLines(span);
        const std::size_t blank = blankLinesNear(index).size();
        if (index > 0 && m_text.substr(0, lines.begin).ends_with('\n'))
            lines.begin -= blank;
        else if (index == 0)
            lines.end += blank;
        return {lines, {}};
    }

private:
    std::vector<Span> belongings(std::size_t index) const override
    {
        return {{startWithComments(index), lineEnd(m_text, m_entries[index].span().end)}};
    }

    std::size_t column() const { return columnOf(m_text, collection().start()); }

    bool isOnOneLine(NodeRef value) const
    {
        return value.style() != Style::Block && value.style() != Style::Literal &&
               value.style() != Style::Folded && !value.span().in(m_text).contains('\n');
    }

    /// The end of an entry's colon or dash, or of the anchor and tag after it.
    std::size_t afterIndicator(NodeRef entry) const
    {
        std::size_t at = entry.keySpan().end;
        at = std::min(m_text.find_first_of(":-", at), entry.start() - 1) + 1;
        for (;;) {
            const std::size_t next = m_text.find_first_not_of(" \t", at);
            if (next >= entry.start() || (m_text[next] != '&' && m_text[next] != '!'))
                return at;
            at = std::min(m_text.find_first_of(" \t\r\n", next), entry.start());
        }
    }

    /// A block collection cannot be empty, so it turns into `[]` or `{}`.
    Splice removeOnlyEntry(Span entry) const
    {
        const std::string empty = collection().isMap() ? "{}" : "[]";
        if (m_route.size() == 2)
            return {entry, empty};
        const std::size_t from = afterIndicator(collection());
        return {{from, entry.end},
                fmt::format(" {}{}", empty, trimmedRight(Span{from, entry.begin}.in(m_text)))};
    }

    std::string documentText(const Value &value, NodeRef old) const
    {
        const bool isBlock = !value.members().empty() && old.style() != Style::Flow && !m_cautious;
        return isBlock ? m_yaml.block(value, old, 0) : m_yaml.flow(value, old, false);
    }

    Splice replaceDocument(NodeRef old, const Value &value) const
    {
        const bool sharesLine = columnOf(m_text, old.start()) > 0 && old.style() != Style::Flow;
        return {old.span(), (sharesLine ? m_newline : "") + documentText(value, old)};
    }

    Splice firstDocument(const Value &value) const
    {
        const std::size_t end = m_text.size();
        return {{end, end},
                (columnOf(m_text, end) > 0 ? m_newline : "") + documentText(value, {}) + m_newline};
    }
};

} // namespace

std::unique_ptr<Layout> blockLayout(const Tree &tree, std::span<const NodeRef> route, bool cautious)
{
    return std::make_unique<BlockLayout>(tree, route, cautious);
}

} // namespace lw
