#pragma once

#include "widgets/common/FamilyViews.h"

namespace lw::forage {

const FamilyViews &views();

std::unique_ptr<Scene> makeLandScene(Drawing &drawing);

} // namespace lw::forage
