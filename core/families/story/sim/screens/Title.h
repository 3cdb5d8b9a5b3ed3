#pragma once

#include "story/sim/engine/Machine.h"

namespace lw::story::sim {

Prompt titleScreen(Machine &machine);

/// Drops the game, if there is one, and shows the title with no way back.
void showTitle(Machine &machine);

/// A state in which nothing has happened, with the generator and the music as they are.
void startAfresh(Machine &machine);

} // namespace lw::story::sim
