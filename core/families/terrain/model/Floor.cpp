#include "terrain/model/Floor.h"

#include <cmath>
#include <random>

namespace lw::terrain {
namespace {

class Dice {
public:
    explicit Dice(std::uint64_t seed) : m_twister(static_cast<std::uint32_t>(seed)) {}

    int below(int count) { return static_cast<int>(m_twister() % static_cast<unsigned>(count)); }
    bool roll(double chance) { return below(10000) < std::lround(10000 * chance); }

private:
    std::mt19937 m_twister;
};

void carveRooms(Floor &floor, Dice &dice)
{
    for (int attempt = 0; attempt < 30; ++attempt) {
        const int width = 4 + dice.below(6);
        const int height = 3 + dice.below(4);
        const int x = 1 + dice.below(floor.tiles.width() - 1 - width);
        const Block room{{x, 1 + dice.below(floor.tiles.height() - 1 - height)}, width, height};
        if (std::ranges::all_of(
                floor.rooms, [&](Block other) { return room.grown(3).within(other).isEmpty(); })) {
            floor.rooms.push_back(room);
            for (const Square cell : room)
                floor.tiles.set(cell, Floor::Tile::Room);
        }
    }
}

void carveCorridors(Floor &floor)
{
    for (std::size_t i = 0; i < floor.rooms.size(); ++i) {
        const Square from = Floor::centreOf(floor.rooms[i]);
        const Square to = Floor::centreOf(floor.rooms[(i + 1) % floor.rooms.size()]);
        for (const Square end : {from, to}) {
            for (const Square cell : Block::between(end, {to.x, from.y})) {
                if (floor.tiles[cell] == Floor::Tile::Wall)
                    floor.tiles.set(cell, Floor::Tile::Corridor);
            }
        }
    }
}

} // namespace

Floor::Floor(const DoorRules &rules, std::uint64_t seed, int number)
{
    Dice dice(seed + 1000003 * static_cast<std::uint64_t>(number));
    carveRooms(*this, dice);
    carveCorridors(*this);
    if (!rules.tile)
        return;
    for (const Block room : rooms) {
        const std::vector<Square> entrances = entrancesOf(room);
        for (std::size_t free = entrances.size(); const Square cell : entrances) {
            if (free == 1 || !isNarrow(cell) || !dice.roll(rules.chanceOn(number)))
                continue;
            --free;
            tiles.set(cell, rules.lockedTile && dice.roll(rules.lockedChance) ? Tile::LockedDoor
                                                                              : Tile::Door);
        }
    }
}

std::vector<Square> Floor::entrancesOf(Block room) const
{
    std::vector<Square> entrances;
    for (const Square cell : room.grown(1)) {
        const auto isInRoom = [&](Square step) { return room.holds(cell + step); };
        if (tiles[cell] != Tile::Wall && tiles[cell] != Tile::Room &&
            std::ranges::any_of(compass, isInRoom))
            entrances.push_back(cell);
    }
    return entrances;
}

bool Floor::isNarrow(Square cell) const
{
    const auto isCarved = [&](std::size_t side) {
        return tiles[cell + compass.at(side)] != Tile::Wall;
    };
    return isCarved(0) == isCarved(2) && isCarved(1) == isCarved(3) && isCarved(0) != isCarved(1);
}

void FloorCensus::add(const Floor &floor)
{
    FloorCensus own{.floors = 1, .rooms = floor.rooms.size()};
    for (const Square cell : floor.tiles.bounds()) {
        own.doors += floor.hasDoor(cell) ? 1U : 0U;
        own.lockedDoors += floor.tiles[cell] == Floor::Tile::LockedDoor ? 1U : 0U;
    }
    own.mostDoors = own.misplacedDoors = own.doors;
    for (const Block room : floor.rooms) {
        bool isShut = floor.rooms.size() > 1;
        for (const Square cell : floor.entrancesOf(room)) {
            isShut = isShut && floor.hasDoor(cell);
            own.misplacedDoors -= floor.hasDoor(cell) && floor.isNarrow(cell) ? 1U : 0U;
        }
        own.shutRooms += isShut ? 1U : 0U;
    }
    add(own);
}

void FloorCensus::add(const FloorCensus &other)
{
    floors += other.floors;
    rooms += other.rooms;
    doors += other.doors;
    lockedDoors += other.lockedDoors;
    mostDoors = std::max(mostDoors, other.mostDoors);
    shutRooms += other.shutRooms;
    misplacedDoors += other.misplacedDoors;
}

} // namespace lw::terrain
