#include "widgets/source/FindBar.h"

#include "widgets/common/Parts.h"
#include "widgets/source/SourceEditor.h"

namespace lw {
namespace {

QTextCursor cursorOn(QTextDocument *document, const QRegularExpressionMatch &match)
{
    QTextCursor cursor(document);
    cursor.setPosition(static_cast<int>(match.capturedStart()));
    cursor.setPosition(static_cast<int>(match.capturedEnd()), QTextCursor::KeepAnchor);
    return cursor;
}

} // namespace

FindBar::FindBar(SourceEditor &editor)
    : m_editor(editor), m_wanted(filterField(tr("Find"))),
      m_replacement(filterField(tr("Replace with"))),
      m_matchCase(iconButton("format-text-capitalize", tr("Match case"))),
      m_count(plainLabel({}, "muted")), m_replacing(new QWidget)
{
    m_matchCase->setCheckable(true);
    const auto add = [this](QBoxLayout *layout, QToolButton *button, auto action) {
        connect(button, &QToolButton::clicked, this, action);
        layout->addWidget(button);
    };
    QBoxLayout *finding = row(nullptr, {}, 4);
    finding->addWidget(m_wanted, 1);
    finding->addWidget(m_count);
    add(finding, m_matchCase, [this] { find(0); });
    add(finding, iconButton("go-up", tr("Previous match")), [this] { find(-1); });
    add(finding, iconButton("go-down", tr("Next match")), [this] { find(1); });
    add(finding, iconButton("dialog-close", tr("Close the search")), &FindBar::dismiss);
    QBoxLayout *replacing = row(m_replacing, {}, 4);
    replacing->addWidget(m_replacement, 1);
    add(replacing, linkButton(tr("Replace")), &FindBar::replace);
    add(replacing, linkButton(tr("Replace all")), &FindBar::replaceAll);

    QBoxLayout *layout = column(this, {8, 6, 8, 6}, 4);
    layout->addLayout(finding);
    layout->addWidget(m_replacing);
    connect(m_wanted, &QLineEdit::textChanged, this, [this] { find(0); });
    hide();
}

void FindBar::open(bool toReplace)
{
    if (const QString selected = m_editor.textCursor().selectedText();
        !selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        m_wanted->setText(selected);
    m_replacing->setVisible(toReplace && !m_editor.isReadOnly());
    show();
    m_wanted->setFocus();
    m_wanted->selectAll();
    find(0);
}

void FindBar::dismiss()
{
    m_editor.markMatches({});
    m_editor.setFocus();
    hide();
}

void FindBar::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (isEnter && m_replacement->hasFocus())
        replace();
    else if (isEnter || event->key() == Qt::Key_F3)
        find(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    else
        QFrame::keyPressEvent(event);
}

QRegularExpression FindBar::pattern() const
{
    return QRegularExpression(QRegularExpression::escape(m_wanted->text()),
                              m_matchCase->isChecked() ? QRegularExpression::NoPatternOption
                                                       : QRegularExpression::CaseInsensitiveOption);
}

QList<QRegularExpressionMatch> FindBar::matches() const
{
    QList<QRegularExpressionMatch> all;
    if (!m_wanted->text().isEmpty()) {
        for (const QRegularExpressionMatch &match :
             pattern().globalMatch(m_editor.document()->toRawText()))
            all.append(match);
    }
    return all;
}

void FindBar::find(int direction)
{
    m_editor.markMatches(pattern());
    const QList<QRegularExpressionMatch> all = matches();
    if (all.empty()) {
        m_count->setText(m_wanted->text().isEmpty() ? QString() : tr("No matches"));
        return;
    }
    const QTextCursor selection = m_editor.textCursor();
    const int from = direction > 0 ? selection.selectionEnd() : selection.selectionStart();
    const qsizetype before = std::ranges::count_if(
        all, [from](const auto &match) { return match.capturedStart() < from; });
    const qsizetype index = (before + (direction < 0 ? all.size() - 1 : 0)) % all.size();
    m_editor.setTextCursor(cursorOn(m_editor.document(), all[index]));
    m_count->setText(tr("%1 of %2").arg(index + 1).arg(all.size()));
}

void FindBar::replace()
{
    const QString selected = m_editor.textCursor().selectedText();
    if (!selected.isEmpty() && pattern().match(selected).captured() == selected)
        m_editor.insertPlainText(m_replacement->text());
    find(1);
}

void FindBar::replaceAll()
{
    std::vector<std::pair<int, int>> ranges;
    for (const QRegularExpressionMatch &match : matches())
        ranges.emplace_back(match.capturedStart(), match.capturedEnd());
    m_editor.replaceRanges(ranges, m_replacement->text());
    m_count->setText(tr("%1 replaced").arg(ranges.size()));
}

} // namespace lw
