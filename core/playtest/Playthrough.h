#pragma once

#include "playtest/Playtest.h"
#include "playtest/Random.h"

namespace lw {

/// Drives a simulation, and adds the events that every family has: `action` and `end`.
class Playthrough {
public:
    enum class Pace : std::uint8_t {
        EveryAction,   ///< For a screen, and for a playtest, whose next step may be for this line.
        DecisionsOnly, ///< Formalities are gone through at once, and are no `action`.
    };

    Playthrough(std::unique_ptr<Simulation> simulation, std::uint64_t seed, Pace pace);

    const Simulation &simulation() const { return *m_simulation; }
    bool canAct() const;

    Events begin();
    Events take(const Action &action);
    Events advance(std::uint64_t milliseconds);

    /// Chooses with a generator of its own, so that the game's draws are as in play by hand.
    Events takeRandom();

    /// Does one step, after the formalities and default actions that stand in its way.
    Result<> follow(const PlaytestStep &step, Events &events);

    /// Does every step, then the formalities and default actions that are left. The first step that
    /// cannot be done ends the events with a `problem`.
    Events follow(const Playtest &playtest);

    Event end() const;

    /// An event as a line for people, or nothing if it is not worth one.
    std::string describe(const Event &event) const;

private:
    void apply(const Action &action, Events &events);
    Result<> act(const PlaytestStep &step, Events &events);
    Result<> expect(const std::string &condition, Events &events);

    /// Goes through formalities, and default actions too if asked, until `hasArrived`.
    void pass(bool takesDefaults, Events &events, const std::function<bool()> &hasArrived = {});
    void keepPace(Events &events);

    std::unique_ptr<Simulation> m_simulation;
    Random m_chooser;
    Pace m_pace;
    bool m_isStuck = false;
};

Value toValue(const Event &event);

/// An event as one line of JSON.
std::string toJsonLine(const Event &event);

} // namespace lw
