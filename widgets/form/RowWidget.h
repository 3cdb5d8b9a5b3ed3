#pragma once

#include "widgets/form/Rows.h"

#include <QWidget>

class QToolButton;

namespace lw {

class FieldEditor;

/// One row of a form while it is in view: its label, editors, buttons and problems.
class RowWidget : public QWidget {
    Q_OBJECT

public:
    RowWidget(FormDocument &document, const Row &row, QWidget *parent);

    ~RowWidget() override { retire(); }

    /// It is about to be deleted, and must write nothing more.
    void retire();

    static int plainHeight(const QFontMetrics &metrics) { return metrics.height() + 16; }
    static int indentOf(int depth) { return 12 + 16 * std::min(depth, 12); }

    /// `row` has the identity of the one that it was made for.
    void display(const Row &row);
    void mark(const Diagnostics &diagnostics);

    /// Lays the row out for a width, and returns its height.
    int arrange(int width);

    const Row &row() const { return m_row; }
    const std::vector<FieldEditor *> &editors() const { return m_editors; }

    /// What the Tab key visits, in order.
    QWidgetList stops();

    /// Runs the row's action that has these keys, if it has one.
    void runAction(const QKeySequence &keys);
    void openMenu();

Q_SIGNALS:
    /// The row is being dragged, and the pointer is at this height in the row's parent.
    void dragged(int y);
    void dropped();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *) override { openMenu(); }

private:
    struct Message {
        Diagnostic diagnostic;
        QToolButton *fix;
        QRect area = {};
    };

    int arrangeCells(int left, int right);
    void showButtons();
    void toggleFold();
    void paintLabel(QPainter &painter);

    FormDocument &m_document;
    Row m_row;
    std::vector<FieldEditor *> m_editors;
    std::vector<Message> m_messages;
    QToolButton *m_adder = nullptr;
    QToolButton *m_addField = nullptr; ///< This and the next are made when first needed.
    QToolButton *m_more = nullptr;
    int m_cellsLeft = 0;
    int m_cellsRight = 0; ///< Where the first line's last cell ends.
    std::optional<QPoint> m_pressedAt;
    bool m_isDragging = false;
};

} // namespace lw
