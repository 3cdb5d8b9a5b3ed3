#pragma once

#include "project/Assets.h"
#include "project/Family.h"
#include "project/SchemaFiles.h"

namespace lw {

struct SourceFile {
    std::string path; ///< From the project's root.
    SharedRevision revision;
    const Schema *schema = &Schema::anything();
    std::shared_ptr<const void> schemaOwner = {}; ///< Keeps a schema that is not built in.
};

/// The files of a project that belong to one family.
struct Part {
    const Family *family = &Family::none();
    std::vector<SourceFile> files = {};
    std::shared_ptr<const Assets> assets = std::make_shared<const Assets>();
    std::string folder = {}; ///< What the paths of the family's own files start with.
    fs::path root = {};
    SharedRevision settings = {}; ///< `lorewright.yaml`, while the part is being checked.

    // For files of no family, whose schemas are found as they are checked. See OwnFamily.
    bool findsSchemas = true;
    std::vector<SchemaFolder> schemaFolders = {};
};

/// A project's content at one moment. Nothing that it refers to ever changes. The last part holds
/// the files of no family.
using Snapshot = std::vector<Part>;

/// Gives the revision of a file that is open already, or null.
using OpenRevisions = std::function<SharedRevision(const std::string &path)>;

/// Reads the game in `root`, and the files that its `lorewright.yaml` names. A folder that no
/// family recognises gives all its JSON and YAML files.
Result<Snapshot> readSnapshot(const fs::path &root, Families families,
                              const OpenRevisions &open = {});

/// Reads files that belong to no project.
Part readLooseFiles(const Names &paths);

/// The JSON and YAML files under a folder.
Names listDataFiles(const fs::path &folder);

/// Says why a project cannot have this many files, if it cannot.
Result<> checkFileCount(std::size_t count);

/// The nearest folder around `path` that is a game or has a `lorewright.yaml`.
std::optional<fs::path> projectAround(const fs::path &path, Families families);

/// The dialect in which the game around a file reads it, for use on one document at a time.
Dialect dialectOf(const fs::path &file, Families families);

} // namespace lw
