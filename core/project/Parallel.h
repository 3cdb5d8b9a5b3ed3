#pragma once

#include <functional>

namespace lw {

/// Calls `work` with each index below `count`, on every core, and returns when all are done.
void forEachInParallel(std::size_t count, const std::function<void(std::size_t)> &work);

} // namespace lw
