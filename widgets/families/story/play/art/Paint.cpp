#include "play/art/Paint.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace lw::story {

Whim::Whim(const QString &name)
    : m_random(qFromBigEndian<quint32>(
          QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha1).constData()))
{
}

QColor Whim::colour(double saturation, double lightness)
{
    return QColor::fromHslF(static_cast<float>(between(0, 1)), static_cast<float>(saturation),
                            static_cast<float>(lightness));
}

Sheet::Sheet(int width, int height) : m_image(width, height, QImage::Format_ARGB32_Premultiplied)
{
    m_image.fill(Qt::transparent);
    begin(&m_image);
    setRenderHints(Antialiasing | SmoothPixmapTransform);
    setPen(Qt::NoPen);
}

void Sheet::oval(QPointF centre, double across, double down, const QBrush &fill)
{
    setBrush(fill);
    drawEllipse(centre, across, down);
}

void Sheet::box(const QRectF &area, const QBrush &fill, double radius)
{
    setBrush(fill);
    drawRoundedRect(area, radius, radius);
}

void Sheet::shape(const QPolygonF &corners, const QBrush &fill)
{
    setBrush(fill);
    drawPolygon(corners);
}

void Sheet::blob(const QPolygonF &corners, const QBrush &fill)
{
    QPainterPath path((corners.last() + corners.first()) / 2);
    for (qsizetype i = 0; i < corners.size(); ++i)
        path.quadTo(corners[i], (corners[i] + corners[(i + 1) % corners.size()]) / 2);
    setBrush(fill);
    drawPath(path);
}

void Sheet::stroke(const QPolygonF &points, const QColor &colour, double width)
{
    QPainterPath path(points.first());
    if (points.size() == 3)
        path.quadTo(points[1], points[2]);
    else
        path.addPolygon(points);
    strokePath(path, QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void Sheet::label(const QString &text, QPointF centre, int pixelSize)
{
    if (text.isEmpty())
        return;
    resetTransform();
    QFont small;
    small.setPixelSize(pixelSize);
    setFont(small);
    const QString shown =
        fontMetrics().elidedText(text, Qt::ElideLeft, m_image.width() - 2 * pixelSize);
    QRectF plate(0, 0, fontMetrics().horizontalAdvance(shown) + 1.3 * pixelSize, 1.7 * pixelSize);
    plate.moveCenter(centre);
    setPen(Qt::NoPen);
    box(plate, QColor(16, 20, 32, 130), plate.height() / 2);
    setPen(QColor(255, 255, 255, 220));
    drawText(plate, Qt::AlignCenter, shown);
}

QImage Sheet::finished()
{
    end();
    return m_image;
}

QColor mixed(const QColor &from, const QColor &to, double share)
{
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor faded(QColor colour, double opacity)
{
    colour.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

QLinearGradient downward(double top, double bottom, const QColor &from, const QColor &to)
{
    QLinearGradient gradient(0, top, 0, bottom);
    gradient.setStops({{0, from}, {1, to}});
    return gradient;
}

QRadialGradient glow(QPointF centre, double radius, const QColor &colour)
{
    QRadialGradient gradient(centre, radius);
    gradient.setStops({{0, colour}, {1, faded(colour, 0)}});
    return gradient;
}

bool mentions(const QString &name, std::initializer_list<const char *> words)
{
    return std::ranges::any_of(
        words, [&name](const char *word) { return name.contains(word, Qt::CaseInsensitive); });
}

} // namespace lw::story
