#include "story/sim/engine/Model.h"

#include <fnmatch.h>

namespace lw::story::sim {

std::optional<Origin> Model::originOf(Source place) const
{
    if (place.file == none)
        return std::nullopt;
    const File &file = files[place.file];
    return Origin{file.path, file.lines.position(place.offset).line,
                  pathAt(file.tree->root(), place.offset)};
}

std::string_view Model::translated(std::string_view text) const
{
    const auto found = translations.find(text);
    return found == translations.end() ? text : found->second;
}

std::string_view Model::term(std::string_view key) const
{
    static const std::unordered_map<std::string_view, std::string_view> usual{
        {"currency", "G"}, {"level", "Lv"}, {"hp", "HP"}, {"mp", "MP"}, {"exp", "EXP"}};
    return game["terms"][key].textOr(usual.at(key));
}

Names Model::assetsMatching(const std::string &glob) const
{
    Names matches;
    std::ranges::copy_if(assets, std::back_inserter(matches),
                         [&glob](const std::string &name) { return matchesPattern(glob, name); });
    return matches;
}

bool matchesPattern(std::string_view glob, std::string_view name)
{
    return fnmatch(std::string(glob).c_str(), std::string(name).c_str(), FNM_PATHNAME) == 0;
}

} // namespace lw::story::sim
