#pragma once

#include "play/Surface.h"
#include "widgets/common/LatestJob.h"

namespace lw::story {

/// Lines and areas over a picture.
class Outlines : public lw::story::Surface {
    Q_OBJECT
    QML_ELEMENT

    /// Each has `points`, and any of `holes`, `fill`, `stroke`, `width`, `isDashed`, `isOpen` and
    /// `hasArrow`. An area's holes are lists of points too.
    Q_PROPERTY(QVariantList shapes MEMBER m_shapes NOTIFY changed)

    /// The item's units for one of the points'.
    Q_PROPERTY(double unit MEMBER m_unit NOTIFY changed)

protected:
    void updatePolish() override;

private:
    QVariantList m_shapes;
    double m_unit = 1;
    LatestJob m_drawing;
};

} // namespace lw::story
