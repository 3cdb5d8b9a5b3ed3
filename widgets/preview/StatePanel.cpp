#include "widgets/preview/StatePanel.h"

#include "widgets/common/Notice.h"
#include "widgets/common/Parts.h"
#include "widgets/common/SearchPopup.h"

#include <QTreeWidget>

namespace lw {
namespace {

void addHint(QTreeWidget &tree, const QString &text)
{
    auto *item = new QTreeWidgetItem(&tree, {text});
    item->setFlags(Qt::NoItemFlags);
    item->setFirstColumnSpanned(true);
}

bool isSwitch(const StateEntry &entry)
{
    return !entry.key.empty() && isOneOf(entry.value, {"true", "false"});
}

QTreeWidgetItem *addEntry(QTreeWidgetItem &parent, const StateEntry &entry)
{
    auto *item =
        new QTreeWidgetItem(&parent, {toQt(entry.name), isSwitch(entry) ? "" : toQt(entry.value)});
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    item->setData(0, Qt::UserRole, toQt(entry.key));
    if (isSwitch(entry)) {
        item->setCheckState(0, entry.value == "true" ? Qt::Checked : Qt::Unchecked);
    } else if (!entry.key.empty()) {
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setForeground(1, theme().accent);
        item->setToolTip(1, StatePanel::tr("Click to change"));
    }
    return item;
}

/// A number or a switch where the text spells one.
Value typed(const std::string &text)
{
    const Value value = Value::fromJson(text).value_or(Value());
    return value.kind() == Kind::Number || value.kind() == Kind::Bool ? value : Value(text);
}

} // namespace

StatePanel::StatePanel(Player &player)
    : m_player(player), m_state(new QTreeWidget), m_log(new QTreeWidget),
      m_add(iconButton("list-add", tr("Add to the state"))), m_refusal(new Notice)
{
    m_state->setColumnCount(2);
    for (const auto &[tree, name] : {std::pair(m_state, tr("State")), {m_log, tr("Log")}}) {
        preparePanelView(*tree, name);
        tree->setRootIsDecorated(false);
        tree->setProperty("look", "inset");
    }
    auto *page = new QWidget;
    QBoxLayout *layout = column(page);
    layout->addWidget(m_state, 1);
    layout->addWidget(m_refusal);
    addTab(page, tr("State"));
    addTab(m_log, tr("Log"));
    setCornerWidget(m_add);
    m_state->setEditTriggers(QAbstractItemView::NoEditTriggers);
    connect(m_add, &QToolButton::clicked, this, &StatePanel::offerAdditions);
    connect(m_state, &QTreeWidget::itemChanged, this, &StatePanel::takeChange);
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(m_state, signal, this, [this](QTreeWidgetItem *item) {
            if (item->flags().testFlag(Qt::ItemIsEditable))
                m_state->editItem(item, 1);
            else if (item->childCount() > 0 && item->parent())
                item->setExpanded(!item->isExpanded());
        });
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
    const QSignalBlocker quiet(m_state);
    m_state->clear();
    m_log->clear();
    m_shown.clear();
    m_refusal->say({});
    m_add->hide();
    if (!m_player.playthrough()) {
        addHint(*m_state, tr("Play to see the state of the game."));
        addHint(*m_log, tr("Play to see all that happens."));
    }
}

void StatePanel::showState()
{
    // A game that runs by itself must not take away the value that is being typed.
    if (const auto *editor = m_state->findChild<QLineEdit *>(); editor && editor->isVisible())
        return;
    const std::vector<StateEntry> before =
        std::exchange(m_shown, m_player.playthrough()->simulation().state());
    if (!before.empty() && before == m_shown)
        return;
    const int scrolled = m_state->verticalScrollBar()->value();
    const QSignalBlocker quiet(m_state);
    QStringList opened;
    for (QTreeWidgetItemIterator item(m_state, QTreeWidgetItemIterator::HasChildren); *item;
         ++item) {
        if ((*item)->isExpanded())
            opened << (*item)->text(0);
    }
    m_state->clear();
    QTreeWidgetItem *group = nullptr;
    QTreeWidgetItem *owner = nullptr;
    for (const StateEntry &entry : m_shown) {
        if (!group || group->text(0) != toQt(entry.group)) {
            group = new QTreeWidgetItem(m_state, {toQt(entry.group)});
            group->setFont(0, emphasised(font()));
            group->setExpanded(true);
        }
        QTreeWidgetItem *item = addEntry(entry.isDetail ? *owner : *group, entry);
        owner = entry.isDetail ? owner : item;
        owner->setExpanded(opened.contains(owner->text(0)));
        if (!before.empty() && !contains(before, entry))
            item->setFont(1, emphasised(font()));
    }
    m_add->setVisible(
        std::ranges::any_of(m_shown, [](const StateEntry &entry) { return !entry.key.empty(); }));
    m_state->doItemsLayout();
    m_state->verticalScrollBar()->setValue(scrolled);
}

void StatePanel::offerAdditions()
{
    Choices choices;
    for (const StateEntry &entry : m_player.playthrough()->simulation().additions())
        choices.push_back({toQt(entry.name), toQt(entry.group),
                           [this, entry] { set(entry.key, typed(entry.value)); }});
    SearchPopup::open(*m_add, std::move(choices));
}

void StatePanel::takeChange(const QTreeWidgetItem *item)
{
    const Value value = item->flags().testFlag(Qt::ItemIsEditable)
                            ? typed(item->text(1).trimmed().toStdString())
                            : Value(item->checkState(0) == Qt::Checked);
    // Showing the new state deletes the item.
    QTimer::singleShot(0, this, [this, value, key = item->data(0, Qt::UserRole).toString()] {
        set(key.toStdString(), value);
    });
}

void StatePanel::set(const std::string &key, const Value &value)
{
    m_shown.clear();
    const Result<> done = m_player.act("set", Value::map({{key, value}}));
    m_refusal->say(done ? QString() : toQt(done.error()), {}, {}, [] {});
    if (!done && m_player.playthrough())
        showState();
}

void StatePanel::log(const Events &events)
{
    constexpr int mostLines = 10'000;
    const int before = m_log->topLevelItemCount();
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
    if (m_log->topLevelItemCount() == before)
        return;
    if (m_log->topLevelItemCount() > mostLines)
        m_log->model()->removeRows(0, m_log->topLevelItemCount() - mostLines / 2);
    m_log->scrollToBottom();
}

} // namespace lw
