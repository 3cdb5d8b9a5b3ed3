#pragma once

#include "forage/model/Economy.h"
#include "project/Batch.h"

namespace lw::forage {

/// How often a reaction holds, as outlookOf() counts.
struct Frequency {
    std::size_t anchors = 0;
    double share = 0;    ///< Of all hours at all anchors.
    double dayShare = 0; ///< Of the days on which it holds somewhere at some hour.
};

Frequency frequencyOf(const std::shared_ptr<const Survey> &survey, const Reaction &reaction,
                      std::uint64_t firstSeed, std::uint64_t seeds, Number days);

/// `lorewright sim forage`
const Batch &batch();

} // namespace lw::forage
