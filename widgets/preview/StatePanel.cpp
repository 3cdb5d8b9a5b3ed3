#include "widgets/preview/StatePanel.h"

#include "widgets/common/Parts.h"

#include <QTreeWidget>

namespace lw {
namespace {

void addHint(QTreeWidget &tree, const QString &text)
{
    auto *item = new QTreeWidgetItem(&tree, {text});
    item->setFlags(Qt::NoItemFlags);
    item->setFirstColumnSpanned(true);
}

} // namespace

StatePanel::StatePanel(Player &player)
    : m_player(player), m_state(new QTreeWidget), m_log(new QTreeWidget)
{
    m_state->setColumnCount(2);
    for (const auto &[tree, name] : {std::pair(m_state, tr("State")), {m_log, tr("Log")}}) {
        preparePanelView(*tree, name);
        tree->setRootIsDecorated(false);
        tree->setProperty("look", "inset");
        addTab(tree, name);
    }
    m_state->setSelectionMode(QAbstractItemView::NoSelection);
    connect(&player, &Player::startedOrStopped, this, &StatePanel::clear);
    connect(&player, &Player::happened, this, &StatePanel::showState);
    connect(&player, &Player::happened, this, &StatePanel::log);
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(m_log, signal, this, [this](const QTreeWidgetItem *item) {
            if (const auto address = item->data(0, Qt::UserRole).value<Address>();
                !address.file.empty())
                Q_EMIT placeWanted(address);
        });
    }
    clear();
}

void StatePanel::clear()
{
    m_state->clear();
    m_log->clear();
    m_shown.clear();
    if (!m_player.playthrough()) {
        addHint(*m_state, tr("Play to see the state of the game."));
        addHint(*m_log, tr("Play to see all that happens."));
    }
}

void StatePanel::showState()
{
    const std::vector<StateEntry> before =
        std::exchange(m_shown, m_player.playthrough()->simulation().state());
    if (!before.empty() && before == m_shown)
        return;
    const int scrolled = m_state->verticalScrollBar()->value();
    m_state->clear();
    QTreeWidgetItem *group = nullptr;
    for (const StateEntry &entry : m_shown) {
        if (!group || group->text(0) != toQt(entry.group)) {
            group = new QTreeWidgetItem(m_state, {toQt(entry.group)});
            group->setFont(0, emphasised(font()));
            group->setExpanded(true);
        }
        auto *item = new QTreeWidgetItem(group, {toQt(entry.name), toQt(entry.value) + "  "});
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        if (!before.empty() && !contains(before, entry))
            item->setFont(1, emphasised(font()));
    }
    m_state->doItemsLayout();
    m_state->verticalScrollBar()->setValue(scrolled);
}

void StatePanel::log(const Events &events)
{
    for (const Event &event : events) {
        const QString line = toQt(m_player.playthrough()->describe(event));
        if (line.isEmpty())
            continue;
        auto *item = new QTreeWidgetItem(m_log, {line.simplified()});
        item->setToolTip(0, asToolTip(line));
        if (event.kind == "problem")
            item->setIcon(0, icon(Severity::Error));
        if (event.origin)
            item->setData(0, Qt::UserRole,
                          QVariant::fromValue(Address{event.origin->file, event.origin->path}));
    }
    m_log->scrollToBottom();
}

} // namespace lw
