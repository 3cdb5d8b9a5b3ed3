#pragma once

#include "playtest/Random.h"
#include "playtest/Simulation.h"

namespace lw {

/// Drives a simulation, and adds the events that every family has: `action` and `end`.
class Playthrough {
public:
    enum class Pace : std::uint8_t {
        EveryAction,
        DecisionsOnly, ///< Formalities are gone through at once, and are no `action`.
    };

    Playthrough(std::unique_ptr<Simulation> simulation, std::uint64_t seed, Pace pace);

    const Simulation &simulation() const { return *m_simulation; }
    bool canAct() const { return !m_isStuck && !m_simulation->actions().empty(); }

    Events begin();
    Events take(const Action &action);

    /// Chooses with a generator of its own, so that the game's draws are as in play by hand.
    Events takeRandom();

    Event end() const;

    /// An event as a line for people, or nothing if it is not worth one.
    std::string describe(const Event &event) const;

private:
    void passFormalities(Events &events);

    std::unique_ptr<Simulation> m_simulation;
    Random m_chooser;
    Pace m_pace;
    bool m_isStuck = false;
};

/// An event as one line of JSON.
std::string toJsonLine(const Event &event);

} // namespace lw
