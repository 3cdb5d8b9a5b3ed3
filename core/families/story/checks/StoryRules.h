#pragma once

#include "project/Index.h"
#include "project/Rules.h"

namespace lw::story {

std::unique_ptr<Rules> makeRules(const Index &index);

} // namespace lw::story
