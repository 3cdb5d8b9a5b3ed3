#pragma once

#include "app/window/Editing.h"
#include "app/window/Preferences.h"

#include <QApplication>
#include <QMainWindow>

namespace lw::app {

/// The application object. It takes no arguments, since they are the command line's.
std::unique_ptr<QApplication> makeApplication();

/// The editor's window: it places the widgets of the open project, and holds the menus.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    /// Unless it `isUsers`, it offers no recovery, and neither reads nor writes their saves.
    explicit MainWindow(Preferences &preferences, bool isUsers = true);
    ~MainWindow() override;

    /// Opens a folder, or the project around a file and then that file.
    Result<> open(const fs::path &path, const OpenRevisions &readAhead = {});

    /// Null on the welcome page.
    Editing *editing() const { return m_editing.get(); }

    void play(bool fromHere);
    void play(const PlayOptions &options);

    /// Like grab(), with the game's screen.
    QImage picture();

protected:
    bool event(QEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    using Test = std::function<bool(Editing &)>;

    // In Menus.cpp.
    void addMenus();
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addGoMenu();
    void addPlayMenu();
    QAction *addCommand(QMenu &menu, std::string_view iconName, const QString &text,
                        const QKeySequence &keys, const std::function<void(Editing &)> &run,
                        const Test &isPossible = {});

    QDockWidget *addDock(const char *name, const QString &title, Qt::DockWidgetArea area);
    void resetLayout();
    void makeRoomForCanvas();
    void bringBackPreview();
    bool closeProject();
    void showWelcome();
    void chooseFolder();
    void makeProject();
    void copyExample();
    void refreshCommands();

    Preferences &m_preferences;
    bool m_isUsers;
    std::vector<QDockWidget *> m_steppedAside; ///< For the canvas, until the game is played.
    bool m_hasMadeRoom = false;
    std::unique_ptr<Editing> m_editing;
    QDockWidget *m_outlineDock;
    QDockWidget *m_problemsDock;
    QDockWidget *m_balanceDock;
    QDockWidget *m_previewDock;
    QDockWidget *m_stateDock;
    QToolBar *m_toolBar;
    QAction *m_balanceAction = nullptr;
    QWidget *m_search = nullptr; ///< The tool bar's button that finds a record.
    std::vector<std::pair<QAction *, Test>> m_commands;
};

} // namespace lw::app
