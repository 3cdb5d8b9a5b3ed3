#pragma once

#include "project/RecordEdits.h"
#include "widgets/preview/Player.h"

#include <QTabWidget>

class QToolButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace lw {

class Notice;

/// The state of the running game, which can be changed here, and a log of what has happened in it.
class StatePanel final : public QTabWidget {
    Q_OBJECT

public:
    explicit StatePanel(Player &player);

Q_SIGNALS:
    void placeWanted(const lw::Address &address);

private:
    void clear();
    void showState();
    void offerAdditions();
    void takeChange(const QTreeWidgetItem *item);
    void set(const std::string &key, const Value &value);
    void log(const Events &events);

    Player &m_player;
    QTreeWidget *m_state;
    QTreeWidget *m_log;
    QToolButton *m_add;
    Notice *m_refusal;
    std::vector<StateEntry> m_shown;
};

} // namespace lw
