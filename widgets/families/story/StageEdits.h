#pragma once

// Adding to a stage and taking from it. Exits, people and some things stand for entries of the
// place, which come and go with them.

#include "widgets/canvas/Drawing.h"

namespace lw::story {

void addToStage(Drawing &drawing, std::string_view list, Value entry);
void addSpot(Drawing &drawing, Point at);
void addScaleMark(Drawing &drawing, Point at);

/// These ask what the new figure stands for.
void addExit(Drawing &drawing, const Polygon &area);
void addThing(Drawing &drawing, const Polygon &area);

/// One point is a place to stand, and more are a path.
void addPerson(Drawing &drawing, const Polygon &places);

/// Gives a person who is on the stage another place or path.
void placePerson(Drawing &drawing, const Address &person, const Polygon &places);

/// Gives the place an exit to another, unless it has one.
void ensureExit(Transaction &transaction, const Address &place, const std::string &to);

/// Adds a person to the place, and returns their ID.
std::string addOwnPerson(Transaction &transaction, const Address &place, Value person);

/// Removes the place's entry for an exit or a person of its stage, if nothing has been written in
/// it and nothing else on the stage stands for it.
void removeBareEntry(Transaction &transaction, const Address &place, std::string_view list,
                     NodeRef staged);

} // namespace lw::story
