#include "widgets/panels/FilesPanel.h"

#include "widgets/common/Dialogs.h"
#include "widgets/common/Parts.h"

namespace lw {

FilesPanel::FilesPanel(Project &project, const Changes &changes)
    : OutlinePanel(project, changes, tr("Files"))
{
    QToolButton *add = iconButton("list-add", tr("New file"));
    m_bar->addWidget(add);
    connect(add, &QToolButton::clicked, this, &FilesPanel::create);
    connect(&project, &Project::filesChanged, this, [this] { m_files.reset(); });
}

std::function<OutlineModel::Listing()> FilesPanel::lister()
{
    constexpr std::string_view fileIcon = "code-context";
    const bool isFirst = !m_files && m_model->rowCount() == 0;
    if (!m_files)
        m_files = listDataFiles(m_project.root());
    // A file that another program has deleted is still here while it has edits.
    for (const std::string &file : m_project.modifiedFiles()) {
        if (const auto place = std::ranges::lower_bound(*m_files, file);
            place == m_files->end() || *place != file)
            m_files->insert(place, file);
    }
    std::map<std::string, std::vector<OutlineModel::Entry>> folders;
    OutlineModel::Listing listing;
    for (const std::string &name : *m_files) {
        const std::string &file = listing.keep(name);
        const std::size_t slash = file.rfind('/');
        OutlineModel::Entry entry{
            listing.keep(file.substr(slash + 1) + (m_project.isModified(file) ? " •" : "")), file,
            &file};
        for (const Diagnostic &diagnostic : m_project.analysis()->diagnosticsIn(file))
            entry.badge.add(diagnostic);
        folders[slash == std::string::npos ? "" : file.substr(0, slash)].push_back(entry);
    }
    std::vector<OutlineModel::Section> &sections = listing.sections;
    for (OutlineModel::Entry &entry : std::exchange(folders[""], {}))
        sections.push_back({*entry.file, entry, fileIcon});
    for (auto &[folder, entries] : folders) {
        sections.push_back({folder, {listing.keep(folder)}, "folder-symbolic", std::move(entries)});
        if (isFirst && m_files->size() < 200)
            m_expanded.insert(folder);
    }
    return [made = std::make_shared<OutlineModel::Listing>(std::move(listing))] {
        return std::move(*made);
    };
}

void FilesPanel::create()
{
    const QModelIndex index = m_tree->currentIndex();
    const fs::path beside = index.isValid() ? m_model->entryOf(index).address().file : "";
    const fs::path suggestion =
        (beside.parent_path() / "new")
            .replace_extension(beside.empty() ? ".yaml" : beside.extension());
    askForName(this, tr("New file"), tr("Its path in the project, ending in .yaml or .json:"),
               suggestion.string(), [this](const std::string &name) {
                   const std::string path = fs::path(name).lexically_normal().string();
                   const auto created =
                       m_project.createFile(path, formatOf(path) == Format::Json ? "{}\n" : "");
                   if (created)
                       Q_EMIT opened({path, {}}, true);
                   return created;
               });
}

void FilesPanel::remove(const Address &address)
{
    if (!address.file.empty() &&
        Dialog(this, tr("Move %1 to the trash?").arg(toQt(address.file)),
               tr("It can be restored from there."), {{tr("Move to the trash"), Dialog::Destroy}})
                .ask() == Dialog::Destroy)
        reportFailure(this, m_project.trashFile(address.file));
}

void FilesPanel::contextMenuEvent(QContextMenuEvent *event)
{
    const Address address = m_tree->currentIndex().isValid()
                                ? m_model->entryOf(m_tree->currentIndex()).address()
                                : Address();
    QMenu menu;
    menu.addAction(icon("list-add"), tr("New file…"), this, &FilesPanel::create);
    if (!address.file.empty())
        menu.addAction(icon("edit-delete"), tr("Move to the trash…"), this,
                       [&] { remove(address); });
    menu.exec(event->globalPos());
}

} // namespace lw
