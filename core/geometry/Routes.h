#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace lw {

/// A way between two numbered places, in both directions.
struct Link {
    std::array<std::size_t, 2> ends;
    std::int64_t cost = 1;
    bool isOpen = true;
};

/// The cheapest routes over open links from some places to all others. Of two that cost the same,
/// the one through the earlier place and then the earlier link is taken.
class Routes {
public:
    /// One link of a route, and which of its ends it is walked toward.
    struct Leg {
        std::size_t link;
        std::size_t end;
    };

    Routes(std::size_t placeCount, std::vector<Link> links, std::span<const std::size_t> starts);

    bool reaches(std::size_t place) const { return m_costs[place] != INT64_MAX; }
    std::int64_t costTo(std::size_t place) const { return m_costs[place]; }
    std::vector<Leg> legsTo(std::size_t place) const;

private:
    std::vector<Link> m_links;
    std::vector<std::int64_t> m_costs;
    std::vector<Leg> m_lastLegs;
};

} // namespace lw
