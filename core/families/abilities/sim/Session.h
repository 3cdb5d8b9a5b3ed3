#pragma once

#include "abilities/sim/Arena.h"

namespace lw::abilities {

/// An arena, and what its screen remembers.
struct Session {
    struct Moment {
        Time time;
        Happening happening; ///< Without its text.
    };

    static constexpr Time memory = 10 * second;

    Arena arena;
    bool isOnScreen = false;
    std::deque<Moment> recent = {}; ///< Changes of attributes, and cues.
    std::string message = {};
    bool isMessageBad = false;
    Time messageEnd = never; ///< A refusal is soon out of date.

    // What is being explained: an attribute of the player or of the target, or else an ability.
    Id attribute = none;
    bool isOfTarget = false;
    Id ability = none;
};

Value screenOf(const Session &session);

Result<std::unique_ptr<Simulation>> startSimulation(std::shared_ptr<const Model> model,
                                                    const PlayOptions &options);

/// A simulation of an arena that is ready, which also shows `watcher` all that happens.
std::unique_ptr<Simulation> watchedSimulation(Arena arena, Observer &watcher);

/// The arena of a simulation that one of these made.
const Arena &arenaOf(const Simulation &simulation);

/// Opens the arena that some options ask for.
Result<Arena> openArena(std::shared_ptr<const Model> model, const PlayOptions &options, Cast cast,
                        Observer &observer);

} // namespace lw::abilities
