#pragma once

#include "playtest/Simulation.h"

namespace lw {

/// One step of a playtest: an action of the family, or `advance`, `force` or `expect`.
struct PlaytestStep {
    std::string verb;
    Value arguments;
    std::optional<Origin> origin = {};
};

/// How a game starts, and what is then done in it. `schemas/playtest.schema.json` has the format.
struct Playtest {
    std::string family;
    std::optional<std::uint64_t> seed;
    std::string from; ///< `KIND:ID`
    std::string language;
    Value state;
    std::vector<PlaytestStep> steps;
    Path at = {}; ///< Within the record of `from`.
};

} // namespace lw
