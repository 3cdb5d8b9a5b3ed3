#pragma once

// A state as people see it.

#include "story/sim/engine/Machine.h"

namespace lw::story::sim {

/// In plain text: the fighters of a battle, the map around the party or the campaign's board, and
/// what a screen asks.
std::string sketchOf(Machine &machine);

std::vector<StateEntry> stateEntries(Machine &machine);
std::vector<StateEntry> additionsTo(Machine &machine);
std::string describeEvent(const Model &model, const Event &event);

} // namespace lw::story::sim
