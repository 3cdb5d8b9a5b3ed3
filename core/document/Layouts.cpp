#include "document/Layouts.h"

#include "document/Lines.h"

#include <numeric>

namespace lw {
namespace {

/// Changes just the characters of a string that differ, which keeps its line breaks and escapes.
std::optional<Splice> patchString(const Tree &tree, NodeRef old, const Value &value, bool inFlow)
{
    if (old.kind() != Kind::String || value.kind() != Kind::String || old.style() > Style::Folded ||
        (old.style() == Style::Plain && !canStandUnquoted(value.text(), inFlow)))
        return std::nullopt;
    Splice patch = Splice::between(old.text(), value.text());
    const auto isSpecial = [](char c) {
        return (c >= 0 && c < ' ') || c == 0x7F || c == '\\' || c == '"';
    };
    if (std::ranges::any_of(patch.text, isSpecial))
        return std::nullopt;
    patch.span = {tree.sourceOffset(old, patch.span.begin), tree.sourceOffset(old, patch.span.end)};
    return patch;
}

/// A whole number that replaces one written with a point keeps the point.
Value spelledLike(NodeRef old, const Value &value)
{
    const bool isWhole = value.text().find_first_not_of("-0123456789") == std::string::npos;
    if (old.kind() == Kind::Number && value.kind() == Kind::Number && isWhole &&
        old.text().contains('.'))
        return Value::number(value.text() + ".0");
    return value;
}

Splice propose(const Layout &layout, const EntryChange &change, NodeRef old)
{
    switch (change.verb) {
    case Edit::Verb::Set:
        return layout.replace(change.index, spelledLike(old, change.member.value));
    case Edit::Verb::Insert:
        return layout.insert(change.index, change.member);
    case Edit::Verb::Remove:
        return layout.remove(change.index);
    case Edit::Verb::Move:
        return layout.move(change.index, change.position);
    case Edit::Verb::RenameKey:
        break;
    }
    return layout.rename(change.index, change.member.key);
}

} // namespace

std::vector<Splice> proposeSplices(const Tree &tree, const std::vector<NodeRef> &route,
                                   const EntryChange &change)
{
    std::vector<Splice> proposals;
    NodeRef old;
    if (change.verb == Edit::Verb::Set) {
        old = route.back().writtenEntries()[change.index];
        const bool inFlow = route.size() > 1 && route.back().style() != Style::Block;
        if (const auto patch = patchString(tree, old, change.member.value, inFlow))
            proposals.push_back(*patch);
    }
    for (const bool cautious : {false, true})
        proposals.push_back(propose(*layoutOf(tree, route, cautious), change, old));
    return proposals;
}

std::unique_ptr<Layout> layoutOf(const Tree &tree, std::span<const NodeRef> route, bool cautious)
{
    const bool isBlock =
        route.size() == 1 ? tree.format() == Format::Yaml : route.back().style() == Style::Block;
    return isBlock ? blockLayout(tree, route, cautious) : flowLayout(tree, route, cautious);
}

Layout::Layout(const Tree &tree, std::span<const NodeRef> route, bool cautious)
    : m_tree(tree), m_text(tree.text()), m_route(route), m_entries(route.back().writtenEntries()),
      m_newline(newlineOf(m_text)), m_yaml(tree, cautious), m_cautious(cautious)
{
}

Splice Layout::move(std::size_t index, std::size_t position) const
{
    const std::size_t first = std::min(index, position);
    std::vector<std::size_t> order(std::max(index, position) - first + 1);
    std::iota(order.begin(), order.end(), first);
    std::ranges::rotate(order, index < position ? order.begin() + 1 : order.end() - 1);

    // Entries trade places, and what stands between them stays.
    const std::size_t begin = belongings(first).front().begin;
    Splice splice{{begin, begin}, {}};
    for (std::size_t i = 0; i < order.size(); ++i) {
        const std::vector<Span> places = belongings(first + i);
        const std::vector<Span> parts = belongings(order[i]);
        for (std::size_t part = 0; part < places.size(); ++part) {
            splice.text.append(Span{splice.span.end, places[part].begin}.in(m_text));
            splice.text.append(parts[part].in(m_text));
            splice.span.end = places[part].end;
        }
    }
    return splice;
}

Splice Layout::rename(std::size_t index, std::string_view key) const
{
    return {m_entries[index].keySpan(), keyText(key, m_entries[index])};
}

std::string Layout::keyText(std::string_view key, NodeRef like) const
{
    if (isJson())
        return jsonString(key);
    // Quotes that a neighbour needs are no habit.
    const bool inFlow = collection().style() != Style::Block;
    const bool isHabit = like && canStandUnquoted(like.key(), inFlow);
    return m_yaml.key(key, inFlow, isHabit ? m_text[like.keySpan().begin] : '\0');
}

std::size_t Layout::startWithComments(std::size_t index) const
{
    std::size_t start = m_entries[index].entrySpan().begin;
    // What stands above the first key of a file is about the file.
    if (!opensLine(m_text, start) || (index == 0 && m_route.size() == 2 && collection().isMap() &&
                                      collection().style() == Style::Block))
        return start;
    const std::size_t floor =
        index > 0 ? m_entries[index - 1].span().end : collection().entrySpan().begin;
    const bool isUnbounded = index == 0 && m_route.size() == 2;
    const std::size_t column = columnOf(m_text, start);
    while (lineStart(m_text, start) > lineStart(m_text, 0)) {
        const std::size_t above = lineStart(m_text, lineStart(m_text, start) - 1);
        const std::string_view line = trimmed(Span{above, lineEnd(m_text, above)}.in(m_text));
        const bool isComment =
            isJson() ? line.starts_with("//") ||
                           (line.starts_with("/*") && line.find("*/") + 2 == line.size())
                     : line.starts_with('#');
        if (!isComment || (above < floor && !isUnbounded) ||
            indentationAt(m_text, above).size() != column)
            break;
        start = above + column;
    }
    return start;
}

Span Layout::wholeLines(Span span) const
{
    const std::size_t begin = lineStart(m_text, span.begin);
    const std::size_t end = nextLineStart(m_text, span.end);
    if (lineEnd(m_text, span.end) < m_text.size() || begin == lineStart(m_text, 0))
        return {begin, end};
    return {lineEnd(m_text, lineStart(m_text, begin - 1)), end};
}

NodeRef Layout::exampleAt(std::size_t index, const Value::Member &member) const
{
    if (collection().isMap()) {
        // The same field of a neighbouring record is the best guide.
        const NodeRef owner = m_route[m_route.size() - 2];
        constexpr std::size_t mostNeighbours = 50;
        for (std::size_t i = 0; i < std::min(owner.size(), mostNeighbours); ++i) {
            if (const NodeRef same = owner.at(i)[member.key]; same.isSet())
                return same;
        }
    } else if (!m_entries.empty()) {
        const NodeRef neighbour = m_entries[std::max<std::size_t>(index, 1) - 1];
        if (neighbour.kind() == member.value.kind())
            return neighbour;
    }
    return exampleFor(collection(), member.key, member.value);
}

std::string Layout::blankLinesNear(std::size_t index) const
{
    if (m_entries.size() < 2)
        return {};
    index = std::clamp<std::size_t>(index, 1, m_entries.size() - 1);
    const std::size_t begin = nextLineStart(m_text, m_entries[index - 1].span().end);
    const std::size_t end = lineStart(m_text, startWithComments(index));
    const std::string_view gap = Span{begin, std::max(begin, end)}.in(m_text);
    return std::string(trimmed(gap).empty() ? gap : "");
}

} // namespace lw
