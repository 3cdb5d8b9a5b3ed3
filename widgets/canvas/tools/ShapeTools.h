#pragma once

// The tools that draw new figures. Each hands what was drawn to its scene, which writes it.

#include "widgets/canvas/Tool.h"

namespace lw {

/// Puts down a point with each click.
std::shared_ptr<Tool> pointTool(Drawing &drawing, std::size_t layer, QString hint,
                                std::function<void(Point)> add);

/// Draws an area corner by corner, or a rectangle with one drag.
std::shared_ptr<Tool> areaTool(Drawing &drawing, std::size_t layer, QString hint,
                               std::function<void(const Polygon &)> add);

/// Draws a block of whole squares with one drag.
std::shared_ptr<Tool> boxTool(Drawing &drawing, std::size_t layer, QString hint,
                              std::function<void(Block)> add);

/// Draws a line point by point.
std::shared_ptr<Tool> lineTool(Drawing &drawing, std::size_t layer, QString hint,
                               std::function<void(const Polygon &)> add);

/// Joins two points of the layer `points`, with a drag from one to the other, or with clicks that
/// may bend the way between them.
std::shared_ptr<Tool>
linkTool(Drawing &drawing, std::size_t points, std::size_t layer, QString hint,
         std::function<void(const Address &from, const Address &to, const Polygon &via)> add);

} // namespace lw
