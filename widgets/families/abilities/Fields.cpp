// The editors that sum up a map in one line: a magnitude, and an input of a device.

#include "abilities/model/Keys.h"
#include "abilities/model/Wording.h"
#include "widgets/common/Parts.h"
#include "widgets/common/SearchPopup.h"
#include "widgets/families/abilities/AbilitiesViews.h"
#include "widgets/form/fields/LineFields.h"

#include <QToolTip>

namespace lw::abilities {
namespace {

class MapField : public TextField {
public:
    using TextField::TextField;

protected:
    NodeRef written() const { return m_document.tree()->root().find(cell().path); }

    /// Changes only the fields that differ, so that the others keep their comments. Those that
    /// `isStale` go.
    void writeFields(const Value &fields, const std::function<bool(const std::string &)> &isStale)
    {
        if (!written().isMap())
            return write(fields);
        const Path path = cell().path;
        for (const auto &[key, value] : fields.members()) {
            const NodeRef now = written()[key];
            if (now.kind() == Kind::Number && value.kind() == Kind::Number
                    ? !sameNumber(now.text(), value.text())
                    : now.text() != value.text() || !now)
                m_document.set(path / key, value, m_visit);
        }
        for (const std::string &key : written().keys()) {
            if (fields[key].kind() == Kind::Null && isStale(key))
                m_document.remove(path / key, m_visit);
        }
    }

    std::uint64_t m_visit = History::newGesture();
};

/// A number is written as it is typed, and any other formula when the user leaves the field.
class FormulaField final : public MapField {
public:
    using MapField::MapField;

    int leastWidth() const override { return 190; }

    void finish() override
    {
        const auto magnitude = typed();
        if (m_line->text().isEmpty())
            TextField::finish();
        if (m_isTouched && !magnitude)
            return QToolTip::showText(
                mapToGlobal(rect().bottomLeft()),
                abilities::tr("That is not written to the file. Type a number, or a formula such "
                              "as 2 × Source.Strength + 5."),
                this);
        if (std::exchange(m_isTouched, false))
            take(*magnitude);
        m_visit = History::newGesture();
        refresh();
    }

protected:
    void display(const Site &site) override
    {
        m_line->setPlaceholderText(abilities::tr("A number or a formula"));
        const std::string formula = formulaOf(site.value);
        if (std::exchange(m_shown, formula) == formula && m_isTouched)
            return;
        m_isUnreadable = false;
        if (!m_isTouched || typed() != magnitudeFrom(formula))
            showText(toQt(formula));
    }

    void takeText(const QString &text) override
    {
        const auto magnitude = typed();
        m_isUnreadable = !magnitude && !text.isEmpty();
        update();
        if (magnitude && magnitude->members().back().key == "Value" &&
            (!written() || written()["Type"].text() == "ScalableFloat") && !written()["Curve"])
            take(*magnitude);
    }

private:
    std::optional<Value> typed() const { return magnitudeFrom(m_line->text().toStdString()); }

    void take(const Value &magnitude)
    {
        const Schema &schema = *m_document.route(cell().path).last().shape;
        writeFields(magnitude, [&](const std::string &key) {
            const Schema *field = schema.property(key);
            const NodeRef usual = field ? field->notes.defaultValue : NodeRef();
            return field && !(usual && magnitude["Type"].text() == "AttributeBased" &&
                              sameValue(usual.node(), written()[key].node()));
        });
    }

    std::string m_shown;
};

/// An input's name, which can be typed, chosen, or given by pressing its key or button.
class InputField final : public MapField {
public:
    InputField(FormDocument &document, const Cell &cell, QWidget *parent)
        : MapField(document, cell, parent),
          m_listen(addButton("input-keyboard", abilities::tr("Bind by pressing (F2)"), true))
    {
        m_listen->setCheckable(true);
        connect(m_listen, &QToolButton::toggled, this, [this] {
            setFocus();
            refresh();
        });
        connect(addButton(":open-list", abilities::tr("Choose from a list (Alt+Down)")),
                &QToolButton::clicked, this, [this] { pick(); });
    }

    int leastWidth() const override { return 200; }

    void finish() override
    {
        m_isTouched = false;
        m_visit = History::newGesture();
        if (!hasFocus())
            m_listen->setChecked(false);
    }

protected:
    void display(const Site &site) override
    {
        m_line->setPlaceholderText(m_listen->isChecked()
                                       ? abilities::tr("Press a key, or a mouse button here…")
                                       : abilities::tr("None"));
        showText(m_listen->isChecked() ? QString() : toQt(site.value["Input"].text()));
    }

    void takeText(const QString &text) override { bind(text.toStdString()); }

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (listen(event))
            return true;
        return TextField::eventFilter(watched, event);
    }

    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() == Qt::Key_F2)
            m_listen->setChecked(true);
        else if (event->keyCombination() == (Qt::ALT | Qt::Key_Down) || event->key() == Qt::Key_F4)
            pick();
        else
            TextField::keyPressEvent(event);
    }

    /// The click that binds the right button is not for the menu.
    void contextMenuEvent(QContextMenuEvent *event) override
    {
        if (!std::exchange(m_hasTakenRightClick, false))
            TextField::contextMenuEvent(event);
    }

private:
    bool listen(QEvent *event)
    {
        constexpr std::array heard{QEvent::KeyPress, QEvent::MouseButtonPress, QEvent::Wheel,
                                   QEvent::ShortcutOverride};
        if (!contains(heard, event->type()) || !m_listen->isChecked())
            return false;
        std::string input;
        if (event->type() == QEvent::KeyPress)
            input = inputOfKey(static_cast<QKeyEvent *>(event)->key(),
                               static_cast<QKeyEvent *>(event)->nativeScanCode());
        else if (event->type() == QEvent::MouseButtonPress)
            input = inputOfButton(static_cast<QMouseEvent *>(event)->button());
        else if (event->type() == QEvent::Wheel)
            input = "Mouse.Scroll";
        event->accept();
        if (!input.empty()) {
            m_hasTakenRightClick = input == "Mouse.RightButton";
            m_listen->setChecked(false);
            bind(input);
            finish();
        }
        return true;
    }

    void bind(const std::string &input)
    {
        const std::string_view device =
            written()["Device"].text() == "Custom" && m_isTouched ? "" : deviceOf(input);
        writeFields(Value::map({{"Device",
                                 device.empty() ? written()["Device"].textOr("Keyboard") : device},
                                {"Input", input}}),
                    [](const std::string &) { return false; });
    }

    void pick()
    {
        setFocus();
        Choices choices;
        for (const std::string &input : commonInputs())
            choices.push_back(
                {toQt(input), toQt(captionOf(input)), [this, input] { bind(input); }});
        SearchPopup::open(*this, std::move(choices));
    }

    QToolButton *m_listen;
    bool m_hasTakenRightClick = false;
};

} // namespace

FieldEditor *makeFormulaField(FormDocument &document, const Cell &cell, QWidget *parent)
{
    return new FormulaField(document, cell, parent);
}

FieldEditor *makeInputField(FormDocument &document, const Cell &cell, QWidget *parent)
{
    return new InputField(document, cell, parent);
}

} // namespace lw::abilities
