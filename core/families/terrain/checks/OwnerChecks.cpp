#include "base/Spelling.h"
#include "schema/Validation.h"
#include "schema/Wording.h"
#include "terrain/checks/Checks.h"

namespace lw::terrain {
namespace {

using enum Severity;

bool isAccepted(const Site &site)
{
    return site.value && accepts(*site.declared, site.value.node());
}

void suggestOption(Diagnostic &diagnostic, const Site &word)
{
    NearestName nearest(word.text());
    for (const Option &option : *(*word.declared)->options)
        nearest.offer(option.value.text());
    Reporter::suggest(diagnostic, word.value, false, {0, word.value.writtenText().size()},
                      nearest.name());
}

/// Reports a word that is none of its field's options. Returns whether it is one.
bool checkWord(const TerrainCheck &check, const Site &map, std::string_view key,
               std::string_view noun, std::string_view consequence)
{
    const Site word = fieldOf(map, key);
    if (word.value && map.shape->property(key) && !isAccepted(word))
        suggestOption(check.report(word.value, "unknown-name",
                                   "Lorewright does not know the {} {}. It is kept, and {}.", noun,
                                   describeValue(word.value), consequence),
                      word);
    return isAccepted(word);
}

void checkKeys(const TerrainCheck &check, const Site &map)
{
    for (const NodeRef entry : map.value.isMap() ? map.value : NodeRef()) {
        if (map.shape->property(entry.key()))
            continue;
        NearestName nearest(entry.key());
        for (const Property &property : (*map.shape)->properties) {
            if (!map.value[property.key])
                nearest.offer(property.key);
        }
        Reporter::suggest(
            check.project.report(
                *check.record.outline, entry.keySpan(), "unknown-key",
                fmt::format("The preview does not read {}. It is kept.", inQuotes(entry.key())),
                Info),
            entry, true, {0, entry.key().size()}, nearest.name());
    }
}

void checkDoor(const TerrainCheck &check, const Site &action)
{
    const bool forces = fieldOf(action, "kind").text() == "forceDoor";
    const NodeRef id = fieldOf(action, "tile").value;
    const Sort *tile = check.resolve(id, Layer::Terrain, Error);
    if (tile && tile->record == &check.record)
        check.report<Error>(id, "door-to-itself",
                            "A door cannot turn into itself. Choose another terrain.");
    else if (tile && tile->blocksMovement() &&
             (forces || fieldOf(action, "operation").text() == "open"))
        check.report(id, "blocked-doorway",
                     "{} blocks walking, so nobody gets through once the door is open.",
                     inQuotes(tile->name));

    const Record *world = check.model.doors.world;
    if (!forces || !world || world->outline->source.revision->error() ||
        world->value["doorForcing"].isMap())
        return;
    Diagnostic &diagnostic =
        check.report<Error>(fieldOf(action, "kind").value, "no-door-forcing",
                            R"(A door that is forced needs a "doorForcing" block in world.json.)");
    if (world->outline == check.record.outline)
        diagnostic.fixes.push_back(
            {"Add the block", {Edit::set({"doorForcing"}, usualDoorForcing())}});
}

void checkActions(const TerrainCheck &check, const Site &owner)
{
    const Site list = fieldOf(owner, "actions");
    for (const NodeRef entry :
         list.value.isList() && owner.shape->property("actions") ? list.value : NodeRef()) {
        const Site action = list.child(entry);
        if (!checkWord(check, action, "kind", "action", "does nothing in the preview"))
            continue;
        checkKeys(check, action);
        checkWord(check, action, "operation", "operation", "the preview skips the action");
        if (action.shape->property("tile"))
            checkDoor(check, action);
        if (action.shape->property("field"))
            check.resolve(fieldOf(action, "field").value, Layer::Field);
        if (const Site status = fieldOf(action, "status");
            action.shape->property("status") && isAccepted(status) &&
            !contains(simulatedStatuses(), status.text()))
            Reporter::suggest(check.report<Info>(status.value, "not-simulated",
                                                 "In the preview, {} only counts down.",
                                                 inQuotes(status.text())),
                              status.value, false, {0, status.text().size()},
                              nearestName(status.text(), simulatedStatuses()));
    }
}

void offerRemoval(Diagnostic &diagnostic)
{
    diagnostic.fixes.push_back({"Remove it", {Edit::remove(diagnostic.path.parent())}});
}

void checkComponent(const TerrainCheck &check, const Sort &sort, const Site &site)
{
    const NodeRef name = fieldOf(site, "component").value;
    const Component *first = sort.find(name.text());
    if (sort.layer == Layer::Field && isOneOf(name.text(), {"interact", "regenerates"}))
        return offerRemoval(check.report<Error>(
            name, "refused-component", "A named field cannot have {}.", inQuotes(name.text())));
    if (first && first->written != site.value)
        return offerRemoval(check.report(name, "duplicate-id",
                                         "It has {} already, and only the first counts.",
                                         inQuotes(name.text())));
    if (!checkWord(check, site, "component", "component",
                   "only interactions read it in the preview"))
        return;
    checkKeys(check, site);
    checkActions(check, site);
    const NodeRef reach = fieldOf(site, "reach").value;
    const bool hasReach =
        checkWord(check, site, "reach", "reach", R"(the preview takes it for "self")");
    if (name.text() == "interact" && (hasReach || !reach) && !first->isAdjacent &&
        sort.blocksMovement()) {
        Diagnostic &diagnostic =
            check.report(reach ? reach : name, "out-of-reach",
                         "It must be used from its own cell, but nobody can stand there.");
        diagnostic.fixes.push_back({"Use it from the next cell",
                                    {Edit::set(diagnostic.path.parent() / "reach", "adjacent")}});
    }
}

void checkRequired(const TerrainCheck &check, const Site &site)
{
    const Value starts =
        Value::map({{"glyph", "^"}, {"trigger", "enter"}, {"components", Value::list()}});
    for (const std::string &key : (*site.shape)->required) {
        const NodeRef value = fieldOf(site, key).value;
        if (key == "components" ? value.isList() : !value.isNull())
            continue;
        Diagnostic &diagnostic = check.report<Error>(
            value ? value : site.value, "schema", "Every {} needs {}.", check.record.kind(),
            key == "components" ? R"(a list of "components", even an empty one)"
                                : "a " + inQuotes(key));
        if (value.isNull())
            diagnostic.fixes.push_back(
                {"Add it", {Edit::set(check.record.path / key, starts[key])}});
    }
}

void checkDevice(const TerrainCheck &check, const Sort &device, const Site &site)
{
    const Site trigger = fieldOf(site, "trigger");
    if (!trigger.value.isNull() && device.trigger.empty()) {
        suggestOption(check.report<Error>(trigger.value, "schema",
                                          R"(A trigger is "enter", "turn" or "adjacent", not {}.)",
                                          describeValue(trigger.value)),
                      trigger);
    } else if (!device.trigger.empty() && componentsOf(site).value.isList() &&
               !device.has(device.triggered())) {
        const Value added =
            Value::map({{"component", device.triggered()}, {"actions", Value::list()}});
        check
            .report(trigger.value, "idle-device",
                    "This trigger runs {}, which the device does not have.",
                    inQuotes(device.triggered()))
            .fixes.push_back(
                {"Add it", {Edit::set(check.record.path / "components" / "-", added)}});
    }

    const NodeRef allowed = fieldOf(site, "allowedTerrain").value;
    bool isHopeless = allowed.isList();
    for (const NodeRef id : allowed.isList() ? allowed : NodeRef()) {
        const Sort *terrain = check.resolve(id, Layer::Terrain);
        isHopeless = isHopeless && terrain && terrain->blocksMovement();
    }
    if (isHopeless)
        check.report(
            allowed, "idle-device",
            "It allows no terrain that can be walked on, so the device can never be placed.");
}

} // namespace

void checkOwner(const TerrainCheck &check, const Sort &sort)
{
    const Site site(check.record.value, *check.record.schema);
    checkRequired(check, site);
    const Site list = componentsOf(site);
    for (const NodeRef entry : list.value.isList() ? list.value : NodeRef())
        checkComponent(check, sort, list.child(entry));
    if (sort.layer == Layer::Device)
        checkDevice(check, sort, site);
}

void checkInteraction(const TerrainCheck &check)
{
    const Site site(check.record.value, *check.record.schema);
    checkKeys(check, fieldOf(site, "effect"));
    checkActions(check, site);
    const Site component = fieldOf(site, "component");
    const auto hasIt = [&](const Sort &sort) { return sort.has(component.text()); };
    if (!isAccepted(component) || !check.isLoaded(Layer::Terrain) ||
        check.model.index->hasBrokenFiles() || std::ranges::any_of(check.model.sorts, hasIt))
        return;
    Reporter::suggest(check.report(component.value, "no-owner",
                                   "Nothing has the component {}, so this never happens.",
                                   inQuotes(component.text())),
                      component.value, false, {0, component.text().size()},
                      nearestName(component.text(), check.model.componentsInUse()));
}

} // namespace lw::terrain
