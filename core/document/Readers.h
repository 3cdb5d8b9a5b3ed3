#pragma once

#include "document/TreeBuilder.h"

namespace lw {

using ReadResult = std::expected<Tree::Traits, SyntaxError>;

ReadResult readJson(TreeBuilder &builder);
ReadResult readYaml(TreeBuilder &builder, Dialect dialect);

} // namespace lw
