#pragma once

#include <functional>
#include <vector>

namespace lw {

/// Circles among numbered things, where `next` gives those that each leads to. The last of a circle
/// leads to its first. Every circle has a link in common with one that is given.
std::vector<std::vector<std::size_t>>
findCycles(std::size_t count, const std::function<std::vector<std::size_t>(std::size_t)> &next);

} // namespace lw
