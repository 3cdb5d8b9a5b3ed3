#pragma once

// Points as content writes them: `[x, y]`. What is no number reads as 0.

#include "document/Value.h"
#include "geometry/Polygon.h"
#include "geometry/TextGrid.h"

namespace lw {

class Tree;

Point pointOf(NodeRef pair);
Polygon polygonOf(NodeRef points);
std::vector<Polygon> polygonsOf(NodeRef lists);

/// Whether it is two numbers.
bool isPoint(NodeRef pair);

/// A coordinate without the noise that arithmetic leaves in it.
Value coordinateValue(double coordinate);
Value toValue(Point point);
Value toValue(const Polygon &points);

/// "(4.5, 10)"
std::string toText(Point point);

/// The middle of a square, where a square is one unit wide.
Point spotOf(Square square);
Square squareAt(Point point);

/// Where in its file one square of a grid is written.
Span spanOfCell(const Tree &tree, NodeRef text, const TextGrid &grid, Square square);

} // namespace lw
