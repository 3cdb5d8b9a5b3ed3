#include "widgets/panels/OutlineModel.h"

#include "project/Parallel.h"
#include "widgets/common/Dragging.h"
#include "widgets/common/Parts.h"

// The internal ID of an index is 0 for a heading, and for an entry its section's row plus one.

namespace lw {

void OutlineModel::show(Listing listing)
{
    const auto shapeOf = [](const Section &section) {
        return std::pair(std::string_view(section.name), section.entries.size());
    };
    if (!std::ranges::equal(listing.sections, m_listing.sections, {}, shapeOf, shapeOf)) {
        beginResetModel();
        std::swap(m_listing, listing);
        endResetModel();
    } else if (std::swap(m_listing, listing); rowCount() > 0) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, 0));
    }
    releaseElsewhere(std::make_shared<const Listing>(std::move(listing)));
}

std::size_t OutlineModel::entryCount() const
{
    std::size_t count = m_listing.sections.size();
    for (const Section &section : m_listing.sections)
        count += section.entries.size();
    return count;
}

const OutlineModel::Section &OutlineModel::sectionOf(const QModelIndex &index) const
{
    return m_listing.sections[static_cast<std::size_t>(
        (index.parent().isValid() ? index.parent() : index).row())];
}

const OutlineModel::Entry &OutlineModel::entryOf(const QModelIndex &index) const
{
    return index.internalId() == 0
               ? sectionOf(index).heading
               : sectionOf(index).entries[static_cast<std::size_t>(index.row())];
}

QModelIndex OutlineModel::indexOf(const Address &address) const
{
    for (int row = 0; const Section &section : m_listing.sections) {
        const QModelIndex heading = index(row++, 0);
        if (section.heading.isAt(address))
            return heading;
        if (const auto found = std::ranges::find_if(
                section.entries, [&](const Entry &entry) { return entry.isAt(address); });
            found != section.entries.end())
            return index(static_cast<int>(found - section.entries.begin()), 0, heading);
    }
    return {};
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent)
               ? createIndex(row, column, static_cast<quintptr>(parent.row() + 1))
               : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex &index) const
{
    return index.internalId() == 0 ? QModelIndex()
                                   : createIndex(static_cast<int>(index.internalId()) - 1, 0);
}

int OutlineModel::rowCount(const QModelIndex &parent) const
{
    return static_cast<int>(!parent.isValid()          ? m_listing.sections.size()
                            : parent.internalId() == 0 ? sectionOf(parent).entries.size()
                                                       : 0);
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex &index) const
{
    return QAbstractItemModel::flags(index).setFlag(Qt::ItemIsDragEnabled,
                                                    index.isValid() && entryOf(index).path);
}

QMimeData *OutlineModel::mimeData(const QModelIndexList &indexes) const
{
    return dragDataOf(entryOf(indexes.front()).address());
}

QVariant OutlineModel::data(const QModelIndex &index, int role) const
{
    const Entry &entry = entryOf(index);
    const Section &section = sectionOf(index);
    const bool isHeading = index.internalId() == 0;
    switch (role) {
    case Qt::DisplayRole:
        return toQt(entry.label);
    case Qt::ToolTipRole:
        return asToolTip((toQt(entry.detail) +
                          (entry.badge.isChanged ? "\n" + tr("Changed since the last commit") : ""))
                             .trimmed());
    case Qt::DecorationRole:
        return isHeading ? icon(section.icon) : QVariant();
    case BadgeDelegate::badgeRole:
        return QVariant::fromValue(entry.badge);
    case BadgeDelegate::noteRole:
        return !entry.file         ? QString::number(section.entries.size())
               : entry.showsDetail ? toQt(entry.detail)
                                   : QString();
    default:
        return {};
    }
}

} // namespace lw
