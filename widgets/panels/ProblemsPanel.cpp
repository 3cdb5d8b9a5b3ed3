#include "widgets/panels/ProblemsPanel.h"

#include "widgets/common/Dialogs.h"
#include "widgets/common/Parts.h"
#include "widgets/panels/Badge.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QScrollBar>

namespace lw {
namespace {

enum Column : std::uint8_t { MessageColumn, FixColumn, PlaceColumn, ColumnCount };

std::size_t categoryOf(const Diagnostic *diagnostic)
{
    return std::to_underlying(urgencyOf(*diagnostic));
}

} // namespace

class ProblemsPanel::Model final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void show(SharedAnalysis analysis, std::vector<const Diagnostic *> shown)
    {
        beginResetModel();
        m_analysis = std::move(analysis);
        m_shown = std::move(shown);
        endResetModel();
    }

    const Diagnostic &at(const QModelIndex &index) const
    {
        return *m_shown[static_cast<std::size_t>(index.row())];
    }
    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
    }
    int columnCount(const QModelIndex &) const override { return ColumnCount; }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const Diagnostic &diagnostic = at(index);
        if (role == Qt::ToolTipRole)
            return asToolTip(toQt(toText(diagnostic)));
        if (role == Qt::DecorationRole && index.column() == MessageColumn)
            return icon(diagnostic.severity);
        if (role == Qt::ForegroundRole && index.column() != MessageColumn)
            return index.column() == FixColumn ? theme().accent : theme().muted;
        if (role != Qt::DisplayRole)
            return {};
        if (index.column() == MessageColumn)
            return toQt(diagnostic.message);
        const auto fitted = [](std::string_view text) {
            return QFontMetrics(QApplication::font())
                       .elidedText(toQt(text).simplified(), Qt::ElideRight, 190) +
                   "  ";
        };
        if (index.column() == FixColumn)
            return diagnostic.fixes.empty() ? QString() : fitted(diagnostic.fixes.front().title);
        const Record *record = m_analysis->recordAround(diagnostic.file, diagnostic.path);
        const QString place = tr("%1:%2").arg(pathToQt(fs::path(diagnostic.file).filename()),
                                              QString::number(diagnostic.line));
        return record && !record->notes().isAnonymous ? fitted(record->label()) + "·  " + place
                                                      : place;
    }

private:
    SharedAnalysis m_analysis;
    std::vector<const Diagnostic *> m_shown;
};

ProblemsPanel::ProblemsPanel(Project &project)
    : m_project(project), m_model(new Model(this)), m_list(new QTreeView),
      m_filter(filterField(tr("Filter"))), m_empty(plainLabel({}, "muted"))
{
    m_list->setModel(m_model);
    preparePanelView(*m_list, tr("Problems"));
    m_list->setRootIsDecorated(false);
    m_list->setProperty("look", "inset");
    m_filter->setAccessibleName(tr("Filter problems"));
    m_filter->setMaximumWidth(220);
    m_empty->setAlignment(Qt::AlignCenter);
    QLabel *heading = plainLabel(tr("Problems"));
    heading->setFont(emphasised(font()));
    QBoxLayout *bar = row(nullptr, {12, 4, 8, 3}, 4);
    bar->addWidget(heading);
    bar->addSpacing(10);
    for (QToolButton *&toggle : m_toggles) {
        toggle = new QToolButton;
        toggle->setCheckable(true);
        toggle->setChecked(true);
        toggle->setToolTip(tr("Show or hide these"));
        bar->addWidget(toggle);
        connect(toggle, &QToolButton::toggled, this, &ProblemsPanel::refresh);
    }
    bar->addStretch();
    bar->addWidget(m_filter);
    QBoxLayout *layout = column(this);
    layout->addLayout(bar);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_empty, 1);
    setFocusProxy(m_list);

    connect(&project, &Project::analysisChanged, this, &ProblemsPanel::refresh);
    connect(m_filter, &QLineEdit::textChanged, this, &ProblemsPanel::refresh);
    connect(m_list, &QTreeView::clicked, this, &ProblemsPanel::activate);
    m_list->addAction(tr("Go to the problem"), Qt::Key_Return, this, [this] { goToNext(0); })
        ->setShortcutContext(Qt::WidgetShortcut);
    m_list
        ->addAction(tr("Apply the fix"), Qt::CTRL | Qt::Key_Period, this,
                    [this] { activate(m_list->currentIndex().siblingAtColumn(FixColumn)); })
        ->setShortcutContext(Qt::WidgetShortcut);
    refresh();
}

void ProblemsPanel::refresh()
{
    const SharedAnalysis analysis = m_project.analysis();
    const QString wanted = m_filter->text().trimmed();
    std::array<int, 4> counts{};
    std::vector<const Diagnostic *> shown;
    for (const Diagnostic &diagnostic : analysis->diagnostics) {
        ++counts.at(categoryOf(&diagnostic));
        if (m_toggles.at(categoryOf(&diagnostic))->isChecked() &&
            (wanted.isEmpty() || toQt(toText(diagnostic)).contains(wanted, Qt::CaseInsensitive)))
            shown.push_back(&diagnostic);
    }
    std::ranges::stable_sort(shown, {}, categoryOf);
    const std::array names{tr("Errors %1"), tr("Warnings %1"), tr("Missing files %1"),
                           tr("Notes %1")};
    for (std::size_t i = 0; i < names.size(); ++i) {
        m_toggles.at(i)->setText(names.at(i).arg(counts.at(i)));
        m_toggles.at(i)->setVisible(counts.at(i) > 0);
    }
    m_empty->setText(!analysis->isChecked ? tr("Checking…")
                     : analysis->diagnostics.empty()
                         ? tr("No problems. Mistakes show here as you type.")
                         : tr("Every problem is hidden by the filters above."));
    m_empty->setVisible(shown.empty());
    m_list->setVisible(!shown.empty());

    const int current =
        analysis->diagnostics.size() == m_lastCount ? m_list->currentIndex().row() : -1;
    const int scrolled = m_list->verticalScrollBar()->value();
    m_lastCount = analysis->diagnostics.size();
    m_model->show(analysis, std::move(shown));
    m_list->setCurrentIndex(m_model->index(current, 0));
    m_list->verticalScrollBar()->setValue(scrolled);
}

void ProblemsPanel::goToNext(int step)
{
    m_project.finishChecking();
    if (const int count = m_model->rowCount(); count > 0) {
        const int current = m_list->currentIndex().row();
        m_list->setCurrentIndex(
            m_model->index(current < 0 ? 0 : (current + step + count) % count, 0));
        activate(m_list->currentIndex());
    }
}

void ProblemsPanel::activate(const QModelIndex &index)
{
    if (!index.isValid())
        return;
    const Diagnostic diagnostic = m_model->at(index);
    Q_EMIT chosen({diagnostic.file, diagnostic.path}, diagnostic.span);
    if (index.column() == FixColumn && !diagnostic.fixes.empty())
        reportFailure(this, m_project.apply(diagnostic, diagnostic.fixes.front()));
}

} // namespace lw
