#pragma once

// The format has no project file. A pack is a folder with entities in it, or in folders directly in
// it. With `families: {abilities: }` in its `lorewright.yaml`, they may lie at any depth.

#include "project/TextFile.h"

namespace lw::abilities {

bool isPack(const fs::path &folder);

/// As Family::isRootOf.
bool isPackOf(const fs::path &folder, const fs::path &inner);

Names entityFilesIn(const fs::path &pack);

} // namespace lw::abilities
