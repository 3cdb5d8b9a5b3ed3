#include "widgets/panels/OutlineModel.h"

#include "widgets/common/Parts.h"

// The internal ID of an index is 0 for a heading, and for an entry its section's row plus one.

namespace lw {

void OutlineModel::show(std::vector<Section> sections)
{
    const auto shapeOf = [](const Section &section) {
        return std::pair(std::string_view(section.name), section.entries.size());
    };
    if (!std::ranges::equal(sections, m_sections, {}, shapeOf, shapeOf)) {
        beginResetModel();
        m_sections = std::move(sections);
        return endResetModel();
    }
    m_sections = std::move(sections);
    if (!m_sections.empty())
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, 0));
}

std::size_t OutlineModel::entryCount() const
{
    std::size_t count = m_sections.size();
    for (const Section &section : m_sections)
        count += section.entries.size();
    return count;
}

const OutlineModel::Section &OutlineModel::sectionOf(const QModelIndex &index) const
{
    return m_sections[static_cast<std::size_t>(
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
    for (int row = 0; const Section &section : m_sections) {
        const QModelIndex heading = index(row++, 0);
        if (section.heading.address == address)
            return heading;
        if (const auto found = std::ranges::find(section.entries, address, &Entry::address);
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
    return static_cast<int>(!parent.isValid()          ? m_sections.size()
                            : parent.internalId() == 0 ? sectionOf(parent).entries.size()
                                                       : 0);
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
        return entry.address.file.empty() ? QString::number(section.entries.size())
               : entry.showsDetail        ? toQt(entry.detail)
                                          : QString();
    default:
        return {};
    }
}

} // namespace lw
