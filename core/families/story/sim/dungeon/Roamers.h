#pragma once

#include "story/sim/engine/Machine.h"

namespace lw::story::sim {

/// Places anew those that have no `appear`.
void placeRoamers(Machine &machine);

/// Removes one that was beaten, and calms one that was fled from.
void settleRoamers(Machine &machine);

/// All but one that is beaten and not yet removed.
std::vector<Roamer> roamersInSight(const Machine &machine);

/// Meets the roamer on the party's cell, if there is one.
bool meetRoamer(Machine &machine);

/// After a step of the party's from `before`.
void moveRoamers(Machine &machine, Square before);

/// True if one came or went.
bool letRoamersComeAndGo(Machine &machine);

} // namespace lw::story::sim
