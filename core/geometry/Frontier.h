#pragma once

#include <cstdint>
#include <optional>
#include <queue>
#include <vector>

namespace lw {

/// The search for cheapest ways over numbered places: what each costs so far, and which to go on
/// from. Of two that cost the same, the lower number is first.
class Frontier {
public:
    static constexpr std::int64_t never = INT64_MAX;

    explicit Frontier(std::size_t placeCount) : m_costs(placeCount, never) {}

    std::int64_t costTo(std::size_t place) const { return m_costs[place]; }

    /// Returns whether this is the cheapest way there so far.
    bool offer(std::size_t place, std::int64_t cost)
    {
        if (cost >= m_costs[place])
            return false;
        m_open.emplace(m_costs[place] = cost, place);
        return true;
    }

    /// The cheapest place that has not been gone on from, if one costs less than `limit`.
    std::optional<std::size_t> next(std::int64_t limit = never)
    {
        while (!m_open.empty() && m_open.top().first < limit) {
            const auto [cost, place] = m_open.top();
            m_open.pop();
            if (cost == m_costs[place])
                return place;
        }
        return std::nullopt;
    }

    bool isExhausted() const { return m_open.empty(); }

private:
    using Way = std::pair<std::int64_t, std::size_t>;

    std::vector<std::int64_t> m_costs;
    std::priority_queue<Way, std::vector<Way>, std::greater<>> m_open;
};

} // namespace lw
