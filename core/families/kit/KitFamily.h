#pragma once

#include "project/Family.h"

namespace lw::kit {

/// The equipment rules of a darts game, and the packs that change them.
const Family &family();

} // namespace lw::kit
