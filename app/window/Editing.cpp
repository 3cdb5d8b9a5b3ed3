#include "app/window/Editing.h"

#include "families/Families.h"
#include "widgets/common/Dialogs.h"
#include "widgets/common/Parts.h"

namespace lw::app {
namespace {

QString tr(const char *text) { return QCoreApplication::translate("Editing", text); }

} // namespace

Editing::Editing(std::unique_ptr<Project> opened)
    : project(std::move(opened)), workspace(*project, allFamilies())
{
    if (project->isGame())
        outlines.addTab(&content, tr("Content"));
    outlines.addTab(&files, tr("Files"));

    const auto open = [this](const Address &address, bool takesFocus) {
        if (Page *page = workspace.open(address); page && takesFocus)
            page->setFocus();
    };
    const auto reveal = [this](const Address &address) { workspace.reveal(address); };
    QObject::connect(&content, &OutlinePanel::opened, &workspace, open);
    QObject::connect(&files, &OutlinePanel::opened, &workspace, open);
    QObject::connect(&problems, &ProblemsPanel::chosen, &workspace, &Workspace::reveal);
    QObject::connect(&preview, &PreviewPanel::placeWanted, &workspace, reveal);
    QObject::connect(&state, &StatePanel::placeWanted, &workspace, reveal);
    QObject::connect(&workspace, &Workspace::currentPageChanged, &content, [this] {
        const Address address =
            workspace.currentPage() ? workspace.currentPage()->address() : Address();
        content.select(address);
        files.select({address.file, {}});
    });
}

const Record *Editing::currentRecord() const
{
    return workspace.currentPage() ? workspace.currentPage()->record() : nullptr;
}

void Editing::finishTyping()
{
    if (Page *page = workspace.currentPage())
        page->finishEditing();
}

bool Editing::saveAll()
{
    finishTyping();
    bool areAllSaved = true;
    for (const std::string &file : project->modifiedFiles()) {
        const auto answer =
            !project->hasChangedOnDisk(file)
                ? QMessageBox::AcceptRole
                : ask(&workspace, tr("Another program has changed %1.").arg(toQt(file)),
                      tr("You have changed it too. If you take theirs, Undo brings yours back."),
                      {{tr("Take theirs"), QMessageBox::ResetRole},
                       {tr("Overwrite with mine"), QMessageBox::DestructiveRole}});
        if (answer == QMessageBox::ResetRole)
            project->reload(file);
        const bool isWanted =
            answer == QMessageBox::AcceptRole || answer == QMessageBox::DestructiveRole;
        if (!isWanted ||
            !reportFailure(&workspace, project->save(file, answer == QMessageBox::DestructiveRole)))
            areAllSaved = false;
    }
    return areAllSaved;
}

bool Editing::mayClose()
{
    finishTyping();
    const Names modified = project->modifiedFiles();
    if (modified.empty())
        return true;
    const auto answer =
        ask(&workspace, tr("Save your changes first?"),
            tr("There are changes to %1.").arg(toQt(quotedList(modified, "and"))),
            {{tr("Save"), QMessageBox::AcceptRole}, {tr("Discard"), QMessageBox::DestructiveRole}});
    return answer == QMessageBox::DestructiveRole ||
           (answer == QMessageBox::AcceptRole && saveAll());
}

} // namespace lw::app
