#pragma once

#include <functional>
#include <memory>

namespace lw {

/// Calls `work` with each index below `count`, and returns when all are done. 0 `threads` is one
/// for each core.
void forEachInParallel(std::size_t count, const std::function<void(std::size_t)> &work,
                       std::size_t threads = 0);

/// Makes the calling thread, and those that it starts, wait their turn behind the UI thread.
void giveWayToTheWindow();

/// Lets go of something on another thread. Freeing a large analysis takes longer than a frame.
void releaseElsewhere(std::shared_ptr<const void> object);

} // namespace lw
