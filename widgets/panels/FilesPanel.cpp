#include "widgets/panels/FilesPanel.h"

namespace lw {

FilesPanel::FilesPanel(Project &project) : OutlinePanel(project, tr("Files"))
{
    connect(&project, &Project::filesChanged, this, [this] { m_files.reset(); });
}

std::vector<OutlineModel::Section> FilesPanel::sections()
{
    constexpr std::string_view fileIcon = "code-context";
    const bool isFirst = !m_files && m_model->rowCount() == 0;
    if (!m_files)
        m_files = listDataFiles(m_project.root());
    std::map<std::string, std::vector<OutlineModel::Entry>> folders;
    for (const std::string &file : *m_files) {
        const std::size_t slash = file.rfind('/');
        OutlineModel::Entry entry{
            file.substr(slash + 1) + (m_project.isModified(file) ? " •" : ""), file, {file, {}}};
        for (const Diagnostic &diagnostic : m_project.analysis()->diagnosticsIn(file))
            entry.badge.add(diagnostic);
        folders[slash == std::string::npos ? "" : file.substr(0, slash)].push_back(
            std::move(entry));
    }
    std::vector<OutlineModel::Section> sections;
    for (OutlineModel::Entry &entry : std::exchange(folders[""], {}))
        sections.push_back({entry.detail, entry, fileIcon});
    for (auto &[folder, entries] : folders) {
        sections.push_back({folder, {folder, folder, {}}, "folder-symbolic", std::move(entries)});
        if (isFirst && m_files->size() < 200)
            m_expanded.insert(folder);
    }
    return sections;
}

} // namespace lw
