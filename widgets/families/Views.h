#pragma once

#include "widgets/common/FamilyViews.h"

namespace lw {

/// What each family adds to the window.
FamilyViewList allFamilyViews();

} // namespace lw
