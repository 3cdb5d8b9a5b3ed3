#pragma once

#include "project/Batch.h"
#include "terrain/model/Floor.h"

namespace lw::terrain {

/// Floors 1 to `floors`, each over `seeds` seeds from `firstSeed` on.
std::vector<FloorCensus> censusOf(const DoorRules &rules, std::size_t floors,
                                  std::uint64_t firstSeed, std::uint64_t seeds,
                                  const BatchRequest &request = {});

/// Whether the doors of all those floors stand where they may, in a sentence.
std::string verdictOn(const std::vector<FloorCensus> &floors);

const Batch &batch();

} // namespace lw::terrain
