#pragma once

// What is worked out about the floors of a dungeon on another thread.

#include "project/Analysis.h"
#include "widgets/canvas/Sketch.h"

namespace lw::story {

enum FloorLayer : std::uint8_t { Distances, CutOff, Slides };

/// Which generated floors are shown.
struct SheetView {
    static constexpr int floors = 2;
    static constexpr int seeds = 4;

    int firstFloor = 1;
    std::uint64_t firstSeed = 1;
};

/// One floor on the canvas.
struct Sheet {
    Board board;
    int floor = 0; ///< 0 for a dungeon's only map.
    std::optional<std::uint64_t> seed = {};
};

struct FloorSurvey {
    std::vector<Sheet> sheets;
    std::vector<Tint> tints;
    std::vector<Figure> slides;
};

/// A dungeon's map, or a row for each floor: as it is drawn, if it is, and as seeds make it.
FloorSurvey surveyFloors(const Analysis &analysis, const Address &place, SheetView view);

} // namespace lw::story
