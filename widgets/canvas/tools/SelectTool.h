#pragma once

#include "widgets/canvas/Tool.h"

namespace lw {

/// The tool that selects, moves and reshapes figures.
ToolEntry selectTool(Drawing &drawing);

} // namespace lw
