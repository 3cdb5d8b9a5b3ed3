#pragma once

// What the pointer is on, and where a point goes when it is put down.

#include "widgets/canvas/Drawing.h"

namespace lw {

/// The part of a figure that a press takes hold of.
struct Grip {
    enum class Part : std::uint8_t {
        Inside,
        Whole,
        Vertex,
        NewVertex, ///< The middle of the edge before `index`.
        Knob,
    };

    std::size_t figure;
    Part part;
    std::size_t index = 0;
};

/// Handles of what is selected come first, then points, edges, and the smallest area.
std::optional<Grip> gripAt(const Drawing &drawing, const Pointer &pointer);

/// The figure of a layer whose point or first vertex is under the pointer.
const Figure *pointAt(const Drawing &drawing, std::size_t layer, const Pointer &pointer);

/// Where the handle of a figure's knob is.
Point knobHandleOf(const Figure &figure, double pixel);

/// The middles of the edges that are long enough for a handle, by the index that a vertex put there
/// would have.
std::map<std::size_t, Point> edgeHandlesOf(const Figure &figure, double pixel);

/// Where `wanted` goes, by the habits of snapping and within the picture. Alt turns snapping off.
/// `moving` are vertices that it must not snap to.
Point snapped(const Drawing &drawing, Point wanted, const Pointer &pointer,
              const Picks &moving = {});

/// The same for a click, which means the pixel that it is on.
Point snappedClick(const Drawing &drawing, const Pointer &pointer, const Picks &moving = {});

} // namespace lw
