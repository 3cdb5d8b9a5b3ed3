#include "play/Outlines.h"

#include "play/art/Paint.h"

namespace lw::story {
namespace {

QPolygonF polygonFrom(const QVariant &points, double unit)
{
    QPolygonF polygon;
    for (const QVariant &point : points.toList())
        polygon << QPointF(point.toList().value(0).toDouble(), point.toList().value(1).toDouble()) *
                       unit;
    return polygon;
}

void paint(Sheet &sheet, const QVariantMap &shape, double unit)
{
    const QPolygonF points = polygonFrom(shape["points"], unit);
    if (points.size() < 2)
        return;
    QPainterPath path;
    for (const QVariant &ring : QVariantList{shape["points"]} + shape["holes"].toList()) {
        path.addPolygon(polygonFrom(ring, unit));
        if (!shape["isOpen"].toBool())
            path.closeSubpath();
    }
    if (shape.contains("fill"))
        sheet.fillPath(path, shape["fill"].value<QColor>());
    if (!shape.contains("stroke"))
        return;
    QPen pen(shape["stroke"].value<QColor>(), shape.value("width", 2).toDouble(), Qt::SolidLine,
             Qt::RoundCap, Qt::RoundJoin);
    if (shape["isDashed"].toBool())
        pen.setDashPattern({2, 2.6});
    for (const double aside : shape["hasArrow"].toBool() ? QList{-32.0, 32.0} : QList<double>()) {
        const QLineF barb =
            QLineF::fromPolar(12 + 1.5 * std::min(pen.widthF(), 12.0),
                              QLineF(points.last(), points[points.size() - 2]).angle() + aside);
        path.moveTo(points.last());
        path.lineTo(points.last() + barb.p2());
    }
    sheet.strokePath(path, pen);
}

} // namespace

void Outlines::updatePolish()
{
    // What is small comes with the frame. What is large would make that frame late.
    constexpr int mostPixelsAtOnce = 100'000;
    const auto draw = [shapes = m_shapes, unit = m_unit, units = size(), pixels = pixels()] {
        Sheet sheet(pixels.width(), pixels.height());
        sheet.scale(pixels.width() / units.width(), pixels.height() / units.height());
        for (const QVariant &shape : shapes)
            paint(sheet, shape.toMap(), unit);
        return sheet.finished();
    };
    const bool isEmpty = m_shapes.isEmpty() || size().isEmpty();
    if (!isEmpty && pixels().width() * pixels().height() > mostPixelsAtOnce)
        return m_drawing.start(draw,
                               [this](const QImage &image) { present(image, boundingRect()); });
    m_drawing.cancel();
    present(isEmpty ? QImage() : draw(), boundingRect());
}

} // namespace lw::story
