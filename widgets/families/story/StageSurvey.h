#pragma once

// What is worked out about a stage on another thread, and the tools that show it.

#include "widgets/canvas/Drawing.h"
#include "widgets/canvas/tools/ProbeTool.h"

namespace lw::story {

/// The ground that can be walked, with the parts that are cut off in another colour.
Tint shadeGround(const Analysis &analysis, const Address &place, std::size_t layer);

/// A depth picture as 16-bit grey, near being light. Null if it cannot be read.
QImage readDepth(const fs::path &file);

WayFinder walkFinder(const Drawing &drawing);

/// A person who can be dragged anywhere, and is sized and hidden as the game would. `depth` must
/// outlive the tool.
std::shared_ptr<Tool> testFigureTool(Drawing &drawing, const QImage &depth);

} // namespace lw::story
