#include "play/Corridors.h"

#include "play/art/Paint.h"

#include <cmath>

namespace lw::story {
namespace {

constexpr int largestShift = 9; ///< The largest texture has 2 to this power pixels a side.
constexpr int largestSide = 1 << largestShift;
constexpr int fraction = 16; ///< The bits after the point, of positions in cells.
constexpr double one = 1 << fraction;

/// How far behind the middle of its cell the party looks from, so that it sees the cell's sides.
constexpr double setBack = 0.42;

/// `light` goes to 256.
QRgb lit(QRgb colour, unsigned light)
{
    return 0xFF000000U | (((colour & 0xFF00FFU) * light >> 8U) & 0xFF00FFU) |
           (((colour & 0xFF00U) * light >> 8U) & 0xFF00U);
}

/// The texture of a size that suits a cell which looks so many pixels wide.
std::size_t levelFor(double pixels)
{
    return pixels > 512 ? 0 : pixels > 256 ? 1 : pixels > 128 ? 2 : 3;
}

const QRgb *pixelsOf(const QImage &image)
{
    return reinterpret_cast<const QRgb *>(image.constBits());
}

} // namespace

struct Corridors::Camera {
    QPointF eye, ahead, right;
    QSize size;
    double focus; ///< The pixels that a cell is high, one cell away.

    QPointF rayAt(double x) const { return ahead + right * ((x - size.width() / 2.0) / focus); }
};

struct Corridors::Column {
    double distance;
    int top, bottom;
    const QRgb *texels; ///< The first of the texture's column.
    int shift;
    int start, step; ///< Of the position down that column.
    unsigned light;
};

Corridors::Corridors(const QVariantMap &view, Pictures &pictures, const Corridors *earlier)
    : m_window(Block{{view["x"].toInt(), view["y"].toInt()}, 1, 1}.grown(view["reach"].toInt())),
      m_facing(view["facing"].toInt()), m_depth(view["depth"].toDouble()),
      m_darkness(view["darkness"].toDouble())
{
    const Pictures::Wanted wall{view["wall"].toMap(), "wall"};
    const Pictures::Wanted door{view["door"].toMap(), "door"};
    const Pictures::Wanted floor{view["floor"].toMap(), "paving"};
    const auto texture = [&](const Pictures::Wanted &base, const QVariantMap &thing = {}) {
        return textureOf(base, thing, pictures, earlier);
    };
    const Texture *plainDoor = texture(door);
    m_ceiling = texture({view["ceiling"].toMap(), "paving"});
    m_outside = {texture(wall), texture(floor)};
    const QString kinds = view["cells"].toString();
    for (const QChar kind : kinds)
        m_cells.push_back({kind == '#'   ? m_outside.wall
                           : kind == 'D' ? plainDoor
                                         : nullptr,
                           m_outside.floor});
    for (const QVariant &each : view["things"].toList()) {
        const QVariantMap thing = each.toMap();
        const Square at{thing["x"].toInt(), thing["y"].toInt()};
        const bool isRoamer = thing["isRoamer"].toBool();
        Cell &cell = m_cells.at(indexOf(at));
        if (cell.wall && !isRoamer)
            cell.wall = texture(cell.wall == plainDoor ? door : wall, thing);
        else if (thing["isFlat"].toBool())
            cell.floor = texture(floor, thing);
        else
            m_standing.push_back(
                {QPointF(at.x + 0.5, at.y + 0.5),
                 pictures.get(
                     {thing["picture"].toMap(), isRoamer ? "creature" : "prop", {512, 512}}),
                 thing["size"].toDouble()});
    }
}

std::size_t Corridors::indexOf(Square cell) const
{
    return static_cast<std::size_t>((cell.y - m_window.corner.y) * m_window.width + cell.x -
                                    m_window.corner.x);
}

const Corridors::Texture *Corridors::textureOf(const Pictures::Wanted &base,
                                               const QVariantMap &thing, Pictures &pictures,
                                               const Corridors *earlier)
{
    const bool isOnFloor = base.role == "paving";
    const Pictures::Wanted added{thing["picture"].toMap(), "prop"};
    const int turns = thing["pointsAway"].toBool() ? m_facing : 0;
    const QString key =
        base.key() + added.key() + thing["size"].toString() + QString::number(turns);
    const auto [entry, isNew] = m_textures.try_emplace(key);
    Texture &texture = entry->second;
    if (isNew && earlier && earlier->m_textures.contains(key)) {
        texture = earlier->m_textures.at(key);
    } else if (isNew) {
        Sheet sheet(largestSide, largestSide);
        const QRectF whole(0, 0, largestSide, largestSide);
        sheet.drawImage(whole, pictures.get(base));
        if (const QImage picture = thing.isEmpty() ? QImage() : pictures.get(added);
            !picture.isNull()) {
            // A picture with no clear ground is the whole face of its wall.
            const double side = isOnFloor || picture.hasAlphaChannel()
                                    ? std::min(thing["size"].toDouble(), 1.0) * largestSide
                                    : 0;
            QRectF area({}, side > 0
                                ? QSizeF(picture.size()).scaled(side, side, Qt::KeepAspectRatio)
                                : whole.size());
            area.moveCenter({});
            sheet.translate(whole.center());
            sheet.rotate(90 * turns);
            sheet.drawImage(area, picture);
        }
        texture[0] = sheet.finished();
        for (std::size_t level = 1; level < texture.size(); ++level)
            texture.at(level) =
                texture.at(level - 1).scaledToWidth(largestSide >> level, Qt::SmoothTransformation);
    }
    return &texture;
}

const Corridors::Cell &Corridors::cellAt(int x, int y) const
{
    return m_window.holds({x, y}) ? m_cells[indexOf({x, y})] : m_outside;
}

/// It fades with distance as the dungeon's `darkness` says, and ends at its `depth`.
unsigned Corridors::lightAt(double distance) const
{
    const double reach = m_depth + 1;
    const double dimmed = 1 - m_darkness * std::clamp(1.5 * (distance - 0.7) / reach, 0.0, 1.0);
    return static_cast<unsigned>(256 * dimmed * std::clamp((reach - distance) / 1.6, 0.0, 1.0));
}

Corridors::Column Corridors::cast(const Camera &camera, int x) const
{
    const QPointF ray = camera.rayAt(x + 0.5);
    const std::array<double, 2> from{camera.eye.x(), camera.eye.y()};
    const std::array<double, 2> way{ray.x(), ray.y()};
    std::array<int, 2> cell{qFloor(from[0]), qFloor(from[1])};
    const auto reachOf = [&](std::size_t axis) {
        return way[axis] == 0 ? HUGE_VAL
                              : (cell[axis] + (way[axis] > 0 ? 1 : 0) - from[axis]) / way[axis];
    };
    std::size_t axis = 0;
    double distance = 0;
    const Texture *wall = nullptr;
    while (!wall) {
        axis = reachOf(0) < reachOf(1) ? 0 : 1;
        distance = std::max(reachOf(axis), 0.05);
        cell[axis] += way[axis] > 0 ? 1 : -1;
        wall = cellAt(cell[0], cell[1]).wall;
    }
    const double hit = from[1 - axis] + way[1 - axis] * distance;
    const double along =
        (axis == 0) == (way[axis] > 0) ? hit - std::floor(hit) : std::ceil(hit) - hit;
    const double tall = camera.focus / distance;
    const double top = (camera.size.height() - tall) / 2;
    const std::size_t level = levelFor(tall);
    const int shift = largestShift - static_cast<int>(level);
    const double step = ((1 << shift) - 0.01) * one / tall;
    const double facing = std::abs(axis == 0 ? camera.ahead.x() : camera.ahead.y());
    return {distance,
            qCeil(top),
            qFloor(top + tall),
            pixelsOf(wall->at(level)) +
                std::min(static_cast<int>(along * (1 << shift)), (1 << shift) - 1),
            shift,
            static_cast<int>((qCeil(top) - top) * step),
            static_cast<int>(step),
            static_cast<unsigned>(lightAt(distance) * (0.8 + 0.2 * facing))};
}

void Corridors::paintRow(const Camera &camera, std::span<const Column> columns, int y,
                         QRgb *row) const
{
    const double below = y + 0.5 - camera.size.height() / 2.0;
    const double distance =
        std::min(camera.focus / 2 / std::max(std::abs(below), 0.5), m_depth + 2);
    const std::size_t level = levelFor(camera.focus / distance / std::max(1.0, distance / 3));
    const int shift = largestShift - static_cast<int>(level);
    const unsigned light = lightAt(distance);
    const QPoint step = (camera.right * (distance / camera.focus * one)).toPoint();
    QPoint at = ((camera.eye + camera.rayAt(0.5) * distance) * one).toPoint();
    QPoint cell(INT_MIN, 0);
    const QRgb *texels = pixelsOf(m_ceiling->at(level));
    const auto within = [shift](int position) {
        return (position & ((1 << fraction) - 1)) >> (fraction - shift);
    };
    for (const Column &column : columns) {
        if (y >= column.top && y < column.bottom) {
            *row = lit(column.texels[((column.start + (y - column.top) * column.step) >> fraction)
                                     << column.shift],
                       column.light);
        } else {
            if (const QPoint here(at.x() >> fraction, at.y() >> fraction);
                below > 0 && here != cell) {
                cell = here;
                texels = pixelsOf(cellAt(cell.x(), cell.y()).floor->at(level));
            }
            *row = lit(texels[(within(at.y()) << shift) + within(at.x())], light);
        }
        ++row;
        at += step;
    }
}

void Corridors::paintStanding(const Camera &camera, std::span<const Column> columns,
                              QImage &image) const
{
    const auto distanceTo = [&camera](const Standing &each) {
        return QPointF::dotProduct(each.at - camera.eye, camera.ahead);
    };
    std::vector<Standing> farthestFirst = m_standing;
    std::ranges::sort(farthestFirst, std::greater(), distanceTo);
    QPainter painter(&image);
    for (const Standing &each : farthestFirst) {
        const double distance = distanceTo(each);
        if (distance < 0.6 || lightAt(distance) == 0)
            continue;
        const double cell = camera.focus / distance;
        const double tall = std::min(each.size, 3.0) * cell;
        const double wide = tall * each.picture.width() / each.picture.height();
        const QRectF area(image.width() / 2.0 +
                              QPointF::dotProduct(each.at - camera.eye, camera.right) * cell -
                              wide / 2,
                          (image.height() + cell) / 2 - tall, wide, tall);
        const QRect part = area.toAlignedRect() & image.rect();
        if (part.isEmpty())
            continue;
        Sheet sheet(part.width(), part.height());
        sheet.translate(-part.topLeft());
        sheet.drawImage(area, each.picture);
        sheet.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        sheet.fillRect(part, faded(Qt::black, 1 - lightAt(distance) / 256.0));
        sheet.setCompositionMode(QPainter::CompositionMode_Clear);
        for (int x = part.left(); x <= part.right(); ++x) {
            if (columns[static_cast<std::size_t>(x)].distance < distance - 0.3)
                sheet.fillRect(x, part.top(), 1, part.height(), Qt::black);
        }
        painter.drawImage(part.topLeft(), sheet.finished());
    }
}

void Corridors::paint(QImage &image, QPointF eye, double angle) const
{
    const QSize size = image.size();
    const QPointF ahead(std::sin(angle * M_PI_2), -std::cos(angle * M_PI_2));
    const Camera camera{eye + QPointF(0.5, 0.5) - ahead * setBack,
                        ahead,
                        {-ahead.y(), ahead.x()},
                        size,
                        size.height() * 0.86};
    std::vector<Column> columns;
    columns.reserve(static_cast<std::size_t>(size.width()));
    for (int x = 0; x < size.width(); ++x)
        columns.push_back(cast(camera, x));
    for (int y = 0; y < size.height(); ++y)
        paintRow(camera, columns, y, reinterpret_cast<QRgb *>(image.scanLine(y)));
    paintStanding(camera, columns, image);
}

} // namespace lw::story
