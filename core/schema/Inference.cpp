#include "schema/Inference.h"

namespace lw {
namespace {

using Samples = std::vector<NodeRef>;

std::string_view typeOf(NodeRef value)
{
    constexpr std::array<std::string_view, 6> names{"null",   "boolean", "number",
                                                    "string", "array",   "object"};
    const bool isWhole = value.kind() == Kind::Number &&
                         value.text().find_first_not_of("-0123456789") == std::string_view::npos;
    return isWhole ? "integer" : names.at(std::to_underlying(value.kind()));
}

Samples childrenOf(const Samples &collections)
{
    Samples children;
    for (const NodeRef collection : collections)
        std::ranges::copy(collection, std::back_inserter(children));
    return children;
}

void describeMaps(const Samples &maps, Value &schema)
{
    if (std::ranges::all_of(maps, isCatalogue))
        return schema.set("additionalProperties", inferSchema(childrenOf(maps)));
    Names keys;
    TextMap<Samples> fields;
    for (const NodeRef member : childrenOf(maps)) {
        const auto [field, isNew] = fields.try_emplace(std::string(member.key()));
        field->second.push_back(member);
        if (isNew)
            keys.push_back(field->first);
    }
    Value properties = Value::map();
    Value required = Value::list();
    for (const std::string &key : keys) {
        properties.members().push_back({key, inferSchema(fields[key])});
        // One example cannot show what is always there.
        if (maps.size() > 1 &&
            std::ranges::all_of(maps, [&key](NodeRef map) { return bool(map[key]); }))
            required.append(key);
    }
    schema.set("properties", std::move(properties));
    if (!required.members().empty())
        schema.set("required", std::move(required));
}

} // namespace

Value inferSchema(const Samples &samples)
{
    std::vector<std::string_view> types;
    Samples maps;
    Samples lists;
    for (const NodeRef sample : samples) {
        if (!contains(types, typeOf(sample)))
            types.push_back(typeOf(sample));
        if (sample.isCollection())
            (sample.isMap() ? maps : lists).push_back(sample);
    }
    if (contains(types, "number"))
        std::erase(types, "integer");
    Value schema = Value::map();
    if (types.empty() || (types.size() == 1 && types.front() == "null"))
        return schema;
    schema.set("type", types.size() == 1 ? Value(types.front())
                                         : Value::list({types.begin(), types.end()}));
    if (!maps.empty())
        describeMaps(maps, schema);
    if (const Samples elements = childrenOf(lists); !elements.empty())
        schema.set("items", inferSchema(elements));
    return schema;
}

bool looksAlike(NodeRef a, NodeRef b)
{
    if (a.kind() != b.kind() || a.size() == 0 || b.size() == 0)
        return false;
    if (a.isList() || (isCatalogue(a) && isCatalogue(b)))
        return looksAlike(a.at(0), b.at(0));
    const auto shared = static_cast<std::size_t>(
        std::ranges::count_if(a, [b](NodeRef member) { return bool(b[member.key()]); }));
    return 3 * shared >= 2 * std::max(a.size(), b.size());
}

bool isCatalogue(NodeRef map)
{
    const NodeRef first = map.at(0);
    const auto sharesAField = [first](NodeRef other) {
        return other.isMap() && std::ranges::any_of(first, [other](NodeRef member) {
                   return bool(other[member.key()]);
               });
    };
    return map.isMap() && map.size() >= 2 && first.isMap() &&
           std::ranges::all_of(map, sharesAField);
}

Value blankLike(NodeRef example)
{
    if (!example.isMap())
        return example.isList()                 ? Value::list()
               : example.kind() == Kind::Number ? Value(0)
               : example.kind() == Kind::Bool   ? Value(false)
                                                : Value("");
    Value map = Value::map();
    for (const NodeRef member : example)
        map.set(member.key(), blankLike(member));
    return map;
}

} // namespace lw
