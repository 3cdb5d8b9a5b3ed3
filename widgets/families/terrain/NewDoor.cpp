#include "schema/Wording.h"
#include "terrain/checks/Checks.h"
#include "terrain/model/Files.h"
#include "widgets/families/terrain/TerrainViews.h"

namespace lw::terrain {
namespace {

/// `operation` is empty for a door that is forced.
Value doorOf(std::string name, const char *glyph, std::string_view operation,
             const std::string &tile)
{
    Value components = Value::list();
    if (operation != "close") {
        components.append(Value::map({{"component", "blocksMovement"}}));
        components.append(Value::map({{"component", "blocksSight"}}));
    }
    const Value action =
        operation.empty()
            ? Value::map({{"kind", "forceDoor"}, {"tile", tile}})
            : Value::map({{"kind", "operateDoor"}, {"operation", operation}, {"tile", tile}});
    components.append(Value::map(
        {{"component", "interact"}, {"reach", "adjacent"}, {"actions", Value::list({action})}}));
    return Value::map({{"name", std::move(name)},
                       {"glyph", glyph},
                       {"color", operation.empty() ? "#f0776c" : "#e0a458"},
                       {"components", std::move(components)}});
}

} // namespace

Result<Address> makeDoor(Project &project, const Index &index, const std::string &id)
{
    if (id.empty())
        return failure("It needs an ID.");
    const std::string name = humanised(id);
    const std::vector<Value::Member> doors{
        {id, doorOf(name, "+", "open", id + "Open")},
        {id + "Open", doorOf(name + ", open", "/", "close", id)},
        {id + "Locked", doorOf(name + ", locked", "X", "", id + "Open")}};
    for (const Value::Member &door : doors) {
        if (index.find("terrain", door.key))
            return failure("There is already a terrain called {}.", inQuotes(door.key));
    }
    const Address world{index.folder() + pathOfFile("world", index), {}};
    if (const Result<> made = project.file(world.file)
                                  ? Result<>()
                                  : project.createFile(world.file, "{\n  \"terrain\": {}\n}\n");
        !made)
        return std::unexpected(made.error());

    Transaction transaction(project);
    const Address table = world / "terrain";
    const NodeRef siblings = transaction.value(table);
    const Address closed = siblings.isList() ? table / siblings.size() : table / id;
    for (auto [key, door] : doors) {
        if (siblings.isList()) {
            door.members().insert(door.members().begin(), {"id", key});
            transaction.append(table, std::move(door));
        } else {
            transaction.set(table / key, std::move(door));
        }
    }
    if (!transaction.value(world / "doorForcing").isMap())
        transaction.set(world / "doorForcing", usualDoorForcing());
    const Result<> applied = project.apply({"New door", closed.file, closed.path}, transaction);
    return applied ? Result<Address>(closed) : std::unexpected(applied.error());
}

} // namespace lw::terrain
