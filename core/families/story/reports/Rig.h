#pragma once

#include "project/Batch.h"
#include "story/sim/engine/Machine.h"

namespace lw::story::sim {

/// A game that runs with nobody watching.
class Rig {
public:
    Rig(const Model &model, State start, Manner manner = {.isQuiet = true})
        : state(std::move(start)), machine(model, state, events, manner)
    {
    }

    State state;
    Events events;
    Machine machine;

    /// Starts again from a state, in the memory that the last battle has used.
    void reset(const State &start, Random random);

    /// Runs what is running to its end. A choice takes its first option, and a screen is left.
    void settle();
    void runEvent(Id event);

    /// On Auto, with no hooks.
    Verdict fight(Id troop, int lastTurn);

    /// The party's HP or MP, over its maximum.
    double shareLeft(Fighter::Cell which) const;

    /// Adds those that are new, each with its file and line, and forgets the events.
    void collectProblems(Names &problems);
};

/// The compiled game of a project, if it has a place to start at.
Result<SharedModel> modelOf(const PartAnalysis &part);

/// The state of a new game, before anything has run.
State newGame(const Model &model, Random random, Names &problems);

void addNew(Names &all, const Names &more);

/// Buys and puts on whatever of a shop's gear is better, the dearest first.
void buyBetterGear(Machine &machine, Id shop);

/// The member and the slot that an item would improve most. None where it fits nobody.
std::pair<Id, std::size_t> bestPlaceFor(const Machine &machine, Id item);

/// The answer of a player who decides nothing: the first option, Auto, or the way out.
std::size_t plainAnswerTo(const Prompt &prompt);

/// Gives the order that looks best now, or ends the turn.
void playGreedily(Machine &machine, Id tactic = none);
void playAtRandom(Machine &machine, Random &random, Id tactic);

double rounded(double number, int places = 2);
inline double ratio(double part, double whole) { return whole == 0 ? 0 : part / whole; }

inline BatchOption wholeOption(std::string_view name, std::string_view help,
                               std::string_view fallback = {}, double least = 1, double most = 1e6)
{
    return {name, help, BatchOption::Kind::Whole, fallback, least, most};
}

inline BatchOption rateOption(std::string_view name, std::string_view help)
{
    return {name, help, BatchOption::Kind::Number, {}, 0, 1};
}
inline BatchOption switchOption(std::string_view name, std::string_view help)
{
    return {name, help, BatchOption::Kind::Switch};
}
inline BatchOption seedOption()
{
    return wholeOption("--seed", "The same seed gives the same report", "1", 0, 0x1p64);
}
inline BatchOption turnsOption()
{
    return wholeOption("--turns", "A longer battle is a draw", "60");
}

} // namespace lw::story::sim
