#pragma once

#include "story/sim/engine/Basics.h"

namespace lw::story::sim {

/// A list of commands that is being run, or one task of the engine that waits for those above it.
struct Frame {
    Id script = none;
    std::size_t next = 0;
    Id event = none; ///< Whose commands they are.
    Task task = {};
    bool isScreen = false; ///< The task shows a screen again.
};

/// All that `end` drops.
struct Running {
    std::vector<Frame> stack;
    std::vector<Frame> queue; ///< The rest of an arrival's list.
};

} // namespace lw::story::sim
