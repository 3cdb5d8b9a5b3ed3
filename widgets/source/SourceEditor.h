#pragma once

#include "project/Changes.h"

#include <QPlainTextEdit>
#include <QTimer>

namespace lw {

class SyntaxColours;
class TextMirror;

/// The text of one of a project's files, with line numbers, colours and the marks of its problems.
class SourceEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    SourceEditor(Project &project, const Changes &changes, std::string file);
    ~SourceEditor() override;

    /// Selects a stretch and scrolls to it, without caretMoved().
    void select(Span span);
    std::size_t caretOffset() const;

    /// Marks every match of `pattern` in view.
    void markMatches(const QRegularExpression &pattern);

    /// Puts `text` in place of each range of positions, as one undo step. The ranges are in order.
    void replaceRanges(const std::vector<std::pair<int, int>> &ranges, const QString &text);

Q_SIGNALS:
    void caretMoved();

protected:
    bool viewportEvent(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    struct Mark {
        QTextCursor range; ///< Follows the text until the next analysis.
        Diagnostic diagnostic;
    };

    std::string_view bytes() const;
    std::pair<QTextBlock, QTextBlock> visibleLines() const;
    void decorate();
    void takeMarks(const QTextBlock &first, const QTextBlock &last);
    const Mark *markAt(QPoint point) const;
    void paintGutter();
    void indentLines(bool inward);

    Project &m_project;
    const Changes &m_changes;
    std::string m_file;
    TextMirror *m_mirror;
    std::unique_ptr<SyntaxColours> m_colours;
    QWidget *m_gutter;
    QTimer m_decorating;
    std::vector<Mark> m_marks; ///< Of the lines in view.
    QRegularExpression m_matches;
    std::uint64_t m_gesture = History::newGesture();
    std::size_t m_typedTo = 0; ///< Typing that goes on from here continues the gesture.

    bool m_isQuiet = false;
};

} // namespace lw
