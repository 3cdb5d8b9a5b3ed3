#include "widgets/workspace/NewProject.h"

#include "project/Templates.h"
#include "widgets/common/Dialogs.h"
#include "widgets/common/Parts.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QStandardPaths>
#include <QTreeWidget>

namespace lw {
namespace {

QString tr(const char *text) { return QCoreApplication::translate("NewProject", text); }

QTreeWidget *makeTemplateList()
{
    auto *list = new QTreeWidget;
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setAccessibleName(tr("Template"));
    list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    Names names = templateNames();
    const Names first{"rpg", "novel", "campaign", "blank"};
    std::ranges::stable_sort(
        names, {}, [&first](const std::string &name) { return std::ranges::find(first, name); });
    for (const std::string &name : names) {
        auto *item = new QTreeWidgetItem(list, {toQt(name), toQt(describeTemplate(name))});
        item->setFont(0, emphasised(list->font()));
        item->setToolTip(1, asToolTip(item->text(1)));
    }
    list->setCurrentItem(list->topLevelItem(0));
    list->setMinimumSize(720, list->sizeHintForRow(0) * list->topLevelItemCount() + 12);
    return list;
}

} // namespace

std::optional<fs::path> askForNewProject(QWidget *parent)
{
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    QTreeWidget *templates = makeTemplateList();
    auto *name = new QLineEdit(tr("My game"));
    auto *place = new QLineEdit(QDir(documents).exists() ? documents : QDir::homePath());
    QToolButton *browse = iconButton("document-open-folder", tr("Choose a folder…"));
    QLabel *refusal = plainLabel({}, "error");
    name->setAccessibleName(tr("Name"));
    place->setAccessibleName(tr("Make it in"));
    refusal->setWordWrap(true);
    QObject::connect(browse, &QToolButton::clicked, place, [place] {
        if (const QString chosen = QFileDialog::getExistingDirectory(place, {}, place->text());
            !chosen.isEmpty())
            place->setText(chosen);
    });

    auto *content = new QWidget;
    auto *form = new QFormLayout(content);
    QBoxLayout *where = row(nullptr, {}, 4);
    where->addWidget(place);
    where->addWidget(browse);
    form->setContentsMargins({});
    form->addRow(templates);
    form->addRow(name->accessibleName(), name);
    form->addRow(place->accessibleName(), where);
    form->addRow(refusal);

    fs::path folder;
    const auto make = [&]() -> Result<> {
        const fs::path own = name->text().trimmed().toStdString();
        folder = place->text().trimmed().toStdString() / own;
        if (own.empty() || own != own.filename() || own == "." || own == "..")
            return failure("Give the project a name, without a slash. Its folder is called that.");
        if (!folder.is_absolute())
            return failure("Choose the folder to make it in.");
        return copyTemplate(templates->currentItem()->text(0).toStdString(), folder);
    };
    Dialog dialog(parent, tr("New project"),
                  tr("Each template is a small game that plays as it is."),
                  {{tr("Create"), Dialog::Accept}});
    const auto answer = dialog.with(content).ask([&] {
        const Result<> made = make();
        refusal->setText(made ? QString() : toQt(made.error()));
        return made.has_value();
    });
    return answer == Dialog::Accept ? std::optional(folder) : std::nullopt;
}

} // namespace lw
