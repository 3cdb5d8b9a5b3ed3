#pragma once

#include "geometry/Grid.h"
#include "terrain/model/Model.h"

namespace lw::terrain {

/// A generated floor, before anything lives on it.
struct Floor {
    enum class Tile : std::uint8_t { Wall, Corridor, Room, Door, LockedDoor };

    Floor(const DoorRules &rules, std::uint64_t seed, int number);

    static Square centreOf(Block room)
    {
        return room.corner + Square{room.width / 2, room.height / 2};
    }

    /// The carved cells in no room that share a side with a room, row by row.
    std::vector<Square> entrancesOf(Block room) const;

    /// Whether just two of a cell's sides are carved, and they are opposite.
    bool isNarrow(Square cell) const;

    bool hasDoor(Square cell) const { return tiles[cell] >= Tile::Door; }

    Grid<Tile> tiles{48, 24, Tile::Wall};
    std::vector<Block> rooms;
};

/// What many floors of one number hold between them.
struct FloorCensus {
    std::uint64_t floors = 0;
    std::uint64_t rooms = 0;
    std::uint64_t doors = 0; ///< With the locked ones.
    std::uint64_t lockedDoors = 0;
    std::uint64_t mostDoors = 0;
    std::uint64_t shutRooms = 0;      ///< With no free entrance.
    std::uint64_t misplacedDoors = 0; ///< On no narrow entrance.

    void add(const Floor &floor);
    void add(const FloorCensus &other);
    double mean(std::uint64_t sum) const
    {
        return static_cast<double>(sum) / static_cast<double>(floors);
    }
};

} // namespace lw::terrain
