#include "project/Coordinates.h"

#include "document/Tree.h"

#include <cmath>

namespace lw {
namespace {

/// Far beyond any picture, and small enough for whole numbers and for painting.
constexpr double farthest = 1e8;

double coordinateOf(NodeRef number)
{
    const double value = number.number();
    return std::isfinite(value) ? std::clamp(value, -farthest, farthest) : 0;
}

} // namespace

Point pointOf(NodeRef pair) { return {coordinateOf(pair.at(0)), coordinateOf(pair.at(1))}; }

Polygon polygonOf(NodeRef points)
{
    Polygon polygon;
    polygon.reserve(points.size());
    for (const NodeRef point : points.isList() ? points : NodeRef())
        polygon.push_back(pointOf(point));
    return polygon;
}

std::vector<Polygon> polygonsOf(NodeRef lists)
{
    std::vector<Polygon> polygons;
    for (const NodeRef points : lists)
        polygons.push_back(polygonOf(points));
    return polygons;
}

bool isPoint(NodeRef pair)
{
    return pair.isList() && pair.size() == 2 && std::ranges::all_of(pair, [](NodeRef each) {
               return toNumber<double>(each.text()).has_value();
           });
}

Value coordinateValue(double coordinate) { return std::round(coordinate * 1e6) / 1e6 + 0.0; }

Value toValue(Point point)
{
    return Value::list({coordinateValue(point.x), coordinateValue(point.y)});
}

Value toValue(const Polygon &points)
{
    Value list = Value::list();
    for (const Point point : points)
        list.append(toValue(point));
    return list;
}

std::string toText(Point point)
{
    return fmt::format("({:g}, {:g})", std::round(point.x * 10) / 10,
                       std::round(point.y * 10) / 10);
}

Point spotOf(Square square) { return {square.x + 0.5, square.y + 0.5}; }

Square squareAt(Point point)
{
    return {static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))};
}

Span spanOfCell(const Tree &tree, NodeRef text, const TextGrid &grid, Square square)
{
    const std::size_t offset = tree.sourceOffset(text, grid.offsetOf(square));
    return {offset, offset + textOf(grid[square]).size()};
}

} // namespace lw
