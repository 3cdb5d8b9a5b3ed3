#include "widgets/panels/OutlinePanel.h"

#include "widgets/common/Parts.h"

#include <memory_resource>

namespace lw {
namespace {

void filterAndMark(OutlineModel::Listing &listing, const QString &wanted,
                   const Changes::State &changes)
{
    static const Path wholeFile;
    std::vector<OutlineModel::Section> &all = listing.sections;
    const auto isChanged = [&changes](const OutlineModel::Entry &entry) {
        return entry.file && changes.isChanged(*entry.file, entry.path ? *entry.path : wholeFile);
    };
    const auto misses = [&wanted](const OutlineModel::Entry &entry) {
        return !wanted.isEmpty() && !toQt(entry.label).contains(wanted, Qt::CaseInsensitive) &&
               !toQt(entry.detail).contains(wanted, Qt::CaseInsensitive);
    };
    for (OutlineModel::Section &section : all) {
        std::erase_if(section.entries, misses);
        std::pmr::monotonic_buffer_resource arena;
        std::pmr::unordered_map<std::string_view, OutlineModel::Entry *> labels(
            section.entries.size(), &arena);
        section.heading.badge.isChanged = isChanged(section.heading);
        for (OutlineModel::Entry &entry : section.entries) {
            section.heading.badge.isChanged |= entry.badge.isChanged = isChanged(entry);
            auto &totals = section.heading.badge.counts;
            std::ranges::transform(totals, entry.badge.counts, totals.begin(), std::plus());
            if (const auto [first, isNew] = labels.try_emplace(entry.label, &entry); !isNew)
                first->second->showsDetail = entry.showsDetail = true;
        }
    }
    std::erase_if(all, [&](const auto &section) {
        return !section.heading.file ? section.entries.empty() : misses(section.heading);
    });
}

} // namespace

OutlinePanel::OutlinePanel(Project &project, const Changes &changes, const QString &name)
    : m_project(project), m_model(new OutlineModel(this)), m_tree(new QTreeView),
      m_bar(row(nullptr, {8, 6, 6, 6}, 4)), m_changes(changes), m_filter(filterField(tr("Filter")))
{
    m_filter->setAccessibleName(tr("Filter %1").arg(name.toLower()));
    m_tree->setModel(m_model);
    m_tree->setItemDelegate(new BadgeDelegate(this));
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setDragEnabled(true);
    preparePanelView(*m_tree, name);
    m_bar->addWidget(m_filter);
    QBoxLayout *layout = column(this);
    layout->addLayout(m_bar);
    layout->addWidget(m_tree);
    setFocusProxy(m_filter);

    // In a large project, listing every record is left for a pause, and to another thread.
    m_refreshing.setSingleShot(true);
    m_refreshing.callOnTimeout(this, [this] {
        if (isVisible())
            m_listing.start(filteredLister(),
                            [this](OutlineModel::Listing listing) { display(std::move(listing)); });
    });
    const auto refreshSoon = [this] {
        if (m_model->entryCount() < 500)
            refresh();
        else
            m_refreshing.start(150);
    };
    connect(&project, &Project::analysisChanged, this, refreshSoon);
    connect(&project, &Project::filesChanged, this, refreshSoon, Qt::QueuedConnection);
    connect(&changes, &Changes::changed, this, refreshSoon);
    connect(m_filter, &QLineEdit::textChanged, this, &OutlinePanel::refresh);
    connect(m_tree, &QTreeView::clicked, this,
            [this](const QModelIndex &index) { activate(index, false); });
    connect(m_tree, &QTreeView::doubleClicked, this,
            [this](const QModelIndex &index) { activate(index, true); });
    for (const auto signal : {&QTreeView::expanded, &QTreeView::collapsed}) {
        connect(m_tree, signal, this, [this](const QModelIndex &index) {
            if (!m_filter->text().isEmpty())
                return;
            if (m_tree->isExpanded(index))
                m_expanded.insert(m_model->sectionOf(index).name);
            else
                m_expanded.erase(m_model->sectionOf(index).name);
        });
    }
}

std::function<OutlineModel::Listing()> OutlinePanel::filteredLister()
{
    return [list = lister(), changes = m_changes.state(), wanted = m_filter->text().trimmed()] {
        OutlineModel::Listing listing = list();
        filterAndMark(listing, wanted, *changes);
        return listing;
    };
}

void OutlinePanel::refresh()
{
    m_listing.cancel();
    if (isVisible())
        display(filteredLister()());
}

void OutlinePanel::display(OutlineModel::Listing listing)
{
    const bool isFirst = m_model->rowCount() == 0;
    const int scrolled = m_tree->verticalScrollBar()->value();
    m_model->show(std::move(listing));
    if (isFirst && m_expanded.empty())
        started();
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const QModelIndex heading = m_model->index(row, 0);
        m_tree->setExpanded(heading, !m_filter->text().trimmed().isEmpty() ||
                                         m_expanded.contains(m_model->sectionOf(heading).name));
    }
    if (const QModelIndex selected = m_model->indexOf(m_selected);
        !m_tree->currentIndex().isValid() && !m_selected.file.empty()) {
        m_tree->doItemsLayout();
        m_tree->verticalScrollBar()->setValue(scrolled);
        m_tree->setCurrentIndex(selected);
    }
}

void OutlinePanel::select(const Address &address)
{
    m_selected = address;
    m_tree->setCurrentIndex(address.file.empty() ? QModelIndex() : m_model->indexOf(address));
}

void OutlinePanel::activate(const QModelIndex &index, bool takesFocus)
{
    if (!index.isValid())
        return;
    if (const Address address = m_model->entryOf(index).address(); address.file.empty())
        m_tree->setExpanded(index, !m_tree->isExpanded(index));
    else
        Q_EMIT opened(address, takesFocus);
}

void OutlinePanel::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const QModelIndex heading = m_model->index(0, 0);
    const QModelIndex first =
        m_model->rowCount(heading) > 0 ? m_model->index(0, 0, heading) : heading;
    if (isEnter) {
        activate(m_filter->hasFocus() ? first : m_tree->currentIndex(), true);
    } else if (event->key() == Qt::Key_Down && m_filter->hasFocus()) {
        m_tree->setFocus();
        m_tree->setCurrentIndex(first);
    } else if (event->key() == Qt::Key_Delete && m_tree->hasFocus() &&
               m_tree->currentIndex().isValid()) {
        remove(m_model->entryOf(m_tree->currentIndex()).address());
    } else if (event->key() == Qt::Key_Escape) {
        m_filter->clear();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace lw
