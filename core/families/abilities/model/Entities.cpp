#include "abilities/model/Entities.h"

#include "project/SchemaFiles.h"

namespace lw::abilities {
namespace {

std::optional<Entity> entityWith(std::string_view EntityNames::*field, std::string_view name)
{
    const auto *const found = std::ranges::find(entityNames, name, field);
    return found == entityNames.end()
               ? std::nullopt
               : std::optional(static_cast<Entity>(found - entityNames.begin()));
}

} // namespace

std::optional<Entity> entityOfKind(std::string_view kind)
{
    return entityWith(&EntityNames::kind, kind);
}

std::optional<Entity> entityNamedBy(NodeRef document)
{
    constexpr std::string_view folder = "/schemas/";
    constexpr std::string_view ending = ".json";
    std::string_view uri = trimmed(document["$schema"].text());
    const std::size_t at = uri.rfind(folder);
    if (at == std::string_view::npos || !uri.ends_with(ending))
        return std::nullopt;
    uri.remove_suffix(ending.size());
    return entityWith(&EntityNames::schema, uri.substr(at + folder.size()));
}

std::optional<Entity> entityShapedLike(NodeRef document)
{
    const auto has = [document](std::string_view key) { return bool(document[key]); };
    const std::array<bool, entityNames.size()> fits{
        has("OwnerActor") || has("AttributeSets"),
        has("DurationPolicy"),
        has("DefaultBaseValue"),
        has("Attributes"),
        has("Bindings") || has("ActionSet"),
        has("ValueType"),
        has("Actions"),
        has("Name") && has("Type"),
        document["Tags"].isList(),
        has("Name") &&
            (document["Tags"].isMap() || has("Cost") || has("Cooldown") || has("Tasks"))};
    const auto *const first = std::ranges::find(fits, true);
    return first == fits.end() ? std::nullopt
                               : std::optional(static_cast<Entity>(first - fits.begin()));
}

std::optional<Entity> entityOf(NodeRef document)
{
    const auto named = entityNamedBy(document);
    return named ? named : entityShapedLike(document);
}

std::string_view otherVersionOf(NodeRef document)
{
    for (const std::string_view step : split(document["$schema"].text(), '/')) {
        if (step.size() > 1 && step[0] == 'v' && isDigit(step[1]) && step != knownVersion)
            return step;
    }
    return {};
}

std::string uriOf(Entity entity)
{
    return fmt::format("https://raw.githubusercontent.com/jbltx/ugas/{}/schemas/{}.json",
                       knownVersion, namesOf(entity).schema);
}

const Schema &schemaOf(Entity entity)
{
    static const auto schemas = [] {
        Names files;
        for (const EntityNames &names : entityNames)
            files.push_back(fmt::format("abilities/{}.schema.json", names.schema));
        return loadBuiltInSchemas(files);
    }();
    return schemas->root(std::to_underlying(entity));
}

const Schema &schemaOfStream(NodeRef documents)
{
    static std::mutex mutex;
    static SchemaCopies copies;
    static std::map<std::vector<const Schema *>, const Schema *> known;

    // The last schema serves for all later documents, so a file that grows keeps its schema.
    std::vector<const Schema *> each;
    for (const NodeRef document : documents) {
        const auto entity = entityOf(document);
        each.push_back(entity ? &schemaOf(*entity) : &Schema::anything());
    }
    while (each.size() > 1 && each.back() == each[each.size() - 2])
        each.pop_back();
    const std::scoped_lock lock(mutex);
    const Schema *&schema = known[each];
    if (!schema) {
        auto [list, constraints] = copies.copyOf(Schema::anything());
        constraints.items = each.back();
        constraints.tuple.assign(each.begin(), each.end() - 1);
        list.leadsToRecord = true;
        schema = &list;
    }
    return *schema;
}

} // namespace lw::abilities
