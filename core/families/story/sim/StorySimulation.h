#pragma once

#include "project/Index.h"

namespace lw::story {

Result<std::unique_ptr<Simulation>> startSimulation(const Index &index, const PlayOptions &options);

} // namespace lw::story
