#pragma once

// What expressions can read of fighters and of groups. A chain such as `b.states.poison` or
// `allies.min_hp_rate` is resolved once, into a slot. The objects are for every other use.

#include "story/sim/battle/Fighter.h"

namespace lw::story::sim {

enum class Group : std::uint8_t { Party, Enemies, Allies, Foes };

std::optional<expr::Binding> bindTrait(const Model &model, std::span<const std::string_view> names);
double numberInSlot(Machine &machine, expr::Slot slot);
Datum textInSlot(Machine &machine, expr::Slot slot);

Datum objectOf(Machine &machine, const Fighter &fighter);
Datum objectOf(Machine &machine, Group group);

} // namespace lw::story::sim
