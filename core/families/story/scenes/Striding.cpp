#include "story/scenes/Striding.h"

namespace lw::story {

bool Exploration::canApproach(Square cell) const
{
    return moves[cell] != unreached || std::ranges::any_of(compass, [&](Square step) {
               return moves[cell + step] != unreached;
           });
}

Exploration explore(const Grid<Footing> &floor, std::span<const Square> starts)
{
    Exploration found{{}, {floor.bounds(), 0}};
    std::vector<Square> trail;
    found.moves = movesFrom(floor.bounds(), starts, [&](Square from, const auto &visit) {
        found.isPassed.set(from, 1);
        for (int facing = 0; facing < 4; ++facing) {
            stride(trail, from, facing, [&floor](Square cell) { return floor[cell]; });
            for (const Square cell : trail)
                found.isPassed.set(cell, 1);
            if (!trail.empty())
                visit(trail.back());
        }
    });
    return found;
}

Grid<Footing> atItsMostOpen(const TextGrid &floor, const Tileset &tiles)
{
    Grid<Footing> footings(floor.bounds(), {});
    for (const Square cell : floor.bounds()) {
        const TileFacts &tile = tiles[floor[cell]];
        const auto differs = [&](Glyph form) { return tiles[form].footing != tile.footing; };
        // From a cell where it can stop and turn, the party can do all that any form lets it.
        footings.set(cell, std::ranges::any_of(tile.forms, differs) ? Footing{Footing::Tile}
                                                                    : tile.footing);
    }
    return footings;
}

std::vector<Square> entrancesOf(const TextGrid &floor, const Tileset &tiles, const Names &arrivals)
{
    std::vector<Square> entrances;
    std::set<Glyph> seen;
    for (const Square cell : floor.bounds()) {
        if (!seen.insert(floor[cell]).second)
            continue;
        const TileFacts &tile = tiles[floor[cell]];
        if (!(tile.definition["start"].isTrue() || contains(arrivals, textOf(floor[cell]))))
            continue;
        const auto isFree = [&](Square step) {
            return tiles[floor[cell - step]].footing.kind != Footing::Solid;
        };
        const bool canStand =
            (tile.footing.kind == Footing::Floor || tile.footing.kind == Footing::Tile) &&
            !(tile.isStepped && tile.hasCommands);
        const auto *facing = std::ranges::find_if(compass, isFree);
        entrances.push_back(canStand || facing == compass.end() ? cell : cell - *facing);
    }
    return entrances;
}

} // namespace lw::story
