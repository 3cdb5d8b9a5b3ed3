#include "widgets/panels/Badge.h"

#include "widgets/common/Theme.h"

namespace lw {

void Badge::add(Severity severity)
{
    errors += severity == Severity::Error ? 1 : 0;
    warnings += severity == Severity::Warning ? 1 : 0;
}

void BadgeDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                          const QModelIndex &index) const
{
    const auto badge = index.data(badgeRole).value<Badge>();
    const int problems = badge.errors > 0 ? badge.errors : badge.warnings;
    const QString number = QString::number(problems);
    const QString count = index.data(countRole).toString();
    const QFontMetrics &metrics = option.fontMetrics;
    QRect pill(0, 0, problems > 0 ? std::max(metrics.horizontalAdvance(number) + 10, 18) : 0,
               metrics.height() + 1);
    pill.moveCenter(option.rect.center());
    pill.moveRight(option.rect.right() - 6);

    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    const QStyle &style = *option.widget->style();
    const int left =
        style.subElementRect(QStyle::SE_ItemViewItemText, &item, option.widget).left() + 3;
    item.text = metrics.elidedText(item.text.simplified(), Qt::ElideRight,
                                   pill.left() - left - 6 - metrics.horizontalAdvance(count));
    item.state &= ~QStyle::State_HasFocus;
    style.drawControl(QStyle::CE_ItemViewItem, &item, painter, option.widget);

    painter->save();
    painter->setPen(theme().muted);
    painter->drawText(
        QRect(QPoint(left + metrics.horizontalAdvance(item.text) + 8, option.rect.top()),
              option.rect.bottomRight()),
        Qt::AlignVCenter, count);
    if (problems > 0) {
        QColor colour = badge.errors > 0 ? theme().error : theme().warning;
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(colour);
        painter->drawText(pill, Qt::AlignCenter, number);
        colour.setAlpha(36);
        painter->setPen(Qt::NoPen);
        painter->setBrush(colour);
        painter->drawRoundedRect(pill, pill.height() / 2.0, pill.height() / 2.0);
    }
    painter->restore();
}

} // namespace lw
