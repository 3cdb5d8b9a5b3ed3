#pragma once

// What a canvas shows, as plain values. A family makes a sketch from its content after each change,
// and the tools turn changes of the sketch back into edits.

#include "project/Coordinates.h"
#include "project/TextFile.h"
#include "project/Transaction.h"

#include <QColor>
#include <QImage>

namespace lw {

struct Layer {
    QString name;
    QString noun; ///< For one of its figures. Empty if they cannot be edited.
    QColor colour;
    std::optional<Address> collection = {}; ///< Where new figures go, if they can be pasted.
    bool isKeyed = false;                   ///< The collection is a map.
    bool isGround = false; ///< Its areas are large and unfilled, and a drag inside one selects.
    bool sharesCorners = false; ///< Corners that coincide are dragged together.
    bool startsHidden = false;
};

/// A number of a figure that has a handle of its own.
struct Knob {
    enum class Kind : std::uint8_t {
        Level,  ///< A line across an area, at this y.
        Height, ///< How tall the figure stands.
        Facing, ///< North, east, south or west, from 0. Below 0 while it is not written.
    };

    Kind kind;
    std::string_view key;
    double value;
    Value (*spell)(double) = coordinateValue;

    bool operator==(const Knob &) const = default;
};

struct Figure {
    enum class Shape : std::uint8_t {
        Point,
        Line,
        Area,
        Box,   ///< An upright rectangle, written as the entry's `x`, `y`, `w` and `h`.
        Arrow, ///< It only explains, and has no entry.
    };

    /// The point of another figure at which a line starts or ends.
    struct Tie {
        std::size_t figure;
        Point at;

        bool operator==(const Tie &other) const { return at == other.at; }
    };

    Shape shape;
    std::size_t layer;
    Address entry;        ///< What is selected, copied and deleted.
    std::string_view key; ///< The entry's field that holds the vertices. Empty if it is them.
    Polygon vertices;
    std::optional<std::array<Tie, 2>> ties = {};
    std::optional<Knob> knob = {};
    double stature = 0; ///< The height of a person who stands at the first vertex.
    QString label = {};
    QString note = {};          ///< Smaller, under the label.
    std::string_view icon = {}; ///< Beside the label.
    QColor colour = {};         ///< In place of the layer's.
    bool isDashed = false;
    bool isStart = false;

    bool isClosed() const { return shape == Shape::Area || shape == Shape::Box; }
    Address verticesAddress() const { return key.empty() ? entry : entry / key; }

    /// The vertices, between the points that it is tied to.
    Polygon line() const;

    /// Where its label and its marks go.
    Point anchor() const;
    QRectF bounds() const;

    /// With fewer vertices than this it is nothing.
    std::size_t leastVertices() const;

    bool looksLike(const Figure &other) const;
};

/// How one character of a grid looks, and what it is called.
struct Swatch {
    Glyph glyph;
    QString name;
    QColor colour;
    QString symbol = {};
    QColor ink = {}; ///< Of the symbol.
    fs::path picture = {};
    fs::path sample = {}; ///< A picture for the palette alone.
    std::optional<Address> definition = {};

    bool operator==(const Swatch &) const = default;
};

/// A grid of characters on the canvas, where a square is one unit wide.
struct Board {
    Square origin;
    TextGrid cells;
    std::optional<Address> text = {}; ///< Where it is written, if it can be painted.
    QString caption = {};

    Block block() const { return {origin, cells.width(), cells.height()}; }
};

/// Colour laid over a part of the canvas, under the figures.
struct Tint {
    std::size_t layer;
    QImage image;
    QRectF area;
    Grid<int> numbers = {}; ///< One for each pixel, shown when there is room. Below 0 for none.
};

struct Sketch {
    std::optional<std::string> backdrop; ///< An asset, or empty. None where there are boards.
    std::vector<Layer> layers;
    std::vector<Figure> figures; ///< Later ones lie on top.
    std::vector<Board> boards;
    std::vector<Swatch> palette;
    Glyph wall = '#';
    Glyph floor = '.';
};

inline QPointF toQt(Point point) { return {point.x, point.y}; }
inline Point fromQt(QPointF point) { return {point.x(), point.y()}; }
inline QRectF toQt(Block block)
{
    return QRect(block.corner.x, block.corner.y, block.width, block.height);
}

/// The smallest rectangle around both, even where one has no width or height.
QRectF around(const QRectF &a, const QRectF &b);
QRectF boundsOf(std::span<const Point> points);

/// Clockwise from the top left.
Polygon cornersOf(const QRectF &box);

} // namespace lw
