#pragma once

#include "document/Value.h"

namespace lw {

/// A first draft-07 schema that all of `samples` satisfy.
Value inferSchema(const std::vector<NodeRef> &samples);

/// Whether two values look like the same kind of thing: they have most of their fields in common.
bool looksAlike(NodeRef a, NodeRef b);

/// Whether a map's keys are names that the author chose for things of one kind.
bool isCatalogue(NodeRef map);

/// A value with the shape of `example` and nothing in it.
Value blankLike(NodeRef example);

} // namespace lw
