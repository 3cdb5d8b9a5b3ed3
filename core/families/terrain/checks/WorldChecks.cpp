#include "terrain/checks/Checks.h"
#include "terrain/model/Room.h"

namespace lw::terrain {
namespace {

void checkGenerated(const TerrainCheck &check, NodeRef id, std::string_view action,
                    std::string_view lack)
{
    const Sort *tile = check.resolve(id, Layer::Terrain);
    // An action with a mistake of its own is reported where it is.
    const auto mentionsIt = [action](const Component &component) {
        return std::ranges::any_of(component.written["actions"], [action](NodeRef each) {
            return each["kind"].text() == action;
        });
    };
    if (tile && std::ranges::none_of(tile->components, mentionsIt))
        check.report(id, "door-generation", "{} has no {} action, so it cannot be {}.",
                     inQuotes(tile->name), inQuotes(action), lack);
}

} // namespace

void checkDoorGeneration(const TerrainCheck &check)
{
    const Site world(check.record.value, *check.record.schema);
    const auto lockField = [&world](std::string_view key) {
        return fieldOf(sectionWith(world, key), key).value;
    };
    const NodeRef lockedTile = lockField("lockedTile");
    const NodeRef lockedChance = lockField("lockedDoorChance");
    checkGenerated(check, fieldOf(fieldOf(world, "doorGeneration"), "tile").value, "operateDoor",
                   "opened");
    checkGenerated(check, lockedTile, "forceDoor", "forced");
    if (bool(lockedTile) != bool(lockedChance))
        check.report(lockedTile ? lockedTile : lockedChance, "door-generation",
                     "No door is locked until {} is set too.",
                     inQuotes(lockedTile ? "lockedDoorChance" : "lockedTile"));
}

void checkRoom(const TerrainCheck &check)
{
    const NodeRef state = check.record.value["state"];
    if (!state["map"] || check.model.index->hasBrokenFiles())
        return;
    bool isLegendSound = true;
    for (const NodeRef entry : state["legend"].isMap() ? state["legend"] : NodeRef()) {
        const Value alone = Value::map({{std::string(entry.key()), Value(entry)}});
        if (const auto meaning = meaningOf(glyphOf(entry.key()), alone, check.model); !meaning) {
            check.report(entry, "unknown-reference", "{}", meaning.error());
            isLegendSound = false;
        }
    }
    if (const auto room = roomOf(Value(state), check.model); !room && isLegendSound)
        check.report(state["map"], "room", "{}", room.error());
}

} // namespace lw::terrain
