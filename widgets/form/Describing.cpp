#include "widgets/form/Describing.h"

#include "project/QtText.h"
#include "schema/Wording.h"

namespace lw {
namespace {

QString tr(const char *text) { return FormDocument::tr(text); }

Editor editorForType(const Site &site)
{
    const auto type = site.shape->mainType();
    if (type ? type == Type::Boolean : site.value.kind() == Kind::Bool)
        return Editor::Switch;
    if (type ? type == Type::Number || type == Type::Integer : site.value.kind() == Kind::Number)
        return Editor::Number;
    return site.text().contains('\n') ? Editor::Prose : Editor::Text;
}

} // namespace

QString titleOf(const Site &site)
{
    const std::string_view title = site.declared->notes.title;
    if (!site.isElement())
        return toQt(title.empty() ? humanised(site.key) : std::string(title));
    if (site.index < (*site.parent->shape)->tuple.size() && !title.empty())
        return toQt(title);
    return toQt(fmt::format("{} {}", isMap(site) || isList(site) ? title : "", site.index + 1))
        .trimmed();
}

QString helpOf(const Site &site)
{
    const Annotations &declared = site.declared->notes;
    QStringList sentences{
        toQt(declared.description.empty() ? site.notes().description : declared.description)};
    if (const std::string range = describeRange(*site.shape); !range.empty())
        sentences << toQt(capitalised(range)) + ".";
    if (const QString hint = defaultHintOf(site); !hint.isEmpty())
        sentences << tr("Left out, it is %1.").arg(hint);
    return sentences.join(' ').trimmed();
}

QString defaultHintOf(const Site &site)
{
    const NodeRef value = site.declared->notes.defaultValue;
    for (const Option &option : (*site.declared)->options.value_or(std::vector<Option>())) {
        if (value && option.schema && !option.schema->notes.title.empty() &&
            sameValue(option.value.node(), value.node()))
            return titleOf(option);
    }
    return value.kind() == Kind::Bool ? (value.isTrue() ? tr("on") : tr("off"))
                                      : toQt(value.text());
}

QString titleOf(const Option &option)
{
    return toQt(option.schema && !option.schema->notes.title.empty()
                    ? std::string(option.schema->notes.title)
                    : humanised(option.value.text()));
}

QString shapeTitleOf(const Schema &branch)
{
    for (const Property &property : branch->properties) {
        if (const auto marker = onlyValueOf(*property.schema);
            marker && marker->kind() == Kind::String)
            return titleOf(Option{*marker});
    }
    if (!branch.notes.title.empty())
        return toQt(branch.notes.title);
    if (branch->constant)
        return titleOf(Option{*branch->constant});
    if (branch->options)
        return tr("Option");
    if (!branch->required.empty())
        return toQt(humanised(branch->required.back()));
    const std::array names{tr("Nothing"), tr("Switch"), tr("Whole number"), tr("Number"),
                           tr("Text"),    tr("List"),   tr("Fields")};
    return names.at(static_cast<std::size_t>(branch.mainType().value_or(Type::String)));
}

Editor editorFor(const Site &site)
{
    const Annotations &notes = site.notes();
    const auto &constant = (*site.shape)->constant;
    const bool isFlat =
        !site.value.isMap() && std::ranges::none_of(site.value, &NodeRef::isCollection);
    if (notes.widget.starts_with("own-") && (isFlat || isSummedUp(site)))
        return Editor::Own;
    if (notes.widget == "hours" && isFlat && (site.value.isNull() || site.value.size() == 2))
        return Editor::Hours;
    if (isList(site) || isMap(site) || (constant && sameValue(constant->node(), site.value.node())))
        return Editor::None;
    if (!notes.expression.empty())
        return Editor::Expression;
    if (notes.reference || !notes.asset.empty() || !notes.suggestions.empty())
        return Editor::Picker;
    if ((*site.shape)->options)
        return Editor::Options;
    if (notes.widget == "slider")
        return Editor::Slider;
    if (notes.widget == "colour")
        return Editor::Colour;
    if (isOneOf(notes.widget, {"long", "grid"}) || !notes.templateContext.empty())
        return Editor::Prose;
    return notes.widget == "literal" ? Editor::Text : editorForType(site);
}

bool isList(const Site &site)
{
    return site.value.isList() || (site.value.isNull() && site.shape->mainType() == Type::Array);
}

bool isMap(const Site &site)
{
    return site.value.isMap() || (site.value.isNull() && site.shape->mainType() == Type::Object);
}

bool isSummedUp(const Site &site)
{
    return site.notes().widget.starts_with("own-") && site.shape->mainType() == Type::Object;
}

bool isCommand(const Site &site) { return site.notes().widget == "command"; }

const Property *markerOf(const Schema &card)
{
    const bool isCard = card.notes.widget == "card" && !card->properties.empty() &&
                        (*card->properties.front().schema)->options;
    return isCard ? &card->properties.front() : nullptr;
}

const Schema &fieldsOf(const Site &site)
{
    const Schema *longForm = site.value.isCollection() ? nullptr : longFormOf(*site.declared);
    return longForm ? *longForm : *site.shape;
}

bool takesAnyKey(const Schema &map)
{
    const Schema *others = map->additionalProperties;
    return !map->patternProperties.empty() ||
           (others ? !(*others)->isFalse : map->properties.empty());
}

bool isOffered(const Site &map, const Schema &field)
{
    if (!isCommand(map))
        return !field->isFalse;
    return std::ranges::any_of(field.notes.companionOf,
                               [&map](NodeRef verb) { return bool(map.value[verb.text()]); });
}

} // namespace lw
