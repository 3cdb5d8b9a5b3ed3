#pragma once

#include "project/TextFile.h"

namespace lw {

/// The folders of `resources/templates`, which are small games to start from.
Names templateNames();

/// Copies one into a folder that is empty or does not exist.
Result<> copyTemplate(std::string_view name, const fs::path &folder);

} // namespace lw
