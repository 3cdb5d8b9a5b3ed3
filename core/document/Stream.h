#pragma once

#include "document/Edit.h"

namespace lw {

/// A map as a YAML document of its own, without a line end after it.
std::string toYaml(const Value &value);

/// Adds a whole document to a text that has several, or removes one.
Result<Spliced> spliceDocument(const SharedTree &tree, const Edit &edit);

} // namespace lw
