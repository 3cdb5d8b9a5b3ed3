#include "geometry/Routes.h"

#include "geometry/Frontier.h"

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
    Frontier frontier(placeCount);
    for (const std::size_t start : starts)
        frontier.offer(start, 0);
    while (const auto from = frontier.next()) {
        m_costs[*from] = frontier.costTo(*from);
        for (const Leg leg : departures[*from]) {
            const std::size_t to = m_links[leg.link].ends.at(leg.end);
            if (frontier.offer(to, m_costs[*from] + m_links[leg.link].cost))
                m_lastLegs[to] = leg;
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
