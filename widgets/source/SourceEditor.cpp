#include "widgets/source/SourceEditor.h"

#include "widgets/common/Dialogs.h"
#include "widgets/common/Parts.h"
#include "widgets/common/TextMirror.h"
#include "widgets/source/SyntaxColours.h"

#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolTip>

namespace lw {

SourceEditor::SourceEditor(Project &project, const Changes &changes, std::string file)
    : m_project(project), m_changes(changes), m_file(std::move(file)),
      m_mirror(new TextMirror(*this, [this] { return bytes(); })),
      m_colours(
          std::make_unique<SyntaxColours>(*document(), project.file(m_file)->revision->format())),
      m_gutter(new QWidget(this))
{
    setAccessibleName(tr("Source"));
    setFrameShape(NoFrame);
    setFont(codeFont());
    setLineWrapMode(NoWrap);
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    setReadOnly(!project.file(m_file)->revision->isReadable());
    m_gutter->installEventFilter(this);
    m_mirror->load();

    connect(m_mirror, &TextMirror::edited, this, [this](const Splice &splice) {
        const bool goesOn =
            splice.span.end == m_typedTo && splice.text.size() <= 4 && !splice.text.contains('\n');
        if (!goesOn)
            m_gesture = History::newGesture();
        m_typedTo = splice.span.begin + splice.text.size();
        m_project.apply({tr("Typing").toStdString(), m_file, {}, m_gesture}, splice);
    });
    connect(&project, &Project::textChanged, this,
            [this](const std::string &path, const Splice &splice, std::string_view before) {
                if (path != m_file)
                    return;
                const QScopedValueRollback quiet(m_isQuiet, true);
                setReadOnly(!m_project.file(m_file)->revision->isReadable());
                m_mirror->follow(splice, before);
            });
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        m_decorating.start();
        if (!m_isQuiet)
            Q_EMIT caretMoved();
    });

    m_decorating.setSingleShot(true);
    const auto decorateSoon = [this] { m_decorating.start(); };
    connect(&m_decorating, &QTimer::timeout, this, &SourceEditor::decorate);
    connect(&project, &Project::analysisChanged, this, decorateSoon);
    connect(&changes, &Changes::changed, m_gutter, qOverload<>(&QWidget::update));
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, decorateSoon);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(document(), &QTextDocument::contentsChange, this, [this](int position) {
        m_colours->forgetFrom(document()->findBlock(position).blockNumber());
        m_decorating.start();
    });
}

SourceEditor::~SourceEditor() = default;

std::string_view SourceEditor::bytes() const
{
    const SourceFile *source = m_project.file(m_file);
    return source ? source->revision->text() : "";
}

std::size_t SourceEditor::caretOffset() const
{
    return m_mirror->offsetOf(textCursor().selectionStart());
}

void SourceEditor::select(Span span)
{
    const QScopedValueRollback quiet(m_isQuiet, true);
    QTextCursor cursor(document());
    cursor.setPosition(m_mirror->positionOf(span.end));
    cursor.setPosition(m_mirror->positionOf(span.begin), QTextCursor::KeepAnchor);
    const auto [first, last] = visibleLines();
    setTextCursor(cursor);
    if (cursor.block() < first || !(cursor.block() < last))
        verticalScrollBar()->setValue(cursor.blockNumber() - 3);
    horizontalScrollBar()->setValue(0);
    ensureCursorVisible();
}

void SourceEditor::markMatches(const QRegularExpression &pattern)
{
    m_matches = pattern;
    m_decorating.start();
}

void SourceEditor::replaceRanges(const std::vector<std::pair<int, int>> &ranges,
                                 const QString &text)
{
    const std::string with = text.toStdString();
    std::string result;
    std::size_t done = 0;
    for (const Span span : m_mirror->spansOf(ranges)) {
        result.append(Span{done, span.begin}.in(bytes())).append(with);
        done = span.end;
    }
    result += bytes().substr(done);
    m_project.apply({tr("Replace").toStdString(), m_file}, Splice::between(bytes(), result));
}

std::pair<QTextBlock, QTextBlock> SourceEditor::visibleLines() const
{
    return {firstVisibleBlock(), cursorForPosition({0, viewport()->height()}).block()};
}

void SourceEditor::takeMarks(const QTextBlock &first, const QTextBlock &last)
{
    const SharedAnalysis analysis = m_project.analysis();
    if (!m_project.isCurrent(*analysis, m_file))
        return;
    m_marks.clear();
    const Span view{m_mirror->offsetOf(first.position()),
                    m_mirror->offsetOf(last.position() + last.length())};
    const int end = document()->characterCount() - 1;
    const auto positionOf = [&](std::size_t offset) {
        return std::min(end, first.position() +
                                 TextMirror::lengthOf(
                                     Span{view.begin, std::max(view.begin, offset)}.in(bytes())));
    };
    for (const Diagnostic &diagnostic : analysis->diagnosticsIn(m_file)) {
        if (diagnostic.span.end < view.begin || diagnostic.span.begin > view.end)
            continue;
        QTextCursor range(document());
        range.setPosition(positionOf(diagnostic.span.begin));
        range.setPosition(positionOf(diagnostic.span.end), QTextCursor::KeepAnchor);
        if (!range.hasSelection())
            range.movePosition(range.atBlockEnd() ? QTextCursor::Left : QTextCursor::Right,
                               QTextCursor::KeepAnchor);
        m_marks.push_back({range, diagnostic});
    }
}

void SourceEditor::decorate()
{
    const int digits = std::max(3, static_cast<int>(QString::number(blockCount()).size()));
    const int gutterWidth = digits * fontMetrics().horizontalAdvance('0') + 28;
    setViewportMargins(gutterWidth, 0, 0, 0);
    m_gutter->setGeometry(0, 0, gutterWidth, height());

    const auto [first, last] = visibleLines();
    if (!m_colours->colour(first, last))
        m_decorating.start();
    takeMarks(first, last);

    QList<QTextEdit::ExtraSelection> selections{{textCursor(), {}}};
    selections.back().cursor.clearSelection();
    selections.back().format.setBackground(theme().hover);
    selections.back().format.setProperty(QTextFormat::FullWidthSelection, true);
    for (QTextBlock line = first;
         !m_matches.pattern().isEmpty() && line.isValid() && !(last < line); line = line.next()) {
        for (const QRegularExpressionMatch &match : m_matches.globalMatch(line.text())) {
            QTextEdit::ExtraSelection &selection =
                selections.emplace_back(QTextCursor(line), QTextCharFormat());
            selection.cursor.setPosition(line.position() + static_cast<int>(match.capturedStart()));
            selection.cursor.setPosition(line.position() + static_cast<int>(match.capturedEnd()),
                                         QTextCursor::KeepAnchor);
            selection.format.setBackground(theme().selection);
        }
    }
    for (const Mark &mark : m_marks)
        selections.append({mark.range, squiggle(mark.diagnostic.severity)});
    setExtraSelections(selections);
    viewport()->update();
}

const SourceEditor::Mark *SourceEditor::markAt(QPoint point) const
{
    const QTextCursor cursor = cursorForPosition(point);
    const Mark *onLine = nullptr;
    for (const Mark &mark : m_marks) {
        if (mark.range.selectionStart() <= cursor.position() &&
            cursor.position() <= mark.range.selectionEnd())
            return &mark;
        if (!onLine && cursor.block().contains(mark.range.selectionStart()))
            onLine = &mark;
    }
    return onLine;
}

void SourceEditor::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), theme().surface);
    painter.setFont(font());
    const std::span<const Hunk> hunks =
        m_changes.of(m_file) ? m_changes.of(m_file)->hunks : std::span<const Hunk>();
    const auto [first, last] = visibleLines();
    for (QTextBlock line = first; line.isValid() && !(last < line); line = line.next()) {
        const QRect area = blockBoundingGeometry(line).translated(contentOffset()).toRect();
        const int lineHeight = fontMetrics().height();
        painter.setPen(line == textCursor().block() ? theme().text : theme().muted);
        painter.drawText(0, area.top(), m_gutter->width() - 8, lineHeight, Qt::AlignRight,
                         QString::number(line.blockNumber() + 1));
        const auto number = static_cast<std::size_t>(line.blockNumber());
        const auto hunk = std::ranges::find_if(hunks, [number](const Hunk &each) {
            return each.after.begin == number || each.after.covers({number, number + 1});
        });
        if (hunk != hunks.end() && hunk->after.length() == 0)
            painter.fillRect(m_gutter->width() - 7, area.top() - 1, 7, 2, theme().error);
        else if (hunk != hunks.end())
            painter.fillRect(m_gutter->width() - 4, area.top(), 3, area.height(),
                             hunk->before.length() == 0 ? theme().string : theme().accent);
        const auto mark = std::ranges::find_if(
            m_marks, [&](const Mark &each) { return line.contains(each.range.selectionStart()); });
        if (mark != m_marks.end())
            icon(mark->diagnostic.severity).paint(&painter, 5, area.center().y() - 5, 12, 12);
    }
}

bool SourceEditor::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const Mark *mark = markAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       mark ? asToolTip(toQt(mark->diagnostic.message)) : QString(), this);
    return true;
}

bool SourceEditor::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint)
        paintGutter();
    if (watched == m_gutter && event->type() == QEvent::ToolTip)
        return viewportEvent(event);
    return QPlainTextEdit::eventFilter(watched, event);
}

void SourceEditor::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    m_decorating.start();
}

void SourceEditor::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    m_decorating.start();
}

void SourceEditor::keyPressEvent(QKeyEvent *event)
{
    const int key =
        isReadOnly() || event->modifiers().testFlag(Qt::ControlModifier) ? 0 : event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        const QString line = textCursor().block().text().left(textCursor().positionInBlock());
        insertPlainText("\n" + QRegularExpression("^[ \\t]*").match(line).captured());
        ensureCursorVisible();
    } else if (key == Qt::Key_Tab && !textCursor().hasSelection()) {
        insertPlainText("  "); // YAML forbids tabs as indentation.
    } else if (key == Qt::Key_Tab || key == Qt::Key_Backtab) {
        indentLines(key == Qt::Key_Tab);
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void SourceEditor::indentLines(bool inward)
{
    const QTextCursor selection = textCursor();
    const QTextBlock last =
        document()->findBlock(selection.selectionEnd() - (selection.hasSelection() ? 1 : 0));
    const QTextBlock first = document()->findBlock(selection.selectionStart());
    const std::pair numbers(first.blockNumber(), last.blockNumber());
    std::vector<std::pair<int, int>> ranges;
    for (QTextBlock line = first; line.isValid() && !(last < line); line = line.next()) {
        const int spaces = line.text().startsWith("  ") ? 2 : line.text().startsWith(' ') ? 1 : 0;
        if (line.length() > 1)
            ranges.emplace_back(line.position(), line.position() + (inward ? 0 : spaces));
    }
    replaceRanges(ranges, inward ? "  " : "");
    if (selection.hasSelection()) {
        QTextCursor lines(document()->findBlockByNumber(numbers.first));
        lines.movePosition(QTextCursor::NextBlock, QTextCursor::KeepAnchor,
                           numbers.second - numbers.first);
        lines.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        setTextCursor(lines);
    }
}

void SourceEditor::contextMenuEvent(QContextMenuEvent *event)
{
    const std::unique_ptr<QMenu> menu(standardMenuWithoutUndo(createStandardContextMenu()));
    const Mark *mark =
        markAt(event->reason() == QContextMenuEvent::Mouse ? event->pos() : cursorRect().center());
    QAction *first = menu->actions().value(0);
    for (const Fix &fix : mark ? mark->diagnostic.fixes : std::vector<Fix>()) {
        auto *action = new QAction(icon("tools-wizard"), asCaption(toQt(fix.title)), menu.get());
        connect(action, &QAction::triggered, this, [this, diagnostic = mark->diagnostic, fix] {
            reportFailure(this, m_project.apply(diagnostic, fix));
        });
        menu->insertAction(first, action);
    }
    menu->insertSeparator(first);
    menu->exec(event->globalPos());
}

} // namespace lw
