#pragma once

#include "project/Assets.h"
#include "project/Family.h"
#include "project/Revision.h"

namespace lw {

struct SourceFile {
    std::string path; ///< From the project's root.
    SharedRevision revision;
    const Schema *schema = &Schema::anything();
};

/// The files of a project that belong to one family.
struct Part {
    const Family *family = &Family::none();
    std::vector<SourceFile> files = {};
    std::shared_ptr<const Assets> assets = std::make_shared<const Assets>();
};

/// A project's content at one moment. Nothing that it refers to ever changes.
using Snapshot = std::vector<Part>;

/// Gives the revision of a file that is open already, or null.
using OpenRevisions = std::function<SharedRevision(const std::string &path)>;

/// Reads the game in `root`. A folder that no family recognises gives all its JSON and YAML files.
Result<Snapshot> readSnapshot(const fs::path &root, Families families,
                              const OpenRevisions &open = {});

/// Reads files that belong to no family, as content of one schema.
Part readPart(const fs::path &root, const Names &paths, const Schema &schema);

/// The JSON and YAML files under a folder.
Names listDataFiles(const fs::path &folder);

const Family *familyOf(const fs::path &root, Families families);

/// The folder of the game that holds `path`, if there is one.
std::optional<fs::path> gameAround(const fs::path &path, Families families);

/// The dialect in which the game around a file reads it.
Dialect dialectOf(const fs::path &file, Families families);

} // namespace lw
