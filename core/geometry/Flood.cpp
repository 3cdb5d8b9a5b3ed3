#include "geometry/Flood.h"

namespace lw {

Flood::Flood(const Grid<int> &tolls, Square source)
    : m_tolls(tolls), m_source(source), m_frontier(placeOf({0, tolls.height()}))
{
    m_frontier.offer(placeOf(source), 0);
}

std::size_t Flood::placeOf(Square square) const
{
    return static_cast<std::size_t>(square.y * m_tolls.width() + square.x);
}

bool Flood::hasReached(Square square) const
{
    return m_tolls.bounds().holds(square) && m_frontier.costTo(placeOf(square)) != Frontier::never;
}

std::optional<std::int64_t> Flood::costTo(Square square, std::int64_t limit)
{
    if (m_tolls[square] == 0 && square != m_source)
        return std::nullopt;
    // A square costs the same from every side, so the first way that is found is the cheapest.
    const std::size_t wanted = placeOf(square);
    while (m_frontier.costTo(wanted) == Frontier::never) {
        const auto place = m_frontier.next(limit);
        if (!place)
            return std::nullopt;
        const auto [y, x] = std::div(static_cast<int>(*place), m_tolls.width());
        const std::int64_t cost = m_frontier.costTo(*place);
        for (const Square step : kingsMoves) {
            if (const Square to = Square{x, y} + step; m_tolls[to] > 0)
                m_frontier.offer(placeOf(to), cost + m_tolls[to]);
        }
    }
    const std::int64_t cost = m_frontier.costTo(wanted);
    return cost <= limit ? std::optional(cost) : std::nullopt;
}

std::optional<Square> Flood::stepFrom(Square square)
{
    std::optional<Square> best;
    std::int64_t least = Frontier::never;
    if (m_tolls[m_source] == 0 || square == m_source)
        return best;
    for (const Square step : kingsMoves) {
        if (const auto cost = costTo(square + step, least - 1)) {
            best = square + step;
            least = *cost;
        }
    }
    return best;
}

std::vector<Square> Flood::wayFrom(Square square)
{
    std::vector<Square> way;
    for (auto next = stepFrom(square); next; next = stepFrom(*next))
        way.push_back(*next);
    std::ranges::reverse(way);
    return way;
}

bool Flood::separates(Square inside, Square outside) const
{
    return m_frontier.isExhausted() && hasReached(inside) && !hasReached(outside) &&
           m_tolls[outside] > 0;
}

} // namespace lw
