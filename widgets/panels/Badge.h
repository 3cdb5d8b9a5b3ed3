#pragma once

#include "project/Diagnostic.h"

#include <QStyledItemDelegate>

namespace lw {

/// Art arrives late in a project, and must not bury the mistakes that a writer can mend.
enum class Urgency : std::uint8_t { Error, Warning, MissingFile, Note };

Urgency urgencyOf(const Diagnostic &diagnostic);

/// How many problems something has, of each Urgency.
struct Badge {
    std::array<int, 4> counts{};
    bool isChanged = false; ///< Since the last commit.

    void add(const Diagnostic &diagnostic)
    {
        ++counts.at(std::to_underlying(urgencyOf(diagnostic)));
    }
};

/// Draws an item with a faint note after its text, and the most urgent count of its Badge.
class BadgeDelegate final : public QStyledItemDelegate {
public:
    static constexpr int badgeRole = Qt::UserRole + 1;
    static constexpr int noteRole = Qt::UserRole + 2;

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
};

} // namespace lw
