#pragma once

#include <QFrame>
#include <QRegularExpression>

class QLabel;
class QLineEdit;
class QToolButton;

namespace lw {

class SourceEditor;

/// Finds and replaces text in a SourceEditor.
class FindBar : public QFrame {
    Q_OBJECT

public:
    explicit FindBar(SourceEditor &editor);

    void open(bool toReplace);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QRegularExpression pattern() const;
    QList<QRegularExpressionMatch> matches() const;

    /// Selects the first match from the selection's start on (0), after it (1) or before it (-1).
    void find(int direction);
    void replace();
    void replaceAll();
    void dismiss();

    SourceEditor &m_editor;
    QLineEdit *m_wanted;
    QLineEdit *m_replacement;
    QToolButton *m_matchCase;
    QLabel *m_count;
    QWidget *m_replacing;
};

} // namespace lw
