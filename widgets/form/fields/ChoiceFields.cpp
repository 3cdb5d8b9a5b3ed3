#include "widgets/form/fields/ChoiceFields.h"

#include "widgets/common/Parts.h"
#include "widgets/form/Describing.h"
#include "widgets/form/RowActions.h"

#include <QCheckBox>
#include <QComboBox>
#include <QListView>
#include <QStandardItemModel>

namespace lw {
namespace {

/// The property that says a widget shows a default, not a written value.
constexpr const char *faint = "isFaint";

class Switch final : public QCheckBox {
public:
    using QCheckBox::QCheckBox;

protected:
    bool hitButton(const QPoint &) const override { return true; }

    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRectF track(2, height() / 2.0 - 9, 32, 18);
        painter.setOpacity(property(faint).toBool() || !isEnabled() ? 0.6 : 1);
        painter.setPen(hasFocus() ? QPen(theme().text, 1.5) : Qt::NoPen);
        painter.setBrush(isChecked() ? theme().accent : theme().border);
        painter.drawRoundedRect(track, 9, 9);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::white);
        painter.drawEllipse(
            QPointF(isChecked() ? track.right() - 9 : track.left() + 9, track.center().y()), 6.5,
            6.5);
        painter.setOpacity(1);
        painter.setPen(theme().muted);
        painter.drawText(rect().adjusted(42, 0, 0, 0), Qt::AlignVCenter, text());
    }
};

/// A combo box inside a field's frame. The wheel scrolls the form past it, and changes nothing.
class Box final : public QComboBox {
public:
    using QComboBox::QComboBox;

protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }

    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        const QRect area = rect().adjusted(7, 0, -22, 0);
        painter.setPen(property(faint).toBool() || !isEnabled() ? theme().muted : theme().text);
        painter.drawText(area, Qt::AlignVCenter,
                         fontMetrics().elidedText(currentText(), Qt::ElideRight, area.width()));
        icon(":open-list").paint(&painter, width() - 21, height() / 2 - 8, 16, 16);
    }
};

} // namespace

SwitchField::SwitchField(FormDocument &document, const Cell &cell, QWidget *parent)
    : FieldEditor(document, cell, parent), m_switch(new Switch(this))
{
    m_switch->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    row(this)->addWidget(m_switch);
    setInput(*m_switch);
    connect(m_switch, &QAbstractButton::clicked, this, [this](bool isOn) { write(isOn); });
}

void SwitchField::display(const Site &site)
{
    const bool isOn =
        (site.value.isNull() ? site.declared->notes.defaultValue : site.value).isTrue();
    const QString word = isOn ? tr("On") : tr("Off");
    m_switch->setChecked(isOn);
    m_switch->setText(site.value.isNull() ? tr("%1 by default").arg(word) : word);
    m_switch->setProperty(faint, site.value.isNull());
}

ListField::ListField(FormDocument &document, const Cell &cell, QWidget *parent)
    : FieldEditor(document, cell, parent), m_box(new Box(this))
{
    m_box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_box->setFocusPolicy(Qt::StrongFocus);
    m_box->setMaxVisibleItems(16);
    row(this)->addWidget(m_box);
    setInput(*m_box);
    connect(m_box, &QComboBox::activated, this, [this](int index) {
        if (const auto take = m_items.at(static_cast<std::size_t>(index)).take)
            take();
    });
}

void ListField::showItems(std::vector<Item> items, std::size_t current, bool isFaint)
{
    if (!std::ranges::equal(items, m_items, {}, &Item::text, &Item::text)) {
        m_box->clear();
        for (const Item &item : items)
            m_box->addItem(item.text);
    }
    for (int row = 0; const Item &item : items) {
        QStandardItem &shown = *static_cast<QStandardItemModel *>(m_box->model())->item(row++);
        shown.setEnabled(item.objection.isEmpty());
        shown.setText(item.objection.isEmpty() || row - 1 == static_cast<int>(current)
                          ? item.text
                          : tr("%1 – %2").arg(item.text, item.objection));
    }
    if (std::ranges::any_of(items, [](const Item &item) { return !item.objection.isEmpty(); }))
        m_box->view()->setMinimumWidth(m_box->view()->sizeHintForColumn(0) + 16);
    m_items = std::move(items);
    m_box->setCurrentIndex(static_cast<int>(current));
    m_box->setProperty(faint, isFaint);
    m_box->update();
}

void OptionsField::display(const Site &site)
{
    std::vector<Item> items;
    std::optional<std::size_t> current;
    const bool isUnset = site.text().empty();
    if (!site.isRequired() || isUnset) {
        const QString hint = placeholderOf(site);
        items.push_back({hint.isEmpty()                      ? tr("Not set")
                         : site.declared->notes.defaultValue ? tr("%1 by default").arg(hint)
                                                             : hint,
                         [this] { removeIfEmptied(true); }});
    }
    for (const Option &option : *(*site.shape)->options) {
        if (option.value.text().empty())
            continue;
        if (sameValue(option.value.node(), site.value.node()))
            current = items.size();
        items.push_back({titleOf(option), [this, value = Value(option.value)] { write(value); }});
    }
    if (!current && !isUnset) {
        current = items.size();
        items.push_back({toQt(site.text()), nullptr});
    }
    showItems(std::move(items), current.value_or(0), isUnset);
}

void ShapeField::display(const Site &site)
{
    std::vector<Item> items;
    std::size_t current = 0;
    for (const Schema *branch : shapesOf(site)) {
        const bool isCurrent = branch == site.shape;
        current = isCurrent ? items.size() : current;
        items.push_back({shapeTitleOf(*branch), [this, branch, isKept = isCurrent && site.value] {
                             if (!isKept)
                                 reshape(m_document, Path(cell().path), *branch, *this);
                             refresh();
                         }});
        if (!isCurrent && !(*branch)->required.empty())
            items.back().objection =
                m_document.objectionTo(site.child((*branch)->required.front()));
    }
    showItems(std::move(items), current, site.value.isNull());
}

} // namespace lw
