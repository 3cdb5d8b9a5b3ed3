#include "terrain/model/Room.h"

namespace lw::terrain {

Room::Room(int width, int height, const Model &model)
    : terrain(width, height, model.wall), occupants{{{}, model.player}}
{
}

void Room::put(Square cell, const Sort &sort)
{
    if (sort.layer == Layer::Terrain)
        terrain.set(cell, &sort);
    else if (sort.layer == Layer::Player)
        occupants.front().first = cell;
    else
        occupants.emplace_back(cell, &sort);
}

Room roomOf(const Floor &floor, const Model &model)
{
    Room room(floor.tiles.width(), floor.tiles.height(), model);
    const std::array terrains{model.wall, model.floor, model.floor, model.doors.tile,
                              model.doors.lockedTile};
    for (const Square cell : floor.tiles.bounds())
        room.put(cell, *terrains.at(std::to_underlying(floor.tiles[cell])));
    std::vector<const Sort *> families = model.declared(Layer::Creature);
    std::ranges::sort(families, {}, &Sort::id);
    room.put(Floor::centreOf(floor.rooms.front()), *model.player);
    for (std::size_t i = 1; i < floor.rooms.size() && !families.empty(); ++i)
        room.put(Floor::centreOf(floor.rooms[i]), *families[(i - 1) % families.size()]);
    return room;
}

Result<std::vector<const Sort *>> meaningOf(Glyph glyph, const Value &legend, const Model &model)
{
    const std::string character = textOf(glyph);
    const auto entry = std::ranges::find(legend.members(), character, &Value::Member::key);
    const bool isWall = isOneOf(character, {"#", " "});
    if (entry == legend.members().end() && !isWall && !isOneOf(character, {".", "@"}))
        return failure("The map has {}, which is not in its legend.", inQuotes(character));
    std::vector<const Sort *> sorts;
    if (glyph == '@')
        sorts.push_back(model.player);
    for (std::size_t layer = glyph == '@' ? 2 : 1;
         layer < layerNouns.size() && entry != legend.members().end(); ++layer) {
        const Value &id = entry->value[layerNouns.at(layer)];
        if (id.text().empty())
            continue;
        const auto sort = model.require(static_cast<Layer>(layer), id.text());
        if (!sort)
            return std::unexpected(sort.error());
        sorts.push_back(*sort);
    }
    if (sorts.empty() || sorts.back()->layer != Layer::Terrain)
        sorts.push_back(isWall ? model.wall : model.floor);
    return sorts;
}

Result<Room> roomOf(const Value &state, const Model &model)
{
    const TextGrid map(replaced(state["map"].text(), "\r", ""));
    if (map.bounds().isEmpty())
        return failure("A map needs from 1 to 1,024 cells a side.");
    Room room(map.width(), map.height(), model);
    std::unordered_map<Glyph, std::vector<const Sort *>> meanings;
    std::optional<Square> start;
    int players = 0;
    for (const Square cell : map.bounds()) {
        std::vector<const Sort *> &sorts = meanings[map[cell]];
        if (sorts.empty()) {
            auto meaning = meaningOf(map[cell], state["legend"], model);
            if (!meaning)
                return std::unexpected(meaning.error());
            sorts = std::move(*meaning);
        }
        for (const Sort *sort : sorts)
            room.put(cell, *sort);
        players += map[cell] == '@' ? 1 : 0;
        if (!start && sorts.size() == 1 && !sorts.front()->blocksMovement())
            start = cell;
    }
    if (players > 1 || (players == 0 && !start))
        return failure("{}", players > 1
                                 ? R"(The map has more than one player, "@".)"
                                 : R"(The map has no player, "@", and no free cell for one.)");
    if (players == 0)
        room.put(*start, *model.player);
    return room;
}

} // namespace lw::terrain
