#pragma once

// What the party owns, wears, buys and uses.

#include "story/sim/party/Party.h"

namespace lw::story::sim {

/// In the bag and worn.
double countOf(const Machine &machine, Id item);
void give(Machine &machine, Id item, double count);

/// From the bag first, then from what is worn.
void take(Machine &machine, Id item, double count);
void addGold(Machine &machine, double amount);

double sumOf(const Stats &stats);

/// The sum of an item's stats. Less than any for no item.
double worthOf(const Model &model, Id item);
bool suits(const Model &model, Id actor, Id item, std::size_t slot);

/// Takes an item from the bag, or none, in exchange for what is in the slot.
void wear(Machine &machine, Id actor, std::size_t slot, Id item);
void equipBest(Machine &machine, Id actor);

/// With no item, empties the slot. With no slot, uses the first that fits. With neither, picks the
/// best.
Result<> equip(Machine &machine, Id actor, Id item, std::string_view slot);

Result<> buy(Machine &machine, Id shop, Id item, double count);
Result<> sell(Machine &machine, Id shop, Id item, double count);

bool canFuse(const Machine &machine, const Fusion &fusion);
void fuse(Machine &machine, const Fusion &fusion);

bool canUseFromMenu(Machine &machine, Id item);

/// Applies an item's effects, and runs its event.
Result<> useItem(Machine &machine, Id item, Id target);

} // namespace lw::story::sim
