#pragma once

#include "project/Index.h"

namespace lw {

/// The ID of the record among whose scoped records an `x-ref` chooses. Empty for a reference that
/// is not scoped, and nothing where the owner is not said or does not exist.
std::optional<std::string> ownerOf(const Site &site, const ReferenceAnnotation &reference,
                                   Lookup &lookup);

/// `id`, as the index knows it under `owner`.
std::string scopedId(std::string_view owner, std::string_view id);

/// Everything that may stand in a reference.
Names candidatesFor(const Site &site, const ReferenceAnnotation &reference, Lookup &lookup);

/// The record that `id` would refer to at `site`.
const Record *targetOf(const Site &site, std::string_view id, const Index &index);

} // namespace lw
