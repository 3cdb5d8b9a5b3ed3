#include "document/Layouts.h"
#include "document/Lines.h"

#include <ranges>

namespace lw {
namespace {

constexpr auto npos = std::string_view::npos;

/// Entries between brackets, in JSON or YAML: side by side, or each on lines of its own.
class FlowLayout : public Layout {
public:
    using Layout::Layout;

    Splice replace(std::size_t index, const Value &value) const override
    {
        const NodeRef old = m_entries[index];
        const bool mayBreak = old.size() > 0 || m_route.size() == 1 || standsAlone(index);
        std::string text = valueText(value, old, old.start(), mayBreak);
        if (old.style() == Style::Empty)
            text.insert(0, collection().isMap() && old.start() == old.keySpan().end ? ": " : " ");
        return {old.span(), text};
    }

    Splice insert(std::size_t index, const Value::Member &member) const override
    {
        if (m_entries.empty())
            return insertFirst(member);
        const std::size_t beside = std::min(index, m_entries.size() - 1);
        const Span neighbour = m_entries[beside].entrySpan();
        const bool alone = standsAlone(beside);
        const std::string entry = entryText(index, member, neighbour.begin, alone);
        if (!alone) {
            if (index == beside)
                return {{neighbour.begin, neighbour.begin}, entry + separator()};
            return {{neighbour.end, neighbour.end}, separator() + entry};
        }
        const std::string gap =
            m_newline + blankLinesNear(index) + std::string(indentationAt(m_text, neighbour.begin));
        if (index == beside) {
            const std::size_t at = startWithComments(index);
            return {{at, at}, entry + "," + gap};
        }
        const Span rest{neighbour.end, lineEnd(m_text, neighbour.end)};
        const bool hasComma = commaAfter(beside) != npos;
        return {rest, fmt::format("{}{}{}{}{}", hasComma ? "" : ",", rest.in(m_text), gap, entry,
                                  hasComma ? "," : "")};
    }

    Splice remove(std::size_t index) const override
    {
        const std::size_t comma = commaAfter(index);
        Span span = m_entries[index].entrySpan();
        if (standsAlone(index))
            span = wholeLines({startWithComments(index), span.end});
        else if (comma != npos)
            span.end = m_text.find_first_not_of(" \t", comma + 1);

        if (m_entries.size() == 1) {
            const Span inside{collection().start() + 1, collection().span().end - 1};
            const bool isBare = trimmed(Span{inside.begin, span.begin}.in(m_text)).empty() &&
                                trimmed(Span{span.end, inside.end}.in(m_text)).empty();
            return {isBare ? inside : span, {}};
        }
        if (comma != npos || index == 0)
            return {span, {}};
        // The last entry takes the comma before it along.
        const std::size_t before = commaAfter(index - 1);
        const std::string_view kept = Span{before + 1, span.begin}.in(m_text);
        const bool isSpace = !standsAlone(index) && trimmed(kept).empty();
        return {{before, span.end}, std::string(isSpace ? "" : kept)};
    }

private:
    std::vector<Span> belongings(std::size_t index) const override
    {
        const Span entry = m_entries[index].entrySpan();
        if (!m_allStandAlone) {
            m_allStandAlone = std::ranges::all_of(std::views::iota(0UZ, m_entries.size()),
                                                  [this](std::size_t i) { return standsAlone(i); });
        }
        if (!*m_allStandAlone)
            return {entry};
        const std::size_t comma = commaAfter(index);
        return {{startWithComments(index), entry.end},
                {comma == npos ? entry.end : comma + 1, lineEnd(m_text, entry.end)}};
    }

    /// The first byte from `at` on that is neither blank nor in a comment.
    std::size_t skipComments(std::size_t at) const
    {
        for (;;) {
            at = std::min(m_text.find_first_not_of(" \t\r\n", at), m_text.size());
            const std::string_view rest = m_text.substr(at);
            if (rest.starts_with(isJson() ? "//" : "#"))
                at = nextLineStart(m_text, at);
            else if (isJson() && rest.starts_with("/*"))
                at = m_text.find("*/", at + 2) + 2;
            else
                return at;
        }
    }

    std::size_t commaAfter(std::size_t index) const
    {
        const std::size_t next = skipComments(m_entries[index].span().end);
        return m_text.substr(next).starts_with(',') ? next : npos;
    }

    /// Whether an entry has its lines to itself, with its comma and comments.
    bool standsAlone(std::size_t index) const
    {
        const Span entry = m_entries[index].entrySpan();
        const std::size_t comma = commaAfter(index);
        const std::size_t end = lineEnd(m_text, entry.end);
        return opensLine(m_text, entry.begin) && (comma == npos || comma < end) &&
               skipComments(comma == npos ? entry.end : comma + 1) > end;
    }

    /// Learns from the nearest collections that have something to show.
    FlowSpacing spacing() const
    {
        std::optional<std::string> colon;
        std::optional<std::string> comma;
        std::optional<std::string> padding;
        const auto learn = [&](NodeRef flow) {
            if (flow.style() != Style::Flow || flow.size() == 0 || flow.node().mergeKeys > 0)
                return;
            const auto adopt = [this](std::optional<std::string> &habit, Span span,
                                      std::string_view mark) {
                if (!habit && trimmed(span.in(m_text)) == mark && !span.in(m_text).contains('\n'))
                    habit =
                        span.in(m_text).contains("  ") ? std::string(mark) + " " : span.in(m_text);
            };
            const NodeRef first = flow.at(0);
            if (flow.isMap()) {
                adopt(colon, {first.keySpan().end, first.start()}, ":");
                adopt(padding, {flow.start() + 1, first.keySpan().begin}, "");
            }
            if (flow.size() > 1)
                adopt(comma, {first.span().end, flow.at(1).entrySpan().begin}, ",");
        };
        learn(collection().at(0));
        std::ranges::for_each(m_route.subspan(1) | std::views::reverse, learn);
        const bool isTight = colon.value_or(comma.value_or(", ")).size() == 1;
        return {isJson() ? colon.value_or(isTight ? ":" : ": ") : ": ",
                comma.value_or(isTight ? "," : ", "), padding.value_or("")};
    }

    std::string separator() const
    {
        if (m_entries.size() > 1) {
            const std::string_view own =
                Span{m_entries[0].span().end, m_entries[1].entrySpan().begin}.in(m_text);
            if (own == "," || own == ", ")
                return std::string(own);
        }
        return spacing().comma;
    }

    /// One level of the file's indentation, or nothing in a file of one line.
    std::string indentStep() const
    {
        const NodeRef root = m_tree.root();
        if (root.size() == 0)
            return "  ";
        const std::size_t first = root.at(0).entrySpan().begin;
        return std::string(opensLine(m_text, first) ? indentationAt(m_text, first) : "");
    }

    std::string valueText(const Value &value, NodeRef example, std::size_t near,
                          bool mayBreak) const
    {
        if (!isJson())
            return m_yaml.flow(value, example, true);
        const JsonLayout layout{spacing(), mayBreak ? indentStep() : "",
                                std::string(indentationAt(m_text, near)), m_newline};
        return toJson(value, layout, example, m_text);
    }

    std::string entryText(std::size_t index, const Value::Member &member, std::size_t near,
                          bool mayBreak) const
    {
        const std::string value = valueText(member.value, exampleAt(index, member), near, mayBreak);
        if (!collection().isMap())
            return value;
        return keyText(member.key, m_entries.empty() ? NodeRef() : m_entries.back()) +
               spacing().colon + value;
    }

    Splice insertFirst(const Value::Member &member) const
    {
        if (m_route.size() == 1)
            return {{m_text.size(), m_text.size()},
                    valueText(member.value, {}, 0, true) + m_newline};
        const Span span = collection().span();
        const bool hasComments = !trimmed(span.in(m_text).substr(1, span.length() - 2)).empty();
        if (hasComments || (!isJson() && !member.value.isCollection()))
            return {{span.begin + 1, span.begin + 1}, entryText(0, member, span.begin, false)};

        // With no neighbour to follow, the collection is written as its surroundings would have it.
        Value whole = collection().isMap() ? Value::map() : Value::list();
        whole.members().push_back(member);
        const auto outer = m_route.first(m_route.size() - 1);
        const std::vector<NodeRef> siblings = outer.back().writtenEntries();
        const auto index =
            static_cast<std::size_t>(std::ranges::find(siblings, collection()) - siblings.begin());
        return layoutOf(m_tree, outer, m_cautious)->replace(index, whole);
    }

    mutable std::optional<bool> m_allStandAlone;
};

} // namespace

std::unique_ptr<Layout> flowLayout(const Tree &tree, std::span<const NodeRef> route, bool cautious)
{
    return std::make_unique<FlowLayout>(tree, route, cautious);
}

} // namespace lw
