#pragma once

// What the cells of the party's floor are, and what it has seen of them.

#include "story/scenes/Generator.h"
#include "story/sim/field/Field.h"

namespace lw::story::sim {

/// A cell as it is now.
struct Form {
    Glyph glyph;
    const Tile *tile;
    bool isSolid;
    bool isLive; ///< It has commands that are not spent.

    Tile::Trigger trigger() const;
    bool firesOnStep() const { return isLive && !isSolid && trigger() == Tile::Trigger::Step; }
    Footing footing() const;
};

inline Square stepToward(int facing) { return compass.at(static_cast<std::size_t>(facing & 3)); }

/// `LOCATION/FLOOR@x,y`
std::string cellKey(const Crawl &crawl, Square cell);

Form formAt(Machine &machine, Square cell);

/// Of the whole floor, without a draw from the generator.
Grid<Footing> footingsOf(Machine &machine);

bool isSeen(const State &state, Square cell);

/// Marks what is seen from a cell.
void reveal(Machine &machine, Square cell);
bool isFullySeen(const State &state);

/// Makes a generated floor. `seed` takes the place of any other.
GeneratedFloor generated(Machine &machine, const Dungeon &dungeon, int floor,
                         std::optional<std::uint64_t> seed = {});

/// Sets up the cells of the present place, for `var.floor` if they are generated.
void layFloor(Machine &machine);
void enterDungeon(Machine &machine, const Destination &destination);

/// Puts the party on or before the first cell that holds `at`, or else the start.
void standAtEntrance(Machine &machine, std::string_view at, std::optional<int> facing);
void standAtCell(Machine &machine, Square cell, std::optional<int> facing);

/// The dungeon's `walked`, if it is due on this arrival.
Id walkedScript(Machine &machine);

/// The first of the dungeon's `looks` that applies. Absent if none does, or outside a dungeon.
NodeRef lookOf(Machine &machine);

// The names that expressions have.
Datum mapRows(Machine &machine);
Datum roamerObjects(Machine &machine);
Datum cellObject(Machine &machine, std::span<const Datum> arguments);

} // namespace lw::story::sim
