#pragma once

#include "geometry/Area.h"

namespace lw {

/// The shortest way between two points that stays within an area, with both its ends. Empty if
/// there is none.
Polygon shortestWalk(const Area &area, Point from, Point to);

} // namespace lw
