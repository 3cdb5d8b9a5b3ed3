#pragma once

#include "play/Surface.h"
#include "widgets/common/LatestJob.h"

namespace lw::story {

/// One of the game's pictures, or its placeholder. It is read on another thread, and the last one
/// stays until then. People and things stand on the item's lower edge.
class Art : public lw::story::Surface {
    Q_OBJECT
    QML_ELEMENT

    // As in Pictures::Wanted. With no picture, nothing is shown.
    Q_PROPERTY(QVariant picture READ picture WRITE setPicture NOTIFY changed)
    Q_PROPERTY(QString role MEMBER m_role NOTIFY changed)
    Q_PROPERTY(bool covers MEMBER m_covers NOTIFY changed)

    /// The part of the item that the picture fills.
    Q_PROPERTY(QRectF area MEMBER m_area NOTIFY areaChanged)

public:
    QVariant picture() const { return m_picture; }
    void setPicture(const QVariant &picture);

Q_SIGNALS:
    void areaChanged();

protected:
    void updatePolish() override;

private:
    void take(const QImage &image);

    QVariantMap m_picture;
    QString m_role = "scenery";
    bool m_covers = false;
    QRectF m_area;
    LatestJob m_reading;
};

} // namespace lw::story
