#pragma once

#include "project/Family.h"
#include "story/sim/engine/Machine.h"

namespace lw::story::sim {

/// Builds the first state of a game: at its title, at its beginning, in a save, or at whatever
/// record and part of it `options` name. Nothing runs yet.
Result<> prepareStart(Machine &machine, const PlayOptions &options);

bool startsAtTitle(const PlayOptions &options);

} // namespace lw::story::sim
