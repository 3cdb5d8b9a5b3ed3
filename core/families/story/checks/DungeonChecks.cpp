#include "story/checks/Check.h"

#include "story/scenes/Generator.h"

#include <set>

namespace lw::story {
namespace {

/// The tiles of one dungeon, and which of them something uses.
class Tiles {
public:
    explicit Tiles(Check &check) : m_check(check), m_tiles(check["tiles"]) {}

    /// A field that holds one character.
    void use(NodeRef character, bool mayBeBuiltIn)
    {
        if (!character.isSet() || m_check.record.isFaulty(character))
            return;
        m_used.insert(character.string());
        if (!m_tiles[character.text()] && !(mayBeBuiltIn && isBuiltIn(glyphOf(character.text()))))
            m_check.record.refuse(character, "This dungeon has no tile {}.",
                                  inQuotes(character.text()));
    }

    /// Returns how many of the drawing's cells are `start`, or else a start tile.
    int useDrawing(NodeRef drawing, std::string_view start = {})
    {
        const TextGrid grid(drawing.text());
        if (grid.bounds().isEmpty() && !trimmed(drawing.text()).empty()) {
            m_check.record.report(drawing, "limit",
                                  "This map is more than 1,024 cells a side, which is the limit.");
            return 1;
        }
        int starts = 0;
        std::unordered_map<Glyph, bool> isStart;
        for (const Square square : grid.bounds()) {
            if (isBuiltIn(grid[square]))
                continue;
            const auto [known, isNew] = isStart.try_emplace(grid[square]);
            if (isNew) {
                const std::string character = textOf(grid[square]);
                const NodeRef tile = m_tiles[character];
                m_used.insert(character);
                known->second = start.empty()
                                    ? tile["start"].isTrue() || m_check.record.isFaulty(tile)
                                    : character == start;
                if (!tile)
                    m_check.record
                        .report(spanOfCell(m_check.record.tree(), drawing, grid, square), "schema",
                                fmt::format("This dungeon has no tile {}.", inQuotes(character)))
                        .spot = spotOf(square);
            }
            starts += known->second ? 1 : 0;
        }
        return starts;
    }

    /// Whether a tile is used may also depend on an `open_wall` anywhere in the game.
    void noteUnused() const
    {
        for (const NodeRef tile : m_tiles) {
            if (codePointCount(tile.key()) == 1 && isBuiltIn(glyphOf(tile.key())))
                m_check.record.refuse(tile, "{} is built in, and cannot be a tile.",
                                      inQuotes(tile.key()));
            else if (codePointCount(tile.key()) == 1)
                m_check.record.use(m_used.contains(tile.key()) ? "placed_tile" : "unplaced_tile",
                                   std::string(tile.key()), tile.keySpan());
        }
    }

private:
    Check &m_check;
    NodeRef m_tiles;
    std::set<std::string, std::less<>> m_used;
};

void checkDrawnFloor(Check &check, NodeRef drawing, int starts)
{
    std::vector<std::vector<std::string_view>> rows;
    for (const std::string_view row : split(trimmedRight(drawing.text()), '\n'))
        rows.push_back(codePoints(row));
    const auto isWall = [](std::string_view cell) { return cell == "#"; };
    const auto isWalled = [&](const auto &row) {
        return !row.empty() && isWall(row.front()) && isWall(row.back());
    };
    if (std::ranges::any_of(rows,
                            [&](const auto &row) { return row.size() != rows.front().size(); }))
        check.record.refuse(drawing, "The rows of a drawn floor must all be equally long.");
    else if (!std::ranges::all_of(rows, isWalled) || !std::ranges::all_of(rows.front(), isWall) ||
             !std::ranges::all_of(rows.back(), isWall))
        check.record.refuse(drawing, "A drawn floor needs \"#\" all round its edge.");
    else if (starts != 1)
        check.record.refuse(drawing, "A drawn floor needs exactly one start, and this has {}.",
                            starts);
}

void dungeon(Check &check)
{
    check.exactlyOne({"map", "generate"});
    check.needs({"roamers"}, "generate");
    Tiles tiles(check);
    if (check["map"].isSet() && tiles.useDrawing(check["map"]) == 0)
        check.record.refuse(check["map"], "This map has no tile with \"start: true\" on it.");
    const NodeRef generate = check["generate"];
    tiles.use(generate["start"], false);
    for (const NodeRef placement : generate["place"])
        tiles.use(placement["char"], false);
    for (const NodeRef floor : generate["floors"]) {
        if (floor["map"].isSet())
            checkDrawnFloor(check, floor["map"],
                            tiles.useDrawing(floor["map"], generate["start"].text()));
    }
    for (const NodeRef tile : check["tiles"]) {
        tiles.use(tile["else"], true);
        tiles.use(tile["after"], true);
    }
    tiles.noteUnused();
    const auto otherwise = [&](std::string_view tile) {
        const NodeRef next = check["tiles"][tile]["else"];
        return next.isSet() ? std::vector{next} : std::vector<NodeRef>();
    };
    for (const Cycle &cycle : findCycles(check["tiles"].keys(), otherwise))
        check.record.refuse(cycle.step, "The \"else\" of {} goes round in a circle.",
                            quotedList(cycle.names, "and"));
}

void theme(Check &check)
{
    if (!check["theme"].isSet())
        return;
    for (const std::string_view file :
         {"wall.jpg", "floor.jpg", "ceiling.jpg", "door.jpg", "theme.yaml"}) {
        if (check.record.requireAsset(
                check["theme"], fmt::format("dungeon/themes/{}/{}", check["theme"].text(), file)))
            return;
    }
}

void tile(Check &check)
{
    check.needs({"after"}, "once");
    check.needs({"flat"}, "picture");
    check.needs({"away"}, "flat");
    if (check["flat"].isTrue() && check["size"].number() > 1)
        check.record.refuse(check["size"], "A flat picture may be at most 1 in size.");
    if ((check.has("solid") && check["solid"].text() != "false") ||
        isOneOf(check["look"].text(), {"wall", "door"}))
        check.forbid({"slide"}, "works only on floor that is not solid");
}

void generate(Check &check)
{
    for (const NodeRef side : {check["width"], check["height"]}) {
        if (side.integer() % 2 == 0 && !check.record.isFaulty(side))
            check.record.refuse(side, "{} must be an odd number.", inQuotes(side.key()));
    }
    std::set<std::string_view> placed{check["start"].text()};
    for (const NodeRef placement : check["place"]) {
        if (const NodeRef near = placement["near"]; near.isSet() && !placed.contains(near.text()))
            check.record.refuse(near, "{} must be placed earlier in this list.",
                                inQuotes(near.text()));
        placed.insert(placement["char"].text());
    }
}

void placement(Check &check)
{
    check.atMostOne({"far", "at", "steps", "near"});
    if (!check.has("wall"))
        return;
    check.forbid({"at", "near"}, "cannot go with \"wall\"");
    const NodeRef tile = check.within("dungeon")["tiles"][check["char"].text()];
    if (tile && !tile.has("solid") && tile["look"].text() != "wall")
        check.record.refuse(check["wall"], "Only a solid tile can be set in a wall.");
}

void roamer(Check &check)
{
    check.atLeastOne({"picture", "icon"});
    check.atLeastOne({"troops", "meet"});
    check.atMostOne({"appear", "count"});
}

} // namespace

void checkPlacements(Check &dungeon)
{
    const NodeRef generate = dungeon["generate"];
    if (!generate["place"].isSet() || dungeon.record.isFaulty(generate) ||
        std::ranges::any_of(generate,
                            [&](NodeRef field) { return dungeon.record.isFaulty(field); }))
        return;
    const Tileset tiles(dungeon.value, dungeon.record);
    std::set<int> floors{1};
    for (const NodeRef floor : generate["floors"])
        floors.insert(toNumber<int>(floor.key()).value_or(1));
    // A drawn floor leaves no room on purpose, as a last floor does for the stairs down.
    std::erase_if(floors,
                  [&](int floor) { return generate["floors"][std::to_string(floor)].has("map"); });
    std::set<std::size_t> reported;
    for (const int floor : floors) {
        // A save draws its own seed unless one is written, so a few stand for them all.
        const bool isFixed = seedOf(generate, floor).has_value();
        const bool isLarge = generate["width"].integer() * generate["height"].integer() > 4096;
        for (std::uint64_t seed = 1; seed <= (isFixed || isLarge ? 1U : 4U); ++seed) {
            const FloorPlan plan = planOf(generate, floor, seed, knowingOnlyFloor(floor));
            for (const std::size_t entry : generateFloor(plan, tiles).leftOut) {
                const NodeRef placement = generate["place"].at(entry);
                if (tiles.has(glyphOf(placement["char"].text())) && reported.insert(entry).second)
                    dungeon.record.warn(placement, "no-room",
                                        "No cell fits {} on floor {}{}, so the game leaves it out.",
                                        inQuotes(placement["char"].text()), floor,
                                        isFixed ? "" : " in some saves");
            }
        }
    }
}

RuleTable dungeonRules()
{
    return {
        {"dungeon",
         [](Check &check) {
             dungeon(check);
             theme(check);
             checkPlacements(check);
         }},
        {"look", theme},
        {"tile", tile},
        {"generate", generate},
        {"placement", placement},
        {"fixed_floor", [](Check &check) { check.exactlyOne({"seed", "map"}); }},
        {"roamer", roamer},
    };
}

} // namespace lw::story
