#include "play/Doll.h"

#include "play/Theatre.h"

#include <cmath>

namespace lw::story {
namespace {

Looks looksOf(const QVariantMap &person, const Pictures &pictures)
{
    const QVariantMap portrait = person["portrait"].toMap();
    const QString file = portrait["file"].toString();
    const QImage image = pictures.read(file);
    Looks looks(file.isEmpty() ? person["name"].toString() : file);
    looks.mood.clear();
    if (!image.isNull()) {
        const QRect face = faceIn(image.size(), portrait["box"].toList());
        const auto sample = [&](QColor &colour, double down) {
            const QPoint point(
                face.center().x() + face.width() / 8,
                std::min(qRound(face.top() + down * face.height()), image.height() - 1));
            if (const QColor found = image.pixelColor(point); found.alpha() > 200)
                colour = found;
        };
        sample(looks.hair, 0.2);
        sample(looks.skin, 0.66);
        sample(looks.cloth, 1.4);
        looks.parts.clear();
        looks.hairStyle = "short";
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
