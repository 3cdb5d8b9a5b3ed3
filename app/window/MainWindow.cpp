#include "app/window/MainWindow.h"

#include "families/Families.h"
#include "project/Templates.h"
#include "widgets/common/Dialogs.h"
#include "widgets/common/Dragging.h"
#include "widgets/common/Parts.h"
#include "widgets/preview/GameScreen.h"
#include "widgets/workspace/NewProject.h"
#include "widgets/workspace/Reviews.h"
#include "widgets/workspace/StartPages.h"

#include <QDockWidget>
#include <QFileDialog>
#include <QScreen>
#include <QStandardPaths>
#include <QStatusBar>
#include <QToolBar>

namespace lw::app {

std::unique_ptr<QApplication> makeApplication()
{
    static std::string name = "lorewright";
    static std::array<char *, 2> arguments{name.data(), nullptr};
    static int count = 1;
    // The default from Qt 6.5 on. The one before crashes where GStreamer lacks its plug-ins.
    if (qEnvironmentVariableIsEmpty("QT_MEDIA_BACKEND"))
        qputenv("QT_MEDIA_BACKEND", "ffmpeg");
    return std::make_unique<QApplication>(count, arguments.data());
}

MainWindow::MainWindow(Preferences &preferences, bool isUsers)
    : m_preferences(preferences), m_isUsers(isUsers),
      m_outlineDock(addDock("outline", tr("Content and Files"), Qt::LeftDockWidgetArea)),
      m_problemsDock(addDock("problems", tr("Problems"), Qt::BottomDockWidgetArea)),
      m_balanceDock(addDock("balance", tr("Balance"), Qt::BottomDockWidgetArea)),
      m_previewDock(addDock("preview", tr("Preview"), Qt::RightDockWidgetArea)),
      m_stateDock(addDock("state", tr("State"), Qt::RightDockWidgetArea)),
      m_toolBar(addToolBar(tr("Tool bar")))
{
    applyAppearance(preferences.appearance());
    setWindowIcon(icon(":lorewright"));
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(true);
    m_toolBar->setObjectName("tools");
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({16, 16});
    addMenus();
    if (!restoreGeometry(preferences.layout("geometry")))
        resize(screen()->availableSize().boundedTo({1500, 900}));
    showWelcome();
}

MainWindow::~MainWindow() { m_editing.reset(); }

QDockWidget *MainWindow::addDock(const char *name, const QString &title, Qt::DockWidgetArea area)
{
    auto *dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetClosable);
    dock->setTitleBarWidget(new QWidget); // Each panel has a heading of its own.
    addDockWidget(area, dock);
    return dock;
}

void MainWindow::resetLayout()
{
    const bool isGame = m_editing->project->isGame();
    for (QDockWidget *dock : findChildren<QDockWidget *>())
        dock->setVisible(dock != m_balanceDock &&
                         (isGame || dockWidgetArea(dock) != Qt::RightDockWidgetArea));
    const int previewWidth = width() * 30 / 100;
    resizeDocks({m_outlineDock, m_previewDock},
                {std::clamp(width() * 17 / 100, 200, 300), previewWidth}, Qt::Horizontal);
    const int problemsHeight = std::clamp(height() * 18 / 100, 110, 200);
    const int previewHeight = previewWidth * 9 / 16 + 34;
    resizeDocks({m_problemsDock, m_previewDock, m_stateDock},
                {problemsHeight, previewHeight, height() - previewHeight - 70}, Qt::Vertical);
}

/// A preview with nothing in it gives its room to the first canvas that is shown.
void MainWindow::makeRoomForCanvas()
{
    const Page *page = m_editing->workspace.currentPage();
    if (!page || page->view() != View::Canvas || m_editing->player.playthrough() ||
        std::exchange(m_hasMadeRoom, true))
        return;
    for (QDockWidget *dock : {m_previewDock, m_stateDock}) {
        if (!dock->isHidden())
            m_steppedAside.emplace_back(dock)->hide();
    }
}

void MainWindow::bringBackPreview()
{
    std::ranges::for_each(std::exchange(m_steppedAside, {}), &QWidget::show);
}

Result<> MainWindow::open(const fs::path &path, const OpenRevisions &readAhead)
{
    std::error_code error;
    if (!fs::exists(path, error))
        return failure("There is nothing at {}.", path.string());
    const fs::path whole = fs::absolute(path).lexically_normal();
    const bool isFolder = fs::is_directory(path, error);
    const fs::path root =
        projectAround(path, allFamilies()).value_or(isFolder ? whole : whole.parent_path());
    if (!closeProject())
        return {};
    auto project = Project::open(root, allFamilies(), readAhead);
    if (!project)
        return std::unexpected(project.error());

    m_editing = std::make_unique<Editing>(std::move(*project));
    Editing &editing = *m_editing;
    setCentralWidget(&editing.workspace);
    m_outlineDock->setWidget(&editing.outlines);
    m_problemsDock->setWidget(&editing.problems);
    m_balanceDock->setWidget(&editing.balance);
    m_previewDock->setWidget(&editing.preview);
    m_stateDock->setWidget(&editing.state);
    m_toolBar->show();
    resetLayout();
    if (editing.project->isGame())
        restoreState(m_preferences.layout("panels"));
    m_balanceDock->hide();
    connect(&editing.workspace, &Workspace::playWanted, this,
            qOverload<const PlayOptions &>(&MainWindow::play));
    connect(&editing.preview, &PreviewPanel::playWanted, this, [this] { play(false); });

    connect(editing.project.get(), &Project::modifiedChanged, this, &MainWindow::refreshCommands);
    connect(editing.project.get(), &Project::analysisChanged, this, &MainWindow::refreshCommands);
    connect(&editing.workspace, &Workspace::currentPageChanged, this, &MainWindow::refreshCommands);
    connect(&editing.workspace, &Workspace::currentPageChanged, this,
            &MainWindow::makeRoomForCanvas);
    connect(&editing.player, &Player::startedOrStopped, this, &MainWindow::refreshCommands);
    m_preferences.noteOpened(editing.project->root());
    setWindowTitle(tr("%1[*] – Lorewright")
                       .arg(pathToQt(editing.project->root().filename()).replace("[*]", "[*][*]")));

    connect(&editing.changes, &Changes::changed, this, &MainWindow::refreshCommands);
    connect(&editing.journal, &Journal::failed, this,
            [this](const QString &reason) { statusBar()->showMessage(reason); });
    refreshCommands();
    editing.workspace.setView(m_preferences.view());
    if (m_isUsers) {
        editing.player.keepsakes().open(editing.project->root());
        QTimer::singleShot(0, &editing.workspace, [this, &editing] {
            offerRecovery(this, *editing.project, editing.journal);
        });
    }
    const std::vector<Address> tabs = m_preferences.tabs(editing.project->root());
    if (!tabs.empty() || !isFolder)
        editing.project->finishIndexing();
    for (const Address &tab : tabs) {
        if (tab.path.empty() || editing.project->analysis()->recordAround(tab.file, tab.path))
            editing.workspace.open(tab);
    }
    if (!isFolder && !editing.workspace.open({whole.lexically_relative(root).string(), {}}))
        return failure("{} is neither JSON nor YAML.", inQuotes(path.filename().string()));
    return {};
}

bool MainWindow::closeProject()
{
    if (!m_editing)
        return true;
    if (!m_editing->mayClose())
        return false;
    std::vector<Address> tabs = m_editing->workspace.addresses();
    if (const Page *current = m_editing->workspace.currentPage())
        tabs.push_back(current->address());
    m_preferences.setTabs(m_editing->project->root(), tabs);
    bringBackPreview();
    m_hasMadeRoom = false;
    m_preferences.setView(m_editing->workspace.view());
    if (m_editing->project->isGame())
        m_preferences.setLayout("panels", saveState());
    m_editing.reset();
    showWelcome();
    return true;
}

void MainWindow::showWelcome()
{
    for (QDockWidget *dock : findChildren<QDockWidget *>())
        dock->hide();
    m_toolBar->hide();
    setWindowModified(false);
    setWindowTitle(tr("Lorewright"));
    setCentralWidget(makeWelcomePage(
        m_preferences.recentFolders(),
        {[this] { chooseFolder(); }, [this] { makeProject(); }, [this] { copyExample(); },
         [this](const QString &folder) { reportFailure(this, open(folder.toStdString())); }}));
    refreshCommands();
}

void MainWindow::chooseFolder()
{
    if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Open a game's folder"));
        !folder.isEmpty())
        reportFailure(this, open(folder.toStdString()));
}

void MainWindow::makeProject()
{
    if (const auto folder = askForNewProject(this))
        reportFailure(this, open(*folder));
}

void MainWindow::copyExample()
{
    const fs::path copy =
        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString() +
        "/lorewright/lamplight";
    // An earlier copy may hold the user's edits, and is opened as it is.
    if (fs::exists(copy) || reportFailure(this, copyTemplate("lamplight", copy)))
        reportFailure(this, open(copy));
}

void MainWindow::play(bool fromHere)
{
    m_editing->finishTyping();
    m_editing->project->finishChecking();
    const Record *record = fromHere ? m_editing->currentRecord() : nullptr;
    play(record ? PlayOptions{.fromKind = record->kind(),
                              .fromId = record->id,
                              .fromPath = m_editing->workspace.currentPage()->selectedPart()}
                : PlayOptions());
}

void MainWindow::play(const PlayOptions &options)
{
    bringBackPreview();
    m_previewDock->show();
    m_editing->preview.play(options);
    const GameScreen *screen = m_editing->preview.gameScreen();
    const QSize wanted = screen ? screen->wantedSize() : QSize();
    if (wanted.height() <= m_previewDock->height() || screen->window() != this)
        return;
    if (const Page *page = m_editing->workspace.currentPage();
        page && page->view() == View::Canvas && !screen->isWorkbench())
        return;
    const int across = std::clamp(wanted.width(), m_previewDock->width(),
                                  std::max(width() * 2 / 5, m_previewDock->width()));
    // A workbench uses all the height that it gets, and a picture of a game keeps its shape.
    const int down =
        screen->isWorkbench() ? height() * 3 / 4 : across * wanted.height() / wanted.width() + 34;
    resizeDocks({m_previewDock}, {across}, Qt::Horizontal);
    resizeDocks({m_previewDock, m_stateDock}, {down, std::max(height() - down - 70, height() / 8)},
                Qt::Vertical);
}

void MainWindow::refreshCommands()
{
    for (const auto &[action, isPossible] : m_commands)
        action->setEnabled(m_editing && (!isPossible || isPossible(*m_editing)));
    m_balanceAction->setVisible(m_editing && m_editing->hasBalance());
    if (m_editing)
        setWindowModified(!m_editing->project->modifiedFiles().empty());
}

QImage MainWindow::picture()
{
    QImage image = grab().toImage();
    if (const GameScreen *game = m_editing ? m_editing->preview.gameScreen() : nullptr;
        game && game->isVisible() && game->window() == this)
        QPainter(&image).drawImage(QRect(game->mapTo(this, QPoint()), game->size()),
                                   game->picture());
    return image;
}

bool MainWindow::event(QEvent *event)
{
    if (event->type() == QEvent::WindowActivate && m_editing)
        m_editing->watcher.look();
    return QMainWindow::event(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (m_editing && m_editing->workspace.currentPage() && draggedPicture(*event->mimeData())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent *event)
{
    m_editing->workspace.currentPage()->takePicture(*draggedPicture(*event->mimeData()));
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_preferences.setLayout("geometry", saveGeometry());
    event->setAccepted(closeProject());
}

} // namespace lw::app
