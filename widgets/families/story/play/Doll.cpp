#include "play/Doll.h"

#include "play/Theatre.h"

#include <cmath>

namespace lw::story {
namespace {

/// The colour of most of a picture, where shades count as one.
QColor commonestIn(const QImage &image, QColor ifClear)
{
    QHash<QRgb, int> counts;
    int most = 0;
    for (int y = 0; y < image.height(); y += 2) {
        for (int x = 0; x < image.width(); x += 2) {
            const QColor colour = image.pixelColor(x, y);
            if (const int count = colour.alpha() > 200 ? ++counts[colour.rgb() & 0xE0E0E0U] : 0;
                count > most) {
                most = count;
                ifClear = colour;
            }
        }
    }
    return ifClear;
}

Looks looksOf(const QVariantMap &person, const Pictures &pictures)
{
    const QVariantMap portrait = person["portrait"].toMap();
    const QString file = portrait["file"].toString();
    const QImage image = pictures.read(file);
    Looks looks(file.isEmpty() ? person["name"].toString() : file);
    looks.mood.clear();
    if (!image.isNull()) {
        const QRect face = faceIn(image, portrait["box"].toList());
        const auto band = [face](double down) {
            return QRect(face.x() + face.width() / 4, qRound(face.y() + down * face.height()),
                         face.width() / 2, face.height() / 5);
        };
        const QColor crown = commonestIn(image.copy(band(0.12)), looks.hair);
        looks.skin = commonestIn(image.copy(band(0.6)), looks.skin);
        looks.cloth = commonestIn(image.copy(band(1.3)), looks.cloth);
        looks.parts.clear();
        looks.hairStyle = "short";
        looks.dress(person["doll"].toMap());
        looks.hair =
            looks.parts.contains("hat") || looks.parts.contains("hood") ? looks.hair : crown;
    }
    looks.dress(person["doll"].toMap());
    return looks;
}

} // namespace

void Doll::setPerson(const QVariantMap &person)
{
    if (std::exchange(m_person, person) == person)
        return;
    m_needsLooks = true;
    Q_EMIT changed();
}

void Doll::updatePolish()
{
    constexpr double stepMetres = 0.55;
    if (std::exchange(m_needsLooks, false)) {
        m_dressing.start(
            [person = m_person, pictures = Theatre::of(*this).pictures()] {
                return looksOf(person, *pictures);
            },
            [this](const Looks &looks) {
                m_looks = looks;
                polish();
            });
        if (m_stage)
            connect(m_stage, &StageWalk::stageChanged, this, &QQuickItem::polish,
                    Qt::UniqueConnection);
    }
    if (!m_looks)
        return;
    Sheet sheet(pixels().width(), pixels().height());
    sheet.scale(pixels().width() / dollSize.width(), pixels().height() / dollSize.height());
    sheet.oval({dollSize.width() / 2, dollSize.height() - 6}, 26, 6, QColor(0, 0, 0, 70));
    paintDoll(sheet, *m_looks, m_facing, std::sin(m_metres / stepMetres * M_PI));
    if (m_stage && !m_place.isEmpty()) {
        sheet.scale(dollSize.width() / m_place.width(), dollSize.height() / m_place.height());
        sheet.translate(-m_place.topLeft());
        m_stage->hide(sheet, m_place);
    }
    present(sheet.finished(), boundingRect());
}

} // namespace lw::story
