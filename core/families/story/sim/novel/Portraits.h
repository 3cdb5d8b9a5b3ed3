#pragma once

// Which picture stands for someone, and where it stands.

#include "story/sim/engine/Machine.h"

namespace lw::story::sim {

/// One of an actor's faces, or their usual one, in the outfit of the present place.
std::string faceOf(const Machine &machine, Id actor, std::string_view face);

/// A member's or an enemy's picture for a reaction, or else the one that its `face_rules` choose.
std::string faceOf(Machine &machine, const Fighter &fighter, std::string_view reaction = {});

/// Gives the speaker of a line their face, and a place unless the event places them itself.
void bringOn(Staging &staging, const Prompt &line, std::string_view who, bool hasOwnSide);

/// The command `stand`.
void stand(Machine &machine, NodeRef cue);

} // namespace lw::story::sim
