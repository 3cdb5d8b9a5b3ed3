#pragma once

#include "story/sim/Machine.h"

namespace lw::story {

/// Puts the party at a place, at its point or spot `at` if that is given. False where it cannot be
/// played.
bool place(Machine &machine, Id location, std::string_view at);

/// The same, as a step that has its arrival.
void moveTo(Machine &machine, Id location, std::string_view at);

/// Queues what runs on arrival.
void arrive(Machine &machine);

/// Rolls once for a random battle at each of `steps`.
void rollEncounters(Machine &machine, const Encounters &encounters, int steps);

void reportBattle(Machine &machine, std::string_view troop);

/// Works out the menu of the present place.
void offerMenu(Machine &machine);

void takeMenuOffer(Machine &machine, const Offer &offer);

} // namespace lw::story
