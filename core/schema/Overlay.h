#pragma once

#include "schema/Schema.h"

namespace lw {

/// A schema that says more than `root` does: `annotate` has been applied wherever `pattern` leads.
/// In the pattern, `*` is every member or element. The result validates as `root` does.
const Schema &overlaid(const Schema &root, const Path &pattern,
                       const std::function<void(Annotations &)> &annotate, SchemaCopies &copies);

} // namespace lw
