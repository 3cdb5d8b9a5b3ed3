#pragma once

#include <QQuickPaintedItem>

namespace lw::terrain {

/// A window on the `map` of the screen, under its overlays. An item for each cell would take more
/// than a frame to lay out and draw.
class Cells : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT

    // As screenOf() gives them.
    Q_PROPERTY(QVariantMap map MEMBER m_map NOTIFY changed)
    Q_PROPERTY(QVariantList looks MEMBER m_looks NOTIFY restyled)

    /// The cell at the top left, and the pixels of each.
    Q_PROPERTY(QPointF first MEMBER m_first NOTIFY changed)
    Q_PROPERTY(int side MEMBER m_side NOTIFY restyled)

    Q_PROPERTY(bool showsSight MEMBER m_showsSight NOTIFY restyled)

    /// `sound`, `cost` or empty.
    Q_PROPERTY(QString overlay MEMBER m_overlay NOTIFY restyled)

public:
    explicit Cells(QQuickItem *parent = nullptr);

    void paint(QPainter *painter) override;

Q_SIGNALS:
    void changed();
    void restyled();

private:
    /// All that decides how a cell looks.
    struct Face {
        int top;
        int ground;
        int marks;
        int figure;

        auto operator<=>(const Face &) const = default;
    };

    QImage stampOf(Face face, double ratio) const;
    QColor tintOf(Face face) const;

    QVariantMap m_map;
    QVariantList m_looks;
    QPointF m_first;
    int m_side = 1;
    bool m_showsSight = false;
    QString m_overlay;
    std::map<Face, QImage> m_stamps;
};

} // namespace lw::terrain
