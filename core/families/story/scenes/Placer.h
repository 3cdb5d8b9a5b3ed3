#pragma once

#include "playtest/Random.h"
#include "story/scenes/Generator.h"

namespace lw::story {

/// How many of the four cells around one are not wall.
int openSidesOf(const TextGrid &cells, Square cell);

Square clampedTo(Block block, Square cell);

/// Walls up what cannot be reached of a floor that has been dug, and puts the plan's tiles on it.
void placeTiles(GeneratedFloor &floor, const FloorPlan &plan, const Tileset &tiles, Random &random);

} // namespace lw::story
