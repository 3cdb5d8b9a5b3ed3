#include "play/Surface.h"

#include "play/Theatre.h"

#include <QQuickWindow>
#include <QSGImageNode>

namespace lw::story {

Surface::Surface()
{
    setFlag(ItemHasContents);
    connect(this, &Surface::changed, this, &QQuickItem::polish);
}

QSize Surface::pixels() const
{
    constexpr double longest = 4096;
    const QSizeF wanted = size() * Theatre::of(*this).zoom();
    return (wanted * std::min(1.0, longest / std::max({wanted.width(), wanted.height(), 1.0})))
        .toSize()
        .expandedTo({1, 1});
}

void Surface::present(const QImage &image, const QRectF &area)
{
    m_isNew |= image.cacheKey() != m_image.cacheKey();
    m_image = image;
    m_area = area;
    update();
}

void Surface::componentComplete()
{
    QQuickItem::componentComplete();
    for (const auto signal : {&Theatre::zoomChanged, &Theatre::gameChanged})
        connect(&Theatre::of(*this), signal, this, &QQuickItem::polish);
    polish();
}

void Surface::geometryChange(const QRectF &now, const QRectF &before)
{
    QQuickItem::geometryChange(now, before);
    if (now.size() != before.size())
        polish();
}

QSGNode *Surface::updatePaintNode(QSGNode *old, UpdatePaintNodeData *)
{
    if (m_image.isNull()) {
        delete old;
        return nullptr;
    }
    auto *node = old ? static_cast<QSGImageNode *>(old) : window()->createImageNode();
    if (std::exchange(m_isNew, false) || !old) {
        node->setTexture(window()->createTextureFromImage(m_image));
        node->setOwnsTexture(true);
        node->setSourceRect(m_image.rect());
    }
    node->setFiltering(smooth() ? QSGTexture::Linear : QSGTexture::Nearest);
    node->setRect(m_area);
    return node;
}

} // namespace lw::story
