#include "project/Snapshot.h"

#include "project/Parallel.h"

namespace lw {
namespace {

constexpr std::size_t mostFiles = 200'000;

void readFiles(const fs::path &root, Part &part, const OpenRevisions &open)
{
    for (SourceFile &file : part.files)
        file.revision = open ? open(file.path) : nullptr;
    forEachInParallel(part.files.size(), [&](std::size_t index) {
        SourceFile &file = part.files[index];
        if (!file.revision)
            file.revision = Revision::read(root / file.path, part.family->dialect());
    });
}

} // namespace

Result<Snapshot> readSnapshot(const fs::path &root, Families families, const OpenRevisions &open)
{
    if (std::error_code error; !fs::is_directory(root, error))
        return failure("There is no folder at {}.", root.string());
    Snapshot snapshot;
    for (const Family *family : families) {
        if (!family->recognises(root))
            continue;
        Part &part = snapshot.emplace_back(family);
        for (FileRole &role : family->files(root))
            part.files.push_back({std::move(role.path), nullptr, role.schema});
        if (!family->assetFolder().empty())
            part.assets = std::make_shared<const Assets>(root / family->assetFolder());
    }
    if (snapshot.empty()) {
        Part &part = snapshot.emplace_back();
        for (std::string &path : listDataFiles(root))
            part.files.push_back({std::move(path), nullptr});
    }
    for (Part &part : snapshot) {
        if (part.files.size() > mostFiles)
            return failure("This folder has more than {} content files, which is the limit.",
                           mostFiles);
        readFiles(root, part, open);
    }
    return snapshot;
}

Part readPart(const fs::path &root, const Names &paths, const Schema &schema)
{
    Part part;
    for (const std::string &path : paths)
        part.files.push_back({path, nullptr, &schema});
    readFiles(root, part, {});
    return part;
}

Names listDataFiles(const fs::path &folder)
{
    Names files = listFiles(folder);
    std::erase_if(files, [](const std::string &name) { return !formatOf(name); });
    return files;
}

const Family *familyOf(const fs::path &root, Families families)
{
    const auto found = std::ranges::find_if(
        families, [&](const Family *family) { return family->recognises(root); });
    return found == families.end() ? nullptr : *found;
}

std::optional<fs::path> gameAround(const fs::path &path, Families families)
{
    std::error_code error;
    for (fs::path folder = (fs::absolute(path, error) / "").lexically_normal().parent_path();;
         folder = folder.parent_path()) {
        if (familyOf(folder, families))
            return folder;
        if (!folder.has_relative_path())
            return std::nullopt;
    }
}

Dialect dialectOf(const fs::path &file, Families families)
{
    const auto root = gameAround(file, families);
    return root ? familyOf(*root, families)->dialect() : Dialect();
}

} // namespace lw
