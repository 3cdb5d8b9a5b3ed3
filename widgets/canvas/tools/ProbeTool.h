#pragma once

#include "widgets/canvas/Tool.h"

namespace lw {

/// The way between two places, as a probe shows it.
struct Way {
    QString words;
    Polygon line = {};
    Polygon otherLine = {}; ///< A second way, shown dashed.
};

/// Gives work for any thread, which finds the way between two places.
using WayFinder = std::function<std::function<Way()>(Point from, Point to)>;

/// Shows the way between two clicks, and changes nothing. With a layer, the clicks choose among its
/// points.
std::shared_ptr<Tool> probeTool(Drawing &drawing, std::optional<std::size_t> layer, QString hint,
                                WayFinder find);

} // namespace lw
