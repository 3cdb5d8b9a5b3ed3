#pragma once

#include "project/Diagnostic.h"

#include <QStyledItemDelegate>

namespace lw {

/// How many problems something has.
struct Badge {
    int errors = 0;
    int warnings = 0;

    void add(Severity severity);
    bool operator==(const Badge &) const = default;
};

/// Draws an item with a count after its text, and its Badge at the right.
class BadgeDelegate final : public QStyledItemDelegate {
public:
    static constexpr int badgeRole = Qt::UserRole + 1;
    static constexpr int countRole = Qt::UserRole + 2;

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
};

} // namespace lw
