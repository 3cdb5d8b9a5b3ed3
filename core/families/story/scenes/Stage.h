#pragma once

#include "geometry/Area.h"
#include "project/Coordinates.h"

#include <map>

namespace lw::story {

inline constexpr double personMetres = 1.7;
inline constexpr double reachMetres = 2;
inline constexpr double walkingSpeed = 1.6; ///< Metres a second.

/// North, east, south and west, from 0.
std::optional<int> facingOf(std::string_view word);
std::string_view facingName(int facing);

/// How tall a person looks at each height of a stage's picture.
class Perspective {
public:
    explicit Perspective(NodeRef scaleMarks);

    /// In pixels. It runs straight from mark to mark, and on beyond the first and the last.
    double heightAt(double y) const;

    double pixelsPerMetre(double y) const { return heightAt(y) / personMetres; }

    /// The length of a walk, where the ground is seen from `camera` degrees above it.
    double metresOf(const Polygon &walk, double camera) const;

private:
    std::map<double, double> m_heights;
};

/// What can be walked of a stage: `walk` less `blocks`, in the pieces that it falls into.
struct Ground {
    /// The last few are remembered, since the checks and the canvas ask for the same.
    static std::shared_ptr<const Ground> of(NodeRef stage);

    /// Whether a point is on a piece, or on its edge.
    std::optional<std::size_t> pieceAt(Point point) const;

    /// For each piece, whether the party can arrive on it, by the start or one of `arrivals`.
    std::vector<bool> reached(NodeRef stage, const Names &arrivals) const;

    std::vector<Area> pieces;
};

/// Where a person of a stage stands, or each turn of their path.
std::vector<NodeRef> placesOf(NodeRef person);

} // namespace lw::story
