#pragma once

#include "widgets/common/SearchPopup.h"
#include "widgets/form/fields/LineFields.h"

namespace lw {

/// The name of a record or an asset, which can be typed with completion or picked from a list.
class PickerField : public TextField {
    Q_OBJECT

public:
    PickerField(FormDocument &document, const Cell &cell, QWidget *parent);

    int leastWidth() const override { return 104; }

protected:
    void display(const Site &site) override;
    void takeText(const QString &text) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

    /// The site whose annotations say what to offer.
    virtual Site subject(const Site &site) const { return site; }

    /// Offers the names that contain what is typed.
    void complete();

    /// Opens the list to choose from.
    virtual void pick();
    void choose(const QString &text);

private:
    void goToTarget();
    Choices creations(const QString &id);
    void fitLabel();

    QLabel *m_label;
    QToolButton *m_list;
    QToolButton *m_picture = nullptr;
    QToolButton *m_goTo = nullptr;
};

/// The key of a map's entry. It is renamed when the user leaves it.
class KeyField final : public PickerField {
    Q_OBJECT

public:
    using PickerField::PickerField;

    void finish() override;
    int leastWidth() const override { return 150; }
    int mostWidth() const override { return 260; }

protected:
    void display(const Site &site) override;
    void takeText(const QString &) override { complete(); }
    Site subject(const Site &site) const override { return site.keySite(); }
};

} // namespace lw
