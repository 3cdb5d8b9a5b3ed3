#pragma once

#include "playtest/Simulation.h"

namespace lw {

/// Something wrong with a line of a trace, or with what it records.
struct TraceFault {
    std::size_t line;
    std::string_view code; ///< A literal.
    std::string message;
};

using TraceFaults = std::vector<TraceFault>;

/// A recorded game: JSON Lines, each with its kind in `t` and its `tick`.
struct Trace {
    static Trace read(std::string_view text);

    Events events; ///< The origin of each has its line in the trace.
    TraceFaults unreadable;
};

/// `mm:ss.ss`
std::string clockOf(std::uint64_t tick);

/// The tick that `90`, `1:30` or `01:30.50` stands for.
std::optional<std::uint64_t> tickAt(std::string_view clock);

} // namespace lw
