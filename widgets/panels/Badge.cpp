#include "widgets/panels/Badge.h"

#include "widgets/common/Theme.h"

namespace lw {

Urgency urgencyOf(const Diagnostic &diagnostic)
{
    return diagnostic.code == "missing-asset"         ? Urgency::MissingFile
           : diagnostic.severity == Severity::Error   ? Urgency::Error
           : diagnostic.severity == Severity::Warning ? Urgency::Warning
                                                      : Urgency::Note;
}

void BadgeDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                          const QModelIndex &index) const
{
    const auto badge = index.data(badgeRole).value<Badge>();
    const std::size_t urgency = badge.counts[0] > 0 ? 0 : badge.counts[1] > 0 ? 1 : 2;
    const int problems = badge.counts.at(urgency);
    const QString number = QString::number(problems);
    const QFontMetrics &metrics = option.fontMetrics;
    const QString note = metrics.elidedText(index.data(noteRole).toString(), Qt::ElideRight,
                                            option.rect.width() / 4);
    QRect pill(0, 0, problems > 0 ? std::max(metrics.horizontalAdvance(number) + 10, 18) : 0,
               metrics.height() + 1);
    pill.moveCenter(option.rect.center());
    pill.moveRight(option.rect.right() - 6);

    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    // Entries have no icon, and line up with the text of their heading.
    if (item.icon.isNull()) {
        item.features |= QStyleOptionViewItem::HasDecoration;
        item.decorationSize.setWidth(0);
    }
    const QStyle &style = *option.widget->style();
    const int left =
        style.subElementRect(QStyle::SE_ItemViewItemText, &item, option.widget).left() + 3;
    item.text = metrics.elidedText(item.text.simplified(), Qt::ElideRight,
                                   pill.left() - left - 6 - metrics.horizontalAdvance(note));
    item.state &= ~QStyle::State_HasFocus;
    style.drawControl(QStyle::CE_ItemViewItem, &item, painter, option.widget);

    painter->save();
    painter->setPen(theme().muted);
    painter->drawText(
        QRect(QPoint(left + metrics.horizontalAdvance(item.text) + 8, option.rect.top()),
              option.rect.bottomRight()),
        Qt::AlignVCenter, note);
    if (badge.isChanged)
        painter->fillRect(option.rect.right() - 2, option.rect.top() + 3, 3,
                          option.rect.height() - 6, theme().accent);
    if (problems > 0) {
        QColor colour = std::array{theme().error, theme().warning, theme().muted}.at(urgency);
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
