#pragma once

#include "project/Analysis.h"

namespace lw::story {

/// The points, spots and tiles at which exits and moves anywhere in a game put the party.
class Arrivals {
public:
    explicit Arrivals(const PartAnalysis &part);

    Names at(std::string_view location) const;

    /// Whether some `open_wall` puts one of a dungeon's tiles in place of a wall.
    bool opensWallsIn(NodeRef dungeon) const;

private:
    TextMap<Names> m_byLocation;
    Names m_wallTiles;
};

} // namespace lw::story
