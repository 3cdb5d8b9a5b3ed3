#include "app/window/Editing.h"

#include "families/Families.h"
#include "widgets/common/Dialogs.h"
#include "widgets/common/Parts.h"
#include "widgets/families/Views.h"
#include "widgets/workspace/Reviews.h"

namespace lw::app {
namespace {

QString tr(const char *text) { return QCoreApplication::translate("Editing", text); }

bool weighsBalance(const PartAnalysis &part)
{
    return viewsOf(allFamilyViews(), &part).hasBriefings();
}

} // namespace

Editing::Editing(std::unique_ptr<Project> opened)
    : project(std::move(opened)), workspace(*project, changes, allFamilies(), allFamilyViews()),
      preview(*project, player, allFamilyViews())
{
    outlines.addTab(&content, tr("Content"));
    outlines.addTab(&files, tr("Files"));
    const auto showContent = [this] {
        const bool isShown = project->isGame() || hasRecords();
        if (isShown == outlines.isTabVisible(0))
            return;
        outlines.setTabVisible(0, isShown);
        outlines.setCurrentIndex(isShown && !workspace.currentPage() ? 0 : 1);
    };
    showContent();
    QObject::connect(project.get(), &Project::analysisChanged, &outlines, showContent);
    // A dialog or a menu may hold what a refresh would replace.
    watcher.isBusy = [] {
        return QApplication::activeModalWidget() || QApplication::activePopupWidget();
    };

    const auto open = [this](const Address &address, bool takesFocus) {
        if (Page *page = workspace.open(address); page && takesFocus)
            page->setFocus();
    };
    const auto reveal = [this](const Address &address) { workspace.reveal(address); };
    QObject::connect(&content, &OutlinePanel::opened, &workspace, open);
    QObject::connect(&files, &OutlinePanel::opened, &workspace, open);
    QObject::connect(&problems, &ProblemsPanel::chosen, &workspace, &Workspace::reveal);
    QObject::connect(&preview, &PreviewPanel::placeWanted, &workspace, reveal);
    QObject::connect(&player, &Player::partyMoved, &workspace, &Workspace::showParty);
    QObject::connect(&state, &StatePanel::placeWanted, &workspace, reveal);
    // A link on a game's own screen.
    QObject::connect(&player, &Player::happened, &workspace, [reveal](const Events &events) {
        for (const Event &event : events) {
            if (event.kind == "open" && event.origin)
                reveal({event.origin->file, event.origin->path});
        }
    });
    QObject::connect(&workspace, &Workspace::currentPageChanged, &content, [this] {
        const Address address =
            workspace.currentPage() ? workspace.currentPage()->address() : Address();
        content.select(address);
        files.select({address.file, {}});
        if (const Record *record = currentRecord())
            player.act("show", record->kind() + ":" + record->id);
    });
    QObject::connect(&balance, &BriefingView::openWanted, &workspace, reveal);
    QObject::connect(&balance, &BriefingView::playWanted, &workspace, &Workspace::playWanted);
    balance.setSource([](const Analysis &analysis) {
        const auto part = std::ranges::find_if(analysis.parts, weighsBalance);
        return part == analysis.parts.end() ? Briefing()
                                            : viewsOf(allFamilyViews(), &*part).balance(*part);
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

bool Editing::hasRecords() const
{
    return std::ranges::any_of(project->analysis()->parts, [](const PartAnalysis &part) {
        return !part.family().kinds().empty();
    });
}

bool Editing::hasBalance() const
{
    return std::ranges::any_of(project->analysis()->parts, weighsBalance);
}

bool Editing::saveAll()
{
    finishTyping();
    std::string reasons;
    for (const std::string &file : project->modifiedFiles()) {
        Result<> saved = project->save(file);
        while (project->clashIn(file) && reviewClash(&workspace, *project, file))
            saved = project->save(file);
        if (!saved && !project->clashIn(file))
            reasons += saved.error() + "\n";
    }
    if (!reasons.empty())
        reportFailure(&workspace, failure("{}Your changes are still here.", reasons));
    return project->modifiedFiles().empty();
}

bool Editing::mayClose()
{
    finishTyping();
    const Names modified = project->modifiedFiles();
    if (modified.empty())
        return true;
    const auto answer =
        Dialog(&workspace, tr("Save your changes first?"),
               tr("There are changes to %1.").arg(toQt(quotedList(modified, "and"))),
               {{tr("Save"), Dialog::Accept}, {tr("Discard"), Dialog::Destroy}})
            .ask();
    return answer == Dialog::Destroy || (answer == Dialog::Accept && saveAll());
}

} // namespace lw::app
