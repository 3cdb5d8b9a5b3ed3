// Ranges and defaults are not repeated here: each value is read through its schema.

#include "terrain/model/Model.h"

#include "base/Spelling.h"
#include "schema/Validation.h"
#include "terrain/model/Files.h"

namespace lw::terrain {
namespace {

/// A field's value if its schema accepts it, or else its default, which may be absent.
NodeRef valueOf(const Site &map, std::string_view key)
{
    const Site field = fieldOf(map, key);
    if (!map.shape->property(key))
        return {};
    return field.value && accepts(*field.declared, field.value.node())
               ? field.value
               : field.declared->notes.defaultValue;
}

int wholeOf(const Site &map, std::string_view key, int fallback = 0)
{
    return static_cast<int>(std::min(valueOf(map, key).number(fallback), 1e9));
}

Names wordsOf(NodeRef list)
{
    Names words;
    for (const NodeRef word : list.isList() ? list : NodeRef()) {
        if (word.kind() == Kind::String)
            words.push_back(word.string());
    }
    return words;
}

Component marker(std::string_view name) { return {name, titleOfComponent(name), {}}; }

} // namespace

Site fieldOf(const Site &map, std::string_view key)
{
    NodeRef last;
    for (const NodeRef entry : map.value.isMap() ? map.value : NodeRef())
        last = entry.key() == key ? entry : last;
    return last ? map.child(last) : map.child(key);
}

Site componentsOf(const Site &record)
{
    return record.value.isList() ? record : fieldOf(record, "components");
}

Site sectionWith(const Site &world, std::string_view key)
{
    const Site first = fieldOf(world, "doorGeneration");
    const Site second = fieldOf(world, "balance");
    return first.value[key] || !second.value[key] ? first : second;
}

Value usualDoorForcing()
{
    Value block = Value::map();
    for (const auto &[key, field] : schemaCalled("world").member("doorForcing")->properties)
        block.set(key, Value(field->notes.defaultValue));
    return block;
}

const Names &simulatedStatuses()
{
    static const Names statuses{"frozen", "slowed", "burning"};
    return statuses;
}

const std::vector<Option> &knownComponents()
{
    const Schema &terrain = schemaCalled("world").member("terrain").member("");
    return *terrain.member("components").element(0).member("component")->options;
}

std::string_view titleOfComponent(std::string_view component)
{
    const auto found = std::ranges::find(knownComponents(), component,
                                         [](const Option &each) { return each.value.text(); });
    return found == knownComponents().end() ? "" : found->schema->notes.title;
}

const Deed *Component::deed(std::string_view kind) const
{
    const auto found = std::ranges::find(deeds, kind, &Deed::kind);
    return found == deeds.end() ? nullptr : &*found;
}

const Component *Sort::find(std::string_view component) const
{
    const auto found = std::ranges::find(components, component, &Component::name);
    return found == components.end() ? nullptr : &*found;
}

const Deed *Sort::deed(std::string_view kind) const
{
    for (const Component &component : components) {
        if (const Deed *found = component.deed(kind))
            return found;
    }
    return nullptr;
}

bool Sort::isDoor() const
{
    return layer == Layer::Terrain && (deed("operateDoor") || deed("forceDoor"));
}

std::string Sort::groundColour() const
{
    const int percent = layer <= Layer::Creature || isBare() ? 0 : blocksMovement() ? 30 : 16;
    std::string mixed = "#";
    for (const int dark : {0x17, 0x1a, 0x21}) {
        const int own = percent == 0 || colour.empty()
                            ? 0
                            : std::stoi(colour.substr(mixed.size(), 2), nullptr, 16);
        mixed += fmt::format("{:02x}", dark + (own - dark) * percent / 100);
    }
    return mixed;
}

bool Sort::mayStandOn(const Sort &terrain) const
{
    return !terrain.blocksMovement() && (!allowedTerrain || contains(*allowedTerrain, terrain.id));
}

Model::Model(std::shared_ptr<const Index> source) : index(std::move(source))
{
    for (const SharedOutline &file : index->outlines()) {
        for (const Record &record : file->records) {
            // An extract is taken for a hazard, which has no rules of its own.
            const auto *kind = std::ranges::find(
                layerKinds, record.kind() == "extract" ? std::string("hazard") : record.kind());
            if (kind != layerKinds.end())
                declare(record, static_cast<Layer>(kind - layerKinds.begin()));
        }
    }
    for (Sort &sort : sorts)
        read(sort);
    for (const Record *record : index->ofKind("interaction")) {
        const Site site(record->value, *record->schema);
        Interaction interaction{record, valueOf(fieldOf(site, "effect"), "element").text(),
                                valueOf(site, "component").text(), readDeeds(site)};
        if (!interaction.element.empty() && !interaction.component.empty())
            interactions.push_back(std::move(interaction));
    }
    doors.attempts = static_cast<int>(numberOf(usualDoorForcing()["attempts"]));
    doors.noise = static_cast<int>(numberOf(usualDoorForcing()["noise"]));
    for (const Record *world : index->ofKind("world"))
        readDoors(*world);

    floor = builtIn({Layer::Terrain, "floor", "Floor", "·", "#7d8494"});
    wall = builtIn({.layer = Layer::Terrain,
                    .id = "wall",
                    .name = "Wall",
                    .glyph = "#",
                    .colour = "#9aa0ad",
                    .components = {marker("blocksMovement"), marker("blocksSight")}});
    builtIn({.layer = Layer::Creature,
             .id = "creature",
             .name = "Creature",
             .glyph = "c",
             .colour = "#e8917f",
             .hp = 6,
             .attack = 2,
             .sight = 6});
    player = builtIn({.layer = Layer::Player,
                      .id = "player",
                      .name = "Player",
                      .glyph = "@",
                      .colour = "#ffffff",
                      .hp = 20,
                      .attack = 3,
                      .sight = 8});
}

void Model::declare(const Record &record, Layer layer)
{
    Sort *&sort = m_ids.at(std::to_underlying(layer))[record.id];
    if (!sort) {
        sort = &sorts.emplace_back(Sort{layer, record.id, {}, {}, {}});
        sort->number = sorts.size() - 1;
    }
    sort->record = &record;
}

const Sort *Model::builtIn(Sort sort)
{
    sort.number = sorts.size();
    Sort *&known = m_ids.at(std::to_underlying(sort.layer))[sort.id];
    return known ? known : known = &sorts.emplace_back(std::move(sort));
}

void Model::read(Sort &sort) const
{
    const Site site(sort.record->value, *sort.record->schema);
    sort.name = valueOf(site, "name").textOr(sort.id);
    sort.glyph = valueOf(site, "glyph").text();
    sort.colour = valueOf(site, "color").text();
    for (const auto &[key, number] : {std::pair("hp", &sort.hp),
                                      {"attack", &sort.attack},
                                      {"sight", &sort.sight},
                                      {"hearing", &sort.hearing},
                                      {"turns", &sort.turns},
                                      {"charges", &sort.charges},
                                      {"power", &sort.power}})
        *number = wholeOf(site, key, *number);
    sort.trigger = valueOf(site, "trigger").text();
    if (sort.layer == Layer::Field)
        sort.elements = wordsOf(fieldOf(site, "elements").value);
    if (const NodeRef allowed = fieldOf(site, "allowedTerrain").value;
        allowed.isList() && sort.layer == Layer::Device)
        sort.allowedTerrain = wordsOf(allowed);

    const Site list = componentsOf(site);
    for (const NodeRef entry : list.value.isList() ? list.value : NodeRef()) {
        const Site component = list.child(entry);
        const std::string_view name = fieldOf(component, "component").text();
        if (!name.empty() && !sort.has(name))
            sort.components.push_back({name, titleOfComponent(name), entry,
                                       wholeOf(component, "amount", wholeOf(component, "cost")),
                                       wholeOf(component, "turns"),
                                       valueOf(component, "reach").text() == "adjacent",
                                       readDeeds(component)});
    }
}

std::vector<Deed> Model::readDeeds(const Site &owner) const
{
    std::vector<Deed> deeds;
    const Site list = fieldOf(owner, "actions");
    for (const NodeRef entry :
         list.value.isList() && owner.shape->property("actions") ? list.value : NodeRef()) {
        const Site action = list.child(entry);
        const NodeRef tile = valueOf(action, "tile");
        const NodeRef field = valueOf(action, "field");
        const Deed deed{valueOf(action, "kind").text(),
                        entry,
                        valueOf(action, "status").text(),
                        valueOf(action, "operation").text(),
                        tile    ? findDeclared(Layer::Terrain, tile.text())
                        : field ? findDeclared(Layer::Field, field.text())
                                : nullptr,
                        wholeOf(action, "turns"),
                        wholeOf(action, "amount")};
        const auto isGiven = [&](const std::string &key) { return bool(valueOf(action, key)); };
        if (!deed.kind.empty() && std::ranges::all_of((*action.shape)->required, isGiven) &&
            (deed.sort || (!tile && !field)))
            deeds.push_back(deed);
    }
    return deeds;
}

void Model::readDoors(const Record &world)
{
    const Site site(world.value, *world.schema);
    const auto terrainIn = [this](const Site &section, std::string_view key) {
        return findDeclared(Layer::Terrain, valueOf(section, key).text());
    };
    doors = {&world,
             terrainIn(fieldOf(site, "doorGeneration"), "tile"),
             terrainIn(sectionWith(site, "lockedTile"), "lockedTile"),
             valueOf(fieldOf(site, "balance"), "doorChance").number(),
             valueOf(fieldOf(site, "balance"), "doorGrowth").number(),
             valueOf(sectionWith(site, "lockedDoorChance"), "lockedDoorChance").number(),
             wholeOf(fieldOf(site, "doorForcing"), "attempts", doors.attempts),
             wholeOf(fieldOf(site, "doorForcing"), "noise", doors.noise)};
}

const Sort *Model::find(Layer layer, std::string_view id) const
{
    const TextMap<Sort *> &ids = m_ids.at(std::to_underlying(layer));
    const auto found = ids.find(id);
    return found == ids.end() ? nullptr : found->second;
}

Result<const Sort *> Model::require(Layer layer, std::string_view id) const
{
    if (const Sort *sort = find(layer, id))
        return sort;
    NearestName nearest(id);
    for (const Sort *sort : declared(layer))
        nearest.offer(sort->id);
    return failure("There is no {} called {}.{}", layerNouns.at(std::to_underlying(layer)),
                   inQuotes(id), didYouMean(nearest.name()));
}

const Sort *Model::findDeclared(Layer layer, std::string_view id) const
{
    const Sort *sort = find(layer, id);
    return sort && sort->record ? sort : nullptr;
}

const Sort *Model::sortOf(const Record &record) const
{
    const auto *kind = std::ranges::find(layerKinds, record.kind());
    return kind == layerKinds.end()
               ? nullptr
               : find(static_cast<Layer>(kind - layerKinds.begin()), record.id);
}

std::vector<const Sort *> Model::declared(Layer layer) const
{
    std::vector<const Sort *> found;
    for (const Sort &sort : sorts) {
        if (sort.layer == layer && sort.record)
            found.push_back(&sort);
    }
    return found;
}

Names Model::elements() const
{
    Names names;
    const auto add = [&names](std::string_view element) {
        if (!element.empty() && !contains(names, element))
            names.emplace_back(element);
    };
    for (const Interaction &interaction : interactions)
        add(interaction.element);
    for (const Sort &sort : sorts)
        std::ranges::for_each(sort.elements, add);
    return names;
}

Names Model::componentsInUse() const
{
    Names names;
    for (const Sort &sort : sorts) {
        for (const Component &component : sort.components) {
            if (!contains(names, component.name))
                names.emplace_back(component.name);
        }
    }
    return names;
}

} // namespace lw::terrain
