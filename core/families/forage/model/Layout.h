#pragma once

#include "forage/model/Land.h"
#include "forage/model/World.h"

namespace lw::forage {

/// Something on a tile that can be gathered or dug.
struct Post {
    std::string id;
    Square at;
    std::size_t source;
    std::size_t reaction = none; ///< With `parent`, for one that appears.
    std::size_t parent = none;
};

/// What a reaction is judged at: a post, or else a tile.
struct Anchor {
    Square at;
    std::size_t post = none;
};

/// Why something cannot appear on its tile.
struct Obstacle {
    std::size_t reaction;
    std::size_t parent;
    Square at;
    std::string words; ///< "off the map"
};

/// The map, or its stand-in, with all that stands on it.
struct Layout {
    explicit Layout(const World &world);

    /// Its anchors in the game's order, or with `near` those on that block.
    std::vector<Anchor> anchorsOf(const World &world, const Reaction &reaction,
                                  std::optional<Block> near = {}) const;

    std::string idOf(Anchor anchor) const;

    Land land;
    std::vector<Post> posts; ///< The placed ones by their IDs, and then those that appear.
    Grid<int> holders;       ///< The post on each tile, or -1.
    std::vector<Obstacle> obstacles;

private:
    void place(const World &world);
    void addAppearing(const World &world);
    std::string obstacleAt(Square square) const;

    std::vector<std::vector<std::size_t>> m_postsOf; ///< By source.
};

} // namespace lw::forage
