#include "forage/ForageFamily.h"

#include "forage/checks/Checks.h"
#include "forage/model/Folders.h"
#include "forage/model/Sentence.h"
#include "forage/sim/Session.h"
#include "forage/sim/Tally.h"
#include "project/RecordEdits.h"
#include "schema/Wording.h"

namespace lw::forage {
namespace {

constexpr auto recordKinds = std::to_array<RecordKind>({
    {"reaction", "reaction", "Reactions", "games-hint"},
    {"item", "item", "Items", "tag"},
    {"class", "class", "Classes", "view-list-tree"},
    {"resource", "resource", "Resources", "mark-location"},
    {"treasure", "treasure", "Treasures", "draw-cross"},
    {"recipe", "recipe", "Recipes", "tools-wizard"},
    {"template", "template", "Templates", "edit-duplicate"},
    {"map", "map", "Map", "globe"},
    {"params", "set of params", "Params", "configure"},
    {"art_kit", "art kit", "Art kits", "insert-image"},
});

/// The schemas have these names. All but the last two are values of `type`.
constexpr auto types =
    std::to_array<std::string_view>({"reaction", "resource", "treasure", "recipe", "template",
                                     "items", "params", "map", "chunk", "kit", "other", "lock"});

const Schema &schemaCalled(std::string_view type)
{
    static const auto set = [] {
        Names names;
        for (const std::string_view name : types)
            names.push_back(fmt::format("forage/{}.schema.json", name));
        return loadBuiltInSchemas(names);
    }();
    return set->root(static_cast<std::size_t>(std::ranges::find(types, type) - types.begin()));
}

/// Whose new records are: as `lorewright.yaml` says, or else the only contributor of a folder that
/// has no core.
std::string creatorIn(const Index &index)
{
    std::string_view creator = "core";
    for (const SharedOutline &file : index.outlines()) {
        if (!file->records.empty() && file->records.front().value["creator"].isSet())
            creator = file->records.front().value["creator"].text();
        if (creator == "core" && !file->records.empty() && file->records.front().value["creator"])
            break;
    }
    return std::string(index.settings()["creator"].textOr(creator));
}

/// Those of the art kits, or with none those of the first so many items.
Names spritesOf(const Index &index, std::size_t mostItems = SIZE_MAX)
{
    const Setting setting(index);
    std::set<std::string> sprites(setting.sprites.begin(), setting.sprites.end());
    const Records items = index.ofKind("item");
    for (const Record *item : items.first(setting.hasKit ? 0 : std::min(mostItems, items.size())))
        sprites.insert(item->value["sprite"].string());
    return {sprites.begin(), sprites.end()};
}

/// The smallest value for a schema, whose references are to things that the project has.
Value startingIn(const Schema &schema, const Index &index, const std::string &id)
{
    return startingValue(schema, [&](const Schema &field) -> std::optional<Value> {
        if (field.notes.suggestions == "sprite") {
            const Names sprites = spritesOf(index, 1);
            return sprites.empty() ? "core/base-kit:items/" + id.substr(id.find('/') + 1)
                                   : sprites.front();
        }
        const Records known =
            field.notes.reference ? index.ofKind(field.notes.reference->kinds.front()) : Records();
        return known.empty() ? field.notes.reference ? std::optional<Value>(id) : std::nullopt
                             : known.front()->id;
    });
}

class ForageFamily final : public Family {
public:
    std::string_view name() const override { return "forage"; }

    std::string_view hallmark() const override
    {
        return R"(A gathering game has JSON files with "format", "type" and "creator", usually under content/.)";
    }

    bool recognises(const fs::path &root) const override { return holdsContent(root); }

    std::vector<FileRole> files(const fs::path &root) const override
    {
        std::vector<FileRole> files;
        for (std::string &path : contentFilesIn(root))
            files.push_back({path, &schemaCalled(path.ends_with(lockName) ? "lock" : "other")});
        return files;
    }

    const Schema *schemaOf(NodeRef root) const override
    {
        const std::string_view type = root["type"].text();
        if (contains(std::span(types).first(types.size() - 2), type))
            return &schemaCalled(type);
        // A type that is misspelt is told from one that is not known here by the body.
        for (const auto &[body, owner] : {std::pair("reaction", "reaction"),
                                          {"node", "resource"},
                                          {"dig", "treasure"},
                                          {"recipe", "recipe"},
                                          {"template", "template"}}) {
            if (root[body].isMap())
                return &schemaCalled(owner);
        }
        return nullptr;
    }

    std::string assetFolder(const fs::path &root) const override
    {
        return contentFolderIn(root).value_or("") + "kit";
    }
    std::span<const RecordKind> kinds() const override { return recordKinds; }
    std::unique_ptr<Rules> rules(const Index &index) const override { return makeRules(index); }

    Names suggestions(std::string_view topic, const Site &, const PartAnalysis &part) const override
    {
        if (topic == "sprite" || topic == "slot_kind")
            return topic == "sprite"
                       ? spritesOf(*part.index)
                       : Names{"resource", "ruin", "npc", "restore", "building", "camp", "area"};
        std::set<std::string> words;
        for (const Record *item : part.index->ofKind("item"))
            words.insert((topic == "set" ? item->value["wear"] : item->value)[topic].string());
        return {words.begin(), words.end()};
    }

    std::string pictureFor(std::string_view text, const Site &site, Lookup &lookup) const override
    {
        const bool isItem =
            site.notes().reference && site.notes().reference->kinds.front() == "item";
        return pictureOfSprite(isItem ? lookup.record("item", text)["sprite"].text() : text,
                               lookup.index());
    }

    std::string objectionTo(const Site &site) const override
    {
        const Site *reaction = site.parent ? site.parent->parent : nullptr;
        return reaction && reaction->declared->name == "reaction" && site.parent->key != "on"
                   ? std::string(objectionOf(reaction->value["on"].at(0).key(), site.key))
                   : "";
    }

    std::string idFor(std::string_view, std::string_view typed, const Index &index) const override
    {
        const std::string id = replaced(replaced(lowered(trimmed(typed)), " ", "-"), "_",
                                        typed.contains('/') ? "_" : "-");
        return id.empty() || id.contains('/') ? id : creatorIn(index) + "/" + id;
    }

    std::optional<NewFile> fileFor(std::string_view kind, const std::string &id, NodeRef like,
                                   const Index &index) const override
    {
        const bool isListed = kind == "item" || kind == "class";
        if (!isListed && !contains(std::span(types).first(5), kind))
            return std::nullopt;
        const std::string creator(creatorOf(id));
        const std::string name = replaced(id.substr(id.find('/') + 1), "/", "-");
        const std::string title =
            capitalised(replaced(replaced(name, "-", " "), "_", " ")).substr(0, 40);
        const auto isTaken = [&index](const std::string &wanted) {
            return std::ranges::any_of(index.outlines(), [&](const SharedOutline &file) {
                return !file->records.empty() && file->records.front().id == wanted &&
                       file->records.front().path.empty();
            });
        };
        const Schema &schema = schemaCalled(isListed ? "items" : kind);
        NewFile file{{},
                     like ? Value(like)
                          : Value::map({{"format", 1}, {"type", isListed ? "items" : kind}}),
                     {}};
        std::erase_if(file.content.members(), [](const Value::Member &member) {
            return member.key == "items" || member.key == "classes";
        });
        for (const auto &[key, text] : {std::pair("id", isListed ? numbered(id, isTaken) : id),
                                        {"title", title},
                                        {"creator", creator}})
            file.content.set(key, text);
        if (isListed) {
            file.record = {kind == "item" ? "items" : "classes", "0"};
            Value entry = startingIn(schema.member(file.record[0]).element(0), index, id);
            entry.set("id", id);
            entry.set("name", title);
            file.content.set(file.record[0], Value::list({std::move(entry)}));
        } else if (const std::string_view body = kind == "resource"   ? "node"
                                                 : kind == "treasure" ? "dig"
                                                                      : kind;
                   !like) {
            file.content.set(body, startingIn(schema.member(body), index, id));
        }
        const auto content = Setting(index).contentFolder;
        const std::string home =
            !content ? ""
                     : content->substr(index.folder().size()) +
                           (creator == "core" ? "core/" : "extensions/" + creator + "/");
        file.path =
            fmt::format("{}{}s/{}.json", home, isListed ? "item" : kind,
                        isListed ? file.content["id"].text().substr(id.find('/') + 1) : name);
        return file;
    }

    bool canPlayFrom(std::string_view kind) const override
    {
        return isOneOf(kind, {"reaction", "resource", "treasure", "item"});
    }

    Result<std::unique_ptr<Simulation>> play(const PartAnalysis &part,
                                             const PlayOptions &options) const override
    {
        return startSimulation(part, options);
    }

    std::vector<const Batch *> batches() const override { return {&batch()}; }
};

} // namespace

const Family &family()
{
    static const ForageFamily forage;
    return forage;
}

} // namespace lw::forage
