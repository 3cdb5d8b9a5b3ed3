#pragma once

// Three ways in which valid YAML says something that its author did not mean: `when: !flag.met` is
// a tag, `color: #ff8800` is a comment, and in `{text: Hi, you}` the comma ends the text.

#include "project/Findings.h"

namespace lw {

/// Reports the value at `site` if it is one of the slips, with its fix.
bool reportSlip(const Site &site, Reporter &reporter);

/// Whether an entry is only the rest of a value that a comma cut short.
bool isCutOff(const Site &entry, const Tree &tree);

/// Whether a breach of the schema at `site` is just what follows from a slip.
bool isCausedBySlip(const Site &site, const Tree &tree);

} // namespace lw
