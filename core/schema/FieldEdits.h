#pragma once

#include "document/Edit.h"
#include "schema/Site.h"

namespace lw {

/// Offers a value that only the project knows to be valid, such as the ID of some place.
using ValueSource = std::function<std::optional<Value>(const Schema &schema)>;

/// The one value that a schema leaves, if it leaves only one.
std::optional<NodeRef> onlyValueOf(const Schema &schema);

/// The smallest value that satisfies a schema.
Value startingValue(const Schema &schema, const ValueSource &source);

/// The same for a new entry of `collection`. Where its schema says nothing, it is like the others.
Value startingEntry(const Schema &schema, NodeRef collection, const ValueSource &source);

/// Typed text as a value: a number where the schema takes no text.
Value typedFor(const Schema &schema, std::string_view text);

/// The shapes that the value at `site` could take. Empty unless its schema is a union.
std::vector<const Schema *> shapesOf(const Site &site);

/// The edit that gives the field at `path` a value. It makes the maps on the way that are not
/// written yet, and spells out a short form when another of its fields is set.
Edit editSetting(NodeRef root, const Schema &schema, const Path &path, Value value);

/// The edit that takes the field at `path` away. A long form that is left with only its main field
/// goes back to its short form.
Edit editRemoving(const Tree &tree, const Schema &schema, const Path &path);

/// The value at `site` in another branch of its union, keeping what the two have in common.
Value reshaped(const Site &site, const Schema &branch, const ValueSource &source);

/// The keys that reshaped() would lose.
Names keysLostBy(const Site &site, const Schema &branch);

} // namespace lw
