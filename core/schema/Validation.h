#pragma once

#include "schema/Schema.h"

#include <deque>

namespace lw {

/// A keyword of a schema, or a few that are judged together.
enum class Keyword : std::uint8_t {
    False,
    Type,
    Options,
    Constant,
    Minimum,
    Maximum,
    MultipleOf,
    MinLength,
    MaxLength,
    Pattern,
    MinItems,
    MaxItems,
    UniqueItems,
    Contains,
    MinProperties,
    MaxProperties,
    Required,
    Dependencies,
    PropertyNames,
    AllOf,
    AnyOf,
    OneOf,
    Not,
    Conditional,
    Children, ///< What the schema demands of each member or element.
};

class Verdicts;

/// Hands the schemas to valijson, and sets the `verdict` of each.
std::shared_ptr<const Verdicts> compileVerdicts(std::deque<Constraints> &schemas);

bool accepts(const Schema &schema, const Node &value);

/// The keywords that `value` breaks, in the order of Keyword, leaving out Keyword::Children.
std::vector<Keyword> brokenKeywords(const Schema &schema, const Node &value);

/// A key of a map as a value, for `propertyNames`.
Node keyAsNode(std::string_view key);

/// The index of the first element that repeats an earlier one.
std::optional<std::size_t> firstRepeat(const Node &list);

} // namespace lw
