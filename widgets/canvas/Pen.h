#pragma once

#include "project/Diagnostic.h"
#include "widgets/canvas/Sketch.h"

#include <QPainter>
#include <QPainterPath>

namespace lw {

/// The outline of a person of some height, standing at a point.
QPainterPath silhouette(QPointF feet, double height);

/// Draws things of the canvas on the screen. Lines, handles and text keep their size at any zoom.
/// Its colours are chosen to stand out on any picture, and do not follow the theme.
class Pen {
public:
    Pen(QPainter &painter, const QTransform &toScreen);

    QPainter &painter() const { return m_painter; }
    double pixel() const { return 1 / m_toScreen.m11(); }
    QPointF map(Point point) const { return m_toScreen.map(toQt(point)); }
    QRectF map(const QRectF &area) const { return m_toScreen.mapRect(area); }

    enum class Weight : std::uint8_t { Thin, Plain, Bold };

    void draw(const Figure &figure, const Layer &layer, Weight weight);
    void line(const Polygon &points, const QColor &colour, double width, bool isDashed = false);
    void frame(const QRectF &area, const QColor &colour, bool isFilled);
    void mark(Point at, Severity severity);
    void marker(Point at, const QColor &colour, bool isStart = false);

    /// A pin for where the party is in the running game.
    void party(Point at);

    enum class Handle : std::uint8_t { Vertex, Selected, Edge, Knob };

    void handle(Point at, Handle kind);

    /// Text on a dark plate, just under a point or else centred on it. It gives way to the plates
    /// before it.
    void plate(Point at, bool isCentred, const QString &label, const QString &note = {},
               std::string_view icon = {});

private:
    QPolygonF map(const Polygon &points) const;
    void area(const Figure &figure, const QColor &colour, bool isFilled, Weight weight);
    void arrow(const Polygon &points, const QColor &colour);
    void knob(const Figure &figure, const QColor &colour);
    void person(Point feet, double height, const QColor &colour);

    QPainter &m_painter;
    QTransform m_toScreen;
    std::vector<QRectF> m_plates;
};

inline const QColor selectionColour(0x4d, 0xa3, 0xff);

} // namespace lw
