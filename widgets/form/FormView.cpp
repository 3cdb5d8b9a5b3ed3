#include "widgets/form/FormView.h"

#include "widgets/common/Parts.h"
#include "widgets/form/RowActions.h"
#include "widgets/form/RowWidget.h"
#include "widgets/form/fields/FieldEditor.h"

#include <QScopedValueRollback>
#include <QScrollBar>
#include <QShortcut>

namespace lw {
namespace {

constexpr int margin = 10;

bool holdsFocus(const QWidget *widget)
{
    return widget && widget->isAncestorOf(widget->window()->focusWidget());
}

} // namespace

FormView::FormView(FormDocument &document, Path root)
    : m_document(document), m_root(std::move(root)), m_dropLine(new QWidget(viewport()))
{
    setAccessibleName(tr("Form"));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(24);
    m_dropLine->setBackgroundRole(QPalette::Highlight);
    m_dropLine->setAutoFillBackground(true);
    m_dropLine->hide();

    const auto addShortcut = [this](const QKeySequence &keys,
                                    const std::function<void(RowWidget &)> &run) {
        new QShortcut(
            keys, this,
            [this, run] {
                if (const auto index = focusedRow())
                    run(widgetOf(*index));
            },
            Qt::WidgetWithChildrenShortcut);
    };
    for (const QKeySequence &keys : rowActionKeys())
        addShortcut(keys, [keys](RowWidget &row) { row.runAction(keys); });
    addShortcut(Qt::CTRL | Qt::Key_Period, &RowWidget::openMenu);

    // A form behind another tab catches up when it is shown.
    const auto rebuildIfShown = [this] {
        if (isVisible())
            rebuild();
    };
    connect(&document, &FormDocument::changed, this, rebuildIfShown);
    connect(&document, &FormDocument::focusWanted, this,
            [this](const Path &path) { reveal(path, true); });
    connect(&document.project(), &Project::analysisChanged, this, rebuildIfShown);
    connect(qApp, &QApplication::focusChanged, this, &FormView::noteFocus);
}

FormView::~FormView()
{
    // The focus leaves only after this part of the object is gone.
    disconnect(qApp, nullptr, this, nullptr);
    for (RowWidget *row : findChildren<RowWidget *>())
        row->retire();
}

void FormView::setRoot(Path root)
{
    if (root != m_root) {
        m_root = std::move(root);
        rebuild();
    }
}

void FormView::rebuild()
{
    const auto focused = focusedRow();
    const std::ptrdiff_t focusedStop =
        focused ? std::ranges::find_if(widgetOf(*focused).editors(), holdsFocus) -
                      widgetOf(*focused).editors().begin()
                : 0;
    std::unordered_multimap<std::string, Slot> old;
    for (std::size_t i = 0; i < m_rows.size(); ++i)
        old.emplace(m_rows[i].identity(), std::move(m_slots[i]));

    m_rows = rowsOf(m_document, m_root);
    m_slots.assign(m_rows.size(), {.height = RowWidget::plainHeight(fontMetrics())});
    m_pointedRow.reset();
    for (std::size_t i = 0; i < m_rows.size() && !old.empty(); ++i) {
        if (auto kept = old.extract(m_rows[i].identity()))
            m_slots[i] = std::move(kept.mapped());
    }
    {
        const QScopedValueRollback arranging(m_isArranging, true);
        for (const auto &[identity, slot] : old) {
            if (slot.widget)
                discard(*slot.widget);
        }
        for (std::size_t i = 0; i < m_rows.size(); ++i) {
            if (m_slots[i].widget)
                m_slots[i].widget->display(m_rows[i]);
        }
    }
    takeDiagnostics();
    arrange();
    // The focus stays where it was on the screen when its row goes or changes.
    if (focused && !m_rows.empty() && window()->focusWidget() == this) {
        const QWidgetList stops = widgetOf(std::min(*focused, m_rows.size() - 1)).stops();
        stops.value(focusedStop, stops.front())->setFocus();
        arrange();
    }
}

void FormView::takeDiagnostics()
{
    // Until the checks have caught up, rows keep what they had, which keeps them from flickering.
    const SharedAnalysis analysis = m_document.project().analysis();
    const SharedRevision checked = analysis->revisionOf(m_document.file());
    if (!checked || checked->tree().get() != m_document.tree() || m_rows.empty())
        return;
    for (Slot &slot : m_slots)
        slot.diagnostics.clear();
    const RowFinder finder(m_rows, m_document);
    for (const Diagnostic &diagnostic : analysis->diagnosticsIn(m_document.file())) {
        if (!checked->error() && diagnostic.path.startsWith(m_root))
            m_slots[finder.rowShowing(diagnostic.path).value_or(0)].diagnostics.push_back(
                diagnostic);
    }
    for (const Slot &slot : m_slots) {
        if (slot.widget)
            slot.widget->mark(slot.diagnostics);
    }
}

RowWidget &FormView::widgetOf(std::size_t index)
{
    Slot &slot = m_slots[index];
    if (slot.widget)
        return *slot.widget;
    auto *widget = slot.widget = new RowWidget(m_document, m_rows[index], viewport());
    widget->display(m_rows[index]);
    widget->mark(slot.diagnostics);
    slot.height = widget->arrange(viewport()->width());
    widget->setGeometry(0, slot.top - verticalScrollBar()->value(), viewport()->width(),
                        slot.height);
    widget->show();
    connect(widget, &RowWidget::dragged, this,
            [this, widget](int y) { drag(widget->row().path, y); });
    connect(widget, &RowWidget::dropped, this, [this, widget] {
        m_dropLine->hide();
        m_document.move(Path(widget->row().path), m_dropPosition);
    });
    return *widget;
}

void FormView::discard(RowWidget &widget)
{
    widget.retire();
    if (holdsFocus(&widget))
        setFocus();
    widget.hide();

    widget.deleteLater();
}

void FormView::arrange()
{
    if (m_isArranging || !isVisible())
        return;
    const QScopedValueRollback arranging(m_isArranging, true);
    const QSize size = viewport()->size();
    // A new range may move the scroll bar, which brings other rows into view.
    for (int scrolled = -1; scrolled != verticalScrollBar()->value();) {
        scrolled = verticalScrollBar()->value();
        int top = margin;
        for (std::size_t i = 0; i < m_slots.size(); top += m_slots[i++].height) {
            Slot &slot = m_slots[i];
            slot.top = top;
            if (slot.widget)
                slot.height = slot.widget->arrange(size.width());
            if ((top + slot.height > scrolled && top < scrolled + size.height()) ||
                holdsFocus(slot.widget)) {
                RowWidget &widget = widgetOf(i);
                widget.setGeometry(0, top - scrolled, size.width(), slot.height);
            } else if (slot.widget) {
                discard(*std::exchange(slot.widget, nullptr));
            }
        }
        verticalScrollBar()->setPageStep(size.height());
        verticalScrollBar()->setRange(0, std::max(0, top + 3 * margin - size.height()));
    }
    verticalScrollBar()->setEnabled(verticalScrollBar()->maximum() > 0);
    if (std::exchange(m_wasPointing, m_pointedRow.has_value()) || m_pointedRow)
        viewport()->update();
}

void FormView::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    if (m_pointedRow) {
        const Slot &slot = m_slots[*m_pointedRow];
        painter.fillRect(0, slot.top - verticalScrollBar()->value(), width(), slot.height,
                         theme().selection);
    }
}

void FormView::scrollTo(std::size_t index)
{
    // Rows that come into view turn out taller than guessed, so it may take a few tries.
    for (int tries = 0; tries < 3; ++tries) {
        const Slot &slot = m_slots[index];
        const int lowest =
            std::min(slot.top - margin, slot.top + slot.height + 3 * margin - viewport()->height());
        verticalScrollBar()->setValue(
            std::clamp(verticalScrollBar()->value(), lowest, slot.top - margin));
    }
}

void FormView::reveal(const Path &path, bool takesFocus)
{
    if (!isVisible())
        return;
    m_document.catchUp();
    const auto find = [&] { return RowFinder(m_rows, m_document).rowShowing(path); };
    auto index = find();
    const auto hasCell = [&](const Cell &cell) {
        return cell.path.startsWith(path) || path.startsWith(cell.path);
    };
    for (; index && m_rows[*index].isFolded && m_rows[*index].path != path &&
           std::ranges::none_of(
               m_rows[*index].cells,
               [&](const Cell &cell) { return cell.editor != Editor::Key && hasCell(cell); });
         index = find())
        m_document.setFolded(Fold(*m_rows[*index].fold), false);
    m_pointedRow = takesFocus ? std::nullopt : index;
    arrange();
    if (!index)
        return;
    scrollTo(*index);
    if (!takesFocus)
        return;
    // Of several cells, the first that is written is where the work is.
    RowWidget &row = widgetOf(*index);
    const auto rank = [&](const FieldEditor *editor) {
        const Cell &cell = editor->cell();
        return std::tuple(!hasCell(cell),
                          cell.editor == Editor::Shape || cell.editor == Editor::Key,
                          !m_document.route(cell.path).last().value);
    };
    QWidget *target = row.editors().empty() || m_document.isReadOnly()
                          ? row.stops().front()
                          : std::ranges::min(row.editors(), {}, rank);
    target->setFocus(Qt::OtherFocusReason);
}

std::optional<std::size_t> FormView::focusedRow() const
{
    const auto found = std::ranges::find_if(m_slots, holdsFocus, &Slot::widget);
    return found == m_slots.end() ? std::nullopt
                                  : std::optional<std::size_t>(found - m_slots.begin());
}

FieldEditor *FormView::focusedEditor() const
{
    const auto index = focusedRow();
    for (FieldEditor *editor :
         index ? m_slots[*index].widget->editors() : std::vector<FieldEditor *>()) {
        if (holdsFocus(editor))
            return editor;
    }
    return nullptr;
}

void FormView::finishEditing()
{
    if (FieldEditor *editor = focusedEditor())
        editor->finish();
}

void FormView::noteFocus()
{
    const auto index = isAncestorOf(QApplication::focusWidget()) ? focusedRow() : std::nullopt;
    if (!index)
        return;
    m_pointedRow.reset();
    viewport()->update();
    Q_EMIT selected(focusedEditor() ? focusedEditor()->cell().path : m_rows[*index].subject);
}

bool FormView::focusNextPrevChild(bool next)
{
    finishEditing();
    const auto focused = focusedRow();
    if (m_rows.empty() || (!focused && !next))
        return QAbstractScrollArea::focusNextPrevChild(next);
    std::size_t index = focused.value_or(0);
    QWidgetList stops = widgetOf(index).stops();
    const auto isCurrent = [](const QWidget *stop) { return stop->hasFocus(); };
    const auto current = std::ranges::find_if(stops, isCurrent);
    qsizetype stop =
        current == stops.end() ? (next ? 0 : -1) : current - stops.begin() + (next ? 1 : -1);
    if (stop < 0 || stop >= stops.size()) {
        index = next ? index + 1 : index - 1;
        if (index >= m_rows.size()) {
            focusOutside(*this, next);
            return true;
        }
        stops = widgetOf(index).stops();
        stop = next ? 0 : stops.size() - 1;
    }
    stops[stop]->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    scrollTo(index);
    return true;
}

void FormView::drag(const Path &element, int y)
{
    verticalScrollBar()->setValue(verticalScrollBar()->value() + std::min(y - 20, 0) +
                                  std::max(y + 20 - viewport()->height(), 0));
    const int pointer = y + verticalScrollBar()->value();
    const std::size_t from = *toIndex(element.last());
    // The line goes above the first sibling whose own row is not above the pointer, or else after
    // all.
    std::size_t before = 0;
    int lineTop = 0;
    int depth = 0;
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        const Row &row = m_rows[i];
        if (row.path.size() < element.size() || !row.path.startsWith(element.parent()))
            continue;
        const bool isSibling = row.isElement && row.path.size() == element.size();
        depth = isSibling ? row.depth : depth;
        before = isSibling ? *toIndex(row.path.last()) : before;
        if (isSibling && pointer < m_slots[i].top + m_slots[i].height / 2) {
            lineTop = m_slots[i].top;
            break;
        }
        before += isSibling ? 1U : 0U;
        lineTop = m_slots[i].top + m_slots[i].height;
    }
    m_dropPosition = before > from ? before - 1 : before;
    const int left = RowWidget::indentOf(depth);
    m_dropLine->setGeometry(left, lineTop - verticalScrollBar()->value() - 1,
                            viewport()->width() - left - margin, 2);
    m_dropLine->raise();
    m_dropLine->show();
}

} // namespace lw
