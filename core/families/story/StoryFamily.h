#pragma once

#include "project/Family.h"

namespace lw::story {

/// Games in the Gozen format: places, events, battles, dungeons, novels and campaigns.
const Family &family();

} // namespace lw::story
