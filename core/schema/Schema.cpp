#include "schema/Schema.h"

namespace lw {
namespace {

Type typeOf(Kind kind)
{
    constexpr std::array types{Type::Null,   Type::Boolean, Type::Number,
                               Type::String, Type::Array,   Type::Object};
    return types.at(static_cast<std::size_t>(kind));
}

} // namespace

void Constraints::setProperty(std::string_view key, const Schema *schema)
{
    if (propertiesByKey.insert_or_assign(key, schema).second)
        properties.push_back({key, schema});
    else
        std::ranges::find(properties, key, &Property::key)->schema = schema;
}

std::pair<Schema &, Constraints &> SchemaCopies::copyOf(const Schema &original)
{
    Schema &schema = m_schemas.emplace_back(original);
    schema.constraints = &m_constraints.emplace_back(*original.constraints);
    return {schema, m_constraints.back()};
}

bool Schema::isRequired(std::string_view key, NodeRef map) const
{
    return isRequired(key) ||
           std::ranges::any_of(constraints->requiredWith, [&](const auto &dependency) {
               return map[dependency.first] && contains(dependency.second, key);
           });
}

const Schema &Schema::anything()
{
    static const Constraints none;
    static const Schema schema{&none, {}, {}};
    return schema;
}

std::optional<Type> Schema::mainType() const
{
    const Constraints &own = *constraints;
    if (const auto type = std::ranges::find_if(own.types, [](Type t) { return t != Type::Null; });
        type != own.types.end())
        return *type;
    if (own.options && !own.options->empty())
        return typeOf(own.options->front().value.kind());
    if (own.constant)
        return typeOf(own.constant->kind());
    if (!own.properties.empty() || own.additionalProperties)
        return Type::Object;
    return own.items || !own.tuple.empty() ? std::optional(Type::Array) : std::nullopt;
}

bool Schema::allows(Type type) const
{
    const Constraints &own = *constraints;
    if (!own.types.empty())
        return contains(own.types, type) ||
               (type == Type::Number && contains(own.types, Type::Integer));
    const auto hasType = [type](const Option &option) {
        return typeOf(option.value.kind()) == type;
    };
    if (own.options)
        return std::ranges::any_of(*own.options, hasType);
    if (own.constant)
        return hasType({*own.constant});
    return branches().empty() || std::ranges::any_of(branches(), [type](const Schema *branch) {
               return branch->allows(type);
           });
}

bool Schema::allows(const Node &value) const { return allows(typeOf(value.kind)); }

const Schema *Schema::property(std::string_view key) const
{
    const auto found = constraints->propertiesByKey.find(key);
    return found == constraints->propertiesByKey.end() ? nullptr : found->second;
}

const Schema &Schema::member(std::string_view key) const
{
    const Schema *first = &anything();
    constraints->forMember(key, [&first](const Schema &schema) {
        first = &schema;
        return false;
    });
    return *first;
}

const Schema &Schema::element(std::size_t index) const
{
    if (index < constraints->tuple.size())
        return *constraints->tuple[index];
    return constraints->items ? *constraints->items : anything();
}

std::span<const Schema *const> Schema::branches() const
{
    if (!constraints->properties.empty() || constraints->items)
        return {};
    return constraints->anyOf.empty() ? constraints->oneOf : constraints->anyOf;
}

} // namespace lw
