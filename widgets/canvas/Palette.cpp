#include "widgets/canvas/Palette.h"

#include "widgets/canvas/BoardPainter.h"
#include "widgets/common/Parts.h"
#include "widgets/common/Thumbnails.h"

namespace lw {

Palette::Palette(Drawing &drawing) : m_drawing(drawing)
{
    setAccessibleName(tr("Tiles"));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setIconSize({22, 22});
    setGridSize({116, 30});
    setUniformItemSizes(true);
    setFixedHeight(3 * 30 + 4);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&drawing, &Drawing::sketched, this, &Palette::refresh);
    connect(&drawing, &Drawing::brushChanged, this, &Palette::showBrush);
    connect(&thumbnailNews(), &ThumbnailNews::arrived, this, [this] {
        m_shown.clear();
        refresh();
    });
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row < 0 || m_drawing.brush == m_shown[static_cast<std::size_t>(row)].glyph)
            return;
        m_drawing.brush = m_shown[static_cast<std::size_t>(row)].glyph;
        Q_EMIT m_drawing.brushChanged();
    });
    connect(this, &QListWidget::itemClicked, &drawing, &Drawing::brushChanged);
    refresh();
}

void Palette::refresh()
{
    if (m_shown == m_drawing.sketch().palette)
        return;
    const QSignalBlocker blocker(this);
    const int scrolled = verticalScrollBar()->value();
    m_shown = m_drawing.sketch().palette;
    clear();
    for (const Swatch &swatch : m_shown) {
        QPixmap picture(iconSize() * 2);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        Swatch shown = swatch;
        shown.picture = swatch.sample.empty() ? swatch.picture : swatch.sample;
        paintSwatch(painter, picture.rect(), shown);
        painter.setPen(QPen(theme().border, 3));
        painter.drawRect(picture.rect());
        painter.end();
        auto *item = new QListWidgetItem(picture, swatch.name.simplified(), this);
        item->setSizeHint(gridSize() - QSize(4, 2));
        item->setToolTip(
            asToolTip(tr("%1, written “%2”").arg(swatch.name, toQt(textOf(swatch.glyph)))));
    }
    verticalScrollBar()->setValue(scrolled);
    showBrush();
}

void Palette::showBrush()
{
    const auto chosen = std::ranges::find(m_shown, m_drawing.brush, &Swatch::glyph);
    setCurrentRow(chosen == m_shown.end() ? -1 : static_cast<int>(chosen - m_shown.begin()));
}

} // namespace lw
