#include "widgets/common/TextMirror.h"

#include "document/Lines.h"
#include "widgets/common/Parts.h"

#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QTextBlock>

namespace lw {
namespace {

std::size_t markLength(std::string_view text)
{
    return text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
}

/// The positions that the byte at `index` adds: two for a character outside the basic plane, and
/// none for the inside of a character or of a CR LF.
int widthAt(std::string_view text, std::size_t index)
{
    const auto byte = static_cast<unsigned char>(text[index]);
    const bool endsPair = byte == '\n' && index > 0 && text[index - 1] == '\r';
    return startsCodePoint(text[index]) && !endsPair ? (byte >= 0xF0 ? 2 : 1) : 0;
}

/// The offset that lies `positions` after the offset `from`.
std::size_t advanced(std::string_view text, std::size_t from, qsizetype positions)
{
    for (; from < text.size() && (positions > 0 || widthAt(text, from) == 0); ++from)
        positions -= widthAt(text, from);
    return from;
}

/// Text as an editor holds it, with one kind of line end.
QString shown(std::string_view bytes)
{
    // A leading space keeps the decoder from dropping a U+FEFF that follows it.
    QString text = toQt(" " + std::string(bytes)).remove(0, 1).replace("\r\n", "\n");
    for (QChar &c : text) {
        if (contains(std::u16string_view(u"\r\u2029\ufdd0\ufdd1"), c.unicode()))
            c = u'\n';
    }
    return text;
}

} // namespace

TextMirror::TextMirror(QPlainTextEdit &editor, std::function<std::string_view()> bytes)
    : QObject(&editor), m_editor(editor), m_bytes(std::move(bytes))
{
    editor.setUndoRedoEnabled(false);
    leaveUndoToProject(editor);
    connect(editor.document(), &QTextDocument::contentsChange, this, &TextMirror::takeChange);
}

int TextMirror::lengthOf(std::string_view text)
{
    int length = 0;
    for (std::size_t i = markLength(text); i < text.size(); ++i)
        length += widthAt(text, i);
    return length;
}

std::size_t TextMirror::offsetOf(int position) const
{
    return advanced(m_bytes(), markLength(m_bytes()), position);
}

std::vector<Span> TextMirror::spansOf(const std::vector<std::pair<int, int>> &ranges) const
{
    std::vector<Span> spans;
    int position = 0;
    for (const auto &[from, to] : ranges) {
        const std::size_t begin =
            advanced(m_bytes(), spans.empty() ? offsetOf(0) : spans.back().end, from - position);
        spans.push_back({begin, advanced(m_bytes(), begin, to - from)});
        position = to;
    }
    return spans;
}

void TextMirror::load()
{
    const QScopedValueRollback busy(m_isBusy, true);
    m_editor.setPlainText(shown(m_bytes().substr(markLength(m_bytes()))));
}

void TextMirror::follow(const Splice &splice, std::string_view before)
{
    if (m_isBusy || splice.isEmpty())
        return;
    const QScopedValueRollback busy(m_isBusy, true);
    // Widened so that it cuts no CR LF in two, in the old text or the new.
    const std::string_view after = m_bytes();
    std::size_t begin = splice.span.begin;
    begin -= begin > 0 && before[begin - 1] == '\r' ? 1U : 0U;
    const std::size_t more = before.substr(splice.span.end).starts_with('\n') ? 1 : 0;
    const std::size_t newEnd = splice.span.begin + splice.text.size() + more;

    QTextCursor cursor(m_editor.document());
    cursor.setPosition(lengthOf(before.substr(0, begin)));
    cursor.setPosition(lengthOf(before.substr(0, splice.span.end + more)), QTextCursor::KeepAnchor);
    const QTextCursor caret = m_editor.textCursor();
    const bool holdsCaret =
        cursor.selectionStart() < caret.position() && caret.position() < cursor.selectionEnd();
    const auto [line, column, scrolled] = std::tuple(caret.blockNumber(), caret.positionInBlock(),
                                                     m_editor.verticalScrollBar()->value());
    cursor.insertText(
        shown(Span{std::min(std::max(begin, markLength(after)), newEnd), newEnd}.in(after)));

    // A caret between two changes would be swept to the end of the second.
    if (const QTextBlock block = m_editor.document()->findBlockByNumber(line);
        holdsCaret && block.isValid()) {
        cursor.setPosition(block.position() + std::min(column, block.length() - 1));
        m_editor.setTextCursor(cursor);
        m_editor.verticalScrollBar()->setValue(scrolled);
    }
}

void TextMirror::takeChange(int position, int removed, int added)
{
    if (m_isBusy)
        return;
    const QScopedValueRollback busy(m_isBusy, true);
    // The editor reports a stretch around the change, which may reach past the end.
    const std::string_view bytes = m_bytes();
    const std::size_t begin = offsetOf(position);
    const QString old = shown(Span{begin, advanced(bytes, begin, removed)}.in(bytes));
    QTextCursor cursor(m_editor.document());
    cursor.setPosition(position);
    cursor.setPosition(std::min(position + added, m_editor.document()->characterCount() - 1),
                       QTextCursor::KeepAnchor);
    const QString now = cursor.selectedText().replace(QChar::ParagraphSeparator, u'\n');

    const std::string oldText = old.toStdString();
    Splice splice = Splice::between(oldText, now.toStdString());
    if (splice.isEmpty())
        return;
    const auto offset = [&](std::size_t index) {
        return advanced(bytes, begin, lengthOf(" " + oldText.substr(0, index)) - 1);
    };
    Q_EMIT edited({{offset(splice.span.begin), offset(splice.span.end)},
                   replaced(splice.text, "\n", newlineOf(bytes))});
}

} // namespace lw
