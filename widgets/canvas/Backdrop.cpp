#include "widgets/canvas/Backdrop.h"

#include "project/QtText.h"

#include <QImageReader>

namespace lw {
namespace {

std::vector<QImage> readLevels(const fs::path &file)
{
    constexpr int megabytesOfLargestPicture = 1100;
    QImageReader::setAllocationLimit(megabytesOfLargestPicture);
    std::vector<QImage> levels;
    QImage image(pathToQt(file));
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied
                                            : QImage::Format_RGB32);
    while (!image.isNull()) {
        levels.push_back(image);
        image = std::max(image.width(), image.height()) < 512
                    ? QImage()
                    : image.scaled((image.size() / 2).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                   Qt::SmoothTransformation);
    }
    return levels;
}

/// The smallest of the usual sizes of a screen that has room for every figure.
QSize sizeFitting(const std::vector<Figure> &figures)
{
    QRectF bounds;
    for (const Figure &figure : figures)
        bounds = around(bounds, boundsOf(figure.vertices));
    for (const int width : {320, 640, 960, 1280, 1920, 2560, 3840, 7680}) {
        if (!figures.empty() && bounds.right() <= width && bounds.bottom() <= width * 9.0 / 16)
            return {width, width * 9 / 16};
    }
    return figures.empty() ? QSize(1280, 720) : QSize(15360, 8640);
}

} // namespace

void Backdrop::refresh()
{
    const auto &name = m_drawing.sketch().backdrop;
    if (!name)
        return;
    const Assets &assets = m_drawing.part().index->assets();
    const auto size = m_drawing.pictureSize();
    std::error_code error;
    const std::pair source(*name, assets.has(*name)
                                      ? fs::last_write_time(assets.folder() / *name, error)
                                      : fs::file_time_type());
    const QSize wanted = size.value_or(sizeFitting(m_drawing.sketch().figures).expandedTo(m_size));
    if (source == m_source && wanted == m_size)
        return;
    m_size = wanted;
    if (std::exchange(m_source, source).first != *name || !size)
        m_levels.clear();
    const QString damaged = tr("%1 is damaged, or is no picture.").arg(toQt(*name));
    m_problem = size                 ? QString()
                : name->empty()      ? tr("No picture yet. Drop one here.")
                : !assets.has(*name) ? tr("%1 is missing. Drop a picture here.").arg(toQt(*name))
                : assets.isTooLarge(*name)
                    ? tr("%1 is more than 16,384 pixels wide or high.").arg(toQt(*name))
                    : damaged;
    m_reading.cancel();
    if (size) {
        m_reading.start([file = assets.folder() / *name] { return readLevels(file); },
                        [this, damaged](std::vector<QImage> levels) {
                            m_levels = std::move(levels);
                            m_problem = m_levels.empty() ? damaged : QString();
                            Q_EMIT changed();
                        });
    }
    Q_EMIT changed();
}

void Backdrop::paint(QPainter &painter, const QTransform &toScreen) const
{
    const QRectF area = toScreen.mapRect(QRectF({}, m_size));
    const QRectF seen = area & painter.viewport();
    painter.fillRect(seen, QColor(0x3a, 0x43, 0x52));
    if (m_levels.empty()) {
        painter.setPen(QColor(0xb4, 0xbf, 0xd0));
        painter.drawText(seen.adjusted(10, 6, -10, -6),
                         Qt::AlignTop | Qt::AlignLeft | Qt::TextWordWrap, m_problem);
        return;
    }
    const double wanted = area.width() * painter.device()->devicePixelRatio();
    std::size_t level = 0;
    while (level + 1 < m_levels.size() && m_levels[level + 1].width() >= wanted)
        ++level;
    // From three times its size, single pixels show as squares.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, toScreen.m11() < 3);
    painter.drawImage(area, m_levels[level]);
}

} // namespace lw
