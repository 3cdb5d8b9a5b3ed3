#pragma once

#include "project/Assets.h"

namespace lw {

/// Whether a picture, a sound or a font does not begin as its kind does, or a PNG is cut short.
bool isDamaged(const Assets &assets, std::string_view name);

} // namespace lw
