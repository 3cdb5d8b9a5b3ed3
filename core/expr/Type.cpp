#include "expr/Type.h"

#include "expr/Functions.h"

namespace lw::expr {

constinit const Type Type::any{Kind::Any};
constinit const Type Type::flag{Kind::Switch};
constinit const Type Type::number{Kind::Number};
constinit const Type Type::text{Kind::Text};

const Type::Field *Type::field(std::string_view name) const
{
    const auto found = std::ranges::find(fields, name, &Field::name);
    return found == fields.end() ? nullptr : &*found;
}

const Type::IdFields *Type::idFieldsFor(std::string_view name) const
{
    const IdFields *best = nullptr;
    for (const IdFields &family : idFields) {
        if (name.starts_with(family.prefix) &&
            (!best || family.prefix.size() > best->prefix.size()))
            best = &family;
    }
    return best;
}

std::string_view Type::description() const
{
    constexpr std::array<std::string_view, 7> words{
        "a value", "true or false",     "a number",  "text",
        "a list",  "a group of fields", "a function"};
    return words.at(static_cast<std::size_t>(kind));
}

const Type *functionType(std::string_view name)
{
    static const TextMap<Type> types = [] {
        TextMap<Type> made;
        for (const Function &function : functions()) {
            const Type *result = function.name == "str"                      ? &Type::text
                                 : isOneOf(function.name, {"has", "chance"}) ? &Type::flag
                                                                             : &Type::number;
            made.emplace(function.name, Type{.kind = Type::Kind::Function,
                                             .inner = result,
                                             .fewestArguments = function.fewestArguments,
                                             .mostArguments = function.mostArguments});
        }
        return made;
    }();
    const auto found = types.find(name);
    return found == types.end() ? nullptr : &found->second;
}

Names pureFunctionNames()
{
    Names names;
    for (const Function &function : functions()) {
        if (!function.draws)
            names.emplace_back(function.name);
    }
    return names;
}

} // namespace lw::expr
