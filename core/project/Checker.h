#pragma once

// Checking has two tiers. The first checks unit by unit, and takes over from the last analysis the
// findings of every unit whose text is the same and whose questions still get the same answers. The
// second runs the checks that need the whole project.

#include "project/Analysis.h"

#include <stop_token>

namespace lw {

/// The records alone, so that they can be shown before they are checked.
SharedAnalysis indexRecords(const Snapshot &snapshot);

/// The first tier. It keeps the project diagnostics of `last` for the files that have not changed.
/// Null if it was asked to stop.
SharedAnalysis checkRecords(const Snapshot &snapshot, const Analysis *last,
                            std::stop_token stop = {});

/// The second tier, on the result of the first.
SharedAnalysis checkProject(const Analysis &records);

/// Both tiers, from nothing.
SharedAnalysis checkAll(const Snapshot &snapshot);

} // namespace lw
