#pragma once

// What a player unlocks and looks at again: pictures, scenes, songs, and the book of characters.

#include "story/sim/engine/Machine.h"

namespace lw::story::sim {

Prompt galleryScreen(Machine &machine);
Prompt profilesScreen(Machine &machine);

/// Whether the menus lead to the book. A game's makers see it even where its players do not.
bool hasBook(const Machine &machine);

/// The files of one of `gallery.cgs`.
Names picturesOf(const Model &model, NodeRef entry);

/// Puts on the shelf what the present state unlocks.
void noteUnlocks(Machine &machine);

} // namespace lw::story::sim
