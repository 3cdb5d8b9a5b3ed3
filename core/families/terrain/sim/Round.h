#pragma once

#include "geometry/Flood.h"
#include "terrain/sim/Game.h"

#include <set>

namespace lw::terrain {

/// One round of a game. Round.cpp has its phases, and Triggers.cpp what components do.
class Round {
public:
    /// What an event is put down to.
    struct Source {
        const Record *record = nullptr;
        NodeRef part = {};
    };

    Round(Game &game, Events &events) : m_game(game), m_level(game.level), m_events(events) {}

    /// `command` is what the player does, if the turn is not lost.
    void play(const std::function<void(Round &)> &command);

    void makeNoise(int loudness) { m_noise = std::max(m_noise, loudness); }
    void attack(std::size_t attacker, std::size_t victim);
    void enter(std::size_t actor, Square cell);
    void use(const Occupant &owner);

    /// What a spell does to one cell, or the pulse of a field.
    void touch(Square cell, const Names &elements, int power, const Occupant *field = nullptr);

    Event &tell(std::string_view kind, Square at, Source source, std::string text);

private:
    /// Why a list of actions runs.
    struct Cause {
        Occupant owner;
        std::optional<std::size_t> target;
        const Record *record;
        std::string title; ///< Of the component or the interaction.
        Lineage lineage = {};
    };

    /// Returns whether the actor gets to act.
    bool beginTurn(std::size_t index);
    void spreadNoise();
    void act(std::size_t creature);
    std::optional<Square> nextStepOf(Actor &creature);

    /// Null if an earlier one shows that there is no way.
    Flood *floodFor(Square from, Square goal);
    void stay();
    void cleanUp();
    void regenerate();

    void trigger(const Occupant &owner, std::string_view component,
                 std::span<const std::size_t> targets);
    void run(const std::vector<Deed> &deeds, const Cause &cause);
    void tell(std::string_view kind, const Cause &cause, NodeRef part, std::string_view what);
    void giveStatus(const Deed &deed, const Cause &cause);
    void force(const Deed &deed, const Cause &cause);
    void layField(const Deed &deed, const Cause &cause);
    void destroy(const Cause &cause, NodeRef part);

    /// Returns what that comes to, in words.
    std::string hurt(std::size_t index, int amount);

    Game &m_game;
    Level &m_level;
    Events &m_events;
    int m_noise = 0;
    std::vector<std::pair<Square, std::unique_ptr<Flood>>> m_routes; ///< By goal.
    std::size_t m_changesToSteps = 0;                                ///< When those were begun.
    std::set<std::vector<const Record *>> m_loopsReported;
};

} // namespace lw::terrain
