#pragma once

// The player's settings, and all else that lasts from one game to the next.

#include "story/sim/engine/Machine.h"

namespace lw::story::sim {

Prompt settingsScreen(Machine &machine);

bool isSetting(std::string_view name);

/// Takes a setting's next option.
void changeSetting(Shelf &shelf, std::string_view name);

/// What each setting's option is worth, by name: a volume, a speed, or 1 for yes.
Value settingsOf(const Shelf &shelf);
bool skipsUnread(const Shelf &shelf);

Value keepsakesOf(const Shelf &shelf);
Shelf shelfFrom(const Value &keepsakes);

} // namespace lw::story::sim
