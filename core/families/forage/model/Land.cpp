#include "forage/model/Land.h"

#include "geometry/TextGrid.h"

#include <cmath>

namespace lw::forage {
namespace {

std::vector<Plot> plotsOf(NodeRef list)
{
    std::vector<Plot> plots;
    for (const NodeRef plot : list)
        plots.push_back({plot["id"].string(), plot["kind"].string(), blockOf(plot)});
    return plots;
}

Number squared(Square away) { return Number{away.x} * away.x + Number{away.y} * away.y; }

} // namespace

Tag tagCalled(std::string_view name)
{
    return static_cast<Tag>(std::ranges::find(tagNames, name) - tagNames.begin());
}

Block blockOf(NodeRef value)
{
    const auto side = [value](std::string_view key, Number fallback) {
        return static_cast<int>(std::min<Number>(wholeOf(value[key], fallback), 1 << 20));
    };
    return {{side("x", 0), side("y", 0)}, side("w", 1), side("h", 1)};
}

Land::Land(NodeRef file)
    : id(file["id"].string()), spawn(blockOf(file["map"]["spawn"]).corner),
      slots(plotsOf(file["map"]["slots"])), regions(plotsOf(file["map"]["regions"]))
{
    const NodeRef map = file["map"];
    tiles = {std::clamp(map["width"].integer(), 1, TextGrid::longestSide),
             std::clamp(map["height"].integer(), 1, TextGrid::longestSide),
             {}};
    std::unordered_map<std::string_view, Tile> legend;
    for (const NodeRef entry : map["legend"])
        legend[entry.key()] = {tagCalled(entry["tag"].text()), entry["solid"].isTrue()};
    for (int y = 0; const NodeRef row : map["ground"]) {
        for (int x = 0; const std::string_view character : codePoints(row.text()))
            tiles.set({x++, y}, legend[character]);
        ++y;
    }
    for (const NodeRef prop : map["props"]) {
        for (const Square square :
             prop["solid"].isTrue() ? blockOf(prop).within(tiles.bounds()) : Block())
            tiles.set(square, {tiles[square].tag, true});
    }
}

/// Fields of one tag each, between paths. The first eight are left empty, so that every tag is
/// there.
Land Land::standIn(std::vector<Plot> slots)
{
    constexpr int side = 8;
    constexpr std::array fieldTags{"meadow", "grove", "riverbank", "town", "interior", "ruin"};
    constexpr int empty = 6;
    const int count = static_cast<int>(std::min<std::size_t>(slots.size(), 120 * 120)) + empty;
    const int columns = std::max(static_cast<int>(std::ceil(std::sqrt(count))), 3);
    Land land;
    land.id = "core/world";
    land.isStandIn = true;
    land.tiles = {columns * side + 1, (count + columns - 1) / columns * side + 1, {}};
    land.spawn = {side, side};
    for (const Square square : land.tiles.bounds())
        land.tiles.set(
            square,
            {tagCalled(square.x % side == 0 || square.y % side == 0 ? "path" : "meadow"), false});
    for (int i = 0; i < count; ++i) {
        Plot *slot = i < count - empty ? &slots[static_cast<std::size_t>(i)] : nullptr;
        const int turn = slot ? i % 3 : count - i - 1;
        const bool isWet = slot ? slot->kind == "water" : turn == 2;
        const Tag tag = tagCalled(isWet ? "riverbank"
                                  : slot && slot->kind == "ruin"
                                      ? "ruin"
                                      : fieldTags.at(static_cast<std::size_t>(turn)));
        const Block field{{i % columns * side + 1, i / columns * side + 1}, side - 1, side - 1};
        for (const Square square : field) {
            const bool isPond = isWet && field.grown(-1).holds(square);
            land.tiles.set(square, {isPond ? tagCalled("water") : tag, isPond});
        }
        if (slot)
            land.slots.push_back({slot->id, slot->kind, field.grown(-1)});
    }
    return land;
}

std::string Land::regionAt(Square square) const
{
    const auto region = std::ranges::find_if(
        regions, [square](const Plot &each) { return each.block.holds(square); });
    return region == regions.end() ? id : id + "/" + region->id;
}

std::vector<Square> spreadOver(const Land &land, Block slot, Number count, Footing footing,
                               const Grid<int> &holders)
{
    static const Tag water = tagCalled("water");
    static const Tag path = tagCalled("path");
    std::vector<std::pair<Square, Number>>
        open; // With the square of the distance to the nearest chosen.
    for (const Square square : slot.within(land.tiles.bounds())) {
        const Tile tile = land.tiles[square];
        const auto isBank = [&](Square step) {
            return !land.tiles[square + step].isSolid && land.tiles[square + step].tag != water;
        };
        const bool suits =
            footing == Footing::Shore
                ? tile.tag == water && std::ranges::any_of(compass, isBank)
                : !tile.isSolid && tile.tag != path &&
                      (footing == Footing::AnyGround || (square.x + square.y) % 2 == 0);
        if (suits && holders[square] < 0)
            open.emplace_back(square, INT64_MAX);
    }
    const Square middle = slot.corner * 2 + Square{slot.width - 1, slot.height - 1};
    std::vector<Square> chosen;
    while (std::ssize(chosen) < count && !open.empty()) {
        const auto next =
            chosen.empty() ? std::ranges::min_element(open, {},
                                                      [middle](const auto &each) {
                                                          return squared(each.first * 2 - middle);
                                                      })
                           : std::ranges::max_element(open, {}, &std::pair<Square, Number>::second);
        chosen.push_back(next->first);
        open.erase(next);
        for (auto &[square, nearest] : open)
            nearest = std::min(nearest, squared(square - chosen.back()));
    }
    return chosen;
}

} // namespace lw::forage
