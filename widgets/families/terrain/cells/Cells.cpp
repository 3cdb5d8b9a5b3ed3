#include "cells/Cells.h"

#include "widgets/canvas/BoardPainter.h"

namespace lw::terrain {

Cells::Cells(QQuickItem *parent) : QQuickPaintedItem(parent)
{
    setOpaquePainting(true);
    connect(this, &Cells::changed, this, [this] { update(); });
    connect(this, &Cells::restyled, this, [this] {
        m_stamps.clear();
        update();
    });
}

void Cells::paint(QPainter *painter)
{
    const Block given{{m_map.value("x").toInt(), m_map.value("y").toInt()},
                      m_map.value("width").toInt(),
                      m_map.value("height").toInt()};
    const Block window{{qRound(m_first.x()), qRound(m_first.y())},
                       static_cast<int>(width()) / m_side,
                       static_cast<int>(height()) / m_side};
    const std::array layers{m_map.value("tops").toString(), m_map.value("grounds").toString(),
                            m_map.value("marks").toString(), m_map.value(m_overlay).toString()};
    painter->setCompositionMode(QPainter::CompositionMode_Source);
    for (const Square cell : window.within(given)) {
        const qsizetype at = (cell.y - given.corner.y) * given.width + cell.x - given.corner.x;
        const auto numberIn = [at](const QString &layer) {
            return at < layer.size() ? layer[at].unicode() - '0' : 0;
        };
        const Face face{numberIn(layers[0]), numberIn(layers[1]), numberIn(layers[2]),
                        numberIn(layers[3])};
        QImage &stamp = m_stamps[face];
        if (stamp.isNull())
            stamp = stampOf(face, painter->deviceTransform().m11());
        const Square corner = (cell - window.corner) * m_side;
        painter->drawImage(QRect(corner.x, corner.y, m_side, m_side), stamp);
    }
}

QColor Cells::tintOf(Face face) const
{
    if (face.marks > 1)
        return {120, 180, 255, 80};
    if (m_overlay == "sound" && face.figure > 0)
        return {50, 205, 230,
                108 - 86 * face.figure / std::max(m_map.value("loudest").toInt(), face.figure)};
    if (m_overlay == "cost" && face.figure != 1)
        return face.figure == 0 ? QColor(240, 80, 74, 60)
                                : QColor(255, 180, 25, std::min(50 + 20 * face.figure, 150));
    return Qt::transparent;
}

QImage Cells::stampOf(Face face, double ratio) const
{
    const QVariantMap top = m_looks.value(face.top).toMap();
    const bool hasFigure = face.figure > (m_overlay == "cost" ? 1 : 0);
    // On bare ground the figure takes the glyph's place.
    const bool isAlone = hasFigure && top["isBare"].toBool();
    const QRect square(0, 0, m_side, m_side);
    QImage stamp(square.size() * ratio, QImage::Format_RGB32);
    stamp.setDevicePixelRatio(ratio);
    stamp.fill(QColor(m_looks.value(face.ground).toMap()["ground"].toString()));
    QPainter painter(&stamp);
    painter.fillRect(square, tintOf(face));
    paintSwatch(painter, square,
                {0,
                 {},
                 Qt::transparent,
                 isAlone ? QString() : top["glyph"].toString(),
                 QColor(top["colour"].toString())});
    if (hasFigure) {
        QFont font;
        font.setPixelSize(std::max(7, m_side * (isAlone ? 48 : 42) / 100));
        painter.setFont(font);
        painter.setPen(QColor(0xf2, 0xf5, 0xfa));
        painter.drawText(
            square, static_cast<int>(isAlone ? Qt::AlignCenter : Qt::AlignRight | Qt::AlignBottom),
            QString::number(face.figure));
    }
    if (m_showsSight && face.marks == 0)
        painter.fillRect(square, QColor(0x10, 0x12, 0x17, 150));
    return stamp;
}

} // namespace lw::terrain
