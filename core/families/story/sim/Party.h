#pragma once

#include "story/sim/Machine.h"

namespace lw::story {

/// The name of an actor, an item or a shop, or else its ID.
std::string_view nameOf(NodeRef definition);

/// The only name that a class's formulas have.
std::optional<expr::Binding> bindLevel(std::span<const std::string_view> names);

Stats statsOf(Machine &machine, Id actor);
Names skillsOf(Machine &machine, Id actor);

/// Gives an actor their starting state, unless they have joined before.
void introduce(Machine &machine, Id actor);
void join(Machine &machine, Id actor);
void restore(Machine &machine, Id actor);
void gainExperience(Machine &machine, Id actor, std::int64_t amount, bool announces);

/// In the bag and worn.
std::int64_t countOf(Machine &machine, Id item);
void give(Machine &machine, Id item, std::int64_t count);
void take(Machine &machine, Id item, std::int64_t count);
void addGold(Machine &machine, std::int64_t amount);

/// With no item, empties the slot. With no slot, uses the first that fits. With neither, picks the
/// best.
void equip(Machine &machine, Id actor, Id item, std::string_view slot);

} // namespace lw::story
