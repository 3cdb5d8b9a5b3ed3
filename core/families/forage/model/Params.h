#pragma once

#include "document/Node.h"

#include <array>

namespace lw::forage {

using Number = std::int64_t;

/// A whole number of the content, held to what no product of a few of them can overflow.
Number wholeOf(NodeRef value, Number fallback = 0);

inline Number dividedUp(Number amount, Number by) { return (amount + by - 1) / by; }

inline constexpr std::array<std::string_view, 4> rarityNames{"common", "uncommon", "rare",
                                                             "legendary"};

/// The numbers of the whole game. Each starts as the game ships it.
struct Params {
    Params() = default;
    explicit Params(NodeRef params);

    /// An entry of a table by tier or level, from 1. The last serves for all beyond it.
    static Number at(const std::vector<Number> &table, Number step);

    Number dayLength = 1'200'000;
    Number shortestWork = 1000;
    Number longestWork = 15'000;
    std::array<Number, 4> effort{400, 600, 800, 1000};
    std::array<Number, 4> rarityBonus{0, 150, 400, 1000};
    Number rarityBudget = 100;
    Number driftBudget = 100;
    Number goldPerValue = 10;
    Number tradersShare = 500;
    Number tradersShareOfCrafts = 750;
    Number openTiers = 3;
    std::vector<Number> leastLevels{1, 3, 6};
    Number mostRecipes = 12;
    std::vector<Number> greatestEffects{5, 8, 12};
    Number setBonus = 20;
    std::vector<Number> powerCaps{1000, 1100, 1200, 1300, 1450, 1600, 1750,
                                  1900, 2050, 2200, 2400, 2600, 2800, 3000};
    Number barePlaces = 12;
    Number stack = 10; ///< 0 in a version of the game where every unit takes a place.
    Number baseLoad = 30;
    Number lightLoad = 600;
    Number greatestLoad = 1500;
    std::array<Number, 3> stepTimes{170, 190, 230}; ///< Light, steady and heavy.
    Number perMight = 10;
    Number perSenses = 2;
    Number perLuck = 100;
    Number perStamina = 20;
    Number healthCap = 100;
    Number lowHealth = 25;
};

} // namespace lw::forage
