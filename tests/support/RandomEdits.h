#pragma once

#include "document/Edit.h"
#include "playtest/Random.h"

namespace lw::test {

/// A value of any kind, with the texts that are hard to write.
Value randomValue(Random &random, int depth = 2);

/// An edit that makes sense somewhere in `root`.
Edit randomEdit(Random &random, NodeRef root);

/// A value as text, in a random mix of the styles that people write, with numbered comments.
std::string randomDocument(Random &random, Format format);

} // namespace lw::test
