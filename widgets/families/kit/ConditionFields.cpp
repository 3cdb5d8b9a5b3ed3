#include "document/Writers.h"
#include "kit/checks/Checks.h"
#include "project/QtText.h"
#include "widgets/common/Parts.h"
#include "widgets/common/SearchPopup.h"
#include "widgets/families/kit/KitViews.h"
#include "widgets/form/FormDocument.h"
#include "widgets/form/fields/ChoiceFields.h"
#include "widgets/form/fields/LineFields.h"

namespace lw::kit {
namespace {

bool takesList(std::string_view op) { return op == "in" || op == "notIn"; }

std::vector<Scalar> valuesFor(NodeRef condition, const FormDocument &document)
{
    return document.part() && document.part()->rules
               ? catalogueOf(*document.part())
                     ->valuesOf(condition["slot"].text(), condition["field"].text())
               : std::vector<Scalar>();
}

/// Offers orderings only for a field of numbers, and keeps the value a list where it must be one.
class OperatorField final : public ListField {
public:
    using ListField::ListField;

    int mostWidth() const override { return 130; }

protected:
    void display(const Site &site) override
    {
        const NodeRef condition = site.parent->value;
        const std::vector<Scalar> values = valuesFor(condition, m_document);
        const bool hasNumbers = values.empty() || condition["value"].kind() == Kind::Number ||
                                std::ranges::any_of(values, [](const Scalar &value) {
                                    return std::holds_alternative<double>(value);
                                });
        const std::array words{QT_TR_NOOP("is"),          QT_TR_NOOP("is one of"),
                               QT_TR_NOOP("is not"),      QT_TR_NOOP("is none of"),
                               QT_TR_NOOP("is at least"), QT_TR_NOOP("is at most"),
                               QT_TR_NOOP("is over"),     QT_TR_NOOP("is under")};
        const std::size_t current = placeIn(opNames, site.value.textOr("eq"));
        std::vector<Item> items;
        for (std::size_t op = 0; op < (hasNumbers || current >= 4 ? opNames.size() : 4); ++op)
            items.push_back({kit::tr(words.at(op)), [this, op] { choose(opNames.at(op)); }});
        if (current == opNames.size())
            items.push_back({toQt(site.text()), {}});
        showItems(std::move(items), current, false);
    }

private:
    void choose(std::string_view op)
    {
        const Path path = cell().path.parent();
        const Value value(m_document.tree()->root().find(path / "value"));
        const std::uint64_t gesture = History::newGesture();
        if (m_document.set(path / "op", op, gesture) &&
            takesList(op) != (value.kind() == Kind::List))
            m_document.set(path / "value", takesList(op) ? Value::list({value}) : value["0"],
                           gesture);
    }
};

/// One value, or several with commas between. Text that would be misread stands in quotes.
class ValueField final : public TextField {
public:
    ValueField(FormDocument &document, const Cell &cell, QWidget *parent)
        : TextField(document, cell, parent)
    {
        connect(addButton(":open-list", kit::tr("Choose from a list (Alt+Down)")),
                &QToolButton::clicked, this, [this] { pick(); });
    }

    void finish() override
    {
        m_isTouched = false;
        refresh();
    }

protected:
    void display(const Site &site) override
    {
        m_line->setPlaceholderText(placeholderOf(site));
        const Value value(site.value);
        if (!m_isTouched || read(m_line->text()) != value)
            showText(spelt(value));
    }

    void takeText(const QString &text) override { write(read(text)); }

    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->keyCombination() == (Qt::ALT | Qt::Key_Down) || event->key() == Qt::Key_F4)
            pick();
        else
            TextField::keyPressEvent(event);
    }

private:
    NodeRef condition() const { return m_document.tree()->root().find(cell().path.parent()); }

    Value read(const QString &typed) const
    {
        const std::string text = typed.trimmed().toStdString();
        const bool isList = takesList(condition()["op"].text());
        if (const auto json = Value::fromJson(isList ? "[" + text + "]" : text);
            json && text.contains('"'))
            return *json;
        Value members = Value::list();
        for (const std::string_view word : split(text, ',')) {
            if (!trimmed(word).empty())
                members.append(literal(trimmed(word)));
        }
        return isList ? members : literal(text);
    }

    QString spelt(const Value &value) const
    {
        QStringList plain;
        QStringList quoted;
        for (const Value list = value.kind() == Kind::List ? value : Value::list({value});
             const Value::Member &member : list.members()) {
            plain << toQt(member.value.text());
            quoted << toQt(toJson(member.value));
        }
        const QString text = plain.join(", ");
        return text.isEmpty() || read(text) == value ? text : quoted.join(", ");
    }

    void pick()
    {
        setFocus();
        const Value now(condition()["value"]);
        Choices choices;
        for (const Scalar &scalar : valuesFor(condition(), m_document)) {
            Value next = toValue(scalar);
            const auto isIt = [&scalar](const Value::Member &member) {
                return scalarOf(member.value) == scalar;
            };
            const bool isIn = std::ranges::any_of(now.members(), isIt);
            if (takesList(condition()["op"].text())) {
                next = now.kind() == Kind::List ? now : Value::list();
                std::erase_if(next.members(), [&](const Value::Member &member) {
                    return isIt(member) || member.value == Value("");
                });
                if (!isIn)
                    next.append(toValue(scalar));
            }
            const Piece *item = catalogueOf(*m_document.part())->itemCalled(toValue(scalar).text());
            choices.push_back({toQt(toValue(scalar).text()),
                               isIn ? kit::tr("Take it out") : toQt(item ? item->name : ""),
                               [this, next] { write(next); }});
        }
        SearchPopup::open(*this, std::move(choices));
    }
};

} // namespace

FieldEditor *makeConditionField(std::string_view widget, FormDocument &document, const Cell &cell,
                                QWidget *parent)
{
    if (widget == "own-operator")
        return new OperatorField(document, cell, parent);
    return new ValueField(document, cell, parent);
}

} // namespace lw::kit
