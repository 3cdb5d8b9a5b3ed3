#pragma once

// Two edits of one file are merged by path: what counts is the values, wherever their lines are.
// The text comes from a merge by lines, which keeps both sides' comments and layout, and is then
// edited until it has the merged value.

#include "document/Value.h"
#include "project/Revision.h"

namespace lw {

/// A value that both sides changed, and differently.
struct Conflict {
    Path path;                 ///< In the text that both began from.
    std::optional<Value> mine; ///< Nothing where it was removed.
    std::optional<Value> theirs;
};

struct Merged {
    std::string text;
    std::vector<Conflict> conflicts = {};

    /// The two cannot be merged, and one must be taken whole. It counts as the one conflict.
    bool isWhole = false;
};

/// `takesTheirs` settles the conflicts, in their order. Those beyond it go to my side.
Merged merge(const Revision &base, const Revision &mine, const Revision &theirs,
             const std::vector<bool> &takesTheirs = {});

} // namespace lw
