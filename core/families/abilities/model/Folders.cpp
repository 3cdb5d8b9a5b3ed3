#include "abilities/model/Folders.h"

#include "abilities/model/Entities.h"
#include "project/ProjectSettings.h"

namespace lw::abilities {
namespace {

/// What lies directly in a folder, by name.
struct Listing {
    explicit Listing(const fs::path &folder)
    {
        std::error_code error;
        for (fs::directory_iterator entry(folder, error); !error && entry != fs::end(entry);
             entry.increment(error)) {
            std::string name = entry->path().filename();
            std::error_code ignored;
            if (name.starts_with('.'))
                continue;
            if (entry->is_directory(ignored))
                folders.push_back(std::move(name));
            else if (formatOf(name) && entry->is_regular_file(ignored))
                files.push_back(std::move(name));
        }
        std::ranges::sort(files);
        std::ranges::sort(folders);
    }

    Names files;
    Names folders;
};

bool isUsualName(const fs::path &folder)
{
    return isOneOf(
        lowered(folder.filename().native()),
        {"entities", "abilities", "attributes", "controllers", "effects", "input", "tags"});
}

ProjectSettings settingsIn(const fs::path &folder)
{
    return ProjectSettings(*Revision::read(folder / ProjectSettings::fileName, {}));
}

bool isDeclared(const ProjectSettings &settings)
{
    return settings.root()["families"]["abilities"] && settings.folderOf("abilities").empty();
}

bool standsAlone(const fs::path &folder)
{
    std::error_code error;
    return fs::is_directory(folder / "entities", error) ||
           fs::exists(folder / ProjectSettings::fileName, error);
}

bool holdsAny(std::string_view text, std::initializer_list<std::string_view> words)
{
    return std::ranges::any_of(words,
                               [text](std::string_view word) { return text.contains(word); });
}

/// Other games have a `Name` and a `Type` too, so this asks for a word that is the format's own.
bool isSurelyEntity(const fs::path &file)
{
    const auto read = readTextFile(file);
    constexpr std::size_t headLength = 16'384;
    const std::string_view head = read ? std::string_view(read->text).substr(0, headLength) : "";
    if (head.contains("json-schema.org/") ||
        !holdsAny(head,
                  {"ugas", "DurationPolicy", "DefaultBaseValue", "OwnerActor", "ActivationTags",
                   "TriggerBehavior", "ActionSet", "AbilityTags", "EffectClass", "AllowMultiple"}))
        return false;
    const auto tree = Tree::parse(read->text, *formatOf(file.native()));
    return tree ? std::ranges::any_of((*tree)->documents(),
                                      [](NodeRef each) { return entityOf(each).has_value(); })
                : holdsAny(read->text, {"/ugas/", "//ugas.", "DurationPolicy", "DefaultBaseValue"});
}

bool mayBeEntity(const fs::path &file)
{
    const auto read = readTextFile(file);
    return !read || (!read->text.contains("json-schema.org/") &&
                     holdsAny(read->text, {"ugas", "Name:", "\"Name\"", "Tags:", "\"Tags\"",
                                           "Bindings", "OwnerActor", "AttributeSets"}));
}

/// Only the first few files and folders are looked at, since every project is asked.
constexpr std::size_t mostProbed = 16;

bool holdsEntities(const fs::path &pack, const std::string &folder, const Names &files,
                   const ProjectSettings &settings)
{
    return std::ranges::any_of(files | std::views::take(mostProbed), [&](const std::string &name) {
        return name != ProjectSettings::fileName && !settings.mentions(folder + name) &&
               isSurelyEntity(pack / folder / name);
    });
}

void addFiles(const fs::path &pack, const std::string &folder, std::size_t depthLeft, Names &files)
{
    const Listing listing(pack / folder);
    const bool holdsNothingElse = folder.starts_with("entities/");
    for (const std::string &name : listing.files) {
        if (name != ProjectSettings::fileName && name != "pack.yaml" &&
            (holdsNothingElse || mayBeEntity(pack / folder / name)))
            files.push_back(folder + name);
    }
    constexpr std::size_t deep = 8;
    for (const std::string &name : listing.folders) {
        const std::size_t depth = folder.empty() && isUsualName(name) ? deep : depthLeft;
        if (depth > 0 && name != "playtests" && !standsAlone(pack / folder / name))
            addFiles(pack, folder + name + "/", depth - 1, files);
    }
}

} // namespace

bool isPack(const fs::path &folder)
{
    const ProjectSettings settings = settingsIn(folder);
    const Listing listing(folder);
    const auto holdsSome = [&](const std::string &name) {
        return holdsEntities(
            folder, name + "/",
            isUsualName(name) ? listFiles(folder / name) : Listing(folder / name).files, settings);
    };
    if (isDeclared(settings) || holdsEntities(folder, "", listing.files, settings) ||
        std::ranges::any_of(listing.folders | std::views::filter(isUsualName), holdsSome))
        return true;
    const auto isOwnPack = [&](const std::string &name) { return standsAlone(folder / name); };
    return listing.folders.size() <= mostProbed &&
           std::ranges::none_of(listing.folders, isOwnPack) &&
           std::ranges::any_of(listing.folders, holdsSome);
}

bool isPackOf(const fs::path &folder, const fs::path &inner)
{
    std::error_code error;
    const fs::path first = *inner.lexically_relative(folder).begin();
    const bool isNear = first == "." || !fs::is_directory(folder / first, error);
    if (!(isNear || isUsualName(first)) || !isPack(folder))
        return false;
    if (standsAlone(folder))
        return true;
    for (fs::path outer = folder; outer.has_relative_path(); outer = outer.parent_path()) {
        if (outer.filename() == "entities" || isDeclared(settingsIn(outer.parent_path())))
            return false;
    }
    return !isUsualName(folder) ||
           std::ranges::count_if(Listing(folder.parent_path()).folders, isUsualName) < 2;
}

Names entityFilesIn(const fs::path &pack)
{
    constexpr std::size_t anyDepth = 16;
    const ProjectSettings settings = settingsIn(pack);
    Names files;
    addFiles(pack, "", isDeclared(settings) ? anyDepth : 1, files);
    std::erase_if(files, [&](const std::string &path) { return settings.mentions(path); });
    return files;
}

} // namespace lw::abilities
