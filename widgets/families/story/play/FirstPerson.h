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

    // As in Corridors::seenFrom().
    Q_PROPERTY(QPointF eye MEMBER m_eye NOTIFY changed)
    Q_PROPERTY(double angle MEMBER m_angle NOTIFY changed)

public:
    QVariantMap view() const { return m_view; }
    void setView(const QVariantMap &view);

protected:
    void updatePolish() override;

private:
    QVariantMap m_view;
    bool m_isStale = false;
    QPointF m_eye;
    double m_angle = 0;
    std::shared_ptr<const Corridors> m_corridors;
    LatestJob m_building;
};

} // namespace lw::story
