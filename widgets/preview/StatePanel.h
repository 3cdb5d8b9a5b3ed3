#pragma once

#include "project/RecordEdits.h"
#include "widgets/preview/Player.h"

#include <QTabWidget>

class QTreeWidget;

namespace lw {

/// The state of the running game, and a log of what has happened in it.
class StatePanel final : public QTabWidget {
    Q_OBJECT

public:
    explicit StatePanel(Player &player);

Q_SIGNALS:
    void placeWanted(const lw::Address &address);

private:
    void clear();
    void showState();
    void log(const Events &events);

    Player &m_player;
    QTreeWidget *m_state;
    QTreeWidget *m_log;
    std::vector<StateEntry> m_shown;
};

} // namespace lw
