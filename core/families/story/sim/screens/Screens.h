#pragma once

// The game's menus, as plain lists.

#include "story/sim/engine/Machine.h"

namespace lw::story::sim {

using ScreenMaker = std::function<Prompt(Machine &)>;

/// Shows a list, and shows it again after each pick until the player goes back.
void browse(Machine &machine, const ScreenMaker &make);

/// An offer that leads to another list.
Offer leadingTo(std::string label, ScreenMaker make, std::string_view id = {});

/// One that leads to a screen of the engine's.
Offer offerOfScreen(const Machine &machine, std::string_view name);

/// False if the engine has no screen of that name.
bool openScreen(Machine &machine, std::string_view name);

void openPartyMenu(Machine &machine);
void openShop(Machine &machine, Id shop);

Prompt itemScreen(Machine &machine);
Prompt skillScreen(Machine &machine, Id actor);
Prompt equipScreen(Machine &machine, Id actor);
Prompt treeScreen(Machine &machine, Id actor);
Prompt tacticsScreen(Machine &machine, Id actor);
Prompt statusScreen(Machine &machine, Id actor);
Prompt formationScreen(Machine &machine);
Prompt fusionScreen(Machine &machine);

} // namespace lw::story::sim
