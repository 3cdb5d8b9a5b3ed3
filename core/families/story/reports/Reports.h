#pragma once

// What `lorewright sim` and `lorewright trace --check` do for a story.

#include "playtest/Trace.h"
#include "project/Batch.h"

namespace lw::story {

const Batch &battleBatch();
const Batch &floorsBatch();
const Batch &diveBatch();
const Batch &campaignBatch();
const Batch &designBatch();

void checkStoryTrace(const Events &trace, double musicDelay, TraceFaults &faults);

} // namespace lw::story
