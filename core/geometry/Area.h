#pragma once

#include "geometry/Polygon.h"

#include <memory>

namespace lw {

/// Where a polygon's edge crosses or touches itself.
std::optional<Point> crossingOf(const Polygon &polygon);

/// A part of the plane, in any number of pieces, which may have holes. It is immutable, and any
/// thread may use it. A polygon that crosses itself counts by the even-odd rule.
class Area {
public:
    /// What `included` cover and `excluded` do not.
    explicit Area(std::span<const Polygon> included, std::span<const Polygon> excluded = {});

    bool isEmpty() const;

    /// The parts that are not joined to each other. Parts that meet only at a corner are not.
    std::vector<Area> pieces() const;

    /// The edges of all its pieces and of their holes, with the area on the clockwise side.
    std::vector<Polygon> edges() const;

    /// Whether a point is inside it, or on its edge.
    bool touches(Point point) const;

    /// 0 for what touches it. Infinite if either is empty.
    double distanceTo(const Polygon &polygon) const;

    /// Whether a straight line lies inside it, clear of its edges.
    bool holdsLine(Point from, Point to) const;

    /// A point that both cover, if they share more than a border or a sliver along one.
    std::optional<Point> overlapWith(const Area &other) const;

private:
    struct Shape;

    explicit Area(std::shared_ptr<const Shape> shape) : m_shape(std::move(shape)) {}

    std::shared_ptr<const Shape> m_shape;
};

} // namespace lw
