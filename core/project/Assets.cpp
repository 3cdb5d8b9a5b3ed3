#include "project/Assets.h"

#include "project/QtText.h"

#include <QImageReader>

#include <fnmatch.h>

namespace lw {

namespace {

bool isPicture(const fs::path &name)
{
    return isOneOf(lowered(name.extension().native()), {".png", ".jpg", ".jpeg", ".webp", ".gif"});
}

} // namespace

Assets::Assets(fs::path folder) : m_folder(std::move(folder)), m_names(listFiles(m_folder))
{
    std::error_code error;
    for (const std::string &name : m_names)
        m_fingerprint =
            mixHash(mixHash(m_fingerprint, name), fs::file_size(m_folder / name, error));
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
        size.isValid())
        known->second = {size.width(), size.height()};
    return known->second;
}

bool Assets::isTooLarge(std::string_view name) const
{
    const auto size = isPicture(name) ? pictureSize(name) : std::nullopt;
    return size && std::max(size->width, size->height) > 16'384;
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
