#pragma once

#include "widgets/form/fields/FieldEditor.h"

class QBoxLayout;
class QLabel;
class QLineEdit;
class QToolButton;

namespace lw {

/// One line of text, and the base of the fields that are typed into one line.
class TextField : public FieldEditor {
    Q_OBJECT

public:
    TextField(FormDocument &document, const Cell &cell, QWidget *parent);

    void finish() override;

protected:
    void display(const Site &site) override;

    /// The user has changed the text.
    virtual void takeText(const QString &text);

    /// Replaces the text, and keeps the caret if it is the same.
    void showText(const QString &text);

    /// Adds a small button after the text, or before it.
    QToolButton *addButton(std::string_view iconName, const QString &name, bool isLeading = false);

    void contextMenuEvent(QContextMenuEvent *event) override;

    QLineEdit *m_line;
    QBoxLayout *m_layout;
    bool m_isTouched = false; ///< Since the field was entered.
};

/// A number, with its unit. Up and Down step it within its range. Milliseconds are also
/// shown, and may be typed, in words.
class NumberField : public TextField {
    Q_OBJECT

public:
    NumberField(FormDocument &document, const Cell &cell, QWidget *parent);

    void finish() override;
    int leastWidth() const override { return m_isDuration ? 170 : 96; }
    int mostWidth() const override { return m_isDuration ? 240 : 150; }

protected:
    void display(const Site &site) override;
    void takeText(const QString &text) override;
    void keyPressEvent(QKeyEvent *event) override;

    QLabel *m_unit;

private:
    std::optional<Value> typedNumber() const;

    bool m_isDuration = false;
    std::string m_shown; ///< The value that the text stands for.
};

/// `#rrggbb` or `#rrggbbaa`, with a swatch that opens a colour dialog.
class ColourField final : public TextField {
    Q_OBJECT

public:
    ColourField(FormDocument &document, const Cell &cell, QWidget *parent);

    int mostWidth() const override { return 150; }

protected:
    void display(const Site &site) override;

private:
    QColor colour() const;
    void choose();

    QToolButton *m_swatch;
};

} // namespace lw
