// The part of Page that keeps one selection in its form, its source and its canvas.

#include "widgets/canvas/Easel.h"
#include "widgets/form/FormView.h"
#include "widgets/source/SourceEditor.h"
#include "widgets/workspace/CanvasPane.h"
#include "widgets/workspace/Inspector.h"
#include "widgets/workspace/Page.h"

#include <QScopedValueRollback>

namespace lw {

void Page::selectInSource(const Path &path)
{
    if (!showsSource() || !m_source || !m_document->tree() || m_document->isReadOnly())
        return;
    const NodeRef value = nearestTo(m_document->tree()->root(), path);
    m_source->select(path.empty() ? Span() : focusOf(value, m_document->tree()->text()));
}

void Page::selectOnCanvas(const Address &value)
{
    const QScopedValueRollback selecting(m_isSelecting, true);
    if (m_view == View::Canvas)
        m_canvas->select(value, true);
}

void Page::followCanvas()
{
    showSubject();
    const Easel *easel = m_canvas->easel();
    if (m_isSelecting || !easel)
        return;
    const std::vector<Address> &selection = m_canvas->easel()->drawing().selection();
    const Address value = selection.size() == 1 ? selection.front() : address();
    if (value.file == address().file)
        selectInSource(m_selected = value.path);
    if (value != m_inspector->address() && m_inspector->address().holds(value))
        m_inspector->form().reveal(value.path, false);
}

void Page::followCaret()
{
    if (!m_document->tree() || m_document->tree()->text().data() !=
                                   m_project.file(address().file)->revision->text().data())
        return;
    const Path path = pathAt(m_document->tree()->root(), m_source->caretOffset());
    // The form goes with the caret, from record to record.
    if (const Record *other = m_view == View::Both && !path.startsWith(address().path)
                                  ? m_project.analysis()->recordAround(address().file, path)
                                  : nullptr) {
        m_anchor.moveTo(other->path);
        refresh();
    }
    selectOnCanvas({address().file, path});
    if (path.startsWith(address().path))
        m_inspector->form().reveal(m_selected = path, false);
}

void Page::reveal(const Path &path, std::optional<Span> span)
{
    m_document->catchUp();
    const bool staysInSource = m_source && m_source->hasFocus();
    if (!showsSource() && m_document->isReadOnly())
        setView(View::Source);
    selectOnCanvas({address().file, path});
    if (showsForm() && !m_document->isReadOnly())
        m_inspector->form().reveal(path, !staysInSource);
    else
        m_source->setFocus();
    m_selected = path;
    if (span && showsSource())
        m_source->select(*span);
    else
        selectInSource(path);
}

bool Page::revealOnCanvas(const Address &value)
{
    Easel *easel = m_view == View::Canvas ? m_canvas->easel() : nullptr;
    if (!easel || !easel->canvas().hasFocus())
        return false;
    easel->drawing().resketch();
    const auto isItsFile = [&value](const Figure &figure) {
        return figure.entry.file == value.file && figure.entry.parent().holds(value);
    };
    if (!address().holds(value) &&
        std::ranges::none_of(easel->drawing().sketch().figures, isItsFile))
        return false;
    m_canvas->select(value, true);
    return true;
}

} // namespace lw
