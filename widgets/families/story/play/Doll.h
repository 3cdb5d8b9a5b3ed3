#pragma once

#include "play/StageWalk.h"
#include "play/Surface.h"
#include "play/art/Dolls.h"

namespace lw::story {

/// A small person who can face four ways and walk. Its colours are those of its portrait.
class Doll : public lw::story::Surface {
    Q_OBJECT
    QML_ELEMENT

    /// The `doll` as the game writes it, and the `portrait`.
    Q_PROPERTY(QVariantMap person READ person WRITE setPerson NOTIFY changed)
    Q_PROPERTY(int facing MEMBER m_facing NOTIFY changed)

    /// How far it has walked since it stood still.
    Q_PROPERTY(double metres MEMBER m_metres NOTIFY changed)

    // On a stage, the part of the painting that the item covers, so that things can hide it.
    Q_PROPERTY(lw::story::StageWalk *stage MEMBER m_stage NOTIFY changed)
    Q_PROPERTY(QRectF place MEMBER m_place NOTIFY changed)

public:
    QVariantMap person() const { return m_person; }
    void setPerson(const QVariantMap &person);

protected:
    void updatePolish() override;

private:
    QVariantMap m_person;
    std::optional<Looks> m_looks;
    bool m_needsLooks = true;
    int m_facing = 2;
    double m_metres = 0;
    StageWalk *m_stage = nullptr;
    QRectF m_place;
    LatestJob m_dressing;
};

} // namespace lw::story
