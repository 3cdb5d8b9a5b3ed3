#pragma once

// JSON Merge Patch, RFC 7396: maps merge by key, null deletes, and anything else replaces.

#include "document/Value.h"

namespace lw {

Value patched(Value target, const Value &patch);

/// The smallest patch that turns one value into the other.
Value patchBetween(const Value &before, const Value &after);

} // namespace lw
