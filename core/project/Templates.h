#pragma once

#include "project/TextFile.h"

namespace lw {

/// The folders of `resources/templates`, which are small games to start from.
Names templateNames();

/// One sentence, from the file `NAME.txt` beside its folder.
std::string describeTemplate(std::string_view name);

/// Copies one into a folder that is empty or does not exist.
Result<> copyTemplate(std::string_view name, const fs::path &folder);

} // namespace lw
