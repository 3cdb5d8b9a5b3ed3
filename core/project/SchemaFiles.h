#pragma once

#include "project/Diagnostic.h"
#include "project/Revision.h"
#include "schema/SchemaSet.h"

namespace lw {

/// A folder that holds the schemas whose URIs start with `base`.
struct SchemaFolder {
    std::string base;
    fs::path folder;
};

/// Where schemas come from. It is never the network.
struct SchemaSources {
    std::vector<SchemaFolder> folders = {};

    /// Gives a file's text, where that is not simply what is on disk.
    std::function<SharedRevision(const fs::path &)> read = {};

    /// The file behind a URI, if any folder holds it.
    std::optional<fs::path> fileAt(const std::string &uri) const;
};

/// The URI that `reference`, a path or a URI, stands for when it is written in `folder`.
std::string schemaUri(const fs::path &folder, std::string_view reference);

/// Whether a URI names the schema that schemas themselves follow.
bool isMetaSchemaUri(std::string_view uri);

/// Loads a schema with the files that it refers to. With `at`, the result is the schema of a file
/// that has such a value wherever that pattern leads, in which `*` is every member or element.
SchemaSet::Loaded loadSchema(const std::string &uri, const SchemaSources &sources,
                             const Path &at = {});

/// A problem as a diagnostic in the schema's own file, which is named from `root`.
Diagnostic toDiagnostic(const SchemaProblem &problem, const SchemaSources &sources,
                        const fs::path &root);

/// Loads schemas that are built into the program, named from `schemas/`.
std::shared_ptr<const SchemaSet> loadBuiltInSchemas(const Names &names);

} // namespace lw
