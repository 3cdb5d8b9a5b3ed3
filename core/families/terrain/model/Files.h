#pragma once

#include "project/Family.h"

namespace lw::terrain {

/// `world`, `devices`, `room` and so on: the files of `schemas/terrain`.
const Schema &schemaCalled(std::string_view name);

/// `public/config/` or empty, if the game's files are in either.
std::optional<std::string> configFolderIn(const fs::path &root);

/// The game's files, and then the playtests that are for this family.
std::vector<FileRole> filesIn(const fs::path &root);

/// Where `world`, `devices` or another of the game's files is or would be, from the family's
/// folder.
std::string pathOfFile(std::string_view name, const Index &index);

/// The schema of a table, a record or a list of components that stands alone. Null for all else.
const Schema *schemaOfExtract(NodeRef root);

} // namespace lw::terrain
