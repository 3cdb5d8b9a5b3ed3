#pragma once

#include "story/scenes/Tileset.h"

namespace lw::story {

/// Adds to `trail` the cells that a slide carries the party over, from the last of them.
template<typename FootingAt>
void slideOn(std::vector<Square> &trail, int facing, const FootingAt &footingAt)
{
    std::vector<Square> slides;
    for (int way = Footing::noSlide;;) {
        const Footing here = footingAt(trail.back());
        if (here.slide != Footing::noSlide && !contains(slides, trail.back())) {
            slides.push_back(trail.back());
            way = here.slide == Footing::asFacing ? facing : here.slide;
        } else if (way == Footing::noSlide || here.kind != Footing::Floor) {
            return;
        }
        const Square next = trail.back() + compass.at(static_cast<std::size_t>(way));
        if (const Footing::Kind kind = footingAt(next).kind;
            kind != Footing::Floor && kind != Footing::Tile)
            return;
        trail.push_back(next);
    }
}

/// Puts in `trail` the cells that one step forward passes, through doors and along slides. The
/// party stands on the last. Empty if the way is blocked.
template<typename FootingAt>
void stride(std::vector<Square> &trail, Square from, int facing, const FootingAt &footingAt)
{
    const Square step = compass.at(static_cast<std::size_t>(facing));
    const Footing ahead = footingAt(from + step);
    trail.clear();
    if (ahead.kind == Footing::Solid)
        return;
    trail.push_back(from + step);
    if (ahead.kind == Footing::Floor)
        return;
    if (const Footing::Kind beyond = footingAt(from + step * 2).kind;
        ahead.kind == Footing::Doorway && (beyond == Footing::Floor || beyond == Footing::Tile))
        trail.push_back(from + step * 2);
    slideOn(trail, facing, footingAt);
}

/// How far the party can get on a floor.
struct Exploration {
    Grid<int> moves;     ///< To stand on each cell, from the nearest start.
    Grid<char> isPassed; ///< It is stood on, or passed on the way.

    /// Whether the party can stand on a cell or face it.
    bool canApproach(Square cell) const;
};

Exploration explore(const Grid<Footing> &floor, std::span<const Square> starts);

/// A floor with every tile as passable as it can ever be.
Grid<Footing> atItsMostOpen(const TextGrid &floor, const Tileset &tiles);

/// Where the party may stand on entering: at a start tile, or at one of the characters `arrivals`.
std::vector<Square> entrancesOf(const TextGrid &floor, const Tileset &tiles, const Names &arrivals);

} // namespace lw::story
