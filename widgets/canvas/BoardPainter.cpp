#include "widgets/canvas/BoardPainter.h"

#include "project/QtText.h"
#include "widgets/common/Thumbnails.h"

namespace lw {
namespace {

Block squaresIn(const QTransform &toScreen, const QRectF &area)
{
    const QRectF seen = toScreen.inverted().mapRect(area);
    return Block::between(squareAt(fromQt(seen.topLeft())), squareAt(fromQt(seen.bottomRight())));
}

/// The look of each character, at one size.
class Stamps {
public:
    Stamps(const std::vector<Swatch> &palette, double side, const QPainter &like)
        : m_side(side), m_like(like)
    {
        for (const Swatch &swatch : palette)
            m_swatches.emplace(swatch.glyph, swatch);
    }

    const Swatch &swatchOf(Glyph glyph)
    {
        const auto [known, isNew] = m_swatches.try_emplace(glyph);
        if (isNew)
            known->second = {glyph, {}, QColor(0xc6, 0x2f, 0x3b), toQt(textOf(glyph)), Qt::white};
        return known->second;
    }

    QRgb colourOf(Glyph glyph)
    {
        auto &[known, colour] = m_recentColours.at(glyph % m_recentColours.size());
        if (std::exchange(known, glyph) != glyph)
            colour = swatchOf(glyph).colour.rgba();
        return colour;
    }

    bool isMarked(Glyph glyph)
    {
        return !swatchOf(glyph).symbol.isEmpty() || !swatchOf(glyph).picture.empty();
    }

    const QPixmap &stampOf(Glyph glyph)
    {
        QPixmap &stamp = m_stamps[glyph];
        if (stamp.isNull()) {
            const double ratio = m_like.device()->devicePixelRatio();
            stamp = QPixmap((QSizeF(m_side, m_side) * ratio).toSize());
            stamp.setDevicePixelRatio(ratio);
            stamp.fill(Qt::transparent);
            QPainter painter(&stamp);
            painter.setFont(m_like.font());
            paintSwatch(painter, {0, 0, m_side, m_side}, swatchOf(glyph));
        }
        return stamp;
    }

private:
    double m_side;
    const QPainter &m_like;
    std::unordered_map<Glyph, Swatch> m_swatches;
    std::unordered_map<Glyph, QPixmap> m_stamps;
    std::array<std::pair<Glyph, QRgb>, 128> m_recentColours{};
};

void paintLines(QPainter &painter, const QRectF &area, Block squares)
{
    painter.setPen(QPen(QColor(70, 80, 96, 60), 0));
    for (int x = 1; x < squares.width; ++x) {
        const double at = area.left() + area.width() * x / squares.width;
        painter.drawLine(QLineF(at, area.top(), at, area.bottom()));
    }
    for (int y = 1; y < squares.height; ++y) {
        const double at = area.top() + area.height() * y / squares.height;
        painter.drawLine(QLineF(area.left(), at, area.right(), at));
    }
}

} // namespace

void paintSwatch(QPainter &painter, const QRectF &square, const Swatch &swatch)
{
    painter.fillRect(square, swatch.colour);
    if (const QImage picture = swatch.picture.empty() ? QImage() : thumbnailImage(swatch.picture);
        !picture.isNull()) {
        QRectF fitted({}, QSizeF(picture.size()).scaled(square.size(), Qt::KeepAspectRatio));
        fitted.moveCenter(square.center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(fitted, picture);
    } else if (!swatch.symbol.isEmpty()) {
        QFont font = painter.font();
        font.setBold(true);
        font.setPixelSize(std::max(static_cast<int>(square.height() * 0.66), 1));
        painter.setFont(font);
        painter.setPen(swatch.ink);
        painter.drawText(square, Qt::AlignCenter, swatch.symbol);
    }
}

void paintBoards(QPainter &painter, const Sketch &sketch, const QTransform &toScreen,
                 const QRectF &area)
{
    const double side = toScreen.m11();
    Stamps stamps(sketch.palette, side, painter);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, side < 1);
    for (const Board &board : sketch.boards) {
        const Block seen = squaresIn(toScreen, area).grown(1).within(board.block());
        if (seen.isEmpty())
            continue;
        QImage colours(seen.width, seen.height, QImage::Format_RGB32);
        std::vector<Square> marked;
        for (auto *pixel = reinterpret_cast<QRgb *>(colours.bits()); const Square square : seen) {
            const Glyph glyph = board.cells[square - board.origin];
            *pixel++ = stamps.colourOf(glyph);
            if (side >= 8 && stamps.isMarked(glyph))
                marked.push_back(square);
        }
        painter.drawImage(toScreen.mapRect(toQt(seen)), colours);
        for (const Square square : marked)
            painter.drawPixmap(toScreen.map(QPointF(square.x, square.y)),
                               stamps.stampOf(board.cells[square - board.origin]));
        if (side >= 10)
            paintLines(painter, toScreen.mapRect(toQt(seen)), seen);
    }
}

void paintTint(QPainter &painter, const Tint &tint, const QTransform &toScreen, const QRectF &area)
{
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.drawImage(toScreen.mapRect(tint.area), tint.image);
    const Square origin = squareAt(fromQt(tint.area.topLeft()));
    const Block numbered{origin, tint.numbers.width(), tint.numbers.height()};
    QFont font = painter.font();
    font.setPixelSize(std::clamp(static_cast<int>(toScreen.m11() * 0.45), 1, 15));
    painter.save();
    painter.setFont(font);
    painter.setPen(QColor(0x10, 0x14, 0x1c));
    for (const Square square :
         toScreen.m11() >= 18 ? squaresIn(toScreen, area).within(numbered) : Block()) {
        if (const int number = tint.numbers[square - origin]; number >= 0)
            painter.drawText(toScreen.mapRect(toQt(Block{square, 1, 1})), Qt::AlignCenter,
                             QString::number(number));
    }
    painter.restore();
}

} // namespace lw
