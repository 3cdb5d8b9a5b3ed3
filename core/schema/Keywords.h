#pragma once

#include "schema/Schema.h"

namespace lw {

/// Gives the Schema of a value that is one.
using SubschemaBuilder = std::function<const Schema *(NodeRef source)>;

/// Reads the draft-07 validation keywords of one schema.
Result<> readKeywords(NodeRef source, Constraints &constraints, const SubschemaBuilder &build);

} // namespace lw
