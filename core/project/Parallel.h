#pragma once

#include <functional>
#include <memory>

namespace lw {

/// Calls `work` with each index below `count`, on every core, and returns when all are done.
void forEachInParallel(std::size_t count, const std::function<void(std::size_t)> &work);

/// Lets go of something on another thread. Freeing a large analysis takes longer than a frame.
void releaseElsewhere(std::shared_ptr<const void> object);

} // namespace lw
