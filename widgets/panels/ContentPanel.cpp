#include "widgets/panels/ContentPanel.h"

#include "widgets/common/FamilyViews.h"
#include "widgets/common/Parts.h"
#include "widgets/workspace/RecordCommands.h"

namespace lw {
namespace {

OutlineModel::Listing listRecords(const SharedAnalysis &shared)
{
    const Analysis &analysis = *shared;
    std::unordered_map<const Record *, Badge> badges;
    for (const Diagnostic &diagnostic : analysis.diagnostics)
        badges[analysis.recordAround(diagnostic.file, diagnostic.path)].add(diagnostic);

    OutlineModel::Listing listing{.analysis = shared};
    std::vector<OutlineModel::Section> &sections = listing.sections;
    for (const PartAnalysis &part : analysis.parts) {
        std::unordered_map<std::string_view, std::size_t> positions;
        for (const RecordKind &kind : part.family().kinds()) {
            if (kind.plural.empty())
                continue;
            positions.emplace(kind.name, sections.size());
            sections.push_back({std::string(kind.name), {kind.plural}, kind.icon});
        }
        for (const FileAnalysis &file : part.files) {
            for (const Record &record : file.outline->records) {
                const auto position = positions.find(record.kind());
                if (position == positions.end())
                    continue;
                const auto badge = badges.find(&record);
                OutlineModel::Section &section = sections[position->second];
                const bool isOnlyOne = record.path.empty() && record.notes().isAnonymous;
                OutlineModel::Entry &entry =
                    isOnlyOne ? section.heading : section.entries.emplace_back();
                entry = {isOnlyOne                    ? entry.label
                         : record.notes().isAnonymous ? listing.keep(part.family().labelOf(record))
                                                      : record.label(),
                         record.id, &record.file(), &record.path,
                         badge == badges.end() ? Badge() : badge->second};
            }
        }
    }
    return listing;
}

} // namespace

ContentPanel::ContentPanel(Project &project, const Changes &changes, RecordCommands &commands)
    : OutlinePanel(project, changes, tr("Content")), m_commands(commands)
{
    QToolButton *add = iconButton("list-add", tr("New record"));

    m_bar->addWidget(add);
    connect(add, &QToolButton::clicked, this, [this, add] { m_commands.chooseKind(*add); });
}

std::function<OutlineModel::Listing()> ContentPanel::lister()
{
    return [analysis = m_project.analysis()] { return listRecords(analysis); };
}

void ContentPanel::started()
{
    for (int row = 0; row < m_model->rowCount() && m_expanded.empty(); ++row) {
        if (const OutlineModel::Section &section = m_model->sectionOf(m_model->index(row, 0));
            !section.entries.empty())
            m_expanded.insert(section.name);
    }
}

void ContentPanel::contextMenuEvent(QContextMenuEvent *event)
{
    const QModelIndex index = m_tree->currentIndex();
    const PartAnalysis *game =
        index.isValid() ? m_project.analysis()->partWithKind(m_model->sectionOf(index).name)
                        : nullptr;
    if (!game)
        return;
    const std::string kind = m_model->sectionOf(index).name;
    const Address address = m_model->entryOf(index).address();
    QMenu menu;
    if (canCreateRecord(*game->index, kind))
        menu.addAction(icon("list-add"), tr("New %1…").arg(toQt(game->family().kind(kind).noun)),
                       this, [&] { m_commands.create(kind); });
    for (const Maker &maker : m_commands.makersOf(kind))
        menu.addAction(icon(maker.icon), tr("New %1…").arg(maker.noun), this,
                       [this, maker] { m_commands.create(maker); });
    if (const Record *record = m_project.analysis()->recordAt(address.file, address.path);
        record && !menu.isEmpty() && canRemoveRecord(*game->index, *record)) {
        menu.addAction(icon("edit-duplicate"), tr("Duplicate…"), this,
                       [&] { m_commands.duplicate(address); });
        menu.addAction(icon("edit-delete"), tr("Delete"), this,
                       [&] { m_commands.remove(address); });
    }
    menu.exec(event->globalPos());
}

void ContentPanel::remove(const Address &address) { m_commands.remove(address); }

} // namespace lw
