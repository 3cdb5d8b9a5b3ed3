#pragma once

// Where the party is, how it gets there, and what it may do there.

#include "story/sim/engine/Machine.h"

namespace lw::story::sim {

struct Destination {
    Id location = none;
    std::string_view at = {}; ///< A point, a spot, or a character of a dungeon.
    std::optional<int> facing = {};
    std::optional<int> floor = {};
};

void compileLocation(Compiler &compiler, Location &location, NodeRef definition);

/// Moves the party to the place that `destination` names.
Task travel(Compiler &compiler, NodeRef destination, NodeRef at = {}, NodeRef facing = {});

/// Sized for the model, with nobody in the party.
State blankState(const Model &model, Random random);

/// Gives the party what the game's `start` says.
void setUpParty(Machine &machine);

/// Puts the party at its first place, runs an event if there is one, and then arrives.
void startAt(Machine &machine, Id location, Id event);

/// Puts the party somewhere, with no arrival.
void place(Machine &machine, const Destination &destination);

/// The same, as a step that has its arrival.
void moveTo(Machine &machine, const Destination &destination);

/// Queues what runs on arrival.
void arrive(Machine &machine);

/// Draws once for a random battle, unless a playtest has forced the outcome.
bool rollsEncounter(Machine &machine, double chance);
void meetFoes(Machine &machine, const Encounters &encounters);

/// The entries of the present place's menu.
Offers menuOf(Machine &machine);
void offerMenu(Machine &machine);
void offerPoints(Machine &machine, Offers &offers);

/// Puts the party on a point or a spot of the present place.
void standOn(Machine &machine, std::string_view spot);

void winGame(Machine &machine);
void loseGame(Machine &machine);

} // namespace lw::story::sim
