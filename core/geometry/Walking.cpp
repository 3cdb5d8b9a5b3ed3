// A shortest walk bends only at corners that jut into the area, and only where it grazes them. So
// this is A* over those corners, which asks whether a line is clear only when it comes to use it.

#include "geometry/Walking.h"

#include <queue>

namespace lw {
namespace {

/// How far a walk keeps from an edge.
constexpr double clearance = 0.01;

struct Corner {
    Point at;
    Point before; ///< Its neighbours along the edge. Both are `at` for an end of the walk.
    Point after;

    bool isGrazedFrom(Point other) const
    {
        return turn(other, at, before) * turn(other, at, after) >= 0;
    }
};

std::optional<Corner> endAt(const Area &area, Point point)
{
    for (const Point nudge :
         {Point(), {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
        if (const Point near = point + nudge * clearance; area.holdsLine(near, near))
            return Corner{near, near, near};
    }
    return std::nullopt;
}

void addJuttingCorners(const Polygon &edge, std::vector<Corner> &corners)
{
    for (std::size_t i = 0; i < edge.size(); ++i) {
        const Point before = edge[i];
        const Point at = edge[(i + 1) % edge.size()];
        const Point after = edge[(i + 2) % edge.size()];
        if (turn(before, at, after) >= 0)
            continue;
        const Point outward =
            (at - before) * (1 / distance(at, before)) + (at - after) * (1 / distance(at, after));
        corners.push_back({at + outward * (clearance / distance({}, outward)), before, after});
    }
}

} // namespace

Polygon shortestWalk(const Area &area, Point from, Point to)
{
    const auto start = endAt(area, from);
    const auto goal = endAt(area, to);
    if (!start || !goal)
        return {};
    std::vector<Corner> corners{*start, *goal};
    for (const Polygon &edge : area.edges())
        addJuttingCorners(edge, corners);

    struct Leg {
        double estimate;
        std::size_t from;
        std::size_t to;
        auto operator<=>(const Leg &) const = default;
    };
    constexpr std::size_t none = SIZE_MAX;
    std::vector<std::size_t> cameFrom(corners.size(), none);
    std::priority_queue<Leg, std::vector<Leg>, std::greater<>> open;
    for (open.push({distance(start->at, goal->at), 0, 0}); !open.empty() && cameFrom[1] == none;) {
        const Leg leg = open.top();
        open.pop();
        const Corner &here = corners[leg.to];
        if (cameFrom[leg.to] != none || !area.holdsLine(corners[leg.from].at, here.at))
            continue;
        cameFrom[leg.to] = leg.from;
        const double walked = leg.estimate - distance(here.at, goal->at);
        for (std::size_t next = 1; next < corners.size(); ++next) {
            const Corner &there = corners[next];
            if (cameFrom[next] == none && here.isGrazedFrom(there.at) &&
                there.isGrazedFrom(here.at))
                open.push({walked + distance(here.at, there.at) + distance(there.at, goal->at),
                           leg.to, next});
        }
    }
    if (cameFrom[1] == none)
        return {};
    Polygon walk{to};
    for (std::size_t corner = cameFrom[1]; corner != 0; corner = cameFrom[corner])
        walk.push_back(corners[corner].at);
    walk.push_back(from);
    std::ranges::reverse(walk);
    return walk;
}

} // namespace lw
