#include "terrain/model/Files.h"

#include "project/SchemaFiles.h"
#include "terrain/model/Model.h"

namespace lw::terrain {
namespace {

/// The first five are the game's files too.
constexpr auto schemaNames = std::to_array<std::string_view>(
    {"world", "creatures", "creature-rules", "devices", "magic", "room", "extract"});
constexpr auto gameFiles = std::span(schemaNames).first<5>();

const SchemaSet &schemas()
{
    static const auto set = [] {
        Names names;
        for (const std::string_view name : schemaNames)
            names.push_back(fmt::format("terrain/{}.schema.json", name));
        return loadBuiltInSchemas(names);
    }();
    return *set;
}

/// Goes by the text, so that a file which does not parse still counts.
bool mentions(const fs::path &file, const Pattern &words)
{
    const auto read = readTextFile(file);
    return read && words.isFoundIn(read->text);
}

/// Other games have files of these names too, so what is in them decides.
bool holdsGame(const fs::path &folder)
{
    static const Pattern world = *Pattern::compile(
        R"re("terrain"\s*:\s*(\{\s*("[^"]*"\s*:\s*\{\s*\}\s*,?\s*)*\}|[{\[][\s\S]*"components?")|"door(Generation|Forcing|Chance)")re");
    static const Pattern sibling = *Pattern::compile(
        R"re("namedFields"|"component"\s*:\s*"(blocksMovement|blocksSight|dampensSound|flammable|slowsMovement|onEnter|onStay|interact|consumedOnTrigger|regenerates)"|"trigger"\s*:\s*"(enter|turn|adjacent)")re");
    return std::ranges::any_of(gameFiles, [&](std::string_view name) {
        return mentions(folder / fmt::format("{}.json", name), name == "world" ? world : sibling);
    });
}

bool isComponentList(NodeRef list)
{
    return list.isList() && std::ranges::any_of(list, [](NodeRef entry) {
               return entry["component"] && !entry["effect"] &&
                      !titleOfComponent(entry["component"].text()).empty();
           });
}

bool isOwner(NodeRef record) { return isComponentList(record["components"]); }

bool isInteraction(NodeRef record)
{
    return record["effect"]["element"] && record["component"] && record["actions"];
}

} // namespace

const Schema &schemaCalled(std::string_view name)
{
    return schemas().root(
        static_cast<std::size_t>(std::ranges::find(schemaNames, name) - schemaNames.begin()));
}

std::optional<std::string> configFolderIn(const fs::path &root)
{
    static const Pattern table = *Pattern::compile(R"("terrain"\s*:)");
    if (mentions(root / "public/config/world.json", table) || holdsGame(root / "public/config"))
        return "public/config/";
    // The game is the folder around those two.
    const bool isConfigFolder =
        root.filename() == "config" && root.parent_path().filename() == "public";
    return !isConfigFolder && holdsGame(root) ? std::optional("") : std::nullopt;
}

std::vector<FileRole> filesIn(const fs::path &root)
{
    static const Pattern ours = *Pattern::compile(R"re(\bfamily["']?\s*:\s*["']?terrain\b)re");
    std::vector<FileRole> files;
    const std::string folder = configFolderIn(root).value_or("");
    for (const std::string_view name : gameFiles) {
        std::error_code error;
        if (std::string path = fmt::format("{}{}.json", folder, name);
            fs::exists(root / path, error))
            files.push_back({std::move(path), &schemaCalled(name)});
    }
    for (const std::string &name : listFiles(root / "playtests")) {
        if (formatOf(name) && mentions(root / "playtests" / name, ours))
            files.push_back({"playtests/" + name, &schemaCalled("room")});
    }
    return files;
}

std::string pathOfFile(std::string_view name, const Index &index)
{
    const bool isInConfig =
        !index.outlines().empty() &&
        index.outlines().front()->source.path.starts_with(index.folder() + "public/config/");
    return fmt::format("{}{}.json", isInConfig ? "public/config/" : "", name);
}

const Schema *schemaOfExtract(NodeRef root)
{
    const auto inTable = [](NodeRef table, auto test) { return std::ranges::any_of(table, test); };
    const auto member = [](std::string_view file, std::string_view key) -> const Schema & {
        return shapeOf(schemaCalled(file), {}).member(key);
    };
    const auto withField = [&](std::string_view key) {
        return inTable(root, [key](NodeRef record) { return bool(record[key]); });
    };
    const NodeRef magic = root["magic"] ? root["magic"] : root;
    if (root["doorGeneration"] || root["doorForcing"] || inTable(root["terrain"], isOwner))
        return &schemaCalled("world");
    if (inTable(magic["namedFields"], isOwner) || inTable(magic["interactions"], isInteraction))
        return &schemaCalled("magic");
    for (const auto &[key, file] : {std::pair("families", "creatures"),
                                    {"hazards", "creature-rules"},
                                    {"devices", "devices"}}) {
        if (inTable(root[key], isOwner))
            return &schemaCalled(file);
    }
    if (isInteraction(root))
        return &member("magic", "magic").member("interactions").element(0);
    if (root.isList() && inTable(root, isInteraction))
        return &member("magic", "magic").member("interactions");
    if (isOwner(root) && root["trigger"])
        return &member("devices", "");
    if (isOwner(root) && (root["power"] || root["elements"]))
        return &member("magic", "magic").member("namedFields").member("");
    if (isOwner(root) || isComponentList(root))
        return &schemaCalled("extract");
    if (!inTable(root, isOwner))
        return nullptr;
    return withField("trigger") ? &schemaCalled("devices")
           : withField("power") || withField("elements")
               ? &member("magic", "magic").member("namedFields")
               : &schemaCalled("creatures");
}

} // namespace lw::terrain
