#pragma once

#include "story/reports/Rig.h"

namespace lw::story::sim {

/// The options of `sim dive`, with their names resolved.
struct DivePlan {
    static Result<DivePlan> read(const Model &model, const BatchRequest &request);

    Id location = none;
    std::map<int, Id> bosses; ///< By floor.
    std::vector<Id> shops;
    std::vector<std::pair<Id, double>> supplies;
    Id backItem = none;
    Id restEvent = none;
    Id sceneEvent = none;
    Formula restCost;
    Formula sceneWhen;
};

} // namespace lw::story::sim
