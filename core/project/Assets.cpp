#include "project/Assets.h"

#include "project/QtText.h"

#include <QFile>
#include <QImageReader>

#include <fnmatch.h>
#include <sys/stat.h>

namespace lw {

bool isPicture(const fs::path &name)
{
    return isOneOf(lowered(name.extension().native()), {".png", ".jpg", ".jpeg", ".webp", ".gif"});
}

Assets::Assets(fs::path folder) : m_folder(std::move(folder)), m_names(listFiles(m_folder))
{
    for (const std::string &name : m_names) {
        struct stat status{};
        ::stat((m_folder / name).c_str(), &status);
        m_fingerprint = mixHash(m_fingerprint, name);
        for (const std::int64_t fact :
             {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec})
            m_fingerprint = mixHash(m_fingerprint, static_cast<std::uint64_t>(fact));
    }
}

bool Assets::has(std::string_view name) const
{
    return std::ranges::binary_search(m_names, name) ||
           std::ranges::binary_search(m_names, fs::path(name).lexically_normal().native());
}

Names Assets::matching(std::string_view glob) const
{
    const std::string pattern(glob);
    Names matches;
    std::ranges::copy_if(m_names, std::back_inserter(matches), [&](const std::string &name) {
        return fnmatch(pattern.c_str(), name.c_str(), FNM_PATHNAME) == 0;
    });
    return matches;
}

Names Assets::ofKind(std::string_view kind) const
{
    Names suited;
    for (const fs::path name : m_names) {
        const std::string ending = lowered(name.extension().native());
        if (kind == "folder") {
            if (name.has_parent_path() && !contains(suited, name.parent_path().native()))
                suited.push_back(name.parent_path());
        } else if (isOneOf(kind, {"picture", "glob"}) ? isPicture(name)
                   : kind == "audio"
                       ? isOneOf(ending, {".ogg", ".wav"})
                       : kind != "font" || isOneOf(ending, {".ttf", ".otf", ".ttc"})) {
            suited.push_back(name);
        }
    }
    return suited;
}

std::optional<PictureSize> Assets::pictureSize(std::string_view name) const
{
    if (!has(name))
        return std::nullopt;
    const std::scoped_lock lock(m_mutex);
    const auto [known, isNew] = m_sizes.try_emplace(std::string(name));
    if (const QSize size = isNew ? QImageReader(pathToQt(m_folder / name)).size() : QSize();
        size.isValid()) {
        known->second = {size.width(), size.height()};
        m_firstSizes.try_emplace(known->first, *known->second);
    }
    return known->second;
}

bool Assets::isTooLarge(std::string_view name) const
{
    const auto size = isPicture(name) ? pictureSize(name) : std::nullopt;
    return size && std::max(size->width, size->height) > 16'384;
}

std::optional<PictureSize> Assets::firstSize(std::string_view name) const
{
    const auto size = pictureSize(name);
    const std::scoped_lock lock(m_mutex);
    const auto first = m_firstSizes.find(name);
    return first == m_firstSizes.end() ? size : first->second;
}

void Assets::succeed(const Assets &earlier) const
{
    const std::scoped_lock lock(m_mutex, earlier.m_mutex);
    m_firstSizes = earlier.m_firstSizes;
}

Result<std::string> Assets::import(const fs::path &file) const
{
    std::error_code error;
    const fs::path inside = fs::relative(file, m_folder, error);
    if (has(inside.native()))
        return inside.string();
    const auto bytesOf = [](const fs::path &path) {
        QFile source(pathToQt(path));
        return source.open(QIODevice::ReadOnly) ? source.readAll() : QByteArray();
    };
    fs::path name = file.filename();
    for (int number = 2; fs::exists(fs::symlink_status(m_folder / name, error)); ++number) {
        if (bytesOf(m_folder / name) == bytesOf(file))
            return name.string();
        name = fmt::format("{}_{}{}", file.stem().native(), number, file.extension().native());
    }
    fs::create_directories(m_folder, error);
    if (!fs::copy_file(file, m_folder / name, error))
        return failure("{} could not be copied into {}: {}.", inQuotes(file.filename().native()),
                       inQuotes(m_folder.filename().native()), error.message());
    return name.string();
}

bool isValidGlob(std::string_view glob)
{
    for (std::size_t at = 0; at < glob.size(); ++at) {
        if (glob[at] == '\\' && ++at == glob.size())
            return false;
        if (glob[at] == '[' && (at == 0 || glob[at - 1] != '\\')) {
            at = glob.find(']', at + 2);
            if (at == std::string_view::npos)
                return false;
        }
    }
    return true;
}

} // namespace lw
