#include "widgets/workspace/StartPages.h"

#include "widgets/common/ElidedLabel.h"
#include "widgets/common/Parts.h"

#include <QDir>
#include <QFormLayout>
#include <QPushButton>

namespace lw {
namespace {

QString tr(const char *text) { return QCoreApplication::translate("StartPages", text); }

/// A page with a centred column that opens with a heading and some sentences.
std::pair<QWidget *, QBoxLayout *> makePage(const QString &heading, const QStringList &paragraphs)
{
    QFrame *page = frame("surface");
    auto *content = new QWidget;
    content->setMaximumWidth(520);
    QBoxLayout *across = row(page, {24, 12, 24, 12});
    across->addStretch(1);
    across->addWidget(content, 100);
    across->addStretch(1);

    QBoxLayout *outer = column(content);
    QBoxLayout *layout = column(nullptr, {}, 10);
    outer->addStretch(2);
    outer->addLayout(layout);
    outer->addStretch(3);
    QLabel *title = plainLabel(heading);
    title->setFont(emphasised(title->font(), 1.9));
    layout->addWidget(title);
    for (const QString &paragraph : paragraphs) {
        QLabel *label = plainLabel(paragraph, "muted");
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    return {page, layout};
}

} // namespace

QWidget *makeWelcomePage(const QStringList &recentFolders, const WelcomeActions &actions)
{
    const auto [page, layout] =
        makePage(tr("Lorewright"), {tr("Open a game's folder to edit its places, people and lines, "
                                       "see mistakes as you type, and play the result. "
                                       "The files stay as they are, but for what you change.")});
    auto *logo = new QLabel;
    logo->setPixmap(icon(":lorewright").pixmap(72));
    layout->insertWidget(0, logo);

    QBoxLayout *buttons = row(nullptr, {0, 8, 0, 14}, 8);
    for (const auto &[text, action] : {std::pair(tr("Open a game…"), actions.chooseFolder),
                                       {tr("New project…"), actions.makeProject},
                                       {tr("Try the example"), actions.copyExample}}) {
        auto *button = new QPushButton(text);
        button->setDefault(buttons->count() == 0);
        QObject::connect(button, &QPushButton::clicked, page, action, Qt::QueuedConnection);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    layout->addLayout(buttons);

    QLabel *heading = plainLabel(tr("Recent"));
    heading->setFont(emphasised(heading->font()));
    layout->addWidget(heading);
    if (recentFolders.empty())
        layout->addWidget(plainLabel(tr("The games that you open will be listed here."), "muted"));
    auto *recents = new QGridLayout;
    recents->setSpacing(4);
    recents->setColumnStretch(1, 1);
    for (int line = 0; const QString &folder : recentFolders) {
        QToolButton *link = linkButton(QDir(folder).dirName());
        QObject::connect(
            link, &QToolButton::clicked, page,
            [open = actions.openFolder, folder] { open(folder); }, Qt::QueuedConnection);
        auto *place = new ElidedLabel("muted");
        place->setText(QDir::toNativeSeparators(folder));
        recents->addWidget(link, line, 0);
        recents->addWidget(place, line++, 1);
    }
    layout->addLayout(recents);
    return page;
}

QWidget *makeEmptyPage(const Project &project)
{
    const auto [page, layout] =
        makePage(tr("Choose something to edit"),
                 {tr("The records of %1 are listed under Content, and its files under Files.")
                      .arg(pathToQt(project.root().filename()))});
    auto *keys = new QFormLayout;
    keys->setContentsMargins(0, 8, 0, 0);
    keys->setHorizontalSpacing(24);
    for (const auto &[what, key] : {std::pair(tr("Find a record"), "Ctrl+P"),
                                    {tr("Add a record"), "Ctrl+N"},
                                    {tr("Go to the next problem"), "F8"},
                                    {tr("Play from the start"), "F5"},
                                    {tr("Save"), "Ctrl+S"}})
        if (project.isGame() || key != std::string_view("F5"))
            keys->addRow(plainLabel(what),
                         plainLabel(QKeySequence(key).toString(QKeySequence::NativeText), "muted"));
    layout->addLayout(keys);
    return page;
}

QWidget *makeNoGamePage(const Project &project, Families families)
{
    return makePage(
               tr("This folder is not a game"),
               {tr("Lorewright found no game that it knows in %1.").arg(pathToQt(project.root())),
                toQt(hallmarksOf(families)),
                tr("The folder's JSON and YAML files are listed under Files. They open as source, "
                   "and are checked as you type."),
                tr("To edit them as records and forms, give the folder a lorewright.yaml with File "
                   "> Project Settings, or show a file as a form and make a schema for it.")})
        .first;
}

} // namespace lw
