#pragma once

#include "geometry/Grid.h"

namespace lw {

/// Whether no square between two others `hides`, on the straight line traced from either end.
template<typename Hides>
bool hasClearLine(Square a, Square b, Hides hides)
{
    const int length = kingsDistance(a, b);
    const auto isClear = [&](Square from, Square offset) {
        for (int i = 1; i < length; ++i) {
            const auto along = [&](int whole) {
                return (whole < 0 ? -1 : 1) * ((2 * i * std::abs(whole) + length) / (2 * length));
            };
            if (hides(from + Square{along(offset.x), along(offset.y)}))
                return false;
        }
        return true;
    };
    return isClear(a, b - a) || isClear(b, a - b);
}

/// The squares of `bounds` within `radius` that have a clear line to the centre, row by row.
template<typename Hides>
std::vector<Square> squaresInSight(Block bounds, Square centre, int radius, Hides hides)
{
    std::vector<Square> squares;
    const int reach = std::min(radius, std::max(bounds.width, bounds.height));
    for (const Square square : Block{centre, 1, 1}.grown(reach).within(bounds)) {
        if (hasClearLine(centre, square, hides))
            squares.push_back(square);
    }
    return squares;
}

} // namespace lw
