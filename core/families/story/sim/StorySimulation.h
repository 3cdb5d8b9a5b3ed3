#pragma once

#include "project/Family.h"

namespace lw::story {

Result<std::unique_ptr<Simulation>> startSimulation(const Index &index, const PlayOptions &options);

} // namespace lw::story
