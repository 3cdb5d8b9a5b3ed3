#pragma once

// The rules go from one prompt to the next in no time, but a player must see the blows of a turn
// or the steps of a walk one by one. So the director takes a frame at each such moment, and the
// screen plays them back before it shows the prompt. Nothing here changes the game.

#include "story/sim/show/Sections.h"

#include <deque>

namespace lw::story::sim {

class Reader;

/// Turns what happens in a game into the properties of qml/story/Screen.qml.
class Director final : public Audience {
public:
    /// Forgets the frames that led up to the last prompt.
    void beginReel();

    void witness(const Machine &machine, std::string_view kind, const Value &details) override;

    /// The frames since beginReel(), and last the prompt's. `machine` is a copy.
    Value screenOf(Machine &machine, const Reader &reader) const;

private:
    using Handler = void (Director::*)(const Machine &, const Value &);

    void addCue(std::string_view kind, Value details);

    /// Takes a frame that stays for a while, with the cues since the last.
    void hold(const Machine &machine, double seconds, bool canBeHurried = true);
    void holdInBattle(const Machine &machine, double seconds);

    // In Director.cpp.
    void onLine(const Machine &machine, const Value &details);
    void onRollback(const Machine &machine, const Value &details);
    void onPlace(const Machine &machine, const Value &details);
    void onWait(const Machine &machine, const Value &details);
    void onEffect(const Machine &machine, const Value &details);
    void onSound(const Machine &machine, const Value &details);
    void onStep(const Machine &machine, const Value &details);
    void onTravel(const Machine &machine, const Value &details);
    void addSound(const Model &model, std::string_view name);

    // In Fights.cpp.
    void onBattle(const Machine &machine, const Value &details);
    void onMove(const Machine &machine, const Value &details);
    void onStrike(const Machine &machine, const Value &details);
    void onHit(const Machine &machine, const Value &details);
    void onVerdict(const Machine &machine, const Value &details);
    void onBattleLine(const Machine &machine, const Value &details);
    void onFaction(const Machine &machine, const Value &details);
    void onMarch(const Machine &machine, const Value &details);
    void onClashSkill(const Machine &machine, const Value &details);
    void onClashLine(const Machine &machine, const Value &details);
    void onArmies(const Machine &machine, const Value &details);
    void onClashEnd(const Machine &machine, const Value &details);

    Value m_frames = Value::list(); ///< Each has only the sections that differ from m_last.
    Value m_last;
    Value m_cues = Value::list();
    Moment m_moment;
    NodeRef m_usage;       ///< Of the move that is being made.
    std::string_view m_fx; ///< How its blows look.
    Id m_clashSkill = none;
    std::deque<std::pair<std::uint64_t, Value>> m_backlog; ///< Each with its State::linesTold.
};

} // namespace lw::story::sim
