#pragma once

#include "project/Family.h"

namespace lw {

/// Every family that Lorewright knows.
Families allFamilies();

} // namespace lw
