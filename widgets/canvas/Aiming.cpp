#include "widgets/canvas/Aiming.h"

namespace lw {
namespace {

/// Calls `visit` with the index that a vertex on each edge would have, and the edge's ends.
template<typename Visit>
void forEachEdge(const Figure &figure, Visit visit)
{
    const Polygon line = figure.line();
    const std::size_t count = figure.isClosed() && line.size() > 2 ? line.size() + 1 : line.size();
    for (std::size_t i = 1; i < count; ++i)
        visit(figure.ties ? i - 1 : i, line[i - 1], line[i % line.size()]);
}

std::optional<Grip> handleAt(const Figure &figure, std::size_t index, const Pointer &pointer)
{
    const auto isNear = [&pointer](Point handle) {
        return distance(handle, pointer.at) <= pointer.reach();
    };
    if (figure.shape != Figure::Shape::Point && !figure.vertices.empty()) {
        const auto nearest = std::ranges::min_element(
            figure.vertices, {}, [&](Point each) { return distance(each, pointer.at); });
        if (isNear(*nearest))
            return Grip{index, Grip::Part::Vertex,
                        static_cast<std::size_t>(nearest - figure.vertices.begin())};
    }
    if (figure.knob && isNear(knobHandleOf(figure, pointer.pixel)))
        return Grip{index, Grip::Part::Knob};
    for (const auto &[vertex, middle] : edgeHandlesOf(figure, pointer.pixel)) {
        if (isNear(middle))
            return Grip{index, Grip::Part::NewVertex, vertex};
    }
    return std::nullopt;
}

/// How well the pointer is on a figure: less is better.
std::optional<std::pair<int, double>> rankOf(const Figure &figure, const Pointer &pointer)
{
    const double reach = pointer.reach();
    const QRectF bounds = figure.bounds();
    if (!bounds.adjusted(-2 * reach, -2 * reach, 2 * reach, 2 * reach).contains(toQt(pointer.at)))
        return std::nullopt;
    const bool hasMarker = !figure.isClosed() && !figure.ties;
    if (const double away = distance(figure.anchor(), pointer.at); hasMarker && away <= reach * 1.5)
        return std::pair(0, away);
    double away =
        figure.vertices.size() == 1 ? distance(figure.vertices.front(), pointer.at) : INFINITY;
    forEachEdge(figure, [&](std::size_t, Point a, Point b) {
        away = std::min(away, distance(pointer.at, nearestOnSegment(pointer.at, a, b)));
    });
    if (away <= reach * 0.7)
        return std::pair(1, away);
    if (figure.isClosed()
            ? sideOf(pointer.at, figure.vertices) != Side::Outside
            : figure.shape == Figure::Shape::Point && bounds.contains(toQt(pointer.at)))
        return std::pair(2, bounds.width() * bounds.height());
    return std::nullopt;
}

std::optional<Point> vertexNear(const Drawing &drawing, Point wanted, double reach,
                                const Picks &moving)
{
    std::optional<Point> nearest;
    const std::vector<Figure> &figures = drawing.sketch().figures;
    for (std::size_t i = 0; i < figures.size(); ++i) {
        for (std::size_t vertex = 0; const Point point : figures[i].vertices) {
            const bool isNearer =
                std::abs(point.x - wanted.x) <= reach && distance(point, wanted) <= reach;
            if (isNearer && drawing.isShown(figures[i].layer) && !moving.contains({i}) &&
                !moving.contains({i, vertex})) {
                nearest = point;
                reach = distance(point, wanted);
            }
            ++vertex;
        }
    }
    return nearest;
}

} // namespace

std::optional<Grip> gripAt(const Drawing &drawing, const Pointer &pointer)
{
    const std::vector<Figure> &figures = drawing.sketch().figures;
    for (const Pick pick : drawing.picks()) {
        const Figure &figure = figures[pick.figure];
        if (const auto handle = drawing.isLive(figure.layer)
                                    ? handleAt(figure, pick.figure, pointer)
                                    : std::nullopt)
            return handle;
    }
    std::optional<Grip> best;
    std::pair<int, double> bestRank;
    for (std::size_t i = 0; i < figures.size(); ++i) {
        if (const auto rank = rankOf(figures[i], pointer);
            rank && (!best || *rank <= bestRank) && drawing.isLive(figures[i].layer)) {
            best = {i, rank->first == 2 ? Grip::Part::Inside : Grip::Part::Whole};
            bestRank = *rank;
        }
    }
    return best;
}

const Figure *pointAt(const Drawing &drawing, std::size_t layer, const Pointer &pointer)
{
    const Figure *nearest = nullptr;
    double reach = 2 * pointer.reach();
    for (const Figure &figure : drawing.sketch().figures) {
        if (figure.layer == layer && distance(figure.anchor(), pointer.at) <= reach) {
            nearest = &figure;
            reach = distance(figure.anchor(), pointer.at);
        }
    }
    return nearest;
}

Point knobHandleOf(const Figure &figure, double pixel)
{
    const Knob &knob = *figure.knob;
    if (knob.kind == Knob::Kind::Level)
        return {boundsOf(figure.vertices).right() + 18 * pixel, knob.value};
    if (knob.kind == Knob::Kind::Height)
        return figure.anchor() - Point{0, knob.value};
    const Square way = compass.at(knob.value < 0 ? 2 : static_cast<std::size_t>(knob.value));
    return figure.anchor() + Point{1.0 * way.x, 1.0 * way.y} * (26 * pixel);
}

std::map<std::size_t, Point> edgeHandlesOf(const Figure &figure, double pixel)
{
    std::map<std::size_t, Point> handles;
    if ((figure.ties && figure.key.empty()) || figure.shape == Figure::Shape::Box)
        return handles;
    forEachEdge(figure, [&](std::size_t vertex, Point a, Point b) {
        if (distance(a, b) >= 32 * pixel)
            handles[vertex] = (a + b) * 0.5;
    });
    return handles;
}

Point snapped(const Drawing &drawing, Point wanted, const Pointer &pointer, const Picks &moving)
{
    const CanvasHabits &habits = drawing.habits();
    const bool snaps = !pointer.modifiers.testFlag(Qt::AltModifier);
    if (const auto vertex = snaps && habits.snapsToVertices
                                ? vertexNear(drawing, wanted, pointer.reach(), moving)
                                : std::nullopt)
        return *vertex;
    const double step = snaps && habits.snapsToGrid     ? habits.gridSize
                        : snaps && habits.snapsToPixels ? 1
                                                        : 0.1;
    const QSize size = drawing.pictureSize().value_or(QSize(INT_MAX, INT_MAX));
    return {std::clamp<double>(std::round(wanted.x / step) * step, 0, size.width()),
            std::clamp<double>(std::round(wanted.y / step) * step, 0, size.height())};
}

Point snappedClick(const Drawing &drawing, const Pointer &pointer, const Picks &moving)
{
    const bool isWhole =
        drawing.habits().snapsToPixels && !pointer.modifiers.testFlag(Qt::AltModifier);
    return snapped(drawing,
                   isWhole ? Point{std::floor(pointer.at.x), std::floor(pointer.at.y)} : pointer.at,
                   pointer, moving);
}

} // namespace lw
