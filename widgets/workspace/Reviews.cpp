#include "widgets/workspace/Reviews.h"

#include "document/Writers.h"
#include "widgets/common/Dialogs.h"
#include "widgets/common/DifferenceView.h"
#include "widgets/common/Parts.h"

#include <QButtonGroup>
#include <QRadioButton>
#include <QScrollArea>

namespace lw {
namespace {

QString tr(const char *text) { return QCoreApplication::translate("Reviews", text); }

QString describe(const std::optional<Value> &value)
{
    if (!value)
        return tr("(removed)");
    const std::string text = value->kind() == Kind::String ? value->text() : toJson(*value);
    return toQt(text).left(600) + (text.size() > 600 ? "…" : "");
}

} // namespace

bool reviewClash(QWidget *parent, Project &project, const std::string &file)
{
    // Either side may have changed again since the clash was found.
    project.takeFromDisk(file);
    if (!project.clashIn(file))
        return true;
    const Project::Clash clash = *project.clashIn(file);
    auto *content = new QWidget;
    auto *grid = new QGridLayout(content);
    grid->setColumnStretch(1, 1);
    grid->setHorizontalSpacing(12);
    std::vector<QRadioButton *> theirs;
    for (const Conflict &conflict : clash.merged.conflicts) {
        QStringList steps;
        for (const std::string &step : conflict.path)
            steps << (toIndex(step) ? QString::number(*toIndex(step) + 1) : toQt(step));
        QLabel *where = plainLabel(steps.empty() ? tr("The whole file") : steps.join(" › "));
        where->setFont(emphasised(where->font()));
        where->setWordWrap(true);
        where->setContentsMargins(0, theirs.empty() ? 0 : 10, 0, 0);
        grid->addWidget(where, grid->rowCount(), 0, 1, 2);
        auto *group = new QButtonGroup(content);
        for (const bool isMine : {true, false}) {
            auto *button = new QRadioButton(isMine ? tr("Mine") : tr("Theirs"));
            button->setChecked(isMine);
            group->addButton(button);
            QLabel *value = plainLabel(!clash.merged.isWhole
                                           ? describe(isMine ? conflict.mine : conflict.theirs)
                                       : isMine ? tr("The lines marked −")
                                                : tr("The lines marked +"));
            value->setWordWrap(true);
            grid->addWidget(button, grid->rowCount(), 0, Qt::AlignTop);
            grid->addWidget(value, grid->rowCount() - 1, 1);
        }
        theirs.push_back(static_cast<QRadioButton *>(group->buttons().back()));
    }
    if (clash.merged.isWhole) {
        auto *difference = new DifferenceView;
        difference->add({}, project.file(file)->revision->text(), clash.theirs->text());
        grid->addWidget(difference, grid->rowCount(), 0, 1, 2);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    auto *area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setMinimumSize(clash.merged.isWhole
                             ? QSize(700, 420)
                             : QSize(560, std::min(content->sizeHint().height() + 30, 420)));

    Dialog question(parent, tr("Another program has changed %1 too").arg(toQt(file)),
                    clash.merged.isWhole
                        ? tr("The two cannot be merged. Choose one; Undo brings yours back.")
                        : tr("All else has been merged. Choose which of these to keep."),
                    {{tr("Keep these"), Dialog::Accept}});
    if (question.with(area).ask() == Dialog::Cancel)
        return false;
    std::vector<bool> takesTheirs;
    std::ranges::transform(theirs, std::back_inserter(takesTheirs), &QRadioButton::isChecked);
    project.resolve(file, takesTheirs);
    return true;
}

void offerRecovery(QWidget *parent, Project &project, Journal &journal)
{
    const std::vector<Unsaved> found = journal.leftBehind();
    if (found.empty())
        return;
    auto *difference = new DifferenceView;
    for (const Unsaved &unsaved : found)
        difference->add(toQt(unsaved.file), unsaved.savedText, unsaved.text);
    const auto answer =
        Dialog(parent, tr("Restore the edits that were not saved?"),
               tr("Lorewright stopped before these were saved. Restoring them changes no file "
                  "until you save. If you cancel, they are offered again next time."),
               {{tr("Restore"), Dialog::Accept}, {tr("Discard"), Dialog::Destroy}})
            .with(difference)
            .ask();
    for (const Unsaved &unsaved : found) {
        if (answer == Dialog::Destroy ||
            (answer == Dialog::Accept &&
             reportFailure(parent, project.recover(unsaved.file, unsaved.savedText, unsaved.text))))
            journal.discard(unsaved);
    }
}

void reviewChanges(QWidget *parent, Changes &changes, const Address &address, const QString &title)
{
    const auto [before, after] = changes.textsOf(address);
    auto *difference = new DifferenceView;
    difference->add({}, before, after);
    if (Dialog(parent, tr("Changes to %1").arg(title),
               tr("Since the last commit. Reverting can be undone."),
               {{tr("Close"), Dialog::Cancel}, {tr("Revert"), Dialog::Destroy}})
            .with(difference)
            .ask() == Dialog::Destroy)
        reportFailure(parent, changes.revert(address));
}

} // namespace lw
