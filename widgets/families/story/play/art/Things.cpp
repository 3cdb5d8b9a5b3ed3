// Enemies, the things in dungeons, and their walls and floors.

#include "play/art/Paint.h"
#include "play/art/Placeholders.h"

namespace lw::story {
namespace {

constexpr int side = 400;
constexpr int textureSide = 512;

void paintLimbs(Sheet &sheet, int kind, double top, double reach, const QColor &hide)
{
    for (const double way : {-1.0, 1.0}) {
        const auto at = [way](double x, double y) { return QPointF(200 + way * x, y); };
        if (kind == 0)
            sheet.shape({at(25, top + 40), at(reach * 0.75, top - 45), at(reach * 0.7, top + 70)},
                        QColor(0xf1e4c4));
        else if (kind == 1)
            sheet.blob({at(20, top + 60), at(reach * 0.7, top - 80), at(reach + 15, top + 80)},
                       hide.darker(120));
        else if (kind == 2)
            sheet.shape({at(50, 240), at(150, top - 10), at(195, 215), at(165, 205), at(160, 260),
                         at(130, 245), at(110, 295)},
                        hide.darker(145));
        else
            sheet.blob({at(reach - 30, 270), at(reach + 20, 165), at(reach + 75, 190),
                        at(reach + 30, 225), at(reach + 70, 265), at(reach + 10, 300)},
                       hide.darker(112));
        sheet.oval(at(reach * 0.55, 352), 34, 18, hide.darker(135));
    }
}

void paintEyes(Sheet &sheet, int count, double level, const QColor &ink)
{
    const double radius = count == 1 ? 36 : 23;
    for (int eye = 0; eye < count; ++eye) {
        const double aside = (eye - (count - 1) / 2.0) * (count == 2 ? 80 : 56);
        const QPointF centre(200 + aside, level - (count == 3 && eye == 1 ? 22 : 0));
        sheet.oval(centre, radius, radius * 1.08, QColor(0xfffbea));
        sheet.oval(centre + QPointF(-aside / 14, 3), radius * 0.42, radius * 0.55, ink);
        if (aside != 0)
            sheet.stroke({centre + QPointF(std::copysign(26, aside), -32),
                          centre + QPointF(std::copysign(20, -aside), -18)},
                         ink, 9);
    }
}

void paintChest(Sheet &sheet, bool isOpen)
{
    const QColor wood(0x9a6236);
    const QColor brass(0xe6b84a);
    sheet.box({60, isOpen ? 90.0 : 150.0, 280, 150}, isOpen ? wood.darker(170) : wood.lighter(112),
              55);
    sheet.box({60, 230, 280, 140}, downward(230, 370, wood, wood.darker(135)), 10);
    for (const double x : {92.0, 282.0})
        sheet.box({x, isOpen ? 230.0 : 156.0, 26, isOpen ? 140.0 : 214.0}, brass, 4);
    sheet.box({176, 214, 48, 58}, brass, 10);
}

/// Courses of stones, each a little unlike the others.
void paintStones(Sheet &sheet, Whim &whim, const QColor &stone, int across, int down)
{
    const double wide = static_cast<double>(textureSide) / across;
    const double tall = static_cast<double>(textureSide) / down;
    sheet.box({0, 0, textureSide, textureSide}, stone.darker(190));
    for (int row = 0; row < down; ++row) {
        for (int column = 0; column < across; ++column) {
            const QColor own = stone.lighter(whim.below(26) + 88);
            const double x = (column + (row % 2) * 0.5) * wide;
            for (const double left : {x, x - textureSide})
                sheet.box({left + 3, row * tall + 3, wide - 6, tall - 6},
                          downward(row * tall, (row + 1) * tall, own.lighter(110), own.darker(112)),
                          7);
        }
    }
    for (int speck = 0; speck < 260; ++speck)
        sheet.oval({whim.between(8, 504), whim.between(8, 504)}, whim.between(1, 6),
                   whim.between(1, 3), QColor(0, 0, 0, 22));
}

QColor stoneOf(Whim &whim) { return mixed(whim.colour(0.45, 0.5), 0x8c8478, 0.68); }

} // namespace

QImage creatureFor(const QString &name, const QString &label)
{
    Sheet sheet(side, side);
    Whim whim(name);
    const QColor hide = whim.colour(0.48, 0.52);
    const QColor ink = hide.darker(380);
    const double top = whim.between(70, 150);
    const double reach = whim.between(95, 125);
    const double crown = whim.between(0.35, 0.95) * reach;
    sheet.setPen(QPen(ink, 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    paintLimbs(sheet, whim.below(4), top, reach, hide);
    sheet.blob({{200 - crown, top},
                {200 + crown, top},
                {215 + reach, 270},
                {200 + reach, 358},
                {200 - reach, 358},
                {185 - reach, 270}},
               downward(top, 358, hide.lighter(128), hide.darker(125)));
    sheet.setPen(Qt::NoPen);
    sheet.oval({200, 318}, reach * 0.58, 34, QColor(255, 255, 255, 50));
    sheet.oval({200 - crown * 0.45, top + 36}, 20, 11, QColor(255, 255, 255, 90));
    const double level = top + (358 - top) * 0.42;
    paintEyes(sheet, whim.among({1, 2, 2, 2, 3}), level, ink);
    sheet.blob({{140, level + 44},
                {200, level + 52},
                {260, level + 44},
                {225, level + 84},
                {175, level + 84}},
               ink);
    for (const double x : {176.0, 224.0})
        sheet.shape({{x - 9, level + 49}, {x + 9, level + 49}, {x, level + 68}}, QColor(Qt::white));
    sheet.label(label, {200, 384}, 17);
    return sheet.finished();
}

QImage propFor(const QString &name, const QString &label)
{
    Sheet sheet(side, side);
    Whim whim(name);
    const QColor gem = whim.colour(0.65, 0.6);
    const QColor stone = stoneOf(whim);
    sheet.setPen(QPen(QColor(0x2a2026), 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (mentions(name, {"chest", "crate", "box", "cart", "desk"})) {
        paintChest(sheet, mentions(name, {"open", "empty"}));
    } else if (mentions(name, {"stair", "ladder", "step"})) {
        sheet.box({70, 30, 260, 340}, QColor(0x16121c), 40);
        for (int step = 5; step >= 0; --step)
            sheet.box({50.0 + 16 * step, 330.0 - 38 * step, 300.0 - 32 * step, 40},
                      stone.darker(100 + 26 * step), 4);
    } else {
        sheet.shape({{130, 370}, {155, 270}, {245, 270}, {270, 370}}, stone);
        sheet.box({130, 250, 140, 28}, stone.lighter(120), 6);
        sheet.shape({{200, 50}, {262, 130}, {200, 236}, {138, 130}}, gem);
        sheet.shape({{200, 50}, {222, 134}, {200, 236}, {138, 130}}, gem.lighter(130));
    }
    sheet.label(label, {200, 380}, 22);
    return sheet.finished();
}

QImage wallFor(const QString &name, const QString &label)
{
    Sheet sheet(textureSide, textureSide);
    Whim whim(name);
    paintStones(sheet, whim, stoneOf(whim), 4, 8);
    sheet.label(label, {256, 32}, 15);
    return sheet.finished();
}

QImage doorFor(const QString &name, const QString &label)
{
    Sheet sheet(textureSide, textureSide);
    Whim whim(name);
    const QColor stone = stoneOf(whim);
    const QColor wood = mixed(whim.colour(0.5, 0.35), 0x7a4c2a, 0.75);
    paintStones(sheet, whim, stone, 4, 8);
    sheet.box({96, 64, 320, 640}, stone.lighter(130), 160);
    sheet.box({120, 88, 272, 640}, downward(88, 512, wood.lighter(115), wood.darker(125)), 136);
    for (const double x : {174.0, 228.0, 283.0, 338.0})
        sheet.stroke({{x, 92 + std::abs(x - 256) * std::abs(x - 256) / 240}, {x, 512}},
                     wood.darker(175), 4);
    for (const double y : {220.0, 410.0})
        sheet.box({120, y, 272, 20}, QColor(0x33343c));
    sheet.oval({356, 325}, 14, 14, QColor(0xe6b84a));
    sheet.label(label, {256, 32}, 15);
    return sheet.finished();
}

QImage pavingFor(const QString &name, const QString &label)
{
    Sheet sheet(textureSide, textureSide);
    Whim whim(name);
    paintStones(sheet, whim, stoneOf(whim).darker(mentions(name, {"ceiling"}) ? 190 : 125), 3, 4);
    sheet.label(label, {256, 192}, 15);
    return sheet.finished();
}

} // namespace lw::story
