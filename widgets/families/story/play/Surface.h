#pragma once

#include <QImage>
#include <QQuickItem>

namespace lw::story {

/// An item that shows one image, made at the size of the screen's own pixels. It draws alike with
/// OpenGL and without. Subclasses give its whole name, or qmllint does not find it.
class Surface : public QQuickItem {
    Q_OBJECT
    QML_ANONYMOUS

public:
    Surface();

Q_SIGNALS:
    /// Any property that decides the image.
    void changed();

protected:
    /// The item's size in the device's pixels.
    QSize pixels() const;

    /// Shows an image over a part of the item. updatePolish() is where to make it.
    void present(const QImage &image, const QRectF &area);

    void componentComplete() override;
    void geometryChange(const QRectF &now, const QRectF &before) override;
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *) override;

private:
    QImage m_image;
    QRectF m_area;
    bool m_isNew = false;
};

} // namespace lw::story
