#pragma once

#include "play/Corridors.h"
#include "play/Surface.h"
#include "widgets/common/LatestJob.h"

namespace lw::story {

/// A dungeon as the party sees it.
class FirstPerson : public lw::story::Surface {
    Q_OBJECT
    QML_ELEMENT

    /// The frame's `dungeon`.
    Q_PROPERTY(QVariantMap view READ view WRITE setView NOTIFY changed)

    // As in Corridors::paint().
    Q_PROPERTY(QPointF eye MEMBER m_eye NOTIFY changed)
    Q_PROPERTY(double angle MEMBER m_angle NOTIFY changed)

public:
    QVariantMap view() const { return m_view; }
    void setView(const QVariantMap &view);

protected:
    void updatePolish() override;

private:
    using Shot = std::tuple<QPointF, double, QSize, QRectF>;

    QVariantMap m_view;
    Shot m_shown;

    /// For each size, the one on screen and the next. New memory for each frame is slow to touch.
    std::array<std::array<QImage, 2>, 2> m_images;
    bool m_isStale = false;
    QPointF m_eye;
    double m_angle = 0;
    std::shared_ptr<const Corridors> m_corridors;
    LatestJob m_building;
};

} // namespace lw::story
