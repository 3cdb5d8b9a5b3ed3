#pragma once

#include "story/sim/engine/Machine.h"

namespace lw::story::sim {

void compileParty(Compiler &compiler);

/// A sum that stays between 0 and the largest amount.
inline double plus(double have, double amount)
{
    return std::clamp(have + amount, 0.0, largestAmount);
}

/// Works out a member's stats, skills and sets, after anything that they follow from has changed.
void refresh(Machine &machine, Id actor);

/// Gives an actor their starting state, unless they have joined before.
void introduce(Machine &machine, Id actor);
void join(Machine &machine, Id actor);
void leave(Machine &machine, Id actor);
void restore(Machine &machine, Id actor);
void restoreParty(Machine &machine);
void gainExperience(Machine &machine, Id actor, double amount, bool announces);

/// The total that a level needs.
double experienceFor(Machine &machine, Id actor, int level);

/// With that level's experience and skill points.
void setLevel(Machine &machine, Id actor, double level);
void learn(Machine &machine, Id actor, Id skill);

bool canRaise(const Machine &machine, Id actor, Id node);
void raise(Machine &machine, Id actor, Id node);

/// Spends skill points evenly, for as long as a node is open.
void allocatePoints(Machine &machine, Id actor);
void resetTree(Machine &machine, Id actor);

} // namespace lw::story::sim
