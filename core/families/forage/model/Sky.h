#pragma once

#include "forage/model/Params.h"

namespace lw::forage {

/// A tick is a millisecond of play, and the first is at noon.
struct Clock {
    Number tick;
    Number dayLength;

    Number minute() const { return (tick + dayLength / 2) % dayLength * 24 * 60 / dayLength; }
    Number hour() const { return minute() / 60; }
    bool isNight() const { return isNightAt(hour()); }

    /// The day that draws go by. It turns at noon.
    Number day() const { return tick / dayLength; }

    /// The first tick of an hour of a day, whose hours run from 12 to 11.
    Number tickAt(Number day, Number hour) const
    {
        return day * dayLength + dividedUp((hour + 12) % 24 * dayLength, 24);
    }

    static bool isNightAt(Number hour) { return hour >= 20 || hour < 5; }
};

/// Whether `[from, to]` takes in an hour. What is not written takes in all.
bool holdsHour(NodeRef hours, Number hour);

/// The game's draws, which have no state. Older versions of it draw by function A.
struct Dice {
    std::uint64_t seed;
    bool usesA = false;

    std::uint32_t draw(std::string_view key, Number counter) const;

    /// From 0 to 9999.
    Number roll(std::string_view key, Number counter) const
    {
        return Number{draw(key, counter)} * 10'000 >> 32;
    }

    std::string_view weather(std::string_view region, Number day) const;
};

} // namespace lw::forage
