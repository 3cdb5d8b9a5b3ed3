#pragma once

#include "playtest/Simulation.h"
#include "terrain/sim/Level.h"

namespace lw::terrain {

/// How loud the player is. Forcing a door is as loud as the content says.
enum Loudness : std::uint8_t { StepLoudness = 3, DoorLoudness = 4, BlowLoudness = 6 };

struct Spell {
    Names elements = {};
    int power = 0;
    int radius = 0;
    const Sort *field = nullptr;
    int turns = 3;
};

/// Terrain that has been destroyed, and comes back.
struct Regrowth {
    Square at;
    const Sort *sort;
    std::int64_t round;
};

/// The state of play. Each command plays a round and then the turns that the player loses, or is
/// refused and changes nothing.
struct Game {
    Game(std::shared_ptr<const Model> content, const Room &room)
        : model(std::move(content)), level(room)
    {
    }

    const Actor &player() const { return level.actors.front(); }
    bool isOver() const { return player().hp == 0; }

    /// Why the player cannot step to a neighbouring cell, or attack what is there.
    Result<> mayStep(Square to) const;
    /// What using a cell would set off.
    Result<Occupant> usableAt(Square cell) const;
    Result<> mayPlace(const Sort &device, Square cell) const;

    Result<> step(Square to, Events &events);
    Result<> wait(Events &events);
    Result<> interact(Square cell, Events &events);
    Result<> place(const Sort &device, Square cell, Events &events);
    Result<> cast(const Spell &spell, Square centre, Events &events);

    std::shared_ptr<const Model> model;
    Level level;
    std::vector<Regrowth> regrowths;
    std::int64_t round = 0; ///< How many have been begun.
};

} // namespace lw::terrain
