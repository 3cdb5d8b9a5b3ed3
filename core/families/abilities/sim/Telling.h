#pragma once

#include "abilities/sim/World.h"

namespace lw::abilities {

/// Why an ability is refused: "It needs 25 Oil, and there is 10."
std::string reasonOf(const Refusal &refusal, const World &world, Id who);

/// How long until a controller loses a tag that effects give it, and how long those effects last.
std::pair<Time, Time> timeLeftOfTag(const World &world, Id who, Id tag);

Event eventOf(const Happening &happening, const World &world);

inline std::uint64_t tickOf(Time time)
{
    return static_cast<std::uint64_t>(time / 1000) * ticksPerSecond / 1000;
}

} // namespace lw::abilities
