#pragma once

#include "terrain/model/Room.h"

#include <map>

namespace lw::terrain {

/// Names something on a cell. It may be kept after that has gone.
struct Occupant {
    const Sort *sort;
    Square at;          ///< An actor may have moved since.
    std::size_t serial; ///< For an actor, its place in Level::actors.

    bool isActor() const { return sort->layer <= Layer::Creature; }
};

struct Status {
    std::string_view name;
    int turns;
};

/// A way that has been found, and holds until what a step costs changes anywhere.
struct Plan {
    Square goal;
    std::size_t changesToSteps;
    std::vector<Square> steps; ///< The next is last.
};

/// The player or a creature.
struct Actor {
    const Sort *sort;
    Square at;
    int hp; ///< 0 once it is dead.
    int delay = 0;
    std::vector<Status> statuses = {};
    std::optional<Square> goal = {};
    std::optional<Plan> plan = {};

    bool holds(std::string_view status) const
    {
        return std::ranges::count(statuses, status, &Status::name) > 0;
    }
};

/// How a field came from the pulses of earlier fields.
struct Lineage {
    int length = 0;
    std::vector<const Record *> causes = {}; ///< Those fields and interactions, each once.
};

/// A hazard, a field or a device.
struct Thing {
    Occupant self;
    int turns;
    int charges;
    Lineage lineage = {};
};

struct Ground {
    const Sort *sort = nullptr;
    std::size_t serial = 0;
    int attempts = 0; ///< To force it.
};

/// What is where, and what follows from that for walking, sight and sound.
class Level {
public:
    /// Things sort by cell, and within a cell in the order in which they are visited.
    using Key = std::tuple<int, int, Layer, std::size_t>;

    explicit Level(const Room &room);

    Block bounds() const { return m_grounds.bounds(); }
    Ground groundAt(Square cell) const { return m_grounds[cell]; }
    std::optional<std::size_t> actorAt(Square cell) const;
    Occupant actor(std::size_t index) const
    {
        return {actors[index].sort, actors[index].at, index};
    }

    /// Player, creature, hazards, fields, device, terrain.
    std::vector<Occupant> occupantsAt(Square cell) const;
    bool isThere(const Occupant &occupant) const;

    const std::map<Key, Thing> &things() const { return m_things; }
    const Thing *thing(const Occupant &occupant) const;
    Thing *thing(const Occupant &occupant);
    std::vector<Occupant> oldestFirst(Layer layer) const;

    /// The turns that a step into each cell takes, whoever stands there. 0 where it is blocked.
    const Grid<int> &stepCosts() const { return m_stepCosts; }
    std::size_t changesToSteps() const { return m_changesToSteps; }

    /// What sound pays to enter each cell. 0 where it is stopped.
    const Grid<int> &soundCosts() const { return m_soundCosts; }

    bool sees(const Actor &actor, Square cell) const;

    /// The cells within `radius` that have a clear line to the centre, row by row.
    std::vector<Square> inSightOf(Square centre, int radius) const;

    void setTerrain(Square cell, const Sort &terrain);
    int countAttempt(Square cell);
    void moveActor(std::size_t index, Square to);

    /// One of the same sort that is there already starts its lifetime again.
    Thing &lay(const Sort &sort, Square cell, int turns);

    /// An actor dies. Not for terrain.
    void remove(const Occupant &occupant);

    std::vector<Actor> actors; ///< The player, and then the creatures from the oldest.

private:
    static Key keyOf(const Occupant &thing)
    {
        return {thing.at.y, thing.at.x, thing.sort->layer, thing.serial};
    }
    void survey(Square cell);

    Grid<Ground> m_grounds;
    Grid<int> m_actors;
    std::map<Key, Thing> m_things;
    Grid<int> m_stepCosts;
    Grid<int> m_soundCosts;
    Grid<std::uint8_t> m_hides;
    std::size_t m_changesToSteps = 0;
    std::size_t m_serial = 0;
};

} // namespace lw::terrain
