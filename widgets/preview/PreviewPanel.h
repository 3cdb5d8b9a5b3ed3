#pragma once

#include "project/RecordEdits.h"
#include "widgets/preview/Player.h"

#include <QWidget>

class QStackedLayout;
class QToolButton;

namespace lw {

class GameScreen;
class Notice;

/// The running game's screen, and what a tester should know about it.
class PreviewPanel final : public QWidget {
    Q_OBJECT

public:
    PreviewPanel(Project &project, Player &player);

    /// Starts the game, or says why it cannot start.
    void play(const PlayOptions &options);

    /// Null until the first game starts.
    GameScreen *gameScreen() const { return m_screen; }

    QSize sizeHint() const override { return {400, 290}; }

Q_SIGNALS:
    void playWanted();
    void placeWanted(const lw::Address &address);

private:
    void report(const Result<> &started);
    void showScreen();
    void show(const Events &events);
    void showNotice();

    Player &m_player;
    Notice *m_notice;
    QStackedLayout *m_pages;
    QWidget *m_controls;
    GameScreen *m_screen = nullptr;
    std::string m_family;           ///< Whose screen that is.
    std::optional<Event> m_problem; ///< The first since the player last acted.
};

} // namespace lw
