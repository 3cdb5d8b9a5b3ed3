#pragma once

#include "project/Family.h"

namespace lw::forage {

/// Items, and the reactions of the world, of a gathering game.
const Family &family();

} // namespace lw::forage
