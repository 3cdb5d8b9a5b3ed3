#pragma once

#include "story/sim/engine/Machine.h"

#include <deque>

namespace lw::story::sim {

/// The lines that the player has been through, and the ways to go back over them or on past them.
class Reader {
public:
    /// Notes the prompt that the game has come to.
    void arrive(const Machine &machine);

    /// Answers the prompt, which then counts as read, and runs to the next.
    void answer(Machine &machine, std::size_t offer);

    /// How many lines back rollback can go, or with `toChoice` how far back the last choice is.
    std::size_t reach(const State &state, bool toChoice = false) const;
    void rollBack(Machine &machine, std::size_t lines);

    static bool canSkip(const State &state, const Shelf &shelf);
    void skip(Machine &machine);

    /// Whether every line of the running event has been read, in all its branches and calls.
    static bool canSkipScene(const Model &model, const State &state, const Shelf &shelf);
    void skipScene(Machine &machine);

private:
    void skipWhile(Machine &machine, const std::function<bool()> &goesOn);

    std::deque<std::shared_ptr<const State>> m_lines; ///< The last may be the one on screen.
};

/// Tells of the line or the choice on screen once more, after a rollback or a load.
void retell(Machine &machine);

} // namespace lw::story::sim
