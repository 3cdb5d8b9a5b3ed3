#pragma once

#include "widgets/form/Rows.h"

#include <QWidget>

class QLabel;

namespace lw {

/// The widget of one cell of a form. It writes as the user types, and each visit is one undo step.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    /// The editor that a cell calls for.
    static FieldEditor *create(FormDocument &document, const Cell &cell, QWidget *parent);

    FieldEditor(FormDocument &document, Cell cell, QWidget *parent);

    const Cell &cell() const { return m_cell; }

    /// Shows the value as the document now has it.
    void refresh();

    /// Shows which of the file's diagnostics are about this value.
    virtual void mark(const Diagnostics &diagnostics);

    /// Writes what is typed but held back until the user leaves the field.
    virtual void finish() {}

    /// It is about to be deleted, and its path may be another value's by now.
    void retire() { m_isRetired = true; }

    virtual int leastWidth() const { return 110; }
    virtual int mostWidth() const { return QWIDGETSIZE_MAX; }
    int heightForWidth(int width) const override;

protected:
    virtual void display(const Site &site) = 0;

    /// Makes `input` the part that takes the focus.
    void setInput(QWidget &input);

    void write(Value value);

    /// Takes an optional field that the user has emptied out of the file.
    void removeIfEmptied(bool isEmpty);

    /// Whether it shares a row, whose label is not its own.
    static bool isInline(const Site &site);

    /// What the editor should say while it is empty.
    QString placeholderOf(const Site &site) const;

    /// Text as a value, in which `12` is a number and `true` a switch.
    static Value literal(std::string_view text);

    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

    FormDocument &m_document;
    bool m_isDisplaying = false;
    bool m_isUnreadable = false; ///< What is typed is no value.

private:
    void countCharacters(const Site &site);

    Cell m_cell;
    QLabel *m_counter = nullptr; ///< For text of a limited length.
    std::optional<Severity> m_severity;
    std::uint64_t m_gesture = History::newGesture();
    bool m_isRetired = false;
};

} // namespace lw
