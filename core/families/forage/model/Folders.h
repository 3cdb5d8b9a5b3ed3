#pragma once

// Where a gathering game's files are. A whole game has `content/` with `core/`, `extensions/` and
// `kit/` in it. A contributor may have only their own folder, or a few files in one.

#include "project/TextFile.h"

namespace lw::forage {

inline constexpr std::string_view lockName = "values.lock.json";

/// What the paths of `core/` and its neighbours start with. Nothing if the folder is no whole game.
std::optional<std::string> contentFolderIn(const fs::path &root);

bool holdsContent(const fs::path &root);

/// In the order in which the game reads them.
Names contentFilesIn(const fs::path &root);

} // namespace lw::forage
