#include "document/Difference.h"

#include "document/Lines.h"

#include <ranges>

namespace lw {
namespace {

class ListAligner {
public:
    ListAligner(NodeRef before, NodeRef after)
        : m_before(before), m_after(after), m_matches(before.size())
    {
    }

    std::vector<std::optional<std::size_t>> run()
    {
        align({0, m_before.size()}, {0, m_after.size()}, true);
        return std::move(m_matches);
    }

private:
    bool isSame(std::size_t a, std::size_t b) const
    {
        return sameValue(m_before.at(a).node(), m_after.at(b).node());
    }

    /// `a` and `b` are ranges of indices.
    void align(Span a, Span b, bool seeksAnchors)
    {
        for (; a.length() > 0 && b.length() > 0 && isSame(a.begin, b.begin); ++a.begin, ++b.begin)
            m_matches[a.begin] = b.begin;
        for (; a.length() > 0 && b.length() > 0 && isSame(a.end - 1, b.end - 1); --a.end, --b.end)
            m_matches[a.end - 1] = b.end - 1;
        for (const auto &[from, to] : seeksAnchors ? anchors(a, b) : Pairs()) {
            align({a.begin, from}, {b.begin, to}, false);
            m_matches[from] = to;
            a.begin = from + 1;
            b.begin = to + 1;
        }
        pairByLikeness(a, b);
    }

    using Pairs = std::vector<std::pair<std::size_t, std::size_t>>;

    /// The longest run in order of the elements that each side has exactly once.
    Pairs anchors(Span a, Span b) const
    {
        std::unordered_map<std::uint64_t, std::array<std::vector<std::size_t>, 2>> places;
        for (std::size_t i = a.begin; i < a.end; ++i)
            places[valueHash(m_before.at(i).node())][0].push_back(i);
        for (std::size_t i = b.begin; i < b.end; ++i)
            places[valueHash(m_after.at(i).node())][1].push_back(i);
        Pairs unique;
        for (const auto &[hash, sides] : places) {
            if (sides[0].size() == 1 && sides[1].size() == 1 && isSame(sides[0][0], sides[1][0]))
                unique.emplace_back(sides[0][0], sides[1][0]);
        }
        std::ranges::sort(unique);
        std::vector<std::size_t> tails;
        std::vector<std::size_t> previous;
        for (std::size_t i = 0; i < unique.size(); ++i) {
            const auto tail = std::ranges::lower_bound(
                tails, unique[i].second, {}, [&](std::size_t each) { return unique[each].second; });
            previous.push_back(tail == tails.begin() ? SIZE_MAX : *(tail - 1));
            (tail == tails.end() ? tails.emplace_back() : *tail) = i;
        }
        Pairs run;
        for (std::size_t i = tails.empty() ? SIZE_MAX : tails.back(); i != SIZE_MAX;
             i = previous[i])
            run.push_back(unique[i]);
        std::ranges::reverse(run);
        return run;
    }

    /// How many of their plain values two values share.
    static std::size_t likeness(NodeRef a, NodeRef b)
    {
        if (!a.isCollection())
            return b && sameValue(a.node(), b.node()) ? 1 : 0;
        std::size_t shared = 0;
        for (const NodeRef child : a)
            shared += likeness(child, a.isMap() ? b[child.key()] : b.at(a.indexOf(child)));
        return shared;
    }

    void pairByLikeness(Span a, Span b)
    {
        constexpr std::size_t reach = 32;
        const auto bestFor = [](NodeRef value, NodeRef list, Span range) {
            std::pair<std::size_t, std::size_t> best{0, range.begin};
            for (std::size_t i = range.begin; i < std::min(range.end, range.begin + reach); ++i) {
                if (const std::size_t score = likeness(value, list.at(i)); score > best.first)
                    best = {score, i};
            }
            return best;
        };
        for (; a.length() > 0 && b.length() > 0; ++a.begin) {
            const auto [score, to] = bestFor(m_before.at(a.begin), m_after, b);
            const bool hasBetter = bestFor(m_after.at(to), m_before, a).first > score;
            if (!hasBetter && (score > 0 || a.length() == b.length())) {
                m_matches[a.begin] = to;
                b.begin = to + 1;
            }
        }
    }

    NodeRef m_before;
    NodeRef m_after;
    std::vector<std::optional<std::size_t>> m_matches;
};

void addEdits(NodeRef before, NodeRef after, const Path &path, std::vector<Edit> &edits)
{
    if (sameValue(before.node(), after.node()))
        return;
    if (!before.isCollection() || before.kind() != after.kind()) {
        edits.push_back(Edit::set(path, Value(after)));
        return;
    }
    const auto matches = align(before, after);
    std::vector<bool> isOld(after.size());
    // From the end, so that the indices of what is still to come stay true.
    for (std::size_t i = matches.size(); i-- > 0;) {
        const Path at = path / before.stepTo(before.at(i));
        if (matches[i]) {
            isOld[*matches[i]] = true;
            addEdits(before.at(i), after.at(*matches[i]), at, edits);
        } else {
            edits.push_back(Edit::remove(at));
        }
    }
    for (const NodeRef entry : after) {
        if (!isOld[after.indexOf(entry)])
            edits.push_back((after.isList() ? Edit::insert : Edit::set)(path / after.stepTo(entry),
                                                                        Value(entry)));
    }
}

void addScalarSpans(NodeRef value, std::vector<Span> &spans)
{
    spans.push_back(value.keySpan());
    if (!value.isCollection() || value.style() == Style::Alias)
        return spans.push_back(value.span());
    for (const NodeRef child : value.writtenEntries())
        addScalarSpans(child, spans);
}

} // namespace

std::vector<std::optional<std::size_t>> align(NodeRef before, NodeRef after)
{
    if (before.isList())
        return ListAligner(before, after).run();
    std::unordered_map<std::string_view, std::size_t> indices;
    for (const NodeRef member : after)
        indices.emplace(member.key(), after.indexOf(member));
    std::vector<std::optional<std::size_t>> matches;
    for (const NodeRef member : before)
        matches.push_back(indices.contains(member.key()) ? std::optional(indices[member.key()])
                                                         : std::nullopt);
    return matches;
}

std::vector<Edit> editsBetween(NodeRef before, NodeRef after, const Path &path)
{
    std::vector<Edit> edits;
    addEdits(before, after, path, edits);
    return edits;
}

std::vector<std::string_view> commentsOf(const Tree &tree)
{
    const std::string_view text = tree.text();
    std::vector<Span> values;
    addScalarSpans(tree.documents(), values);
    values.push_back({text.size(), text.size()});
    std::vector<std::string_view> comments;
    std::size_t at = 0;
    for (const Span value : values) {
        const std::string_view upTo = text.substr(0, value.begin);
        while ((at = std::min(upTo.find(tree.format() == Format::Json ? '/' : '#', at),
                              std::max(at, value.begin))) < value.begin) {
            const std::size_t end = upTo.substr(at).starts_with("/*")
                                        ? std::min(upTo.find("*/", at), upTo.size() - 2) + 2
                                        : lineEnd(upTo, at);
            comments.push_back(Span{at, end}.in(text));
            at = std::max(end, at + 1);
        }
        at = std::max(at, value.end);
    }
    return comments;
}

} // namespace lw
