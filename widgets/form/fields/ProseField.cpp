#include "widgets/form/fields/ProseField.h"

#include "expr/Completion.h"
#include "expr/Tokens.h"
#include "widgets/common/Parts.h"
#include "widgets/common/TextMirror.h"

#include <QCompleter>
#include <QScrollBar>
#include <QStringListModel>
#include <QTextLayout>

namespace lw {
namespace {

constexpr QMargins padding(7, 5, 5, 3);

QColor colourOf(expr::Token::Kind kind)
{
    using enum expr::Token::Kind;
    return kind == Number    ? theme().number
           : kind == Text    ? theme().string
           : kind == Keyword ? theme().keyword
           : kind == Name    ? theme().accent
                             : theme().muted;
}

/// The stretches of a line of text that are expressions, a `{` that is still open included.
std::vector<Span> expressionsIn(std::string_view text)
{
    std::vector<Span> spans;
    for (const auto &[kind, span] : expr::piecesOf(text)) {
        if (kind != expr::Piece::Kind::Words)
            spans.push_back(kind == expr::Piece::Kind::Unclosed ? Span{span.begin + 1, text.size()}
                                                                : span);
    }
    return spans;
}

} // namespace

ProseField::ProseField(FormDocument &document, const Cell &cell, QWidget *parent)
    : FieldEditor(document, cell, parent), m_edit(new QPlainTextEdit(this)),
      m_mirror(new TextMirror(*m_edit, [this] { return std::string_view(m_text); }))
{
    m_edit->setProperty("look", "bare");
    m_edit->setFrameShape(QFrame::NoFrame);
    m_edit->setTabChangesFocus(true);
    m_edit->setContextMenuPolicy(Qt::NoContextMenu);
    m_edit->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_edit->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_edit->document()->setDocumentMargin(0);
    setInput(*m_edit);

    connect(m_mirror, &TextMirror::edited, this, [this](const Splice &splice) {
        m_text = splice.appliedTo(m_text);
        m_isTouched = true;
        write(isExpression() ? literal(m_text) : Value(m_text));
        // The editor is in the middle of the change, and its caret has not moved yet.
        QMetaObject::invokeMethod(
            this,
            [this, hasGrown = !splice.text.empty()] {
                colour();
                m_edit->verticalScrollBar()->setValue(0);
                if (hasGrown || (m_completer && m_completer->popup()->isVisible()))
                    complete(false);
            },
            Qt::QueuedConnection);
    });
}

void ProseField::display(const Site &site)
{
    const Annotations &notes = site.notes();
    const std::string_view text =
        site.value.kind() == Kind::String ? site.text() : site.value.writtenText();
    m_isTemplate = !notes.templateContext.empty();
    m_takesLines = m_takesLines || isOneOf(notes.widget, {"long", "grid"}) || text.contains('\n');
    if (isExpression() || notes.widget == "grid")
        m_edit->setFont(codeFont());
    if (notes.widget == "grid")
        m_edit->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_edit->setPlaceholderText(placeholderOf(site));
    if (text == m_text)
        return;
    const std::string before = std::exchange(m_text, text);
    m_mirror->follow(Splice::between(before, m_text), before);
    m_isTouched = false;
    m_squiggles.clear();
    colour();
}

void ProseField::finish() { removeIfEmptied(std::exchange(m_isTouched, false) && m_text.empty()); }

int ProseField::heightForWidth(int width) const
{
    QTextLayout layout(toQt(m_text).replace('\n', QChar::LineSeparator), m_edit->font());
    QTextOption option;
    option.setWrapMode(m_edit->lineWrapMode() == QPlainTextEdit::NoWrap ? QTextOption::NoWrap
                                                                        : m_edit->wordWrapMode());
    layout.setTextOption(option);
    layout.beginLayout();
    int height = 10;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLeadingIncluded(true);
        line.setLineWidth(width - padding.left() - padding.right() - contentsMargins().right());
        height += qCeil(line.height());
    }
    return std::max(height, FieldEditor::heightForWidth(width));
}

void ProseField::resizeEvent(QResizeEvent *event)
{
    FieldEditor::resizeEvent(event);
    m_edit->setGeometry(
        (contentsRect() - padding)
            .adjusted(0, (fontMetrics().height() - m_edit->fontMetrics().height() + 1) / 2, 0, 0));
    m_edit->verticalScrollBar()->setValue(0);
}

QTextCursor ProseField::cursorOn(Span span) const
{
    QTextCursor cursor(m_edit->document());
    cursor.setPosition(m_mirror->positionOf(span.begin));
    cursor.setPosition(m_mirror->positionOf(span.end), QTextCursor::KeepAnchor);
    return cursor;
}

void ProseField::colour()
{
    QList<QTextEdit::ExtraSelection> selections;
    for (const Span span : isExpression() ? std::vector<Span>{{0, m_text.size()}}
                           : m_isTemplate ? expressionsIn(m_text)
                                          : std::vector<Span>()) {
        for (const expr::Token &token : expr::tokensOf(m_text, span)) {
            selections.append({cursorOn(token.span), {}});
            selections.back().format.setForeground(colourOf(token.kind));
        }
    }
    m_edit->setExtraSelections(selections + m_squiggles);
}

void ProseField::mark(const Diagnostics &diagnostics)
{
    FieldEditor::mark(diagnostics);
    m_squiggles.clear();
    const NodeRef value = m_document.route(cell().path).last().value;
    const auto indexAt = [&](std::size_t offset) {
        const auto indices = std::views::iota(
            0U, static_cast<unsigned>(std::min(m_text.size(), value.text().size())));
        return static_cast<std::size_t>(
            std::ranges::partition_point(
                indices,
                [&](unsigned i) { return m_document.tree()->sourceOffset(value, i) < offset; }) -
            indices.begin());
    };
    for (const Diagnostic &diagnostic : diagnostics) {
        if (!value.span().covers(diagnostic.span))
            continue;
        QTextCursor cursor =
            cursorOn({indexAt(diagnostic.span.begin), indexAt(diagnostic.span.end)});
        if (!cursor.hasSelection())
            cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor);
        m_squiggles.append({cursor, squiggle(diagnostic.severity)});
    }
    colour();
}

void ProseField::complete(bool isAsked)
{
    const std::size_t caret = m_mirror->offsetOf(m_edit->textCursor().position());
    const PartAnalysis *part = m_document.part();
    const Route route = m_document.route(cell().path);
    const Annotations &notes = route.last().notes();
    const auto holdsCaret = [caret](Span span) { return span.covers({caret, caret}); };
    const bool isInExpression =
        isExpression() || (m_isTemplate && std::ranges::any_of(expressionsIn(m_text), holdsCaret));
    const expr::Type *context =
        part && isInExpression && hasFocus()
            ? part->family().expressionContext(
                  isExpression() ? notes.expression : notes.templateContext, route.last())
            : nullptr;

    QStringList names;
    if (context &&
        (isAsked || (caret > 0 && (expr::isNameCharacter(m_text[caret - 1]) ||
                                   m_text[caret - 1] == '.' || m_text[caret - 1] == '{')))) {
        const auto completion =
            expr::complete(m_text, caret, *context,
                           [part](std::string_view kind) { return part->knownIds(kind); });
        m_completed = completion.span;
        for (const std::string &name : completion.names) {
            // A flag exists by being used, so half of one is known as soon as it is typed.
            if (name != m_completed.in(m_text))
                names << toQt(name);
        }
    }
    if (!m_completer && !names.empty()) {
        m_completer = new QCompleter(new QStringListModel(this), this);
        m_completer->setWidget(m_edit);
        m_completer->popup()->setProperty("look", "popup");
        m_completer->popup()->installEventFilter(this);
        connect(m_completer, qOverload<const QString &>(&QCompleter::activated), this,
                [this](const QString &name) { cursorOn(m_completed).insertText(name); });
    }
    if (!m_completer)
        return;
    static_cast<QStringListModel *>(m_completer->model())->setStringList(names);
    if (names.empty())
        return m_completer->popup()->hide();
    QRect anchor = m_edit->cursorRect();
    anchor.setWidth(220);
    m_completer->complete(anchor);
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

bool ProseField::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return watched == m_edit && FieldEditor::eventFilter(watched, event);
    auto *key = static_cast<QKeyEvent *>(event);
    const bool isEnter = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
    if (watched != m_edit) {
        // The completer would hand these keys to the editor first.
        if (!isEnter && key->key() != Qt::Key_Tab)
            return false;
        const QString name = m_completer->popup()->currentIndex().data().toString();
        m_completer->popup()->hide();
        cursorOn(m_completed).insertText(name);
    } else if (key->keyCombination() == (Qt::CTRL | Qt::Key_Space))
        complete(true);
    else if (isEnter && m_takesLines)
        m_edit->insertPlainText("\n");
    else if (isEnter)
        finish();
    else
        return false;
    return true;
}

void ProseField::contextMenuEvent(QContextMenuEvent *event)
{
    QMenu *menu = standardMenuWithoutUndo(m_edit->createStandardContextMenu());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->popup(event->globalPos());
}

} // namespace lw
