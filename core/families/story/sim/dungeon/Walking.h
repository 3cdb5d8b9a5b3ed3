#pragma once

// What the party does in a dungeon.

#include "story/sim/engine/Machine.h"

namespace lw::story::sim {

/// By quarter turns to the right.
void turnBy(Machine &machine, int quarters);

/// True if it set anything off.
bool stepForward(Machine &machine);

/// Presses the button before a tile.
void examine(Machine &machine);

/// Steps forward until the way is blocked or the place changes.
void stepOn(Machine &machine, int count);

/// Walks to the nearest cell that is a tile now, and examines it if it is solid. False if there is
/// no way. Only the player's own walk may go through tiles that branch or ask.
bool walkTo(Machine &machine, Glyph tile, bool isPlayers = false);

/// Walks toward what has not been seen, until something happens. False if nothing is left.
bool explore(Machine &machine);

Result<> openWall(Machine &machine, Glyph tile);

void offerSteps(Machine &machine, Offers &offers);

} // namespace lw::story::sim
