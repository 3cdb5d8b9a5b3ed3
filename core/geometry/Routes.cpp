#include "geometry/Routes.h"

namespace lw {

Routes::Routes(std::size_t placeCount, std::vector<Link> links, std::span<const std::size_t> starts)
    : m_links(std::move(links)), m_costs(placeCount, INT64_MAX),
      m_lastLegs(placeCount, {SIZE_MAX, 0})
{
    std::vector<std::vector<Leg>> departures(placeCount);
    for (std::size_t link = 0; link < m_links.size(); ++link) {
        for (std::size_t end = 0; end < 2 && m_links[link].isOpen; ++end)
            departures[m_links[link].ends.at(1 - end)].push_back({link, end});
    }
    std::set<std::pair<std::int64_t, std::size_t>> open;
    for (const std::size_t start : starts)
        open.emplace(m_costs[start] = 0, start);
    while (!open.empty()) {
        const std::size_t from = open.extract(open.begin()).value().second;
        for (const Leg leg : departures[from]) {
            const std::size_t to = m_links[leg.link].ends.at(leg.end);
            if (const std::int64_t cost = m_costs[from] + m_links[leg.link].cost;
                cost < m_costs[to]) {
                open.emplace(m_costs[to] = cost, to);
                m_lastLegs[to] = leg;
            }
        }
    }
}

std::vector<Routes::Leg> Routes::legsTo(std::size_t place) const
{
    std::vector<Leg> legs;
    while (m_lastLegs[place].link != SIZE_MAX) {
        const Leg leg = legs.emplace_back(m_lastLegs[place]);
        place = m_links[leg.link].ends.at(1 - leg.end);
    }
    std::ranges::reverse(legs);
    return legs;
}

} // namespace lw
