#pragma once

#include "story/sim/engine/Basics.h"

namespace lw::story::sim {

Datum toDatum(const Value &value);

/// Lists and objects become text.
Value toValue(const Datum &datum);

} // namespace lw::story::sim
