#pragma once

// What content and playtests do as the player would, and how both set the state by name.

#include "story/sim/engine/Machine.h"

namespace lw::story::sim {

/// turn, step, walk, spot, use, equip, buy, sell, act, order or end_turn.
bool isPlayersVerb(std::string_view verb);
Result<> perform(Machine &machine, std::string_view verb, const Value &arguments);

/// The offer with that label, else that ID, else the first whose label holds it.
Id findOffer(const Offers &offers, std::string_view text);

/// Takes an entry of the present place's menu.
Result<> pickEntry(Machine &machine, std::string_view label);

/// Sets targets of `set`, `chose.ID` and `party.ID` to plain values: the party first, and its place
/// last.
Result<> importState(Machine &machine, const Value &values);

} // namespace lw::story::sim
