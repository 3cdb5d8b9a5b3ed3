// Backgrounds and maps.

#include "play/art/Paint.h"
#include "play/art/Placeholders.h"

#include <cmath>

namespace lw::story {
namespace {

constexpr int width = 1280;
constexpr int height = 720;
constexpr double horizon = 430;

struct Light {
    QColor zenith, haze, sun, land;
};

Light lightOf(const QString &name, Whim &whim)
{
    const Light night{0x101a3c, 0x3e5288, 0xf2f0dc, 0x14283a};
    const Light any = whim.among<Light>({{0x4f94d4, 0xd8ecf0, 0xfffbe0, 0x3f7d4a},
                                         {0x3b4a8c, 0xf6b98a, 0xffeec2, 0x4a4560},
                                         {0x6a8fc4, 0xf8dcb8, 0xfff6d8, 0x5f7a3e},
                                         {0x3a7f94, 0xcfe8d2, 0xf8ffe8, 0x2f6659},
                                         {0x5a4a8e, 0xeeb4c0, 0xfff0e0, 0x4b4f72}});
    return mentions(name, {"night", "moon", "dark"}) ? night : any;
}

void paintRidge(Sheet &sheet, Whim &whim, double level, double rise, const QBrush &fill)
{
    QPolygonF ridge{{-300, height + 300}, {-300, level}};
    for (int x = -100; x < width + 300; x += 150)
        ridge << QPointF(x + whim.between(-40, 40), level - whim.between(0, rise));
    sheet.blob(ridge << QPointF(width + 400, height + 300), fill);
}

void paintTree(Sheet &sheet, QPointF foot, double size, const QColor &colour)
{
    sheet.box({foot.x() - size / 24, foot.y() - size / 4, size / 12, size / 4}, colour.darker(150));
    for (int tier = 0; tier < 3; ++tier) {
        const double base = foot.y() - size * (0.14 + 0.22 * tier);
        const double reach = size * (0.28 - 0.06 * tier);
        sheet.shape(
            {{foot.x() - reach, base}, {foot.x(), base - size * 0.42}, {foot.x() + reach, base}},
            colour.lighter(100 + 7 * tier));
    }
}

void paintSky(Sheet &sheet, Whim &whim, const Light &light)
{
    sheet.box({0, 0, width, height}, downward(0, horizon, light.zenith, light.haze));
    const QPointF sun(whim.between(200, 1080), whim.between(130, 240));
    sheet.oval(sun, 260, 260, glow(sun, 260, faded(light.sun, 0.5)));
    sheet.oval(sun, 40, 40, light.sun);
    for (int cloud = 0; cloud < 6; ++cloud) {
        const QRectF body(whim.between(-60, width), whim.between(50, 250), whim.between(140, 300),
                          26);
        QPainterPath path;
        path.setFillRule(Qt::WindingFill);
        path.addRoundedRect(body, 13, 13);
        path.addRoundedRect(body.adjusted(35, -18, -55, 0), 22, 22);
        sheet.fillPath(path, faded(light.sun, 0.3));
    }
    paintRidge(sheet, whim, horizon - 30, 210, mixed(light.haze, light.zenith, 0.4));
    paintRidge(sheet, whim, horizon, 110, mixed(light.haze, light.land, 0.42));
}

void paintCountry(Sheet &sheet, Whim &whim, const Light &light)
{
    paintSky(sheet, whim, light);
    for (int layer = 0; layer < 3; ++layer) {
        const double level = horizon + 30 + 75 * layer;
        const QColor ground = mixed(light.haze, light.land, 0.62 + 0.16 * layer);
        paintRidge(sheet, whim, level, 50,
                   downward(level - 50, height, ground, ground.darker(135)));
        for (int tree = 0; tree < 12 - 4 * layer; ++tree) {
            const double aside = whim.between(0, 520 - 170 * layer);
            paintTree(sheet, {tree % 2 == 0 ? aside : width - aside, level + whim.between(0, 30)},
                      whim.between(60, 90) * (1 + layer), ground.darker(128));
        }
    }
}

void paintTown(Sheet &sheet, Whim &whim, const Light &light)
{
    paintSky(sheet, whim, light);
    for (int row = 0; row < 2; ++row) {
        for (double x = whim.between(-80, 0); x < width;) {
            const double tall = whim.between(110, 190) + 40 * (1 - row);
            const QRectF house(x, horizon + 50 - tall, whim.between(110, 170), tall);
            const double mist = row == 0 ? 0.6 : 0.18;
            sheet.box(house, mixed(whim.among<QColor>({0xe8d5b0, 0xc9a583, 0xb9c0b4, 0xd9b8a6}),
                                   light.haze.darker(130), mist));
            sheet.shape({house.topLeft() - QPointF(10, 0),
                         {house.center().x(), house.top() - 60},
                         house.topRight() + QPointF(10, 0)},
                        mixed(whim.among<QColor>({0x9a4a3c, 0x4d5a78, 0x6e4a3a}),
                              light.haze.darker(130), mist));
            for (int pane = 0; pane < 2 && row == 1; ++pane)
                sheet.box({x + house.width() * (0.2 + 0.42 * pane), house.top() + 22, 22, 30},
                          whim.below(3) == 0 ? QColor(0xffe6a0) : light.zenith.darker(150), 4);
            if (row == 1)
                sheet.box({house.center().x() - 15, house.bottom() - 46, 30, 60}, QColor(0x5a3c2c),
                          12);
            x += house.width() + whim.between(4, 70 * row + 6);
        }
    }
    const QColor stone = mixed(light.haze, 0x6e665e, 0.62);
    sheet.box({0, horizon + 48, width, height},
              downward(horizon, height, stone.lighter(112), stone.darker(150)));
    for (int cobble = 0; cobble < 150; ++cobble) {
        const double near = std::pow(whim.between(0.1, 1), 1.5);
        sheet.oval({whim.between(0, width), horizon + 56 + 240 * near}, 8 + 26 * near, 2 + 7 * near,
                   faded(light.sun, 0.08));
    }
}

/// A floor whose lines run to the middle of the horizon.
void paintFloor(Sheet &sheet, const QColor &colour)
{
    constexpr double top = horizon + 50;
    sheet.box({0, top, width, height}, downward(top, height, colour, colour.darker(160)));
    for (int line = -14; line <= 14; ++line)
        sheet.stroke({{width / 2.0 + line * 62, top}, {width / 2.0 + line * 150, height}},
                     QColor(0, 0, 0, 45), 2);
}

void paintRoom(Sheet &sheet, Whim &whim, const Light &light)
{
    const QColor wall = mixed(whim.colour(0.35, 0.5), 0xb89468, 0.6);
    const QColor wood(0x6b4630);
    sheet.box({0, 0, width, height}, downward(0, horizon, wall.darker(150), wall));
    sheet.box({0, horizon - 60, width, 112}, wood.lighter(118));
    sheet.box({0, horizon - 66, width, 10}, wood);
    paintFloor(sheet, 0x96683f);
    const int shelves = whim.below(3);
    for (int bay = 0; bay < 3; ++bay) {
        const QRectF opening(125 + 427 * bay, 130, 176, 190);
        sheet.box({427.0 * bay - 14, 0, 28, horizon + 52}, wood);
        sheet.box(opening.adjusted(-10, -10, 10, 10), wood.darker(120), 6);
        sheet.box(opening, bay == shelves ? QBrush(wood.darker(190))
                                          : QBrush(downward(130, 320, light.zenith, light.haze)));
        for (int book = 0; book < 16 && bay == shelves; ++book) {
            const double tall = whim.between(48, 78);
            sheet.box({opening.left() + 5 + 21 * (book % 8),
                       opening.top() + (book < 8 ? 91 : 190) - tall, 18, tall},
                      whim.colour(0.35, 0.45), 2);
        }
        sheet.box({opening.left(), opening.center().y() - 4, opening.width(), 8}, wood);
        if (bay != shelves)
            sheet.box({opening.center().x() - 4, opening.top(), 8, opening.height()}, wood);
    }
    sheet.box({0, 0, width, 44}, wood.darker(125));
    sheet.oval({640, 610}, 380, 62, faded(whim.colour(0.4, 0.35), 0.8));
    sheet.oval({640, 200}, 620, 620, glow({640, 200}, 620, QColor(255, 220, 150, 60)));
}

void paintVault(Sheet &sheet, Whim &whim)
{
    const QColor stone = mixed(whim.colour(0.4, 0.4), 0x565c68, 0.65);
    sheet.box({0, 0, width, height}, downward(0, horizon, stone.darker(220), stone));
    for (int brick = 0; brick < 90; ++brick)
        sheet.box({whim.below(20) * 66.0, whim.below(16) * 30.0, 62, 26}, QColor(255, 255, 255, 10),
                  4);
    for (int arch = 0; arch < 3; ++arch) {
        sheet.box({80.0 + 427 * arch, 130, 266, 600}, stone.lighter(118), 133);
        sheet.box({100.0 + 427 * arch, 150, 226, 600},
                  downward(150, 480, stone.darker(500), stone.darker(230)), 113);
    }
    paintFloor(sheet, stone.darker(115));
    for (const double x : {427.0, 853.0}) {
        sheet.oval({x, 250}, 260, 260, glow({x, 250}, 260, QColor(255, 170, 80, 110)));
        sheet.box({x - 5, 262, 10, 56}, QColor(0x33261e), 3);
        sheet.blob({{x, 196}, {x + 20, 256}, {x, 276}, {x - 20, 256}},
                   downward(215, 270, 0xff9a3c, 0xfff0b0));
    }
}

} // namespace

QImage sceneryFor(const QString &name, const QString &label)
{
    Sheet sheet(width, height);
    Whim whim(name);
    const Light light = lightOf(name, whim);
    if (mentions(name, {"dungeon", "cave", "crypt", "mine", "brick", "pipe", "vault", "cellar",
                        "landing", "valve"}))
        paintVault(sheet, whim);
    else if (mentions(name, {"inn", "shop", "room", "hall", "house", "home", "office", "tavern",
                             "library"}))
        paintRoom(sheet, whim, light);
    else if (mentions(name, {"town", "village", "plaza", "square", "street", "city", "market",
                             "gate", "castle", "station"}))
        paintTown(sheet, whim, light);
    else
        paintCountry(sheet, whim, light);
    sheet.label(label, {width / 2.0, 104}, 16);
    return sheet.finished().convertToFormat(QImage::Format_RGB32);
}

QImage stageFor(const QString &name, const QString &label, double ground)
{
    constexpr double usual = 480;
    const double level = std::clamp(ground - 0.02, 0.15, 0.9) * height;
    const double shown = std::min(usual, level * 1.25);
    const QImage scenery = sceneryFor(name, {});
    Sheet sheet(width, height);
    sheet.drawImage(QRectF(0, 0, width, level + 1), scenery,
                    QRectF(0, usual - shown, width, shown));
    sheet.drawImage(QRectF(0, level, width, height - level), scenery,
                    QRectF(0, usual, width, height - usual));
    sheet.label(label, {width / 2.0, 36}, 16);
    return sheet.finished().convertToFormat(QImage::Format_RGB32);
}

QImage chartFor(const QString &name, const QString &label)
{
    Sheet sheet(width, height);
    Whim whim(name);
    const QColor land = whim.among<QColor>({0xd9cf9f, 0xc3d09a, 0xdcc596, 0xbfcfa8});
    sheet.box({0, 0, width, height}, downward(0, height, 0x6fa3b8, 0x52859f));
    QPolygonF coast;
    for (int step = 0; step < 44; ++step) {
        const double angle = step * 2 * M_PI / 44;
        const auto squared = [](double share) {
            return std::copysign(std::pow(std::abs(share), 0.45), share);
        };
        coast << QPointF(640 + squared(std::cos(angle)) * whim.between(590, 645),
                         360 + squared(std::sin(angle)) * whim.between(320, 365));
    }
    for (const auto &[colour, reach] :
         {std::pair(QColor(255, 255, 255, 40), 40), {QColor(0x8a7a58), 4}}) {
        sheet.setPen(QPen(colour, reach));
        sheet.blob(coast, land);
    }
    sheet.setPen(Qt::NoPen);
    for (int patch = 0; patch < 22; ++patch) {
        const QPointF centre(whim.between(130, 1150), whim.between(120, 610));
        sheet.oval(centre, 95, 60, glow(centre, 70, faded(land.darker(125), 0.5)));
        for (int each = 0; each < 5; ++each) {
            const QPointF foot = centre + QPointF(whim.between(-45, 45), each * 9 - 18);
            if (patch % 3 != 0) {
                paintTree(sheet, foot, 30, mixed(land, 0x4f7d4a, 0.5));
                continue;
            }
            sheet.shape({foot - QPointF(24, 0), foot - QPointF(0, 36), foot + QPointF(24, 0)},
                        land.darker(112));
            sheet.shape({foot + QPointF(4, 0), foot - QPointF(0, 36), foot + QPointF(24, 0)},
                        land.darker(135));
        }
    }
    sheet.label(label, {width / 2.0, height - 20}, 16);
    return sheet.finished().convertToFormat(QImage::Format_RGB32);
}

} // namespace lw::story
