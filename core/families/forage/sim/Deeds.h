#pragma once

// What the player can do. Each deed is refused with the reason, and then changes nothing. Work
// takes its time at once, so the player is never found busy.

#include "forage/sim/Game.h"
#include "playtest/Simulation.h"

namespace lw::forage {

Origin originOf(const Record &record);

/// The game's time as the ticks of an event.
std::uint64_t eventTick(const Game &game);

/// Goes to a neighbouring tile, and gives the signs that this raises.
Result<std::vector<Sign>> step(Game &game, Square to, Events &events);

/// The tiles to go over to come within `within` tiles of a place. Nothing if there is no way.
std::optional<std::vector<Square>> wayTo(const Game &game, Square goal, int within);

/// Gathers at a node or digs at a spot. `timing` is from 1 to 4, or 0 for a miss.
Result<> work(Game &game, std::size_t post, Number timing, Events &events);

Result<> craft(Game &game, std::size_t recipe, Events &events);
Result<> eat(Game &game, std::size_t item, Events &events);
Result<> read(Game &game, std::size_t fragment, Events &events);
Result<> wear(Game &game, std::size_t item, Events &events);
Result<> takeOff(Game &game, std::size_t item, Events &events);
Result<> drop(Game &game, std::size_t item, Events &events);

/// Puts one in the bag from nowhere, for a tester.
Result<> give(Game &game, std::size_t item, Events &events);

} // namespace lw::forage
