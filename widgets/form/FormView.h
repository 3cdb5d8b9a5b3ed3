#pragma once

#include "widgets/form/Rows.h"

#include <QAbstractScrollArea>

namespace lw {

class FieldEditor;
class RowWidget;

/// The form of one value of a file, made from its schema. Only the rows in view have widgets.
class FormView : public QAbstractScrollArea {
    Q_OBJECT

public:
    FormView(FormDocument &document, Path root);

    ~FormView() override;

    void setRoot(Path root);

    /// Unfolds and scrolls to a value. It takes the focus, or else is only pointed out.
    void reveal(const Path &path, bool takesFocus);

    /// Writes what is typed but held back until the user leaves the field.
    void finishEditing();

    const std::vector<Row> &rows() const { return m_rows; }

Q_SIGNALS:
    /// The focus has gone to this value.
    void selected(const lw::Path &path);

protected:
    void resizeEvent(QResizeEvent *) override { arrange(); }
    void showEvent(QShowEvent *) override { rebuild(); }
    void scrollContentsBy(int, int) override { arrange(); }
    void paintEvent(QPaintEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    /// What the view knows of a row.
    struct Slot {
        int top = 0;
        int height = 0; ///< A guess, until the row has been in view.
        RowWidget *widget = nullptr;
        Diagnostics diagnostics = {};
    };

    void rebuild();
    void takeDiagnostics();
    void arrange();
    RowWidget &widgetOf(std::size_t index);
    void discard(RowWidget &widget);
    void scrollTo(std::size_t index);
    std::optional<std::size_t> focusedRow() const;
    FieldEditor *focusedEditor() const;
    void noteFocus();
    void drag(const Path &element, int y);

    FormDocument &m_document;
    Path m_root;
    std::vector<Row> m_rows;
    std::vector<Slot> m_slots; ///< One for each row.
    std::optional<std::size_t> m_pointedRow;
    QWidget *m_dropLine;
    std::size_t m_dropPosition = 0;
    bool m_isArranging = false;
    bool m_wasPointing = false;
};

} // namespace lw
