#pragma once

#include "document/Node.h"

namespace lw {

/// The `label` of an `x-record` that has fields in braces, filled in. Empty for any other.
std::string labelByPattern(std::string_view pattern, NodeRef record);

} // namespace lw
