#pragma once

#include "story/scenes/Tileset.h"

namespace lw::story {

/// One entry of `place`, with its count worked out.
struct Placement {
    Glyph glyph;
    int count = 1;
    bool isFar = false;
    bool isInWall = false;
    std::optional<Square> at = {};
    std::optional<int> steps = {};
    Glyph near = 0;
};

/// All that decides one generated floor, but for the tiles.
struct FloorPlan {
    int floor;
    std::uint64_t seed;
    int width;
    int height;
    int rooms;
    double loops;
    Glyph start;
    std::vector<Placement> placements = {};
    std::optional<TextGrid> drawn = {};
};

/// Gives the number that an expression of `generate` comes to, if it can.
using Evaluator = std::function<std::optional<double>(NodeRef expression)>;

/// Evaluates outside a game, with every flag off and every other variable at 0.
Evaluator knowingOnlyFloor(int floor);

/// The seed that is written for a floor, if one is.
std::optional<std::uint64_t> seedOf(NodeRef generate, int floor);

/// `diveSeed` serves where no seed is written.
FloorPlan planOf(NodeRef generate, int floor, std::uint64_t diveSeed, const Evaluator &evaluate);

struct GeneratedFloor {
    TextGrid cells;
    Square start;
    std::vector<std::size_t> leftOut; ///< The placements for which no cell was found.
};

/// The floor that the game makes, draw for draw.
GeneratedFloor generateFloor(const FloorPlan &plan, const Tileset &tiles);

} // namespace lw::story
