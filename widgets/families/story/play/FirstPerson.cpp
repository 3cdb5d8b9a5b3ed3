#include "play/FirstPerson.h"

#include "play/Theatre.h"

#include <cmath>

namespace lw::story {

void FirstPerson::setView(const QVariantMap &view)
{
    if (view.isEmpty() || std::exchange(m_view, view) == view)
        return;
    m_isStale = true;
    Q_EMIT changed();
}

void FirstPerson::updatePolish()
{
    // A larger screen stretches a picture of this size, and stays smooth.
    constexpr QSize largest(1600, 1000);
    if (std::exchange(m_isStale, false)) {
        m_building.start(
            [view = m_view, pictures = Theatre::of(*this).pictures(), earlier = m_corridors] {
                return std::make_shared<const Corridors>(view, *pictures, earlier.get());
            },
            [this](const std::shared_ptr<const Corridors> &built) {
                m_corridors = built;
                m_shown = {};
                polish();
            });
    }
    // Between two cells or two ways it is drawn at half the size, which the motion hides.
    const bool isStill = m_eye == QPointF(m_eye.toPoint()) && m_angle == std::round(m_angle);
    const QSize size =
        pixels().boundedTo(pixels().scaled(largest, Qt::KeepAspectRatio)) / (isStill ? 1 : 2);
    setSmooth(isStill);
    const Shot wanted{m_eye, m_angle, size, boundingRect()};
    if (!m_corridors || std::exchange(m_shown, wanted) == wanted)
        return;
    auto &[image, shown] = m_images.at(isStill ? 1 : 0);
    if (image.size() != size)
        image = QImage(size.expandedTo({1, 1}), QImage::Format_RGB32);
    m_corridors->paint(image, m_eye, m_angle);
    present(image, boundingRect());
    image.swap(shown);
}

} // namespace lw::story
