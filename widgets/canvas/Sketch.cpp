#include "widgets/canvas/Sketch.h"

namespace lw {

Polygon Figure::line() const
{
    Polygon line = vertices;
    if (ties) {
        line.insert(line.begin(), ties->front().at);
        line.push_back(ties->back().at);
    }
    return line;
}

Point Figure::anchor() const
{
    if (ties)
        return middleOf(line());
    return isClosed() || vertices.empty() ? centreOf(vertices) : vertices.front();
}

QRectF Figure::bounds() const
{
    QRectF box = ties ? boundsOf(line()) : boundsOf(vertices);
    if (knob && knob->kind == Knob::Kind::Level)
        box = around(box, {box.left(), knob->value, 0, 0});
    const double height = knob && knob->kind == Knob::Kind::Height ? knob->value : stature;
    return height > 0 ? around(box, {toQt(anchor() - Point{height / 4, height}),
                                     QSizeF(height / 2, height)})
                      : box;
}

std::size_t Figure::leastVertices() const
{
    return ties                   ? 0
           : shape == Shape::Box  ? 4
           : shape == Shape::Area ? 3
           : shape == Shape::Line ? 2
                                  : 1;
}

bool Figure::looksLike(const Figure &other) const
{
    const auto looksOf = [](const Figure &each) {
        return std::tie(each.shape, each.layer, each.vertices, each.ties, each.knob, each.stature,
                        each.colour, each.isDashed, each.isStart);
    };
    return looksOf(*this) == looksOf(other);
}

QRectF around(const QRectF &a, const QRectF &b)
{
    return {QPointF(std::min(a.left(), b.left()), std::min(a.top(), b.top())),
            QPointF(std::max(a.right(), b.right()), std::max(a.bottom(), b.bottom()))};
}

Polygon cornersOf(const QRectF &box)
{
    return {fromQt(box.topLeft()), fromQt(box.topRight()), fromQt(box.bottomRight()),
            fromQt(box.bottomLeft())};
}

QRectF boundsOf(std::span<const Point> points)
{
    Point least = points.empty() ? Point() : points.front();
    Point most = least;
    for (const Point point : points) {
        least = {std::min(least.x, point.x), std::min(least.y, point.y)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    return {toQt(least), toQt(most)};
}

} // namespace lw
