#pragma once

#include "project/Analysis.h"
#include "story/scenes/Stroll.h"
#include "widgets/common/LatestJob.h"

#include <QImage>
#include <QQmlEngine>

namespace lw::story {

/// A Stroll for the screens. A target is named by one of the stage's lists and an index there.
class StageWalk : public QObject {
    Q_OBJECT
    QML_ELEMENT

    /// The party and then each person, with `x`, `y`, `height`, `facing`, `metres` and `distance`.
    Q_PROPERTY(QVariantList walkers READ walkers NOTIFY moved)

    /// The `list` and `index` of what is within reach, and the `x` and `y` of its top.
    Q_PROPERTY(QVariantMap nearest READ nearest NOTIFY moved)

    /// The size that the stage's points need.
    Q_PROPERTY(QSizeF extent READ extent NOTIFY stageChanged)

    /// By name, the polygons of the `ground` and the `fronts`, `exits`, `things` and `spots`.
    Q_PROPERTY(QVariantMap outlines READ outlines NOTIFY stageChanged)

public:
    QVariantList walkers() const;
    QVariantMap nearest() const;
    QSizeF extent() const;
    QVariantMap outlines() const;

    /// Takes the frame's `stage`. The party is put on its spot only for a new `arrival`.
    Q_INVOKABLE void enter(const QVariantMap &stage, int arrival);

    /// Makes the next stage a new arrival.
    Q_INVOKABLE void leave() { m_arrival = -1; }

    Q_INVOKABLE void steer(QPointF direction);
    Q_INVOKABLE void walkTo(QPointF point);
    Q_INVOKABLE void approach(const QString &list, int index);
    Q_INVOKABLE void useNearest();
    Q_INVOKABLE void advance(double seconds);

    /// Erases what the painting hides of someone who stands on the lower edge of `place`.
    void hide(QPainter &painter, const QRectF &place) const;

Q_SIGNALS:
    void moved();
    void stageChanged();

    /// The party has come to something, which the rules should hear of. `id` is that of a spot.
    void reached(const QString &list, int index, const QString &id);

private:
    void report(Stroll::Target target);

    SharedAnalysis m_analysis;
    std::optional<Stroll> m_stroll;
    QString m_place;
    int m_arrival = -1;
    std::vector<std::pair<QPolygonF, double>> m_fronts; ///< Each with its base.
    QImage m_depth;
    LatestJob m_reading;
};

} // namespace lw::story
