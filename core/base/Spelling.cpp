#include "base/Spelling.h"

#include <numeric>
#include <span>

namespace lw {
namespace {

constexpr std::size_t mostSlips = 2;

/// The optimal string alignment distance, or `limit` as soon as it cannot be less.
std::size_t distance(std::string_view a, std::string_view b, std::size_t limit,
                     std::vector<std::size_t> &rows)
{
    const std::size_t width = b.size() + 1;
    rows.resize(3 * width);
    std::span older = std::span(rows).subspan(0, width);
    std::span last = std::span(rows).subspan(width, width);
    std::span row = std::span(rows).subspan(2 * width, width);
    std::iota(last.begin(), last.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        std::size_t least = row[0] = i;
        for (std::size_t j = 1; j < width; ++j) {
            const std::size_t cost = a[i - 1] == b[j - 1] ? 0 : 1;
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + cost});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
            least = std::min(least, row[j]);
        }
        if (least >= limit)
            return limit;
        std::swap(older, last);
        std::swap(last, row);
    }
    return last.back();
}

} // namespace

NearestName::NearestName(std::string_view word)
    : m_word(word), m_lowerWord(lowered(word)), m_distance(mostSlips + 1)
{
}

void NearestName::offer(std::string_view name)
{
    const std::size_t gap =
        std::max(name.size(), m_word.size()) - std::min(name.size(), m_word.size());
    if (gap >= m_distance || name == m_word)
        return;
    const std::size_t slips = distance(m_lowerWord, lowered(name), m_distance, m_rows);
    if (slips < m_distance && slips < std::min(name.size(), m_word.size())) {
        m_distance = slips;
        m_name = name;
    }
}

std::string nearestName(std::string_view word, const Names &names)
{
    NearestName nearest(word);
    for (const std::string &name : names)
        nearest.offer(name);
    return nearest.name();
}

std::string didYouMean(std::string_view suggestion)
{
    return suggestion.empty() ? std::string() : " Did you mean " + inQuotes(suggestion) + "?";
}

} // namespace lw
