#pragma once

#include "geometry/Point.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace lw {

/// The corners of an area, whose last is joined to its first. Or else the points of a line.
using Polygon = std::vector<Point>;

double distance(Point a, Point b);

/// Positive when the way from `a` through `b` to `c` turns clockwise on screen.
double turn(Point a, Point b, Point c);

Point nearestOnSegment(Point point, Point a, Point b);
double lengthOf(std::span<const Point> line);

/// The point half way along a line, which must have one.
Point middleOf(std::span<const Point> line);

/// The mean of the corners.
Point centreOf(std::span<const Point> polygon);

enum class Side : std::uint8_t { Outside, Edge, Inside };

Side sideOf(Point point, std::span<const Point> polygon);

/// The index of the first corner that stands where an earlier one does.
std::optional<std::size_t> repeatedCorner(std::span<const Point> polygon);

/// Whether it has an area, and bends one way only, once round.
bool isConvex(std::span<const Point> polygon);

} // namespace lw
