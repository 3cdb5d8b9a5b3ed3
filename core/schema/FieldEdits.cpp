#include "schema/FieldEdits.h"

#include "schema/Combining.h"
#include "schema/Inference.h"
#include "schema/Validation.h"

#include <cmath>

namespace lw {
namespace {

Value startingNumber(const Schema &schema)
{
    if (const auto low = schema->minimum; low && low->value >= 0)
        return low->isExclusive ? std::min(low->value + 1,
                                           schema->maximum.value_or(Bound{INFINITY, false}).value)
                                : low->value;
    if (const auto high = schema->maximum; high && high->value <= 0)
        return high->value - (high->isExclusive ? 1 : 0);
    return 0;
}

bool acceptsWhole(const Schema &schema, NodeRef value)
{
    return accepts(schema, value.node()) &&
           std::ranges::all_of(schema->allOf,
                               [value](const Schema *part) { return acceptsWhole(*part, value); });
}

/// Whether a field says which shape a map has.
bool isMarker(const Schema &shape, NodeRef member)
{
    return onlyValueOf(shape.member(member.key())).has_value();
}

Value starting(const Schema &declared, const ValueSource &source, int depth)
{
    const Schema &schema = combined(declared, {});
    constexpr int deepest = 4; // A schema may require itself.
    if (const auto only = onlyValueOf(declared); only && !schema.notes.startingValue)
        return Value(*only);
    if (const NodeRef given =
            schema.notes.startingValue ? schema.notes.startingValue : schema.notes.defaultValue)
        return Value(given);

    if (schema->options && !schema->options->empty())
        return Value(schema->options->front().value);
    if (!schema.branches().empty())
        return starting(*schema.branches().front(), source, depth);
    if (auto known = source(schema))
        return std::move(*known);

    const Type type = schema.mainType().value_or(Type::String);
    if (type == Type::Integer || type == Type::Number)
        return startingNumber(schema);
    if (type == Type::Boolean)
        return true;
    if (type == Type::String)
        return schema.notes.expression.empty() ? Value("") : Value(0);
    Value value = type == Type::Array ? Value::list() : Value::map();
    if (depth == deepest)
        return value;
    for (std::size_t i = 0; type == Type::Array && i < std::min(schema->minItems.value_or(0), 16UZ);
         ++i)
        value.append(starting(schema.element(i), source, depth + 1));
    for (const auto &[key, property] : schema->properties) {
        if (schema.isRequired(key) ||
            (depth == 0 && onlyValueOf(*property) && schema.notes.widget != "command") ||
            (property->notes.isPrimary && property->notes.startingValue))
            value.set(key, starting(*property, source, depth + 1));
    }
    return value;
}

/// A long form that holds a short form's value and one more field, in the schema's order.
Value spelledOut(const Schema &longForm, NodeRef shortValue, std::string_view key,
                 const Value &value)
{
    Value map = Value::map();
    for (const Property &property : longForm->properties) {
        if (property.key == key)
            map.set(key, value);
        else if (property.key == longForm.notes.shortKey && !shortValue.isNull())
            map.set(property.key, Value(shortValue));
    }
    return map;
}

} // namespace

std::optional<NodeRef> onlyValueOf(const Schema &schema)
{
    for (const Schema *part : schema->allOf) {
        if (const auto only = onlyValueOf(*part))
            return only;
    }
    return schema->options && schema->options->size() == 1 ? schema->options->front().value
                                                           : schema->constant;
}

Value startingValue(const Schema &schema, const ValueSource &source)
{
    return starting(schema, source, 0);
}

Value startingEntry(const Schema &schema, NodeRef collection, const ValueSource &source)
{
    const bool saysNothing =
        !schema->verdict || (!shapeOf(schema, {}).mainType() && schema.branches().empty());
    return saysNothing && collection.size() > 0 ? blankLike(collection.at(collection.size() - 1))
                                                : startingValue(schema, source);
}

Value typedFor(const Schema &schema, std::string_view text)
{
    const auto number = schema.allows(Type::String) ? failure("") : Value::fromJson(text);
    return number && number->kind() == Kind::Number ? *number : Value(text);
}

std::vector<const Schema *> shapesOf(const Site &site)
{
    std::vector<const Schema *> shapes;
    const Schema &declared = *site.declared;
    for (const Schema *branch :
         declared.branches().empty() ? variantsOf(declared) : declared.branches())
        shapes.push_back(declared->combinations ? &combined(declared, site.value, branch)
                                                : &shapeOf(*branch, site.value));
    return shapes;
}

Edit editSetting(NodeRef root, const Schema &schema, const Path &path, Value value)
{
    const Route route(root, schema, path);
    std::size_t depth = path.size();
    for (; depth > 0 && !route.at(depth - 1).value.isCollection(); --depth) {
        const Site &parent = route.at(depth - 1);
        const std::string &step = path[depth - 1];
        if (const Schema *longForm = longFormOf(*parent.declared)) {
            if (step != longForm->notes.shortKey)
                value = spelledOut(*longForm, parent.value, step, value);
        } else if (route.at(depth).isElement()) {
            Value list = startingValue(*parent.shape, [](const Schema &) { return std::nullopt; });
            if (Value *element = list.child(step))
                *element = std::move(value);
            else
                list.append(std::move(value));
            value = std::move(list);
        } else {
            value = Value::map({{step, std::move(value)}});
        }
    }
    const bool appends = depth > 0 && route.at(depth - 1).value.isList() && !route.at(depth).value;
    return Edit::set(appends ? path.first(depth - 1) / "-" : path.first(depth), std::move(value));
}

Edit editRemoving(const Tree &tree, const Schema &schema, const Path &path)
{
    const Route route(tree.root(), schema, path.parent());
    const Site &map = route.last();
    const NodeRef main = map.notes().shortKey.empty() ? NodeRef() : map.value[map.notes().shortKey];
    const bool mayHaveComments =
        map.value.span().in(tree.text()).contains(tree.format() == Format::Yaml ? '#' : '/');
    if (main && main.key() != path.last() && map.value.size() == 2 && !mayHaveComments &&
        accepts(*map.declared, main.node()))
        return Edit::set(path.parent(), Value(main));
    return Edit::remove(path);
}

Value reshaped(const Site &site, const Schema &branch, const ValueSource &source)
{
    const Schema *longForm = longFormOf(*site.declared);
    if (longForm == &branch && !site.value.isCollection())
        return spelledOut(branch, site.value, {}, {});
    if (const NodeRef main = longForm ? site.value[longForm->notes.shortKey] : NodeRef();
        main && accepts(branch, main.node()))
        return Value(main);

    Value value = startingValue(branch, source);
    const Names lost = keysLostBy(site, branch);
    for (const NodeRef member :
         site.value.isMap() && value.kind() == Kind::Map ? site.value : NodeRef()) {
        if (!contains(lost, member.key()) && !isMarker(branch, member))
            value.set(member.key(), Value(member));
    }
    return value;
}

Names keysLostBy(const Site &site, const Schema &branch)
{
    Names lost;
    // A field that no shape knows is the author's own, and stays wherever it may.
    const auto isOwn = [&](NodeRef member) {
        return !site.shape->property(member.key()) &&
               accepts(branch.member(member.key()), member.node());
    };
    for (const NodeRef member : site.value.isMap() ? site.value : NodeRef()) {
        const Schema *property = branch.property(member.key());
        const bool isKept = branch.mainType() == Type::Object
                                ? property
                                      ? isMarker(branch, member) || acceptsWhole(*property, member)
                                      : isOwn(member)
                                : member.key() == site.notes().shortKey;
        if (!isKept)
            lost.emplace_back(member.key());
    }
    return lost;
}

} // namespace lw
