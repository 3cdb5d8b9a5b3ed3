#include "geometry/Polygon.h"

#include <cmath>
#include <numeric>

namespace lw {

double distance(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); }

double turn(Point a, Point b, Point c)
{
    return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}

Point nearestOnSegment(Point point, Point a, Point b)
{
    const Point along = b - a;
    const double square = along.x * along.x + along.y * along.y;
    const double reach = (point.x - a.x) * along.x + (point.y - a.y) * along.y;
    return square == 0 ? a : a + along * std::clamp(reach / square, 0.0, 1.0);
}

double lengthOf(std::span<const Point> line)
{
    double length = 0;
    for (std::size_t i = 1; i < line.size(); ++i)
        length += distance(line[i - 1], line[i]);
    return length;
}

Point middleOf(std::span<const Point> line)
{
    double left = lengthOf(line) / 2;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const double length = distance(line[i - 1], line[i]);
        if (left < length)
            return line[i - 1] + (line[i] - line[i - 1]) * (left / length);
        left -= length;
    }
    return line.back();
}

Point centreOf(std::span<const Point> polygon)
{
    return std::accumulate(polygon.begin(), polygon.end(), Point()) *
           (1 / std::max(static_cast<double>(polygon.size()), 1.0));
}

Side sideOf(Point point, std::span<const Point> polygon)
{
    constexpr double hair = 1e-9;
    bool isInside = false;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Point a = polygon[i];
        const Point b = polygon[(i + 1) % polygon.size()];
        if (std::abs(turn(a, b, point)) < hair &&
            distance(point, nearestOnSegment(point, a, b)) < hair)
            return Side::Edge;
        if ((a.y > point.y) != (b.y > point.y) && (turn(a, b, point) > 0) == (b.y > a.y))
            isInside = !isInside;
    }
    return isInside ? Side::Inside : Side::Outside;
}

std::optional<std::size_t> repeatedCorner(std::span<const Point> polygon)
{
    constexpr std::size_t few = 32;
    std::set<Point> seen;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        if (polygon.size() > few ? !seen.insert(polygon[i]).second
                                 : std::ranges::count(polygon.first(i), polygon[i]) > 0)
            return i;
    }
    return std::nullopt;
}

bool isConvex(std::span<const Point> polygon)
{
    const std::size_t count = polygon.size();
    std::size_t clockwise = 0;
    std::size_t anticlockwise = 0;
    std::size_t peaks = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const Point a = polygon[i];
        const Point b = polygon[(i + 1) % count];
        const Point c = polygon[(i + 2) % count];
        clockwise += turn(a, b, c) > 0 ? 1U : 0U;
        anticlockwise += turn(a, b, c) < 0 ? 1U : 0U;
        peaks += a < b && c < b ? 1U : 0U;
    }
    return peaks == 1 && std::max(clockwise, anticlockwise) == count;
}

} // namespace lw
