#include "widgets/common/BriefingView.h"

#include "widgets/common/Dialogs.h"
#include "widgets/common/Parts.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace lw {
namespace {

constexpr int barRole = Qt::UserRole;

/// Paints a remark's bar before its text.
class BarDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        QStyleOptionViewItem rest = option;
        if (const QVariant bar = index.data(barRole); bar.isValid()) {
            const QRectF track(option.rect.left() + 4, option.rect.center().y() - 4,
                               std::min(option.rect.width() * 0.4, 260.0), 9);
            const QPointF span = bar.toPointF() * track.width();
            painter->fillRect(track, theme().line);
            painter->fillRect(QRectF(track.left() + span.x(), track.top(),
                                     span.y() > span.x() ? std::max(span.y() - span.x(), 1.5) : 0,
                                     track.height()),
                              theme().accent);
            rest.rect.setLeft(static_cast<int>(track.right()) + 6);
        }
        QStyledItemDelegate::paint(painter, rest, index);
    }
};

} // namespace

class BriefingView::Model final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void show(std::vector<Remark> remarks)
    {
        const bool keepsShape = remarks.size() == m_remarks.size();
        keepsShape ? void() : beginResetModel();
        m_remarks = std::move(remarks);
        keepsShape ? Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, 1)) : endResetModel();
    }

    const Remark &at(const QModelIndex &index) const
    {
        return m_remarks[static_cast<std::size_t>(index.row())];
    }
    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_remarks.size());
    }
    int columnCount(const QModelIndex &) const override { return 2; }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const Remark &remark = at(index);
        const bool isLabel = index.column() == 0;
        switch (role) {
        case Qt::DisplayRole:
            return isLabel ? QString(3 * remark.depth, QChar(0x2002)) + remark.label.simplified()
                           : remark.text;
        case Qt::ToolTipRole:
            return asToolTip(isLabel ? remark.label : remark.text);
        case Qt::FontRole:
            return remark.isHeading && isLabel ? emphasised(QApplication::font()) : QVariant();
        case Qt::ForegroundRole:
            return !isLabel || remark.isHeading ? theme().text
                   : remark.link                ? theme().accent
                                                : theme().muted;
        case barRole:
            return !isLabel && remark.bar ? QPointF(remark.bar->first, remark.bar->second)
                                          : QVariant();
        default:
            return {};
        }
    }

private:
    std::vector<Remark> m_remarks;
};

BriefingView::BriefingView(Project &project, const QString &name, std::optional<int> mostLines)
    : m_project(project), m_mostLines(mostLines), m_model(new Model(this)), m_emblem(plainLabel()),
      m_headline(plainLabel()), m_list(new QTreeView), m_buttons(row(nullptr, {}, 8))
{
    m_headline->setWordWrap(true);
    m_headline->setAccessibleName(tr("%1 in words").arg(name));
    m_headline->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_list->setModel(m_model);
    m_list->setItemDelegate(new BarDelegate(this));
    preparePanelView(*m_list, name);
    m_list->setRootIsDecorated(false);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_list->header()->setMaximumSectionSize(260);
    m_list->header()->setStretchLastSection(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_buttons->addStretch();
    QBoxLayout *layout = column(this, {14, 8, 8, 6}, 4);
    m_headline->setIndent(4);
    m_emblem->setAccessibleName(tr("Glyph"));
    m_emblem->setAlignment(Qt::AlignCenter);
    m_emblem->setFixedSize(36, 36);
    m_emblem->hide();
    QBoxLayout *top = row(nullptr, {}, 6);
    top->addWidget(m_emblem, 0, Qt::AlignTop);
    top->addWidget(m_headline, 1);
    layout->addLayout(top);
    layout->addWidget(m_list, 1);
    layout->addLayout(m_buttons);
    if (mostLines) {
        setProperty("look", "briefing");
        hide();
    }
    const auto follow = [this](const QModelIndex &index) {
        if (const auto link = m_model->at(index).link)
            Q_EMIT openWanted(*link);
    };
    connect(m_list, &QTreeView::clicked, this, follow);
    connect(m_list, &QTreeView::activated, this, follow);
    connect(&project, &Project::analysisChanged, this, &BriefingView::refresh);
}

void BriefingView::setSource(Source source)
{
    m_source = std::move(source);
    refresh();
}

void BriefingView::refresh()
{
    const bool isWanted = m_mostLines ? parentWidget() && parentWidget()->isVisible() : isVisible();
    if (!m_source)
        display({});
    else if (isWanted && m_project.analysis()->isChecked)
        m_working.start(
            [source = m_source, analysis = m_project.analysis()] { return source(*analysis); },
            std::bind_front(&BriefingView::display, this));
}

void BriefingView::display(Briefing briefing)
{
    const auto lines = static_cast<int>(briefing.remarks.size());
    m_emblem->setVisible(briefing.emblem.has_value());
    if (const auto &emblem = briefing.emblem) {
        m_emblem->setText(emblem->symbol);
        m_emblem->setStyleSheet(
            QString("color: %1; background: %2; border-radius: 6px; font: bold 22px;")
                .arg(emblem->ink.name(), emblem->ground.name()));
    }
    m_headline->setText(briefing.headline);
    m_headline->setVisible(!briefing.headline.isEmpty());
    delete std::exchange(m_figure, briefing.makeFigure ? briefing.makeFigure() : nullptr);
    if (m_figure) {
        static_cast<QBoxLayout *>(layout())->insertWidget(1, m_figure);
        m_figure->show();
    }
    m_model->show(std::move(briefing.remarks));
    showProposals(briefing.proposals);
    if (m_mostLines) {
        m_list->setVisible(lines > 0);
        m_list->setFixedHeight(
            std::min(lines, *m_mostLines) * std::max(m_list->sizeHintForRow(0), 0) + 2);
        setVisible(lines > 0 || !briefing.headline.isEmpty());
    }
}

void BriefingView::showProposals(const std::vector<Proposal> &proposals)
{
    if (std::ranges::equal(std::exchange(m_proposals, proposals), proposals, {}, &Proposal::title,
                           &Proposal::title))
        return;
    qDeleteAll(findChildren<QToolButton *>(Qt::FindDirectChildrenOnly));
    for (std::size_t i = 0; i < proposals.size(); ++i) {
        QToolButton *button = linkButton(proposals[i].title);
        m_buttons->insertWidget(static_cast<int>(i), button);
        connect(
            button, &QToolButton::clicked, this,
            [this, i] {
                if (const Proposal proposal = m_proposals.at(i); proposal.change)
                    reportFailure(this, proposal.change(m_project));
                else
                    Q_EMIT playWanted(proposal.play);
            },
            Qt::QueuedConnection);
    }
}

} // namespace lw
