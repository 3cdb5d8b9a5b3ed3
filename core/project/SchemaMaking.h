#pragma once

#include "project/Project.h"

namespace lw {

/// Writes a first schema for a file and for those like it in its folder, and names it in
/// `lorewright.yaml`. The files themselves stay as they are. Returns the schema's path.
Result<std::string> makeSchemaFor(Project &project, const std::string &path);

/// Gives the project a `lorewright.yaml`, unless it has one.
Result<> ensureSettings(Project &project);

} // namespace lw
