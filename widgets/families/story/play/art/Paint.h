#pragma once

// What the placeholders are painted with.

#include <QImage>
#include <QPainter>
#include <QPainterPath>
#include <QRandomGenerator>

namespace lw::story {

/// Draws that depend only on a name, so that a placeholder always looks the same.
class Whim {
public:
    explicit Whim(const QString &name);

    double between(double least, double most)
    {
        return least + m_random.generateDouble() * (most - least);
    }
    int below(int count) { return m_random.bounded(count); }
    template<typename T>
    T among(std::initializer_list<T> options)
    {
        return options.begin()[below(static_cast<int>(options.size()))];
    }

    /// A colour of any hue.
    QColor colour(double saturation, double lightness);

private:
    QRandomGenerator m_random;
};

/// An antialiased painter with no pen, on a clear picture of its own.
class Sheet : public QPainter {
public:
    Sheet(int width, int height);

    void oval(QPointF centre, double across, double down, const QBrush &fill);
    void box(const QRectF &area, const QBrush &fill, double radius = 0);
    void shape(const QPolygonF &corners, const QBrush &fill);

    /// A shape whose corners are rounded into a smooth curve.
    void blob(const QPolygonF &corners, const QBrush &fill);
    void stroke(const QPolygonF &points, const QColor &colour, double width);

    /// Says on a small plate which file is wanted.
    void label(const QString &text, QPointF centre, int pixelSize);

    QImage finished();

private:
    QImage m_image;
};

QColor mixed(const QColor &from, const QColor &to, double share);
QColor faded(QColor colour, double opacity);
QLinearGradient downward(double top, double bottom, const QColor &from, const QColor &to);
QRadialGradient glow(QPointF centre, double radius, const QColor &colour);

/// Whether a name has any of some words in it.
bool mentions(const QString &name, std::initializer_list<const char *> words);

} // namespace lw::story
