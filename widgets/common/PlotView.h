#pragma once

#include <QWidget>

namespace lw {

/// Lines, or else bars in lanes, over one axis.
struct Plot {
    struct Line {
        QString label;
        QList<QPointF> points; ///< From left to right.
    };

    struct Lane {
        QString label;
        double from;
        double to;           ///< A moment if it equals `from`.
        QString note = {};   ///< Beside the bar.
        bool isOpen = false; ///< Its length is only an example.
        int colour = 0;
    };

    double from = 0;
    double to = 1;
    QString unit = {};
    std::vector<Line> lines = {};
    std::vector<Lane> lanes = {};
};

/// Paints a plot. A dot on each line follows the pointer, and its value is shown.
class PlotView final : public QWidget {
    Q_OBJECT

public:
    PlotView(Plot plot, const QString &name);

    const Plot &plot() const { return m_plot; }
    void showDotAt(std::optional<double> x);

Q_SIGNALS:
    void pointedAt(double x);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *) override { showDotAt({}); }

private:
    QRectF area() const;
    double xOf(double value) const;
    void paintAxis(QPainter &painter) const;
    void paintLines(QPainter &painter) const;
    void paintLanes(QPainter &painter) const;

    Plot m_plot;
    std::optional<double> m_dot;
};

} // namespace lw
