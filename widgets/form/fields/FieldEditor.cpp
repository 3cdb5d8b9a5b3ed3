#include "widgets/form/fields/FieldEditor.h"

#include "widgets/common/Parts.h"
#include "widgets/form/Describing.h"
#include "widgets/form/fields/ChoiceFields.h"
#include "widgets/form/fields/HoursField.h"
#include "widgets/form/fields/LineFields.h"
#include "widgets/form/fields/PickerField.h"
#include "widgets/form/fields/ProseField.h"
#include "widgets/form/fields/SliderField.h"

#include <QScopedValueRollback>

namespace lw {
namespace {

template<typename Field>
FieldEditor *make(FormDocument &document, const Cell &cell, QWidget *parent)
{
    return new Field(document, cell, parent);
}

} // namespace

FieldEditor *FieldEditor::create(FormDocument &document, const Cell &cell, QWidget *parent)
{
    static const std::map<Editor, decltype(&make<TextField>)> makers{
        {Editor::Text, make<TextField>},        {Editor::Prose, make<ProseField>},
        {Editor::Expression, make<ProseField>}, {Editor::Number, make<NumberField>},
        {Editor::Switch, make<SwitchField>},    {Editor::Options, make<OptionsField>},
        {Editor::Colour, make<ColourField>},    {Editor::Picker, make<PickerField>},
        {Editor::Key, make<KeyField>},          {Editor::Shape, make<ShapeField>},
        {Editor::Hours, make<HoursField>},      {Editor::Slider, make<SliderField>},
        {Editor::Own, make<TextField>},
    };
    FieldEditor *own =
        cell.editor == Editor::Own
            ? document.views().makeEditor(document.route(cell.path).last().notes().widget, document,
                                          cell, parent)
            : nullptr;
    return own ? own : makers.at(cell.editor)(document, cell, parent);
}

FieldEditor::FieldEditor(FormDocument &document, Cell cell, QWidget *parent)
    : QWidget(parent), m_document(document), m_cell(std::move(cell))
{
}

void FieldEditor::setInput(QWidget &input)
{
    input.setAccessibleName(m_cell.name);
    input.installEventFilter(this);
    setFocusProxy(&input);
}

void FieldEditor::refresh()
{
    const QScopedValueRollback displaying(m_isDisplaying, true);
    setEnabled(!m_document.isReadOnly());
    const bool wasUnreadable = m_isUnreadable;
    const Route route = m_document.route(m_cell.path);
    display(route.last());
    countCharacters(route.last());
    if (m_isUnreadable != wasUnreadable)
        update();
}

void FieldEditor::countCharacters(const Site &site)
{
    constexpr std::size_t mostCounted = 999;
    const Schema &schema = *site.shape;
    if (schema->maxLength.value_or(SIZE_MAX) > mostCounted || schema->pattern ||
        (m_cell.editor != Editor::Text && m_cell.editor != Editor::Prose))
        return;
    if (!m_counter) {
        m_counter = plainLabel({}, "muted");
        m_counter->setParent(this);
        m_counter->setAccessibleName(tr("Characters left of %1").arg(m_cell.name));
        m_counter->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        m_counter->setFixedSize(fontMetrics().horizontalAdvance(tr("%1 over").arg(999)),
                                FieldEditor::heightForWidth(0));
        resizeEvent(nullptr);
    }
    const auto left = static_cast<qsizetype>(*schema->maxLength) -
                      static_cast<qsizetype>(codePointCount(site.text()));
    m_counter->setText(left < 0 ? tr("%1 over").arg(-left) : tr("%1 left").arg(left));
}

void FieldEditor::resizeEvent(QResizeEvent *)
{
    if (!m_counter)
        return;
    const bool hasRoom = width() > 4 * m_counter->width();
    m_counter->setVisible(hasRoom);
    m_counter->move(width() - m_counter->width() - 7, 0);
    setContentsMargins(0, 0, hasRoom ? m_counter->width() + 4 : 0, 0);
}

void FieldEditor::mark(const Diagnostics &diagnostics)
{
    const auto severity =
        diagnostics.empty()
            ? std::nullopt
            : std::optional(std::ranges::min(diagnostics, {}, &Diagnostic::severity).severity);
    focusProxy()->setAccessibleDescription(diagnostics.empty() ? QString()
                                                               : toQt(diagnostics.front().message));
    if (std::exchange(m_severity, severity) != severity)
        update();
}

int FieldEditor::heightForWidth(int) const { return fontMetrics().height() + 10; }

void FieldEditor::write(Value value)
{
    if (!m_isDisplaying && !m_isRetired &&
        !m_document.set(m_cell.path, std::move(value), m_gesture))
        QMetaObject::invokeMethod(this, &FieldEditor::refresh, Qt::QueuedConnection);
}

void FieldEditor::removeIfEmptied(bool isEmpty)
{
    const Route route = m_document.route(m_cell.path);
    const Site &site = route.last();
    const bool isOptional = !site.isRequired() && site.parent->value.isMap() &&
                            site.parent->shape->property(site.key) &&
                            site.key != site.parent->notes().shortKey &&
                            (!isCommand(*site.parent) || site.declared->notes.companionOf);
    if (isEmpty && isOptional && site.value && !m_isRetired)
        m_document.remove(m_cell.path, m_gesture);
}

bool FieldEditor::isInline(const Site &site)
{
    return site.parent && (site.parent->notes().widget == "row" ||
                           contains(fieldsOf(*site.parent).notes.inlineKeys.texts(), site.key));
}

QString FieldEditor::placeholderOf(const Site &site) const
{
    const QString hint = site.value.isNull() ? defaultHintOf(site) : QString();
    return hint.isEmpty() && isInline(site) && m_cell.editor != Editor::Number ? m_cell.name : hint;
}

Value FieldEditor::literal(std::string_view text)
{
    const auto value = Value::fromJson(text);
    const bool isPlain = value && (value->kind() == Kind::Bool || value->kind() == Kind::Number) &&
                         value->text() == text &&
                         (value->kind() == Kind::Bool || !text.contains('e')) &&
                         !text.contains('E');
    return isPlain ? *value : Value(text);
}

bool FieldEditor::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::FocusIn && event->type() != QEvent::FocusOut)
        return false;
    update();
    const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
    if (event->type() == QEvent::FocusOut && !m_isRetired && reason != Qt::PopupFocusReason &&
        reason != Qt::ActiveWindowFocusReason) {
        finish();
        m_gesture = History::newGesture();
    }
    return false;
}

void FieldEditor::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto severity = m_isUnreadable ? Severity::Error : m_severity;
    painter.setPen(QPen(severity     ? theme().of(*severity)
                        : hasFocus() ? theme().accent
                                     : theme().border,
                        hasFocus() ? 2 : 1));
    painter.setBrush(isEnabled() ? theme().field : theme().hover);
    const double inset = painter.pen().widthF() / 2;
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 5, 5);
}

void FieldEditor::mousePressEvent(QMouseEvent *) { setFocus(Qt::MouseFocusReason); }

} // namespace lw
