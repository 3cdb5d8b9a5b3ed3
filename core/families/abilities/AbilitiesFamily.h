#pragma once

#include "project/Family.h"

namespace lw::abilities {

/// Attributes, effects, abilities, tags and input, in the Universal Gameplay Ability System.
const Family &family();

} // namespace lw::abilities
