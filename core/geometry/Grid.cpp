#include "geometry/Grid.h"

namespace lw {

Block Block::between(Square a, Square b)
{
    return {
        {std::min(a.x, b.x), std::min(a.y, b.y)}, std::abs(a.x - b.x) + 1, std::abs(a.y - b.y) + 1};
}

Block Block::within(Block other) const
{
    const Square first{std::max(corner.x, other.corner.x), std::max(corner.y, other.corner.y)};
    return {first, std::min(corner.x + width, other.corner.x + other.width) - first.x,
            std::min(corner.y + height, other.corner.y + other.height) - first.y};
}

std::vector<Square> lineBetween(Square a, Square b)
{
    const std::int64_t across = std::abs(b.x - a.x);
    const std::int64_t down = std::abs(b.y - a.y);
    std::vector<Square> line{a};
    for (Square at = a; at != b; line.push_back(at)) {
        if ((1 + 2 * std::abs(at.x - a.x)) * down < (1 + 2 * std::abs(at.y - a.y)) * across)
            at.x += b.x > a.x ? 1 : -1;
        else
            at.y += b.y > a.y ? 1 : -1;
    }
    return line;
}

} // namespace lw
