#pragma once

#include "widgets/form/fields/FieldEditor.h"

#include <QPlainTextEdit>

class QCompleter;

namespace lw {

class TextMirror;

/// Text that wraps and grows: prose with its `{...}`, an expression, or a drawing in characters.
/// Expressions are coloured, completed and underlined where they are wrong.
class ProseField final : public FieldEditor {
    Q_OBJECT

public:
    ProseField(FormDocument &document, const Cell &cell, QWidget *parent);

    void mark(const Diagnostics &diagnostics) override;
    void finish() override;
    int leastWidth() const override { return m_takesLines ? 260 : 150; }
    int heightForWidth(int width) const override;

protected:
    void display(const Site &site) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    bool isExpression() const { return cell().editor == Editor::Expression; }
    QTextCursor cursorOn(Span span) const;
    void colour();
    void complete(bool isAsked);

    QPlainTextEdit *m_edit;
    TextMirror *m_mirror;
    QCompleter *m_completer = nullptr;
    std::string m_text;
    Span m_completed; ///< What a chosen completion replaces.
    QList<QTextEdit::ExtraSelection> m_squiggles;
    bool m_isTemplate = false;
    bool m_takesLines = false;
    bool m_isTouched = false;
};

} // namespace lw
