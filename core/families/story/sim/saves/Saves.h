#pragma once

// Saves, in the real game's format.

#include "story/sim/engine/Machine.h"

namespace lw::story::sim {

inline constexpr int saveFormat = 2;

/// Whether the game may be saved at its present prompt.
bool canSave(const Model &model, const State &state);

/// In the middle of a scene, its start and how far it has come.
Value saveOf(const Model &model, const State &state);

/// Puts a save in a slot of the shelf, and tells of it.
void keepSave(Machine &machine, std::size_t slot);

/// Whether a state that was given is meant as a save, and not as values by name.
bool looksLikeSave(const Value &given);

/// Replaces the state with a save's, repaired against the content. A save that is refused changes
/// nothing. One with no generator keeps the present one.
Result<> loadSave(Machine &machine, const Value &save);

/// Goes silently to a line of a scene, or else to its first. False if neither can be reached.
bool resumeScene(Machine &machine, const Value &cursor);

/// As loadSave(), and then goes on as the game does after loading.
Result<> resumeSave(Machine &machine, const Value &save);

} // namespace lw::story::sim
