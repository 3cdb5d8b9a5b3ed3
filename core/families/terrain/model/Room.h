#pragma once

#include "geometry/TextGrid.h"
#include "terrain/model/Floor.h"

namespace lw::terrain {

/// Where a game starts: a painted room, a generated floor, or a set-up to try one record in.
struct Room {
    /// All wall.
    Room(int width, int height, const Model &model);

    /// Puts a terrain, the player or any other occupant on a cell.
    void put(Square cell, const Sort &sort);

    Grid<const Sort *> terrain;
    std::vector<std::pair<Square, const Sort *>>
        occupants; ///< The player, and then from the oldest.
};

/// The first centre has the player, and each other a creature of the next family by ID.
Room roomOf(const Floor &floor, const Model &model);

/// What a character of a map puts on its cell, the terrain last, or why it puts nothing.
Result<std::vector<const Sort *>> meaningOf(Glyph glyph, const Value &legend, const Model &model);

/// A playtest's `map`, read by its `legend`. With no `@`, the player is on the first free cell.
Result<Room> roomOf(const Value &state, const Model &model);

} // namespace lw::terrain
