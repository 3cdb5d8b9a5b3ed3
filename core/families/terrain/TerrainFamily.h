#pragma once

#include "project/Family.h"

namespace lw::terrain {

/// Cells that behave through components: terrain, doors, hazards, devices and spells.
const Family &family();

} // namespace lw::terrain
