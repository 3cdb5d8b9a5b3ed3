#pragma once

#include "geometry/Frontier.h"
#include "geometry/Grid.h"

namespace lw {

/// North, east, south and west, and then north-east, south-east, south-west and north-west.
inline constexpr std::array<Square, 8> kingsMoves{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

/// The cheapest ways from one square by a king's moves. It spreads only as far as it is asked.
class Flood {
public:
    /// `tolls` is what entering each square costs, or 0 where it cannot be entered, as outside. It
    /// must outlive the flood unchanged, and hold `source`.
    Flood(const Grid<int> &tolls, Square source);

    /// What getting to a square costs, unless that is over `limit`.
    std::optional<std::int64_t> costTo(Square square, std::int64_t limit = Frontier::never);

    /// The first step of the cheapest way from a square to the source. Ties go by kingsMoves.
    std::optional<Square> stepFrom(Square square);

    /// All the steps of that way, the last one first. None if there is no way.
    std::vector<Square> wayFrom(Square square);

    /// Whether it has spread so far as to show that no way joins two squares.
    bool separates(Square inside, Square outside) const;

private:
    std::size_t placeOf(Square square) const;
    bool hasReached(Square square) const;

    const Grid<int> &m_tolls;
    Square m_source;
    Frontier m_frontier;
};

} // namespace lw
