#include "schema/Keywords.h"

#include <array>

namespace lw {
namespace {

struct Reading {
    NodeRef schema;
    Constraints &out;
    const SubschemaBuilder &build;
    std::string error = {};

    std::optional<Pattern> pattern(std::string_view source)
    {
        Result<Pattern> compiled = Pattern::compile(source);
        if (compiled)
            return std::move(*compiled);
        error = compiled.error();
        return std::nullopt;
    }

    void expect(bool holds, NodeRef keyword, std::string_view what)
    {
        if (!holds)
            error = fmt::format("In a schema, {} must be {}.", inQuotes(keyword.key()), what);
    }
};

template<auto member>
void readSchema(Reading &reading, NodeRef value)
{
    reading.out.*member = reading.build(value);
}

template<auto member>
void readSchemas(Reading &reading, NodeRef value)
{
    reading.expect(value.isList(), value, "a list");
    for (const NodeRef element : value)
        (reading.out.*member).push_back(reading.build(element));
}

template<auto member>
void readCount(Reading &reading, NodeRef value)
{
    reading.expect(value.kind() == Kind::Number && value.number() >= 0, value, "a count");
    reading.out.*member = static_cast<std::size_t>(std::max(value.integer(), 0));
}

/// Keeps the tighter of an inclusive and an exclusive bound. Draft 4 has a switch for the latter.
template<auto member, int direction>
void readBound(Reading &reading, NodeRef value)
{
    if (value.kind() == Kind::Bool)
        return;
    reading.expect(value.kind() == Kind::Number, value, "a number");
    const NodeRef draft4 = reading.schema[direction > 0 ? "exclusiveMinimum" : "exclusiveMaximum"];
    const Bound bound{value.number(), value.key().starts_with("exclusive") || draft4.isTrue()};
    std::optional<Bound> &kept = reading.out.*member;
    if (!kept || bound.value * direction > kept->value * direction ||
        (bound.value == kept->value && bound.isExclusive))
        kept = bound;
}

void readType(Reading &reading, NodeRef value)
{
    constexpr std::array<std::string_view, 7> names{"null",   "boolean", "integer", "number",
                                                    "string", "array",   "object"};
    for (const std::string &name : value.isList() ? value.texts() : Names{value.string()}) {
        const auto *found = std::ranges::find(names, name);
        reading.expect(found != names.end(), value, "the name of a JSON type");
        reading.out.types.push_back(static_cast<Type>(found - names.begin()));
    }
}

void readOptions(Reading &reading, NodeRef value)
{
    reading.expect(value.isList(), value, "a list");
    reading.out.options.emplace();
    for (const NodeRef option : value)
        reading.out.options->push_back({option});
}

void readItems(Reading &reading, NodeRef value)
{
    if (!value.isList())
        return readSchema<&Constraints::items>(reading, value);
    readSchemas<&Constraints::tuple>(reading, value);
    if (const NodeRef rest = reading.schema["additionalItems"])
        reading.out.items = reading.build(rest);
}

void readProperties(Reading &reading, NodeRef value)
{
    reading.expect(value.isMap(), value, "a map");
    for (const NodeRef property : value) {
        reading.out.setProperty(property.key(), reading.build(property));
    }
}

void readPatternProperties(Reading &reading, NodeRef value)
{
    for (const NodeRef property : value) {
        if (auto pattern = reading.pattern(property.key()))
            reading.out.patternProperties.emplace_back(std::move(*pattern),
                                                       reading.build(property));
    }
}

void readDependencies(Reading &reading, NodeRef value)
{
    for (const NodeRef dependency : value) {
        if (dependency.isList())
            reading.out.requiredWith.emplace_back(dependency.key(), dependency.texts());
        else
            reading.out.schemaWith.emplace_back(dependency.key(), reading.build(dependency));
    }
}

void readRequired(Reading &reading, NodeRef value)
{
    reading.expect(value.isList(), value, "a list of field names, beside \"properties\"");
    reading.out.required = value.texts();
}

void readMultipleOf(Reading &reading, NodeRef value)
{
    reading.expect(value.number() > 0, value, "a number above 0");
    reading.out.multipleOf = value.number();
}

const std::unordered_map<std::string_view, void (*)(Reading &, NodeRef)> &readers()
{
    static const std::unordered_map<std::string_view, void (*)(Reading &, NodeRef)> all{
        {"type", readType},
        {"enum", readOptions},
        {"const", [](Reading &reading, NodeRef value) { reading.out.constant = value; }},
        {"minimum", readBound<&Constraints::minimum, 1>},
        {"exclusiveMinimum", readBound<&Constraints::minimum, 1>},
        {"maximum", readBound<&Constraints::maximum, -1>},
        {"exclusiveMaximum", readBound<&Constraints::maximum, -1>},
        {"multipleOf", readMultipleOf},
        {"minLength", readCount<&Constraints::minLength>},
        {"maxLength", readCount<&Constraints::maxLength>},
        {"pattern", [](Reading &reading,
                       NodeRef value) { reading.out.pattern = reading.pattern(value.text()); }},
        {"items", readItems},
        {"contains", readSchema<&Constraints::contains>},
        {"minItems", readCount<&Constraints::minItems>},
        {"maxItems", readCount<&Constraints::maxItems>},
        {"uniqueItems",
         [](Reading &reading, NodeRef value) { reading.out.uniqueItems = value.isTrue(); }},
        {"properties", readProperties},
        {"patternProperties", readPatternProperties},
        {"additionalProperties", readSchema<&Constraints::additionalProperties>},
        {"propertyNames", readSchema<&Constraints::propertyNames>},
        {"required", readRequired},
        {"minProperties", readCount<&Constraints::minProperties>},
        {"maxProperties", readCount<&Constraints::maxProperties>},
        {"dependencies", readDependencies},
        {"allOf", readSchemas<&Constraints::allOf>},
        {"anyOf", readSchemas<&Constraints::anyOf>},
        {"oneOf", readSchemas<&Constraints::oneOf>},
        {"not", readSchema<&Constraints::excluded>},
        {"if", readSchema<&Constraints::condition>},
        {"then", readSchema<&Constraints::whenMet>},
        {"else", readSchema<&Constraints::otherwise>},
    };
    return all;
}

/// Those of later drafts that say what draft 7 can say too.
bool isRenamed(std::string_view keyword)
{
    return isOneOf(keyword, {"prefixItems", "dependentRequired", "dependentSchemas"});
}

} // namespace

std::optional<KeywordFault> readKeywords(NodeRef source, bool isNewerDraft,
                                         Constraints &constraints, const SubschemaBuilder &build)
{
    if (!source.isMap() && source.kind() != Kind::Bool)
        return KeywordFault{source, "A schema must be a map, true or false."};
    constraints.isFalse = source.isFalse();
    Reading reading{source, constraints, build};
    for (const NodeRef keyword : source) {
        if (const auto reader = readers().find(keyword.key()); reader != readers().end())
            reader->second(reading, keyword);
        else if (isNewerDraft && isRenamed(keyword.key()))
            (keyword.key() == "prefixItems" ? readSchemas<&Constraints::tuple>
                                            : readDependencies)(reading, keyword);
        if (!reading.error.empty())
            return KeywordFault{keyword, reading.error};
    }
    return std::nullopt;
}

bool isUnenforced(NodeRef keyword, NodeRef source, bool isNewerDraft)
{
    const std::string_view key = keyword.key();
    if (isNewerDraft && source["$ref"] && (readers().contains(key) || isRenamed(key)))
        return true;
    return (!isNewerDraft && isRenamed(key)) ||
           isOneOf(key, {"unevaluatedProperties", "unevaluatedItems", "minContains", "maxContains",
                         "$dynamicRef", "$recursiveRef"});
}

} // namespace lw
