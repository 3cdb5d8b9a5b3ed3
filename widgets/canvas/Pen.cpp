#include "widgets/canvas/Pen.h"

#include "widgets/common/Theme.h"

namespace lw {
namespace {

const QColor shadow(10, 14, 20, 170);

QColor faded(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

} // namespace

QPainterPath silhouette(QPointF feet, double height)
{
    static const QPainterPath person = [] {
        // The right half, from the neck to the crotch, in hundredths of the height.
        const QPolygonF half{{3, -85},   {11, -82}, {13.5, -76}, {15.5, -48}, {12, -47}, {9.5, -70},
                             {9.5, -48}, {8, -3},   {10, 0},     {2.5, 0},    {0, -44}};
        QPolygonF body = half;
        for (const QPointF point : half | std::views::reverse)
            body << QPointF(-point.x(), point.y());
        QPainterPath path;
        path.addPolygon(body);
        path.closeSubpath();
        path.addEllipse({0, -92.5}, 6.5, 7.5);
        return path;
    }();
    return QTransform::fromTranslate(feet.x(), feet.y())
        .scale(height / 100, height / 100)
        .map(person);
}

Pen::Pen(QPainter &painter, const QTransform &toScreen) : m_painter(painter), m_toScreen(toScreen)
{
    painter.setRenderHint(QPainter::Antialiasing);
}

QPolygonF Pen::map(const Polygon &points) const
{
    QPolygonF mapped;
    mapped.reserve(std::ssize(points));
    for (const Point point : points)
        mapped << map(point);
    return mapped;
}

void Pen::draw(const Figure &figure, const Layer &layer, Weight weight)
{
    const QColor colour = figure.colour.isValid() ? figure.colour : layer.colour;
    if (figure.shape == Figure::Shape::Arrow)
        return arrow(figure.vertices, colour);
    if (figure.isClosed())
        area(figure, colour, !layer.isGround || figure.colour.isValid(), weight);
    else if (figure.shape == Figure::Shape::Line)
        line(figure.line(), colour, weight == Weight::Bold ? 4 : 2.5, figure.isDashed);
    if (figure.vertices.empty())
        return;
    if (figure.stature > 0)
        person(figure.anchor(), figure.stature, colour);
    if (figure.knob)
        knob(figure, colour);
    if (figure.isClosed() ? figure.vertices.size() > 1 : figure.ties.has_value())
        return;
    if (weight == Weight::Bold) {
        m_painter.setPen(QPen(Qt::white, 2));
        m_painter.setBrush(faded(selectionColour, 150));
        m_painter.drawEllipse(map(figure.anchor()), 12, 12);
    }
    marker(figure.anchor(), colour, figure.isStart);
}

void Pen::area(const Figure &figure, const QColor &colour, bool isFilled, Weight weight)
{
    QPolygonF outline = map(figure.vertices);
    // The outline hides the rough edge, and filling without smoothing is several times as fast.
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(faded(colour, 80));
    if (isFilled)
        m_painter.drawPolygon(outline);
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setBrush(Qt::NoBrush);
    if (weight != Weight::Thin) {
        m_painter.setPen(QPen(weight == Weight::Bold ? QColor(Qt::white) : shadow,
                              weight == Weight::Bold ? 4.5 : 3.2, Qt::SolidLine, Qt::FlatCap,
                              Qt::RoundJoin));
        m_painter.drawPolygon(outline);
    }
    m_painter.setPen(QPen(colour,
                          weight == Weight::Thin   ? 0
                          : weight == Weight::Bold ? 2.5
                                                   : 1.6,
                          figure.isDashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap,
                          Qt::RoundJoin));
    m_painter.drawPolygon(outline);
}

void Pen::line(const Polygon &points, const QColor &colour, double width, bool isDashed)
{
    const QPolygonF mapped = map(points);
    m_painter.setPen(QPen(shadow, width + 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.drawPolyline(mapped);
    // Dashes are made along the whole of a line, however little of it is in view.
    const bool canDash = lengthOf(points) / pixel() < 1e5;
    m_painter.setPen(QPen(colour, width, isDashed && canDash ? Qt::DashLine : Qt::SolidLine,
                          Qt::FlatCap, Qt::RoundJoin));
    m_painter.drawPolyline(mapped);
}

void Pen::arrow(const Polygon &points, const QColor &colour)
{
    const Point tip = points.back();
    const Point back = (points[points.size() - 2] - tip) * 0.3;
    const Point aside{-back.y, back.x};
    line(points, colour, 2.5);
    line({tip + back + aside, tip, tip + back - aside}, colour, 2.5);
}

void Pen::mark(Point at, Severity severity)
{
    const QPointF centre = map(at);
    m_painter.setBrush(Qt::NoBrush);
    for (const QPen &ring :
         {QPen(Qt::white, 4.5),
          QPen(QColor(severity == Severity::Error ? 0xe52b3a : 0xe88a00), 2.5)}) {
        m_painter.setPen(ring);
        m_painter.drawEllipse(centre, 11, 11);
    }
    icon(severity).paint(&m_painter, QRect(centre.toPoint() + QPoint(6, -22), QSize(16, 16)));
}

void Pen::frame(const QRectF &area, const QColor &colour, bool isFilled)
{
    m_painter.setBrush(isFilled ? QBrush(faded(colour, 50)) : Qt::NoBrush);
    m_painter.setPen(QPen(shadow, 3.5));
    m_painter.drawRect(map(area));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.setPen(QPen(colour, 1.5));
    m_painter.drawRect(map(area));
}

void Pen::marker(Point at, const QColor &colour, bool isStart)
{
    const QPointF centre = map(at);
    if (isStart) {
        m_painter.setPen(QPen(shadow, 1));
        m_painter.setBrush(QColor(0x5f, 0xe0, 0x8b));
        m_painter.drawPolygon(
            QPolygonF({{-1, 0}, {-1, -25}, {14, -19.5}, {1, -14}, {1, 0}}).translated(centre));
    }
    m_painter.setPen(QPen(shadow, 1));
    m_painter.setBrush(Qt::white);
    m_painter.drawEllipse(centre, 7, 7);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(colour);
    m_painter.drawEllipse(centre, 5, 5);
}

void Pen::person(Point feet, double height, const QColor &colour)
{
    m_painter.setPen(QPen(shadow, 1));
    m_painter.setBrush(faded(colour, 170));
    m_painter.drawPath(silhouette(map(feet), std::min(height / pixel(), 1e5)));
}

void Pen::knob(const Figure &figure, const QColor &colour)
{
    const Knob &knob = *figure.knob;
    if (knob.kind == Knob::Kind::Height) {
        person(figure.anchor(), knob.value, colour);
    } else if (knob.kind == Knob::Kind::Level) {
        const QRectF bounds = boundsOf(figure.vertices);
        line({{bounds.left() - 8 * pixel(), knob.value},
              {bounds.right() + 14 * pixel(), knob.value}},
             colour, 2, true);
    } else if (knob.value >= 0) {
        const QPointF centre = map(figure.anchor());
        m_painter.setPen(QPen(shadow, 1));
        m_painter.setBrush(Qt::white);
        m_painter.drawPolygon(QTransform::fromTranslate(centre.x(), centre.y())
                                  .rotate(90 * knob.value)
                                  .map(QPolygonF({{-6, -9}, {0, -19}, {6, -9}})));
    }
}

void Pen::party(Point at)
{
    const QPointF tip = map(at);
    QPainterPath pin(tip);
    pin.arcTo(QRectF(tip + QPointF(-11, -33), QSizeF(22, 22)), -35, 250);
    pin.closeSubpath();
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(QPen(Qt::white, 2));
    m_painter.setBrush(QColor(0xe0, 0x3e, 0x7c));
    m_painter.drawPath(pin);
    m_painter.fillPath(silhouette(tip - QPointF(0, 14), 16), Qt::white);
    m_painter.restore();
}

void Pen::handle(Point at, Handle kind)
{
    const QPointF centre = map(at);
    m_painter.setPen(QPen(kind == Handle::Selected ? QColor(Qt::white) : shadow, 1.2));
    m_painter.setBrush(kind == Handle::Selected ? selectionColour
                       : kind == Handle::Knob
                           ? QColor(0xff, 0xd8, 0x4d)
                           : QColor(255, 255, 255, kind == Handle::Edge ? 190 : 255));
    if (kind == Handle::Edge || kind == Handle::Knob)
        m_painter.drawEllipse(centre, kind == Handle::Edge ? 3.5 : 5.5,
                              kind == Handle::Edge ? 3.5 : 5.5);
    else
        m_painter.drawRect(QRectF(centre - QPointF(4, 4), QSizeF(8, 8)));
}

void Pen::plate(Point at, bool isCentred, const QString &label, const QString &note,
                std::string_view iconName)
{
    constexpr std::size_t mostPlates = 80;
    constexpr int widest = 170;
    const QPointF place = map(at);
    if (m_plates.size() == mostPlates || !m_painter.viewport().contains(place.toPoint()))
        return;
    const QFontMetrics metrics = m_painter.fontMetrics();
    const std::array lines{metrics.elidedText(label.simplified(), Qt::ElideRight, widest),
                           metrics.elidedText(note.simplified(), Qt::ElideRight, widest)};
    const int indent = iconName.empty() ? 0 : 15;
    QRectF box(0, 0,
               std::max(indent + metrics.horizontalAdvance(lines[0]),
                        metrics.horizontalAdvance(lines[1])) +
                   10,
               metrics.height() * (label.isEmpty() || note.isEmpty() ? 1 : 2) + 2);
    const double aside = box.width() / 2 + 13;
    const double below = box.height() / 2 + 12;
    for (const QPointF offset : {QPointF(0, isCentred ? 0 : below),
                                 {aside, 0},
                                 {-aside, 0},
                                 {0, isCentred ? below + 8 : -below - 14}}) {
        box.moveCenter(place + offset);
        if (std::ranges::any_of(m_plates,
                                [&box](const QRectF &other) { return other.intersects(box); }))
            continue;
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(QColor(16, 20, 28, 205));
        m_painter.drawRoundedRect(m_plates.emplace_back(box), 4, 4);
        icon(iconName).paint(&m_painter,
                             QRectF(box.left() + 4, box.top() + 1, 12, metrics.height()).toRect());
        m_painter.setPen(Qt::white);
        m_painter.drawText(box.adjusted(indent, 1, 0, 0), Qt::AlignHCenter | Qt::AlignTop,
                           lines[0]);
        m_painter.setPen(QColor(0xc3, 0xcc, 0xda));
        m_painter.drawText(box.adjusted(0, 0, 0, -1), Qt::AlignHCenter | Qt::AlignBottom, lines[1]);
        return;
    }
}

} // namespace lw
