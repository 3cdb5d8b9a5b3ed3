#pragma once

#include "project/TextFile.h"
#include "schema/SchemaSet.h"

namespace lw {

/// A folder that holds the schemas whose URIs start with `base`.
struct SchemaFolder {
    std::string base;
    fs::path folder;
};

/// Loads a schema from disk, with the files that it refers to. It never reaches the network.
Result<std::shared_ptr<const SchemaSet>>
loadSchemaFile(const fs::path &path, const std::vector<SchemaFolder> &folders = {});

/// Loads schemas that are built into the program, named from `schemas/`.
std::shared_ptr<const SchemaSet> loadBuiltInSchemas(const Names &names);

} // namespace lw
