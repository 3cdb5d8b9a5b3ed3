#pragma once

#include "widgets/form/fields/FieldEditor.h"

class QAbstractButton;
class QComboBox;

namespace lw {

/// On or off. While it is not written, it shows its default faintly.
class SwitchField final : public FieldEditor {
    Q_OBJECT

public:
    SwitchField(FormDocument &document, const Cell &cell, QWidget *parent);

    int leastWidth() const override { return 96; }
    int mostWidth() const override { return 150; }

protected:
    void display(const Site &site) override;
    void paintEvent(QPaintEvent *) override {}

private:
    QAbstractButton *m_switch;
};

/// One of a short list, and the base of such fields.
class ListField : public FieldEditor {
    Q_OBJECT

public:
    ListField(FormDocument &document, const Cell &cell, QWidget *parent);

    int mostWidth() const override { return 240; }

protected:
    struct Item {
        QString text;
        std::function<void()> take;
        QString objection = {}; ///< Why it cannot be chosen.
    };

    void showItems(std::vector<Item> items, std::size_t current, bool isFaint);

private:
    QComboBox *m_box;
    std::vector<Item> m_items;
};

/// One of the options of an `enum`.
class OptionsField final : public ListField {
    Q_OBJECT

public:
    using ListField::ListField;

protected:
    void display(const Site &site) override;
};

/// Which branch of a union a value follows.
class ShapeField final : public ListField {
    Q_OBJECT

public:
    using ListField::ListField;

    int mostWidth() const override { return 150; }

protected:
    void display(const Site &site) override;
};

} // namespace lw
