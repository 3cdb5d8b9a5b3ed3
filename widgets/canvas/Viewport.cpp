#include "widgets/canvas/Viewport.h"

#include "widgets/canvas/Aiming.h"
#include "widgets/canvas/BoardPainter.h"
#include "widgets/canvas/Pen.h"
#include "widgets/common/Theme.h"
#include "widgets/common/Thumbnails.h"

namespace lw {
namespace {

/// How far on the screen a figure's marker, arrow or flag may reach beyond its bounds.
constexpr int overhang = 30;

/// Beyond this many figures at once, outlines are hairlines, which are ten times as fast.
constexpr std::size_t crowd = 400;

bool meet(const QRectF &a, const QRectF &b)
{
    return a.left() <= b.right() && b.left() <= a.right() && a.top() <= b.bottom() &&
           b.top() <= a.bottom();
}

} // namespace

Viewport::Viewport(Drawing &drawing) : m_drawing(drawing), m_backdrop(drawing)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(160, 120);
    const auto follow = [this] {
        m_backdrop.refresh();
        if (m_fitted && *m_fitted != extent())
            fit();
        update();
    };
    const auto spoilGround = [this] { spoil(m_ground, toQt(Block{{-9999, -9999}, 99999, 99999})); };
    connect(&drawing, &Drawing::sketched, this, follow);
    connect(&m_backdrop, &Backdrop::changed, this, spoilGround);
    connect(&thumbnailNews(), &ThumbnailNews::arrived, this, spoilGround);
    connect(&drawing, &Drawing::figuresChanged, this,
            [this](const QRectF &area) { spoil(m_figures, area); });
    connect(&drawing, &Drawing::groundChanged, this,
            [this, spoilGround](std::optional<QRectF> area) {
                area ? spoil(m_ground, *area) : spoilGround();
            });
    for (const auto signal :
         {&Drawing::marksChanged, &Drawing::selectionChanged, &Drawing::boardChosen})
        connect(&drawing, signal, this, qOverload<>(&QWidget::update));
}

QRectF Viewport::extent() const
{
    QRectF area({}, m_backdrop.size().expandedTo({1, 1}));
    for (const Board &board : m_drawing.sketch().boards)
        area = around(area, toQt(board.block()));
    return area;
}

void Viewport::fit()
{
    const QRectF area = extent();
    const QSizeF room = QSizeF(size()).shrunkBy({22, 26, 22, 22}).expandedTo({1, 1});
    m_scale = std::min({room.width() / area.width(), room.height() / area.height(),
                        m_drawing.sketch().backdrop ? 8 : 1.5 * unit()});
    m_offset = (QRectF(rect()).center() - area.center() * m_scale).toPoint();
    m_fitted = area;
    invalidate();
    Q_EMIT zoomChanged();
}

void Viewport::zoomTo(double zoom, std::optional<QPointF> about)
{
    const QPointF fixed = about.value_or(QRectF(rect()).center());
    const Point place = toCanvas(fixed);
    m_scale = std::clamp(zoom, 0.01, m_drawing.sketch().backdrop ? 32.0 : 6.0) * unit();
    m_offset = fixed - toQt(place) * m_scale;
    m_fitted.reset();
    invalidate();
    Q_EMIT zoomChanged();
}

void Viewport::panBy(QPoint offset)
{
    m_offset += offset;
    m_fitted.reset();
    const QPointF pixels = QPointF(offset) * devicePixelRatio();
    for (Stratum *stratum : {&m_ground, &m_figures}) {
        stratum->pixmap.scroll(pixels.toPoint().x(), pixels.toPoint().y(), stratum->pixmap.rect());
        stratum->stale =
            stratum->stale.translated(offset) + (QRegion(rect()) - rect().translated(offset));
    }
    // A placeholder's label stays in view, and part of a pixel cannot be scrolled.
    m_ground.stale = rect();
    if (pixels != pixels.toPoint())
        invalidate();
    update();
}

void Viewport::bringIntoView(Point place)
{
    if (!rect().contains(toScreen(place).toPoint()))
        panBy((rect().center() - toScreen(place)).toPoint());
}

void Viewport::invalidate()
{
    m_ground.stale = m_figures.stale = rect();
    update();
}

void Viewport::spoil(Stratum &stratum, const QRectF &area)
{
    const QMarginsF margins(overhang, overhang, overhang, overhang);
    stratum.stale += ((transform().mapRect(area) + margins) & rect()).toAlignedRect();
    update();
}

void Viewport::resizeEvent(QResizeEvent *) { m_fitted ? fit() : invalidate(); }

void Viewport::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        invalidate();
}

void Viewport::mend(Stratum &stratum, const QColor &background,
                    void (Viewport::*paint)(QPainter &, const QRectF &) const)
{
    if (const QSize pixels = size() * devicePixelRatio(); stratum.pixmap.size() != pixels) {
        stratum = {QPixmap(pixels), rect()};
        stratum.pixmap.fill(background);
        stratum.pixmap.setDevicePixelRatio(devicePixelRatio());
    }
    for (const QRect &area : std::exchange(stratum.stale, {}) & rect()) {
        QPainter painter(&stratum.pixmap);
        painter.setFont(font());
        painter.setClipRect(area);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.fillRect(area, background);
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        (this->*paint)(painter, area);
    }
}

void Viewport::paintGround(QPainter &painter, const QRectF &area) const
{
    const Sketch &sketch = m_drawing.sketch();
    if (sketch.backdrop)
        m_backdrop.paint(painter, transform());
    paintBoards(painter, sketch, transform(), area);
    for (const Tint &tint : m_drawing.tints()) {
        if (m_drawing.isShown(tint.layer))
            paintTint(painter, tint, transform(), area);
    }
    const double step = m_drawing.habits().gridSize * m_scale;
    if (!sketch.backdrop || !m_drawing.habits().snapsToGrid || step < 5)
        return;
    const QRectF seen = transform().mapRect(extent()) & area;
    painter.setPen(QPen(QColor(160, 170, 185, 90), 0));
    for (auto i = static_cast<int>((seen.left() - m_offset.x()) / step);
         m_offset.x() + i * step <= seen.right(); ++i)
        painter.drawLine(
            QLineF(0, seen.top(), 0, seen.bottom()).translated(m_offset.x() + i * step, 0));
    for (auto i = static_cast<int>((seen.top() - m_offset.y()) / step);
         m_offset.y() + i * step <= seen.bottom(); ++i)
        painter.drawLine(
            QLineF(seen.left(), 0, seen.right(), 0).translated(0, m_offset.y() + i * step));
}

void Viewport::paintFigures(QPainter &painter, const QRectF &area) const
{
    const Sketch &sketch = m_drawing.sketch();
    const QRectF seen =
        transform().inverted().mapRect(area + QMarginsF(overhang, overhang, overhang, overhang));
    Pen pen(painter, transform());
    for (std::size_t i = 0; i < sketch.figures.size(); ++i) {
        const Figure &figure = sketch.figures[i];
        if (meet(figure.bounds(), seen) && m_drawing.isShown(figure.layer) &&
            !m_drawing.draft().contains(i))
            pen.draw(figure, sketch.layers[figure.layer],
                     sketch.figures.size() > crowd ? Pen::Weight::Thin : Pen::Weight::Plain);
    }
}

const Figure &Viewport::shown(std::size_t figure) const
{
    const auto drafted = m_drawing.draft().find(figure);
    return drafted == m_drawing.draft().end() ? m_drawing.sketch().figures[figure]
                                              : drafted->second;
}

void Viewport::paintSelection(Pen &pen) const
{
    const std::vector<Layer> &layers = m_drawing.sketch().layers;
    const Picks &picks = m_drawing.picks();
    std::set<std::size_t> selected;
    for (const Pick pick : picks)
        selected.insert(pick.figure);
    for (const auto &[index, figure] : m_drawing.draft()) {
        if (!selected.contains(index))
            pen.draw(figure, layers[figure.layer], Pen::Weight::Plain);
    }
    std::erase_if(selected,
                  [this](std::size_t index) { return !m_drawing.isShown(shown(index).layer); });
    const Layer crowded{{}, {}, selectionColour};
    for (const std::size_t index : selected) {
        Layer layer = selected.size() > crowd ? crowded : layers[shown(index).layer];
        pen.draw(shown(index), layer,
                 selected.size() > crowd ? Pen::Weight::Thin : Pen::Weight::Bold);
    }
    for (const std::size_t index :
         selected.size() > crowd / 8 ? std::set<std::size_t>() : selected) {
        const Figure &figure = shown(index);
        for (const Point middle : edgeHandlesOf(figure, pixel()) | std::views::values)
            pen.handle(middle, Pen::Handle::Edge);
        for (std::size_t i = 0; figure.shape != Figure::Shape::Point && i < figure.vertices.size();
             ++i)
            pen.handle(figure.vertices[i],
                       picks.contains({index, i}) ? Pen::Handle::Selected : Pen::Handle::Vertex);
        if (figure.knob)
            pen.handle(knobHandleOf(figure, pixel()), Pen::Handle::Knob);
    }
}

void Viewport::paintLabels(Pen &pen) const
{
    const Sketch &sketch = m_drawing.sketch();
    for (std::size_t i = sketch.figures.size(); i-- > 0;) {
        if (sketch.figures[i].label.isEmpty() && sketch.figures[i].note.isEmpty())
            continue;
        const Figure &figure = shown(i);
        const bool isArea = figure.isClosed();
        const QSizeF extent = figure.bounds().size() * m_scale;
        if (m_drawing.isShown(figure.layer) && (!isArea || extent.width() + extent.height() > 30))
            pen.plate(figure.anchor(), isArea || figure.ties, figure.label, figure.note,
                      figure.icon);
    }
    pen.painter().setPen(theme().text);
    for (const Board &board : sketch.boards) {
        const QRectF area = pen.map(toQt(board.block()));
        const QFontMetrics metrics = pen.painter().fontMetrics();
        pen.painter().drawText(
            area.topLeft() - QPointF(0, metrics.descent() + 2),
            metrics.elidedText(board.caption, Qt::ElideRight, static_cast<int>(area.width())));
    }
}

void Viewport::paintEvent(QPaintEvent *)
{
    mend(m_ground, theme().isDark ? theme().window.darker(125) : theme().line,
         &Viewport::paintGround);
    mend(m_figures, Qt::transparent, &Viewport::paintFigures);
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_ground.pixmap);
    if (!m_drawing.sketch().figures.empty())
        painter.drawPixmap(0, 0, m_figures.pixmap);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    painter.setFont(small);
    Pen pen(painter, transform());
    paintLabels(pen);
    paintSelection(pen);
    paintTool(pen);
    for (const Mark &mark : m_drawing.marks())
        pen.mark(mark.at, mark.severity);
    if (const auto &party = m_drawing.habits().party; party && party->first == m_drawing.record())
        pen.party(party->second);
}

} // namespace lw
