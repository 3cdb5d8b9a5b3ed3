#include "app/window/MainWindow.h"
#include "project/ProjectSettings.h"
#include "project/SchemaMaking.h"
#include "widgets/common/Dialogs.h"
#include "widgets/common/Parts.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QMenuBar>
#include <QToolBar>

namespace lw::app {
namespace {

bool isGame(Editing &editing) { return editing.project->isGame(); }

bool hasPage(Editing &editing) { return editing.workspace.currentPage() != nullptr; }

bool hasRemovableRecord(Editing &editing)
{
    const Record *record = editing.currentRecord();
    return record &&
           canRemoveRecord(*editing.project->analysis()->partOf(record->file())->index, *record);
}

QWidget *spring()
{
    auto *widget = new QWidget;
    widget->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return widget;
}

QToolButton *addWithText(QToolBar &bar, QAction *action, const QString &text)
{
    action->setIconText(text);
    bar.addAction(action);
    auto *button = static_cast<QToolButton *>(bar.widgetForAction(action));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAccessibleName(text);
    return button;
}

} // namespace

QAction *MainWindow::addCommand(QMenu &menu, std::string_view iconName, const QString &text,
                                const QKeySequence &keys, const std::function<void(Editing &)> &run,
                                const Test &isPossible)
{
    QAction *action =
        menu.addAction(icon(iconName), text, keys, this, [this, run] { run(*m_editing); });
    if (!keys.isEmpty())
        action->setToolTip(
            tr("%1 (%2)").arg(action->toolTip(), keys.toString(QKeySequence::NativeText)));
    m_commands.emplace_back(action, isPossible);
    return action;
}

void MainWindow::addMenus()
{
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addGoMenu();
    addPlayMenu();
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Lorewright"), this, [this] {
        Dialog(this, tr("Lorewright %1").arg(LOREWRIGHT_VERSION),
               tr("It edits, checks and plays game content. It is free software under the MIT "
                  "licence, built on Qt %1.")
                   .arg(qVersion()),
               {{tr("Close"), Dialog::Cancel}})
            .ask();
    });
}

void MainWindow::addFileMenu()
{
    QMenu &menu = *menuBar()->addMenu(tr("&File"));
    menu.addAction(icon("folder-new"), tr("&New Project…"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, this,
                   &MainWindow::makeProject);
    menu.addAction(icon("document-open-folder"), tr("&Open a Game…"), QKeySequence::Open, this,
                   &MainWindow::chooseFolder);
    QMenu *recent = menu.addMenu(tr("Open &Recent"));
    connect(&menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString &folder : m_preferences.recentFolders())
            recent->addAction(asCaption(folder), this,
                              [this, folder] { reportFailure(this, open(folder.toStdString())); });
        recent->setEnabled(!recent->isEmpty());
    });
    menu.addSeparator();
    m_toolBar->addAction(
        addCommand(menu, "document-save", tr("&Save All"), QKeySequence::Save, &Editing::saveAll));
    menu.addSeparator();
    addCommand(
        menu, {}, tr("Changes Since the Last Co&mmit…"), {},
        [](Editing &editing) { editing.workspace.currentPage()->showChanges(); },
        [](Editing &editing) {
            return hasPage(editing) &&
                   editing.changes.isChanged(editing.workspace.currentPage()->address());
        });
    addCommand(menu, "configure", tr("&Project Settings"), {}, [this](Editing &editing) {
        if (reportFailure(this, ensureSettings(*editing.project)))
            editing.workspace.open({std::string(ProjectSettings::fileName), {}});
    });
    menu.addSeparator();
    addCommand(
        menu, {}, tr("Close &Tab"), Qt::CTRL | Qt::Key_W,
        [](Editing &editing) { editing.workspace.closeCurrent(); }, hasPage);
    addCommand(menu, {}, tr("&Close Project"), {}, [this](Editing &) { closeProject(); });
    menu.addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addEditMenu()
{
    QMenu &menu = *menuBar()->addMenu(tr("&Edit"));
    m_toolBar->addAction(addCommand(
        menu, "edit-undo", tr("&Undo"), QKeySequence::Undo,
        [](Editing &editing) { editing.project->undo(); },
        [](Editing &editing) { return editing.project->history().undoable() != nullptr; }));
    QAction *redo = addCommand(
        menu, "edit-redo", tr("&Redo"), QKeySequence::Redo,
        [](Editing &editing) { editing.project->redo(); },
        [](Editing &editing) { return editing.project->history().redoable() != nullptr; });
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    m_toolBar->addAction(redo);
    menu.addSeparator();
    addCommand(
        menu, "list-add", tr("&New Record…"), QKeySequence::New,
        [this](Editing &editing) { editing.records.chooseKind(*m_search); }, &Editing::hasRecords);
    addCommand(
        menu, "edit-duplicate", tr("Du&plicate Record…"), {},
        [](Editing &editing) {
            editing.records.duplicate(Address(editing.workspace.currentPage()->address()));
        },
        hasRemovableRecord);
    addCommand(
        menu, "edit-delete", tr("&Delete Record"), {},
        [](Editing &editing) {
            editing.records.remove(Address(editing.workspace.currentPage()->address()));
        },
        hasRemovableRecord);
    menu.addSeparator();
    addCommand(
        menu, "edit-find", tr("&Find in Source…"), QKeySequence::Find,
        [](Editing &editing) { editing.workspace.currentPage()->find(false); }, hasPage);
    addCommand(
        menu, "edit-find-replace", tr("R&eplace in Source…"), Qt::CTRL | Qt::Key_H,
        [](Editing &editing) { editing.workspace.currentPage()->find(true); }, hasPage);
}

void MainWindow::addViewMenu()
{
    QMenu &menu = *menuBar()->addMenu(tr("&View"));
    for (const auto &[text, key, view] : {std::tuple(tr("&Form"), Qt::Key_1, View::Form),
                                          {tr("&Source"), Qt::Key_2, View::Source},
                                          {tr("&Both"), Qt::Key_3, View::Both}})
        addCommand(
            menu, {}, text, Qt::CTRL | key,
            [view](Editing &editing) { editing.workspace.setView(view); }, hasPage);
    addCommand(
        menu, {}, tr("&Canvas"), Qt::CTRL | Qt::Key_4,
        [](Editing &editing) { editing.workspace.setView(View::Canvas); },
        [](Editing &editing) {
            return hasPage(editing) && editing.workspace.currentPage()->canDraw();
        });
    menu.addSeparator();
    for (QDockWidget *dock : {m_outlineDock, m_problemsDock, m_previewDock, m_stateDock}) {
        menu.addAction(dock->toggleViewAction());
        m_commands.emplace_back(dock->toggleViewAction(), nullptr);
    }
    addCommand(menu, {}, tr("&Reset the Layout"), {}, [this](Editing &) { resetLayout(); });
    menu.addSeparator();
    auto *appearances = new QActionGroup(this);
    for (const auto &[text, appearance] : {std::pair(tr("Follow the S&ystem"), Appearance::System),
                                           {tr("&Light"), Appearance::Light},
                                           {tr("&Dark"), Appearance::Dark}}) {
        QAction *action = menu.addAction(text, this, [this, appearance] {
            m_preferences.setAppearance(appearance);
            applyAppearance(appearance);
        });
        action->setCheckable(true);
        action->setChecked(appearance == m_preferences.appearance());
        appearances->addAction(action);
    }
}

void MainWindow::addGoMenu()
{
    QMenu &menu = *menuBar()->addMenu(tr("&Go"));
    QAction *find = addCommand(
        menu, "edit-find", tr("To a &Record…"), Qt::CTRL | Qt::Key_P,
        [this](Editing &editing) { editing.records.goToRecord(*m_search); }, &Editing::hasRecords);
    m_toolBar->addWidget(spring());
    m_search = addWithText(
        *m_toolBar, find,
        tr("Go to a record   %1").arg(find->shortcut().toString(QKeySequence::NativeText)));
    m_search->setProperty("look", "search");
    m_toolBar->addWidget(spring());
    addCommand(menu, {}, tr("Next &Problem"), Qt::Key_F8,
               [](Editing &editing) { editing.problems.goToNext(1); });
    addCommand(menu, {}, tr("Previous Pr&oblem"), Qt::SHIFT | Qt::Key_F8,
               [](Editing &editing) { editing.problems.goToNext(-1); });
    menu.addSeparator();
    addCommand(
        menu, {}, tr("&Next Tab"), Qt::CTRL | Qt::Key_Tab,
        [](Editing &editing) { editing.workspace.showNext(1); }, hasPage);
    addCommand(
        menu, {}, tr("Pre&vious Tab"), Qt::CTRL | Qt::SHIFT | Qt::Key_Tab,
        [](Editing &editing) { editing.workspace.showNext(-1); }, hasPage);
    menu.addSeparator();
    addCommand(menu, {}, tr("To &Content and Files"), Qt::CTRL | Qt::Key_0,
               [this](Editing &editing) {
                   m_outlineDock->show();
                   editing.outlines.currentWidget()->setFocus();
               });
}

void MainWindow::addPlayMenu()
{
    QMenu &menu = *menuBar()->addMenu(tr("&Play"));
    const auto canPlayFromHere = [](Editing &editing) {
        const Record *record = editing.currentRecord();
        return record && editing.project->analysis()
                             ->partOf(record->file())
                             ->family()
                             .canPlayFrom(record->kind());
    };
    m_balanceAction =
        addCommand(menu, "office-chart-bar", tr("&Balance"), Qt::Key_F7, [this](Editing &) {
            m_balanceDock->setVisible(m_balanceDock->isHidden());
            resizeDocks({m_problemsDock, m_balanceDock}, {1, 3}, Qt::Horizontal);
            resizeDocks({m_problemsDock}, {height() * (m_balanceDock->isHidden() ? 18 : 42) / 100},
                        Qt::Vertical);
        });
    addWithText(*m_toolBar, m_balanceAction, tr("Balance"));
    addWithText(*m_toolBar,
                addCommand(
                    menu, "media-playback-start", tr("From the &Start"), Qt::Key_F5,
                    [this](Editing &) { play(false); }, isGame),
                tr("Play"));
    addWithText(*m_toolBar,
                addCommand(
                    menu, "media-skip-forward", tr("From &Here"), Qt::Key_F6,
                    [this](Editing &) { play(true); }, canPlayFromHere),
                tr("From here"));
    addCommand(
        menu, "media-playback-stop", tr("S&top"), Qt::SHIFT | Qt::Key_F5,
        [](Editing &editing) { editing.player.stop(); },
        [](Editing &editing) { return editing.player.playthrough() != nullptr; });
    menu.addSeparator();
    connect(&menu, &QMenu::aboutToShow, this, [this, &menu] {
        menu.addActions(m_editing ? m_editing->preview.actions() : QList<QAction *>());
    });
}

} // namespace lw::app
