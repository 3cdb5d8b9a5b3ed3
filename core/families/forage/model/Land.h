#pragma once

#include "forage/model/Params.h"
#include "geometry/Grid.h"

namespace lw::forage {

inline constexpr std::array<std::string_view, 8> tagNames{
    "grove", "meadow", "riverbank", "ruin", "town", "water", "path", "interior"};

/// A position in tagNames, or its size for none.
using Tag = std::uint8_t;

Tag tagCalled(std::string_view name);

struct Tile {
    Tag tag = tagNames.size();
    bool isSolid = true;
};

/// A named rectangle of the map: a slot or a region.
struct Plot {
    std::string id;
    std::string kind;
    Block block;
};

/// `x`, `y`, `w` and `h`, where a side that is not written is 1.
Block blockOf(NodeRef value);

/// The map.
struct Land {
    Land() = default;
    explicit Land(NodeRef file);

    /// A map with every tag, and with room for what each of these slots must hold. The `kind` of a
    /// slot that must lie on a shore is `water`.
    static Land standIn(std::vector<Plot> slots);

    /// What the weather over a tile is drawn by.
    std::string regionAt(Square square) const;

    std::string id;
    Grid<Tile> tiles;
    Square spawn;
    std::vector<Plot> slots;
    std::vector<Plot> regions;
    bool isStandIn = false;
};

/// Which tiles of a slot a node may stand on.
enum class Footing : std::uint8_t { EvenGround, AnyGround, Shore };

/// Where `count` nodes stand in a slot, as far apart as they can. There may be room for fewer.
std::vector<Square> spreadOver(const Land &land, Block slot, Number count, Footing footing,
                               const Grid<int> &holders);

} // namespace lw::forage
