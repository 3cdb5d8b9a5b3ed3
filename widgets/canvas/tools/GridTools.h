#pragma once

#include "widgets/canvas/Drawing.h"

namespace lw {

/// The tools for boards: select, brush, line, rectangle, room, fill, eraser and picker.
std::vector<ToolEntry> gridTools(Drawing &drawing);

/// The tool that selects and moves a block of squares, and resizes a board.
ToolEntry blockTool(Drawing &drawing);

/// The board under a place.
std::optional<std::size_t> boardAt(const Sketch &sketch, Point place);

/// Shows a board with other cells, and has them checked, without writing them.
void previewBoard(Drawing &drawing, std::size_t board, TextGrid cells);

/// Writes a board as one step.
void writeBoard(Drawing &drawing, const QString &label, std::size_t board, const TextGrid &cells);

} // namespace lw
