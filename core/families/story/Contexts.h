#pragma once

#include "expr/Type.h"

namespace lw::story {

/// The names that an expression may use, by the context that the schemas give it.
const expr::Type *contextNamed(std::string_view name);

} // namespace lw::story
