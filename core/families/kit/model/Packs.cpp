#include "kit/model/Packs.h"

#include "project/SchemaFiles.h"

namespace lw::kit {
namespace {

bool isThere(const fs::path &path)
{
    std::error_code error;
    return fs::exists(path, error);
}

bool hasRules(const fs::path &folder)
{
    return isThere(folder / "data/kit/rules.json") || isThere(folder / "data/kit/rules");
}

Names packFoldersIn(const fs::path &root)
{
    Names folders;
    const auto addFrom = [&](const std::string &shelf) {
        std::error_code error;
        for (const fs::path &folder : fs::directory_iterator(root / shelf, error)) {
            if (!folder.filename().native().starts_with('.') &&
                (isThere(folder / "data/kit") || isThere(folder / "patches")))
                folders.push_back(shelf + folder.filename().native() + "/");
        }
    };
    if (isThere(root / "data/kit"))
        folders.emplace_back();
    if (hasRules(root) || hasRules(root / "core"))
        addFrom("");
    addFrom("packs/");
    addFrom("mods/");
    std::ranges::sort(folders);
    return folders;
}

/// The folder of the pack that a file is in.
std::string_view packFolderOf(std::string_view file)
{
    if (const std::size_t data = file.rfind("data/kit/"); data != std::string_view::npos)
        return file.substr(0, data);
    const std::string_view folder = file.substr(0, file.rfind('/') + 1);
    return folder == "patches/" || folder.ends_with("/patches/")
               ? folder.substr(0, folder.size() - 8)
               : folder;
}

std::string folderNameOf(const Pack &pack, const Index &index)
{
    return fs::absolute(index.root() / pack.folder / "")
        .lexically_normal()
        .parent_path()
        .filename();
}

std::string idOf(const Pack &pack, const Index &index)
{
    if (pack.manifest && rootOf(*pack.manifest)["id"].isSet())
        return rootOf(*pack.manifest)["id"].string();
    std::map<std::string_view, int> prefixes;
    for (const Outline *file : pack.files) {
        for (const Record &record : file->records) {
            if (record.kind() == "kit_rule" && record.id.contains('.'))
                ++prefixes[std::string_view(record.id).substr(0, record.id.find('.'))];
        }
    }
    return prefixes.empty()
               ? folderNameOf(pack, index)
               : std::string(std::ranges::max_element(prefixes, {}, [](const auto &each) {
                                 return each.second;
                             })->first);
}

} // namespace

Role roleOf(std::string_view file)
{
    const std::string_view name = file.substr(packFolderOf(file).size());
    return name.starts_with("data/kit/rules") ? Role::Rules
           : name.starts_with("patches/")     ? Role::Patches
           : name == "data/kit/items.json"    ? Role::Items
           : name == "data/kit/slots.json"    ? Role::Slots
           : name == "pack.json"              ? Role::Manifest
                                              : Role::Settings;
}

const Schema &fileSchemaOf(Role role)
{
    static const auto set = loadBuiltInSchemas(
        {"kit/pack.schema.json", "kit/settings.schema.json", "kit/slots.schema.json",
         "kit/items.schema.json", "kit/rules.schema.json", "kit/patches.schema.json"});
    return set->root(std::to_underlying(role));
}

const Schema &recordSchemaOf(Role role)
{
    return role < Role::Slots ? fileSchemaOf(role) : fileSchemaOf(role).element(0);
}

bool holdsPacks(const fs::path &root)
{
    const Names folders = packFoldersIn(root);
    if (std::ranges::none_of(folders,
                             [&](const std::string &folder) { return hasRules(root / folder); }))
        return false;
    // A pack among others is not a project of its own.
    const fs::path own = fs::absolute(root / "").lexically_normal().parent_path();
    const fs::path around = own.parent_path();
    return !isOneOf(around.filename().native(), {"packs", "mods"}) && !hasRules(around) &&
           !(hasRules(around / "core") && packFoldersIn(around).size() > 1);
}

Names packFilesIn(const fs::path &root)
{
    Names files;
    for (const std::string &pack : packFoldersIn(root)) {
        for (const char *name : {"pack.json", "data/kit/settings.json", "data/kit/slots.json",
                                 "data/kit/items.json", "data/kit/rules.json"}) {
            if (isThere(root / pack / name))
                files.push_back(pack + name);
        }
        for (const std::string_view folder : {"data/kit/rules/", "patches/"}) {
            Names names = listFiles(root / pack / folder);
            std::ranges::sort(names);
            for (const std::string &name : names) {
                if (formatOf(name) == Format::Json && (folder != "patches/" || !name.contains('/')))
                    files.push_back(fmt::format("{}{}{}", pack, folder, name));
            }
        }
    }
    return files;
}

NodeRef rootOf(const Outline &file)
{
    const SharedTree &tree = file.source.revision->tree();
    return tree && !file.source.revision->error() ? tree->root() : NodeRef();
}

std::vector<NodeRef> recordsIn(const Outline &file)
{
    const NodeRef root = rootOf(file);
    return root.isMap() ? std::vector{root} : std::vector(root.begin(), root.end());
}

std::vector<Pack> packsOf(const Index &index)
{
    std::vector<Pack> packs;
    for (const SharedOutline &file : index.outlines()) {
        const std::string_view folder = packFolderOf(file->source.path);
        if (packs.empty() || packs.back().folder != folder)
            packs.push_back({{}, std::string(folder)});
        packs.back().files.push_back(file.get());
        if (roleOf(file->source.path) == Role::Manifest)
            packs.back().manifest = file.get();
    }
    if (packs.empty())
        packs.push_back({{}, index.folder()});
    const Names order = index.settings()["packs"].texts();
    std::map<std::string, std::ptrdiff_t> ranks;
    for (Pack &pack : packs) {
        pack.id = idOf(pack, index);
        const auto isIts = [&, name = folderNameOf(pack, index)](std::string_view word) {
            return word == pack.id || word == name;
        };
        pack.isWorkedIn = isIts(index.settings()["working"].text());
        // A pack that only replaces the core's rules has its ID too, and comes after it.
        ranks[pack.folder] = pack.id != "core" ? std::ranges::find_if(order, isIts) - order.begin()
                             : pack.folder == index.folder() || folderNameOf(pack, index) == "core"
                                 ? -2
                                 : -1;
    }
    std::ranges::stable_sort(packs, {}, [&](const Pack &pack) { return ranks[pack.folder]; });
    return packs;
}

} // namespace lw::kit
