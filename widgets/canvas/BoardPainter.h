#pragma once

#include "widgets/canvas/Sketch.h"

class QPainter;

namespace lw {

void paintSwatch(QPainter &painter, const QRectF &square, const Swatch &swatch);

/// Paints the squares of a sketch's boards that lie in `area` of the screen.
void paintBoards(QPainter &painter, const Sketch &sketch, const QTransform &toScreen,
                 const QRectF &area);

void paintTint(QPainter &painter, const Tint &tint, const QTransform &toScreen, const QRectF &area);

} // namespace lw
