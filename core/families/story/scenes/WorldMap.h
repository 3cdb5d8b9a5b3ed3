#pragma once

#include "geometry/Routes.h"
#include "project/Coordinates.h"

namespace lw::story {

/// The point of a map or spot of a stage where the party arrives unless told otherwise.
NodeRef startOf(NodeRef spots);

int stepsOf(NodeRef road);

/// The points of a map, numbered as written, and those of its roads that join two of them.
struct WorldMap {
    explicit WorldMap(NodeRef map);

    std::optional<std::size_t> indexOf(std::string_view point) const;

    /// A road as drawn, toward one of its ends.
    Polygon lineOf(Routes::Leg leg) const;

    NodeRef points;
    std::vector<NodeRef> roads;
    std::vector<Link> links; ///< One for each of `roads`.

private:
    std::unordered_map<std::string_view, std::size_t> m_indices;
};

} // namespace lw::story
