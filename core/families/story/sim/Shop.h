#pragma once

#include "story/sim/Machine.h"

namespace lw::story {

/// Shows what the party can buy and sell there.
void openShop(Machine &machine, NodeRef shop);

void buy(Machine &machine, NodeRef shop, Id item, std::int64_t count);
void sell(Machine &machine, Id item, std::int64_t count);

} // namespace lw::story
