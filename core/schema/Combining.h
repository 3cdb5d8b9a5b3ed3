#pragma once

// `allOf`, `if` and `dependencies` spread what is said of one value over several schemas. Forms and
// the index want it in one place, so the schemas that apply to a value are combined into one. A
// combined schema only describes: verdicts still come from the schemas as they were written.

#include "schema/Schema.h"

namespace lw {

/// Sets a schema up to be combined, if it has parts that call for it.
void prepareCombining(Constraints &schema);

/// `schema` together with those of its parts that apply to `value`. `variant` is the one of
/// variantsOf() to take, in place of the one that the value follows.
const Schema &combined(const Schema &schema, NodeRef value, const Schema *variant = nullptr);

/// The alternatives of a union that also has fields of its own, if each brings more.
std::span<const Schema *const> variantsOf(const Schema &schema);

} // namespace lw
