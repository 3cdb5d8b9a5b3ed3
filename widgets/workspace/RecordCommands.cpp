#include "widgets/workspace/RecordCommands.h"

#include "widgets/common/Dialogs.h"
#include "widgets/common/Parts.h"
#include "widgets/common/SearchPopup.h"
#include "widgets/workspace/Workspace.h"

namespace lw {

SharedAnalysis RecordCommands::settled()
{
    if (Page *page = m_workspace.currentPage())
        page->finishEditing();
    m_project.finishChecking();
    return m_project.analysis();
}

Result<> RecordCommands::show(const Result<Address> &made)
{
    if (!made)
        return std::unexpected(made.error());
    m_project.finishChecking();
    m_workspace.open(*made)->setFocus();
    return {};
}

void RecordCommands::chooseKind(QWidget &anchor)
{
    const SharedAnalysis analysis = settled();
    Choices choices;
    for (const PartAnalysis &part : analysis->parts) {
        for (const RecordKind &kind : part.family().kinds()) {
            if (!kind.plural.empty() && canCreateRecord(*part.index, kind.name))
                choices.push_back({toQt(capitalised(kind.noun)),
                                   {},
                                   [this, name = std::string(kind.name)] { create(name); },
                                   icon(kind.icon)});
            for (const Maker &maker : makersOf(kind.name))
                choices.push_back({toQt(capitalised(maker.noun.toStdString())),
                                   {},
                                   [this, maker] { create(maker); },
                                   icon(maker.icon)});
        }
    }
    SearchPopup::open(anchor, std::move(choices));
}

void RecordCommands::create(const std::string &kind)
{
    const SharedAnalysis analysis = settled();
    const Index &index = *analysis->partWithKind(kind)->index;
    const std::string nearFile =
        m_workspace.currentPage() ? m_workspace.currentPage()->address().file : "";
    const auto make = [&](const std::string &id) {
        return show(createRecord(m_project, *settled()->partWithKind(kind)->index, kind,
                                 index.family().idFor(kind, id, index), nearFile));
    };
    const std::string_view noun = index.family().kind(kind).noun;
    if (takesId(index, kind))
        askForName(&m_workspace, tr("New %1").arg(toQt(noun)), idPrompt(),
                   freeId(index, kind, "new_" + replaced(lowered(noun), " ", "_")), make);
    else
        reportFailure(&m_workspace, make(""));
}

std::vector<Maker> RecordCommands::makersOf(std::string_view kind) const
{
    std::vector<Maker> makers =
        viewsOf(m_workspace.views(), m_project.analysis()->partWithKind(kind)).makers();
    std::erase_if(makers, [kind](const Maker &maker) { return maker.kind != kind; });
    return makers;
}

void RecordCommands::create(const Maker &maker)
{
    askForName(
        &m_workspace, tr("New %1").arg(maker.noun), maker.prompt,
        freeId(*settled()->partWithKind(maker.kind)->index, maker.kind, maker.noun.toStdString()),
        [&](const std::string &id) {
            return show(maker.make(m_project, *settled()->partWithKind(maker.kind)->index, id));
        });
}

void RecordCommands::duplicate(const Address &address)
{
    const auto copy = [this, address](const std::string &id) -> Result<> {
        const SharedAnalysis analysis = settled();
        const Record *record = analysis->recordAt(address.file, address.path);
        if (!record)
            return failure("This record is no longer in the file.");
        const Index &index = *analysis->partOf(address.file)->index;
        return show(duplicateRecord(m_project, index, *record,
                                    index.family().idFor(record->kind(), id, index)));
    };
    const SharedAnalysis analysis = settled();
    const Record *record = analysis->recordAt(address.file, address.path);
    if (record && !record->notes().isAnonymous) {
        askForName(&m_workspace, tr("Duplicate “%1”").arg(toQt(record->label())), idPrompt(),
                   freeId(*analysis->partOf(address.file)->index, record->kind(), record->id),
                   copy);
    } else {
        reportFailure(&m_workspace, copy(""));
    }
}

void RecordCommands::remove(const Address &address)
{
    const SharedAnalysis analysis = settled();
    const Record *record = analysis->recordAt(address.file, address.path);
    if (!record || !canRemoveRecord(*analysis->partOf(address.file)->index, *record))
        return;
    const std::size_t uses = countUses(*analysis->partOf(address.file), *record);
    const QString question = tr("Delete “%1”?").arg(toQt(record->label()));
    QStringList details;
    if (uses > 0)
        details
            << (uses == 1
                    ? tr("It is used once elsewhere, and that use will be marked as a problem.")
                    : tr("It is used %1 times elsewhere, and each use will be marked as a problem.")
                          .arg(uses));
    if (record->path.empty())
        details << tr("Its file goes to the trash, with all that is in it.");
    if (!details.empty() &&
        Dialog(&m_workspace, question, details.join(' '), {{tr("Delete"), Dialog::Destroy}})
                .ask() == Dialog::Cancel)
        return;
    m_workspace.close({record->file(), record->path});
    reportFailure(&m_workspace, deleteRecord(m_project, *record));
}

void RecordCommands::goToRecord(QWidget &anchor)
{
    const SharedAnalysis analysis = settled();
    Choices choices;
    for (const PartAnalysis &part : analysis->parts) {
        for (const RecordKind &kind : part.family().kinds()) {
            const QIcon picture = icon(kind.icon);
            for (const Record *record :
                 kind.plural.empty() ? Records() : part.index->ofKind(kind.name)) {
                const auto open = [this, address = Address{record->file(), record->path}] {
                    if (Page *page = m_workspace.open(address))
                        page->setFocus();
                };
                choices.push_back({toQt(part.family().labelOf(*record)),
                                   toQt(record->notes().isAnonymous ? kind.noun : record->id), open,
                                   picture});
            }
        }
    }
    SearchPopup::open(anchor, std::move(choices));
}

} // namespace lw
