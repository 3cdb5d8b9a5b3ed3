#pragma once

// A state as people see it.

#include "story/sim/State.h"

namespace lw::story {

/// The properties of qml/story/Screen.qml.
Value screenOf(const Model &model, const State &state);

std::vector<StateEntry> stateEntries(const Model &model, const State &state);
std::string describeEvent(const Model &model, const Event &event);

} // namespace lw::story
