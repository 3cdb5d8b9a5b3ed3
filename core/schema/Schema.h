#pragma once

#include "schema/Annotations.h"
#include "schema/Pattern.h"

#include <deque>
#include <functional>

namespace lw {

struct Schema;
struct Verdict;
class Combinations;

enum class Type : std::uint8_t { Null, Boolean, Integer, Number, String, Array, Object };

struct Property {
    std::string_view key;
    const Schema *schema;
};

/// One of a fixed list of values.
struct Option {
    NodeRef value;
    const Schema *schema = nullptr; ///< Where the option has annotations of its own.
};

struct Bound {
    double value;
    bool isExclusive;
};

/// What a schema demands of a value, with every `$ref` resolved.
struct Constraints {
    bool isFalse = false;
    std::vector<Type> types; ///< The first is the one that editors write.
    std::optional<std::vector<Option>> options;
    std::optional<NodeRef> constant;

    std::optional<Bound> minimum, maximum;
    std::optional<double> multipleOf;
    std::optional<std::size_t> minLength, maxLength;
    std::optional<Pattern> pattern;

    const Schema *items = nullptr; ///< For the elements after `tuple`.
    std::vector<const Schema *> tuple;
    const Schema *contains = nullptr;
    std::optional<std::size_t> minItems, maxItems;
    bool uniqueItems = false;

    std::vector<Property> properties;
    std::unordered_map<std::string_view, const Schema *> propertiesByKey;
    std::vector<std::pair<Pattern, const Schema *>> patternProperties;
    const Schema *additionalProperties = nullptr;
    const Schema *propertyNames = nullptr;
    Names required;
    std::optional<std::size_t> minProperties, maxProperties;
    std::vector<std::pair<std::string, Names>> requiredWith;
    std::vector<std::pair<std::string, const Schema *>> schemaWith;

    std::vector<const Schema *> allOf, anyOf, oneOf;
    const Schema *excluded = nullptr; ///< `not`
    const Schema *condition = nullptr, *whenMet = nullptr, *otherwise = nullptr;

    const Verdict *verdict = nullptr;
    std::shared_ptr<Combinations> combinations; ///< Null unless it has parts. See Combining.h.

    /// Adds a property, or replaces it where it stands.
    void setProperty(std::string_view key, const Schema *schema);

    /// Calls `visit` with each schema that applies to the member `key`, until it returns false.
    template<typename Visit>
    bool forMember(std::string_view key, Visit visit) const
    {
        const auto named = propertiesByKey.find(key);
        bool isCovered = named != propertiesByKey.end();
        if (isCovered && !visit(*named->second))
            return false;
        for (const auto &[keyPattern, schema] : patternProperties) {
            if (!keyPattern.isFoundIn(key))
                continue;
            isCovered = true;
            if (!visit(*schema))
                return false;
        }
        return isCovered || !additionalProperties || visit(*additionalProperties);
    }
};

/// One schema of a SchemaSet. A `$ref` shares its target's constraints, and lays the annotations
/// beside it over the target's.
struct Schema {
    const Constraints *constraints = nullptr;
    Annotations notes;
    std::string_view name;      ///< Its key in `definitions`, if it is one or refers to one.
    bool leadsToRecord = false; ///< Something inside it defines a record.

    /// The schema that every value satisfies.
    static const Schema &anything();

    const Constraints *operator->() const { return constraints; }

    /// The type that an editor should write, if the schema says.
    std::optional<Type> mainType() const;
    bool allows(Type type) const;
    bool allows(const Node &value) const; ///< Judged by its type alone.
    /// Whether `map`, as it is, needs the field.
    bool isRequired(std::string_view key, NodeRef map) const;
    bool isRequired(std::string_view key) const { return contains(constraints->required, key); }

    const Schema *property(std::string_view key) const;
    const Schema &member(std::string_view key) const;
    const Schema &element(std::size_t index) const;

    /// The alternatives of a union that says nothing else about a value's structure.
    std::span<const Schema *const> branches() const;
};

/// Holds schemas that are made from others, which must outlive it.
class SchemaCopies {
public:
    std::pair<Schema &, Constraints &> copyOf(const Schema &original);
    std::string_view keep(std::string key) { return m_keys.emplace_back(std::move(key)); }

private:
    std::deque<Schema> m_schemas;
    std::deque<Constraints> m_constraints;
    std::deque<std::string> m_keys;
};

} // namespace lw
