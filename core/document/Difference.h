#pragma once

#include "document/Edit.h"

namespace lw {

/// For each entry of `before`, the index of the entry of `after` that it became, if it is still
/// there. Entries of a map go by key. Those of a list keep their order, and go by likeness.
std::vector<std::optional<std::size_t>> align(NodeRef before, NodeRef after);

/// Edits that turn `before`, which stands at `path`, into `after`, touching only what differs.
std::vector<Edit> editsBetween(NodeRef before, NodeRef after, const Path &path = {});

/// The comments of a text, in order.
std::vector<std::string_view> commentsOf(const Tree &tree);

} // namespace lw
