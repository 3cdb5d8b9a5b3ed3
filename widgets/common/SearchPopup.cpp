#include "widgets/common/SearchPopup.h"

#include "widgets/common/Parts.h"

#include <QAbstractTableModel>
#include <QApplication>
#include <QKeyEvent>
#include <QScreen>

namespace lw {
namespace {

/// How well a choice matches: 0 is best, and nothing is no match.
std::optional<int> rankOf(const Choice &choice, const QString &text)
{
    if (choice.title.startsWith(text, Qt::CaseInsensitive))
        return choice.title.size() == text.size() ? 0 : 1;
    if (choice.title.contains(text, Qt::CaseInsensitive))
        return 2;
    return choice.detail.contains(text, Qt::CaseInsensitive) ? std::optional(3) : std::nullopt;
}

} // namespace

class SearchPopup::Model final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void show(Choices choices)
    {
        beginResetModel();
        m_shown = std::move(choices);
        endResetModel();
    }

    const Choice &at(const QModelIndex &index) const
    {
        return m_shown[static_cast<std::size_t>(index.row())];
    }
    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
    }
    int columnCount(const QModelIndex &) const override { return 2; }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const Choice &choice = at(index);
        const bool isTitle = index.column() == 0;
        if (role == Qt::DisplayRole)
            return isTitle
                       ? choice.title
                       : QFontMetrics(QApplication::font())
                             .elidedText(choice.detail, Qt::ElideRight, choice.take ? 170 : 230);
        if (role == Qt::ToolTipRole)
            return asToolTip(choice.help);
        if (role == Qt::DecorationRole && isTitle && !choice.icon.isNull())
            return choice.icon;
        return role == Qt::ForegroundRole && (!isTitle || !choice.take) ? theme().muted
                                                                        : QVariant();
    }

private:
    Choices m_shown;
};

void SearchPopup::open(QWidget &anchor, Choices choices, MoreChoices more, int iconSide)
{
    const int rows = std::clamp(static_cast<int>(choices.size()) + (more ? 1 : 0), 2, 12);
    auto *popup = new SearchPopup(anchor, std::move(choices), std::move(more));
    popup->m_list->setIconSize({iconSide, iconSide});
    popup->ensurePolished();
    popup->search({});
    const int rowHeight = std::max(iconSide, anchor.fontMetrics().height()) + 7;
    const QSize size(std::clamp(anchor.width(), 380, 560), std::min(rows * rowHeight, 340) + 52);
    popup->setGeometry(placeUnder(anchor, size));
    popup->show();
    popup->m_search->setFocus();
}

QRect SearchPopup::placeUnder(const QWidget &anchor, QSize size)
{
    const QRect screen = anchor.screen()->availableGeometry();
    QPoint corner = anchor.mapToGlobal(QPoint(0, anchor.height() + 2));
    if (corner.y() + size.height() > screen.bottom())
        corner.ry() = std::max(screen.top(), corner.y() - size.height() - anchor.height() - 4);
    corner.rx() = std::min(corner.x(), screen.right() - size.width());
    return {corner, size};
}

SearchPopup::SearchPopup(QWidget &anchor, Choices choices, MoreChoices more)
    : QFrame(&anchor, Qt::Popup), m_choices(std::move(choices)), m_more(std::move(more)),
      m_model(new Model(this)), m_search(filterField(tr("Search"))), m_list(new QTreeView)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setProperty("look", "popup");
    setFont(QApplication::font());
    m_list->setModel(m_model);
    preparePanelView(*m_list, tr("Choices"));
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setMouseTracking(true);
    QBoxLayout *layout = column(this, {6, 6, 6, 6}, 6);
    layout->addWidget(m_search);
    layout->addWidget(m_list);

    m_search->installEventFilter(this);
    connect(m_search, &QLineEdit::textChanged, this, &SearchPopup::search);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { take(m_list->currentIndex()); });
    connect(m_list, &QTreeView::clicked, this, &SearchPopup::take);
    connect(m_list, &QTreeView::entered, m_list, &QTreeView::setCurrentIndex);
}

void SearchPopup::search(const QString &text)
{
    std::array<Choices, 4> ranks;
    for (const Choice &choice : m_choices) {
        if (const auto rank = rankOf(choice, text.trimmed()))
            ranks.at(static_cast<std::size_t>(*rank)).push_back(choice);
    }
    Choices shown;
    for (Choices &rank : ranks)
        std::ranges::move(rank, std::back_inserter(shown));
    if (m_more)
        std::ranges::move(m_more(text.trimmed()), std::back_inserter(shown));
    if (shown.empty())
        shown.push_back(
            {text.isEmpty() ? tr("There is nothing to choose from") : tr("Nothing matches"),
             {},
             nullptr});
    m_model->show(std::move(shown));
    m_list->setCurrentIndex(m_model->index(0, 0));
}

void SearchPopup::take(const QModelIndex &index)
{
    if (const auto action = index.isValid() ? m_model->at(index).take : nullptr) {
        close();
        action();
    }
}

bool SearchPopup::eventFilter(QObject *, QEvent *event)
{
    constexpr std::array moves{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (event->type() != QEvent::KeyPress ||
        !contains(moves, static_cast<QKeyEvent *>(event)->key()))
        return false;
    QApplication::sendEvent(m_list, event);
    return true;
}

} // namespace lw
