#include "abilities/AbilitiesFamily.h"

#include "abilities/checks/Checks.h"
#include "abilities/model/Folders.h"
#include "abilities/sim/Session.h"
#include "abilities/sim/Tally.h"
#include "project/RecordEdits.h"
#include "schema/Wording.h"

namespace lw::abilities {
namespace {

constexpr auto recordKinds = std::to_array<RecordKind>({
    {"ability", "ability", "Abilities", "games-highscores"},
    {"effect", "effect", "Effects", "tools-wizard"},
    {"controller", "controller", "Controllers", "im-user"},
    {"attribute", "attribute", "Attributes", "office-chart-bar"},
    {"attribute_set", "attribute set", "Attribute sets", "view-list-details"},
    {"tag", "tag", "Tags", "tag"},
    {"tag_registry", "tag registry", "Tag registries", "view-list-tree"},
    {"input_action", "input action", "Input actions", "input-mouse-click-left"},
    {"action_set", "action set", "Action sets", "object-group"},
    {"mapping", "mapping", "Mappings", "configure-shortcuts"},
    {"input_modifier", "input modifier", "Input modifiers", "draw-bezier-curves"},
});

/// A file beside others of its type, in their format, that is not there yet.
std::string newPathFor(Entity entity, std::string_view id, const Index &index)
{
    const Records others = index.ofKind(namesOf(entity).kind);
    const fs::path like = !others.empty()            ? others.front()->file()
                          : index.outlines().empty() ? index.folder() + "entities/first.yaml"
                                                     : index.outlines().front()->source.path;
    std::string stem(id);
    if (entity != Entity::Mapping && entity != Entity::Registry)
        stem = fmt::format(
            "{}_{}", namesOf(entity).kind,
            lowered(humanised(id.substr(id.starts_with("GA_") || id.starts_with("GE_") ? 3 : 0))));
    std::ranges::replace_if(
        stem, [](char c) { return std::string_view(" /\\.:").contains(c); }, '_');
    const auto pathOf = [&](const std::string &name) {
        return (like.parent_path() / name).string() + like.extension().string();
    };
    return pathOf(numbered(stem,
                           [&](const std::string &name) {
                               return index.outline(pathOf(name)) != nullptr;
                           }))
        .substr(index.folder().size());
}

Value newDocument(Entity entity, const Index &index)
{
    const auto firstOf = [&index](std::string_view kind) {
        return index.ofKind(kind).empty() ? "" : index.ofKind(kind).front()->id;
    };
    Value document = Value::map({{"$schema", uriOf(entity)}});
    std::ranges::move(startingValue(schemaOf(entity), valuesFrom(index)).members(),
                      std::back_inserter(document.members()));
    if (entity == Entity::Controller)
        document.set("AttributeSets",
                     Value::list({Value::map({{"Name", firstOf("attribute_set")}})}));
    if (entity == Entity::Mapping)
        document.set(
            "Bindings",
            Value::list({Value::map(
                {{"Action", firstOf("input_action")},
                 {"Inputs",
                  Value::list({Value::map({{"Device", "Keyboard"}, {"Input", "Key.Space"}})})}})}));
    return document;
}

class AbilitiesFamily final : public Family {
public:
    std::string_view name() const override { return "abilities"; }
    std::string_view hallmark() const override
    {
        return "A pack of abilities has UGAS files in it, or in its entities/.";
    }
    bool recognises(const fs::path &root) const override { return isPack(root); }
    bool isRootOf(const fs::path &folder, const fs::path &inner) const override
    {
        return isPackOf(folder, inner);
    }

    std::vector<FileRole> files(const fs::path &root) const override
    {
        std::vector<FileRole> files;
        for (std::string &path : entityFilesIn(root))
            files.push_back({std::move(path), &Schema::anything()});
        return files;
    }

    const Schema *schemaOf(NodeRef root) const override
    {
        const auto entity = entityOf(root);
        return entity          ? &abilities::schemaOf(*entity)
               : root.isList() ? &schemaOfStream(root)
                               : nullptr;
    }

    Dialect dialect() const override { return {.listsDocuments = true}; }
    std::span<const RecordKind> kinds() const override { return recordKinds; }
    std::unique_ptr<Rules> rules(const Index &) const override { return makeRules(); }

    Names suggestions(std::string_view topic, const Site &, const PartAnalysis &part) const override
    {
        const auto model = modelOf(part);
        if (topic == "task" || topic == "channel")
            return topic == "task" ? taskTypes() : model->channels.names();
        if (topic != "input" && topic != "curve-input")
            return model->settings()[topic].keys();
        Names names = topic == "input" ? commonInputs() : Names{"Level"};
        std::ranges::move(topic == "input" ? model->inputs.names() : model->attributes.names(),
                          std::back_inserter(names));
        return names;
    }

    std::string idFor(std::string_view kind, std::string_view typed, const Index &) const override
    {
        if (kind != "tag")
            return std::string(trimmed(typed));
        std::string tag;
        for (bool startsWord = true; const char c : trimmed(typed)) {
            tag += c == ' ' || c == '_' ? ""
                   : startsWord         ? capitalised({&c, 1})
                                        : std::string(1, c);
            startsWord = c == ' ' || c == '_' || c == '.';
        }
        return tag;
    }

    /// A tag goes into a registry and an attribute into a set, where there is one.
    std::optional<NewFile> fileFor(std::string_view kind, const std::string &id, NodeRef like,
                                   const Index &index) const override
    {
        const auto entity = kind == "tag" ? Entity::Registry : entityOfKind(kind);
        if (!entity || (!like && isOneOf(kind, {"tag", "attribute"}) &&
                        !index.ofKind(kind == "tag" ? "tag_registry" : "attribute_set").empty()))
            return std::nullopt;
        NewFile file{newPathFor(*entity, kind == "tag" ? "tag_registry" : id, index),
                     like ? Value(like) : newDocument(*entity, index)};
        if (kind == "tag") {
            file.content.set("Tags", Value::list({Value::map({{"Tag", id}})}));
            file.record = {"Tags", "0"};
        } else if (entity == Entity::Controller) {
            static_cast<void>(applyEdit(file.content, Edit::set({"OwnerActor", "ActorID"}, id)));
        } else if (entity != Entity::Mapping && entity != Entity::Registry) {
            file.content.set("Name", id);
        }
        return file;
    }

    bool canPlayFrom(std::string_view kind) const override
    {
        return isOneOf(kind, {"controller", "ability", "effect"});
    }

    Result<std::unique_ptr<Simulation>> play(const PartAnalysis &part,
                                             const PlayOptions &options) const override
    {
        return startSimulation(modelOf(part), options);
    }

    std::vector<const Batch *> batches() const override { return {&batch()}; }
};

} // namespace

const Family &family()
{
    static const AbilitiesFamily abilities;
    return abilities;
}

} // namespace lw::abilities
