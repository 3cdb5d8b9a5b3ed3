#include "play/Art.h"

#include "play/Theatre.h"

namespace lw::story {

void Art::setPicture(const QVariant &picture)
{
    if (const QVariantMap given = picture.toMap(); std::exchange(m_picture, given) != given)
        Q_EMIT changed();
}

void Art::updatePolish()
{
    const Pictures::Wanted wanted{m_picture, m_role, pixels(), m_covers};
    const std::shared_ptr<Pictures> pictures = Theatre::of(*this).pictures();
    const QImage known = pictures->cached(wanted);
    if (m_picture.isEmpty() || size().isEmpty() || !known.isNull()) {
        m_reading.cancel();
        return take(known);
    }
    m_reading.start([pictures, wanted] { return pictures->get(wanted); },
                    [this](const QImage &image) { take(image); });
}

void Art::take(const QImage &image)
{
    const QSizeF shown =
        m_covers ? size() : QSizeF(image.size()).scaled(size(), Qt::KeepAspectRatio);
    const double room = height() - shown.height();
    const QRectF area({(width() - shown.width()) / 2, m_role == "scenery" ? room / 2 : room},
                      shown);
    present(image, area);
    if (std::exchange(m_area, area) != area)
        Q_EMIT areaChanged();
}

} // namespace lw::story
