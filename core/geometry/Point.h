#pragma once

#include <compare>

namespace lw {

/// A place on a picture. x grows to the right, and y downward.
struct Point {
    double x = 0;
    double y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(double factor) const { return {x * factor, y * factor}; }

    auto operator<=>(const Point &) const = default;
};

} // namespace lw
