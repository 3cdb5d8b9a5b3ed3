#include "project/Snapshot.h"

#include "project/Parallel.h"
#include "project/ProjectSettings.h"

namespace lw {
namespace {

void readFiles(Part &part, const OpenRevisions &open)
{
    for (SourceFile &file : part.files)
        file.revision = open ? open(file.path) : nullptr;
    forEachInParallel(part.files.size(), [&](std::size_t index) {
        SourceFile &file = part.files[index];
        if (!file.revision)
            file.revision = Revision::read(part.root / file.path, part.family->dialect());
    });
}

const Family *familyOf(const fs::path &root, const fs::path &inner, Families families)
{
    const auto found = std::ranges::find_if(
        families, [&](const Family *family) { return family->isRootOf(root, inner); });
    return found == families.end() ? nullptr : *found;
}

fs::path wholePathOf(const fs::path &path)
{
    std::error_code error;
    return (fs::absolute(path, error) / "").lexically_normal().parent_path();
}

} // namespace

Result<Snapshot> readSnapshot(const fs::path &root, Families families, const OpenRevisions &open)
{
    std::error_code error;
    if (!fs::is_directory(root, error))
        return failure("There is no folder at {}.", root.string());
    const bool hasSettings = fs::exists(root / ProjectSettings::fileName, error);
    const ProjectSettings settings =
        hasSettings ? ProjectSettings(*Revision::read(root / ProjectSettings::fileName, {}))
                    : ProjectSettings();

    Snapshot snapshot;
    std::set<std::string> claimed;
    for (const Family *family : families) {
        const std::string folder = settings.folderOf(family->name());
        if (!family->recognises(root / folder))
            continue;
        Part &part = snapshot.emplace_back(Part{.family = family, .folder = folder, .root = root});
        for (const FileRole &role : family->files(root / folder))
            part.files.push_back({*claimed.insert(folder + role.path).first, nullptr, role.schema});
        if (const std::string assets = family->assetFolder(root / folder); !assets.empty())
            part.assets = std::make_shared<const Assets>(root / folder / assets);
    }
    const bool isGame = !snapshot.empty();
    Part &loose = snapshot.emplace_back(Part{.root = root});
    for (std::string &path : isGame && !hasSettings ? Names() : listDataFiles(root)) {
        if (!claimed.contains(path) &&
            (!isGame || path == ProjectSettings::fileName || settings.mentions(path)))
            loose.files.push_back({std::move(path), nullptr});
    }
    if (const auto fits = checkFileCount(claimed.size() + loose.files.size()); !fits)
        return std::unexpected(fits.error());
    for (Part &part : snapshot)
        readFiles(part, open);
    return snapshot;
}

Part readLooseFiles(const Names &paths)
{
    Part part;
    for (const std::string &path : paths)
        part.files.push_back({path, nullptr});
    readFiles(part, {});
    return part;
}

Names listDataFiles(const fs::path &folder)
{
    Names files = listFiles(folder);
    std::erase_if(files, [](const std::string &name) { return !formatOf(name); });
    return files;
}

Result<> checkFileCount(std::size_t count)
{
    return count > 200'000
               ? failure("There are more than 200,000 content files, which is the limit.")
               : Result<>();
}

std::optional<fs::path> projectAround(const fs::path &path, Families families)
{
    std::error_code error;
    const fs::path inner = wholePathOf(path);
    for (fs::path folder = inner;; folder = folder.parent_path()) {
        if (familyOf(folder, inner, families) ||
            fs::exists(folder / ProjectSettings::fileName, error))
            return folder;
        if (!folder.has_relative_path())
            return std::nullopt;
    }
}

Dialect dialectOf(const fs::path &file, Families families)
{
    const auto root = projectAround(file, families);
    const Family *family = root && file.filename() != ProjectSettings::fileName
                               ? familyOf(*root, wholePathOf(file), families)
                               : nullptr;
    Dialect dialect = family ? family->dialect() : Dialect();
    dialect.listsDocuments = false;
    return dialect;
}

} // namespace lw
