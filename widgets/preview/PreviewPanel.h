#pragma once

#include "widgets/common/FamilyViews.h"
#include "widgets/preview/Player.h"

#include <QWidget>

class QStackedLayout;

namespace lw {

class GameScreen;
class Notice;
class PopOut;

/// The running game's screen, and what a tester should know about it. Its actions() are those of
/// its bar.
class PreviewPanel final : public QWidget {
    Q_OBJECT

public:
    PreviewPanel(Project &project, Player &player, FamilyViewList views);

    /// Starts the game, with what the user has chosen to start with. With no record to start from,
    /// that is at its title.
    Result<> start(PlayOptions options);

    /// The same, and says why if it cannot start.
    void play(const PlayOptions &options) { report(start(options)); }

    /// Has every screen come at once, and in silence.
    void showStills();

    /// Null until the first game starts.
    GameScreen *gameScreen() const { return m_screen; }

    QSize sizeHint() const override { return {400, 290}; }

Q_SIGNALS:
    void playWanted();
    void placeWanted(const lw::Address &address);

private:
    QWidget *makeBar();
    QWidget *makeIdlePage();
    QAction *makeSpeedAction();
    const FamilyViews &views() const { return viewsOf(m_views, m_project.analysis()->game()); }
    PlayOptions chosenStart() const;
    void chooseStart();
    void report(const Result<> &started);
    void makeScreen();
    void showScreen();
    void applySettings();
    void show(const Events &events);
    void showNotice();
    void editWhatIsSaid();
    void offerToEdit(const QStringList &subjects, QPoint where);

    Project &m_project;
    Player &m_player;
    FamilyViewList m_views;
    Notice *m_notice;
    QStackedLayout *m_pages;
    PopOut *m_popOut;
    QWidget *m_bar = nullptr;
    bool m_isFullScreen = false;
    QList<QAction *> m_whilePlaying;
    QAction *m_speed = nullptr;
    QAction *m_overlay = nullptr;
    QAction *m_mute = nullptr;
    QAction *m_start = nullptr;
    double m_pace = 1; ///< How long things take on screen, as a factor. 0 is no time.
    GameScreen *m_screen = nullptr;
    std::string m_family;           ///< Whose screen that is.
    std::optional<Event> m_problem; ///< The latest, until it is dismissed.
};

} // namespace lw
