#include "widgets/common/PlotView.h"

#include "widgets/common/Theme.h"

#include <cmath>

namespace lw {
namespace {

constexpr int laneHeight = 19;
constexpr int axisHeight = 18;

QColor colourOf(std::size_t index)
{
    return std::array{theme().accent, theme().warning, theme().string, theme().keyword}.at(index %
                                                                                           4);
}

QString textOf(double number)
{
    return QString::number(std::abs(number) < 1e-9 ? 0 : number, 'g', 5);
}

/// Round numbers from `from` to `to`, at most about `count` of them.
std::vector<double> ticksOf(double from, double to, double count)
{
    const double rough = (to - from) / std::max(count, 1.0);
    const double decade = std::pow(10, std::floor(std::log10(rough)));
    const double step = decade * (rough > 5 * decade   ? 10
                                  : rough > 2 * decade ? 5
                                  : rough > decade     ? 2
                                                       : 1);
    std::vector<double> ticks;
    for (int i = 0; i <= count + 1 && (std::ceil(from / step) + i) * step <= to + step / 1e6; ++i)
        ticks.push_back((std::ceil(from / step) + i) * step);
    return ticks;
}

double valueAt(const QList<QPointF> &points, double x)
{
    const auto after = std::ranges::upper_bound(points, x, {}, &QPointF::x);
    if (after == points.begin() || after == points.end())
        return after == points.end() ? points.back().y() : after->y();
    const QPointF before = *(after - 1);
    return std::lerp(before.y(), after->y(), (x - before.x()) / (after->x() - before.x()));
}

} // namespace

PlotView::PlotView(Plot plot, const QString &name) : m_plot(std::move(plot))
{
    setAccessibleName(name);
    setMouseTracking(true);
    setFixedHeight(m_plot.lanes.empty()
                       ? 132
                       : laneHeight * static_cast<int>(m_plot.lanes.size()) + axisHeight + 2);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    setFont(small);
}

void PlotView::showDotAt(std::optional<double> x)
{
    m_dot = x;
    update();
}

void PlotView::mouseMoveEvent(QMouseEvent *event)
{
    const double share =
        std::clamp((event->position().x() - area().left()) / area().width(), 0.0, 1.0);
    showDotAt(std::lerp(m_plot.from, m_plot.to, share));
    Q_EMIT pointedAt(std::lerp(m_plot.from, m_plot.to, share));
}

QRectF PlotView::area() const
{
    double labels = 44;
    for (const Plot::Lane &lane : m_plot.lanes)
        labels = std::max(
            labels, std::min(fontMetrics().horizontalAdvance(lane.label) + 20.0, width() * 0.45));
    return QRectF(rect()).adjusted(labels, m_plot.lanes.empty() ? 22 : 0, -18, -axisHeight);
}

double PlotView::xOf(double value) const
{
    return area().left() + area().width() * (value - m_plot.from) / (m_plot.to - m_plot.from);
}

void PlotView::paintAxis(QPainter &painter) const
{
    for (const double tick : ticksOf(m_plot.from, m_plot.to, area().width() / 60)) {
        const double x = std::round(xOf(tick)) + 0.5;
        painter.setPen(theme().line);
        painter.drawLine(QLineF(x, area().top(), x, area().bottom()));
        painter.setPen(theme().muted);
        painter.drawText(QRectF(x - 40, area().bottom(), 80, axisHeight), Qt::AlignCenter,
                         (textOf(tick) + " " + m_plot.unit).trimmed());
    }
}

void PlotView::paintLines(QPainter &painter) const
{
    double least = INFINITY;
    double most = -INFINITY;
    for (const Plot::Line &line : m_plot.lines) {
        for (const QPointF point : line.points) {
            least = std::min(least, point.y());
            most = std::max(most, point.y());
        }
    }
    const double margin = most > least ? (most - least) / 12 : std::max(std::abs(most) / 10, 1.0);
    const QRectF box = area();
    const auto placeOf = [&](double x, double y) {
        return QPointF(xOf(x), box.bottom() - box.height() * (y - least + margin) /
                                                  (most - least + 2 * margin));
    };
    for (const double tick : ticksOf(least - margin, most + margin, 4)) {
        const double y = std::round(placeOf(0, tick).y()) + 0.5;
        painter.setPen(theme().line);
        painter.drawLine(QLineF(box.left(), y, box.right(), y));
        painter.setPen(theme().muted);
        painter.drawText(QRectF(0, y - 10, box.left() - 6, 20), Qt::AlignRight | Qt::AlignVCenter,
                         textOf(tick));
    }
    double legend = box.left();
    for (std::size_t i = 0; const Plot::Line &line : m_plot.lines) {
        QPolygonF path;
        for (const QPointF point : line.points)
            path << placeOf(point.x(), point.y());
        painter.setPen(QPen(colourOf(i), 2));
        painter.setBrush(colourOf(i++));
        painter.drawPolyline(path);
        if (m_dot)
            painter.drawEllipse(placeOf(*m_dot, valueAt(line.points, *m_dot)), 3.5, 3.5);
        const QString label =
            m_dot ? QString("%1 %2").arg(
                        line.label, textOf(std::round(valueAt(line.points, *m_dot) * 1e3) / 1e3))
                  : line.label;
        painter.drawText(QRectF(legend, 0, width(), 20), Qt::AlignVCenter, label);
        legend += fontMetrics().horizontalAdvance(label) + 18;
    }
}

void PlotView::paintLanes(QPainter &painter) const
{
    for (double y = 0; const Plot::Lane &lane : m_plot.lanes) {
        const QColor colour = colourOf(static_cast<std::size_t>(lane.colour));
        const QRectF bar(QPointF(xOf(lane.from), y + 5),
                         QPointF(xOf(std::min(lane.to, m_plot.to)), y + laneHeight - 4));
        painter.setPen(QPen(colour, 1, lane.isOpen ? Qt::DashLine : Qt::SolidLine));
        painter.setBrush(QBrush(colour, lane.isOpen ? Qt::BDiagPattern : Qt::SolidPattern));
        if (lane.to > lane.from)
            painter.drawRoundedRect(bar, 2, 2);
        else
            painter.drawEllipse(bar.center(), 4, 4);
        painter.setPen(theme().text);
        painter.drawText(QRectF(4, y, area().left(), laneHeight), Qt::AlignVCenter,
                         fontMetrics().elidedText(lane.label, Qt::ElideMiddle,
                                                  static_cast<int>(area().left()) - 14));
        painter.setPen(theme().muted);
        const int room = width() - static_cast<int>(bar.right()) - 8;
        painter.drawText(QRectF(bar.right() + 8, y, room, laneHeight), Qt::AlignVCenter,
                         fontMetrics().elidedText(lane.note, Qt::ElideRight, room));
        y += laneHeight;
    }
}

void PlotView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintAxis(painter);
    if (!m_plot.lines.empty())
        paintLines(painter);
    paintLanes(painter);
}

} // namespace lw
