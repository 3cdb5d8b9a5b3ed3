#include "forage/model/Folders.h"

#include <fstream>

namespace lw::forage {
namespace {

constexpr std::array typeFolders{"items",     "reactions", "recipes",
                                 "resources", "templates", "treasures"};

bool isJson(const fs::path &file) { return formatOf(file.native()) == Format::Json; }

bool looksLikeContent(const fs::path &file)
{
    const auto read = isJson(file) ? readTextFile(file) : TextFile();
    return read &&
           std::ranges::all_of(std::array{"\"format\"", "\"type\"", "\"creator\""},
                               [&](const char *key) { return read->text.contains(key); }) &&
           !read->text.contains("json-schema.org");
}

/// Looks at a few files only, since every folder around a path is asked.
bool hasContent(const fs::path &folder, int depth)
{
    std::error_code error;
    int tries = 12;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end && tries > 0;
         entry.increment(error)) {
        const bool isFolder = entry->is_directory(error);
        tries -= isJson(entry->path()) ? 1 : 0;
        if (isFolder ? depth > 0 && hasContent(entry->path(), depth - 1)
                     : looksLikeContent(entry->path()))
            return true;
    }
    return false;
}

bool isWholeGame(const fs::path &folder)
{
    return hasContent(folder / "core", 1) || hasContent(folder / "extensions", 2);
}

bool isContributors(const fs::path &folder)
{
    return std::ranges::any_of(typeFolders,
                               [&](const char *name) { return hasContent(folder / name, 0); });
}

} // namespace

std::optional<std::string> contentFolderIn(const fs::path &root)
{
    if (isWholeGame(root / "content") || hasContent(root / "content", 2))
        return "content/";
    return isWholeGame(root) ? std::optional("") : std::nullopt;
}

bool holdsContent(const fs::path &root)
{
    const bool hasFolders = contentFolderIn(root) || isContributors(root);
    if (!hasFolders && !hasContent(root, 0))
        return false;
    // A folder inside a game is not a game of its own.
    fs::path inner = (root / "").lexically_normal().parent_path();
    if (!hasFolders && contains(typeFolders, inner.filename()))
        return false;
    for (int depth = 0; depth < 4; ++depth, inner = inner.parent_path()) {
        if (isOneOf(inner.filename().native(), {"content", "core", "extensions", "kit"}) &&
            contentFolderIn(inner.parent_path()))
            return false;
    }
    return true;
}

Names contentFilesIn(const fs::path &root)
{
    Names files;
    const auto addAll = [&](const std::string &folder) {
        for (const std::string &name : listFiles(root / folder)) {
            if (isJson(name) && !isOneOf(std::string_view(name).substr(name.rfind('/') + 1),
                                         {"package.json", "board.json"}))
                files.push_back(folder + name);
        }
    };
    const auto content = contentFolderIn(root);
    if (content == "content/") {
        addAll(*content);
    } else {
        for (const std::string_view name :
             content ? std::vector{"core", "extensions", "kit"}
                     : std::vector(typeFolders.begin(), typeFolders.end()))
            addAll(std::string(name) + "/");
        std::error_code error;
        for (const fs::path &file : fs::directory_iterator(root, error)) {
            if (file.filename() == lockName || looksLikeContent(file))
                files.push_back(file.filename());
        }
    }
    // Depth first: what is in a folder comes before a name that only begins like the folder's.
    const auto rank = [](char c) { return c == '/' ? 0 : static_cast<unsigned char>(c); };
    std::ranges::sort(files, [&](const std::string &a, const std::string &b) {
        return std::ranges::lexicographical_compare(a, b, {}, rank, rank);
    });
    return files;
}

} // namespace lw::forage
