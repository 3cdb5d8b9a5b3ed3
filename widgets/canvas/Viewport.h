#pragma once

#include "widgets/canvas/Backdrop.h"

#include <QWidget>

namespace lw {

class Pen;

/// Shows a drawing at some zoom. It keeps two pictures of what holds still, the ground and the
/// figures, and mends only the parts of them that change, so a frame costs what moves in it.
class Viewport : public QWidget {
    Q_OBJECT

public:
    explicit Viewport(Drawing &drawing);

    /// 1 shows a picture pixel for pixel, and a board with squares of a comfortable size.
    double zoom() const { return m_scale / unit(); }
    void zoomTo(double zoom, std::optional<QPointF> about = {});
    void panBy(QPoint offset);

    /// Shows all of it, and goes on doing so as the window changes, until the user zooms or pans.
    void fit();

    /// Pans just enough to show a place.
    void bringIntoView(Point place);

    QPointF toScreen(Point point) const { return transform().map(toQt(point)); }
    Point toCanvas(QPointF point) const { return fromQt((point - m_offset) / m_scale); }

    /// Paints everything again.
    void invalidate();

Q_SIGNALS:
    void zoomChanged();

protected:
    virtual void paintTool(Pen &pen) const = 0;
    double pixel() const { return 1 / m_scale; }

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

    Drawing &m_drawing;

private:
    struct Stratum {
        QPixmap pixmap;
        QRegion stale;
    };

    double unit() const { return m_drawing.sketch().backdrop ? 1 : 28; }
    QTransform transform() const { return {m_scale, 0, 0, m_scale, m_offset.x(), m_offset.y()}; }
    QRectF extent() const;
    void spoil(Stratum &stratum, const QRectF &area);
    void mend(Stratum &stratum, const QColor &background,
              void (Viewport::*paint)(QPainter &, const QRectF &) const);
    void paintGround(QPainter &painter, const QRectF &area) const;
    void paintFigures(QPainter &painter, const QRectF &area) const;
    void paintSelection(Pen &pen) const;
    void paintLabels(Pen &pen) const;
    const Figure &shown(std::size_t figure) const;

    Backdrop m_backdrop;
    double m_scale = 1;
    QPointF m_offset;
    std::optional<QRectF> m_fitted = QRectF(); ///< What it is fitted to, while it stays so.
    Stratum m_ground;
    Stratum m_figures;
};

} // namespace lw
