#include "widgets/families/story/FloorSurvey.h"

#include "story/scenes/Arrivals.h"
#include "story/scenes/Generator.h"
#include "story/scenes/Striding.h"
#include "widgets/canvas/Scene.h"

namespace lw::story {
namespace {

QString captionOf(const GeneratedFloor &made, const FloorPlan &plan, bool isUsed)
{
    const QString caption =
        (isUsed ? Scene::tr("Floor %1 · seed %2 ✓") : Scene::tr("Floor %1 · seed %2"))
            .arg(plan.floor)
            .arg(plan.seed);
    return made.leftOut.empty() ? caption : Scene::tr("%1 · a tile is left out").arg(caption);
}

std::vector<Sheet> rowOf(NodeRef generate, const Address &address, int floor, const Tileset &tiles,
                         SheetView view)
{
    std::vector<Sheet> row;
    FloorPlan plan = planOf(generate, floor, view.firstSeed, knowingOnlyFloor(floor));
    if (plan.drawn)
        row.push_back({{{},
                        *plan.drawn,
                        address / "floors" / std::to_string(floor) / "map",
                        Scene::tr("Floor %1 · as drawn").arg(floor)},
                       floor});
    const auto written = seedOf(generate, floor);
    std::vector<std::uint64_t> seeds{plan.seed};
    for (std::uint64_t seed = view.firstSeed; !plan.drawn && std::ssize(seeds) < SheetView::seeds;
         ++seed) {
        if (!contains(seeds, seed))
            seeds.push_back(seed);
    }
    for (const std::uint64_t seed : seeds) {
        plan.seed = seed;
        GeneratedFloor made = generateFloor(plan, tiles);
        const QString caption = captionOf(made, plan, seed == written);
        row.push_back({{{}, std::move(made.cells), {}, caption}, floor, seed});
    }
    return row;
}

std::vector<Sheet> sheetsOf(NodeRef dungeon, const Address &address, const Tileset &tiles,
                            SheetView view)
{
    if (!dungeon.has("generate"))
        return {{{{}, TextGrid(dungeon["map"].text()), address / "map"}}};
    std::vector<Sheet> sheets;
    int top = 0;
    for (int floor = view.firstFloor; floor < view.firstFloor + SheetView::floors; ++floor) {
        Square next{0, top};
        for (Sheet &sheet : rowOf(dungeon["generate"], address / "generate", floor, tiles, view)) {
            const Block size = sheet.board.cells.bounds();
            const int gap = std::max(dungeon["generate"]["width"].integer() / 6, 3);
            sheet.board.origin = std::exchange(next, next + Square{size.width + gap / 2 + 1, 0});
            top = std::max(top, next.y + size.height + std::min(gap, 64));
            sheets.push_back(std::move(sheet));
        }
    }
    return sheets;
}

void addTints(FloorSurvey &survey, const Board &board, const Grid<Footing> &footings,
              const Exploration &reach, const Grid<int> &moves, const Tileset &tiles)
{
    Tint distances{Distances,
                   QImage(board.cells.width(), board.cells.height(), QImage::Format_ARGB32),
                   toQt(board.block()), moves};
    distances.image.fill(Qt::transparent);
    Tint cutOff{CutOff, distances.image, distances.area};
    static const auto nearToFar = [] {
        std::array<QRgb, 171> colours{};
        for (int hue = 190; QRgb & colour : colours)
            colour = QColor::fromHsv(hue--, 150, 255, 205).rgba();
        return colours;
    }();
    int farthest = 1;
    for (const Square cell : board.cells.bounds())
        farthest = std::max(farthest, moves[cell]);
    for (const Square cell : board.cells.bounds()) {
        if (moves[cell] != unreached)
            distances.image.setPixel(
                cell.x, cell.y,
                nearToFar.at(static_cast<std::size_t>(170 * moves[cell] / farthest)));
        else if (footings[cell].kind == Footing::Solid
                     ? tiles[board.cells[cell]].hasCommands && !reach.canApproach(cell)
                     : reach.isPassed[cell] == 0)
            cutOff.image.setPixel(cell.x, cell.y, qRgba(255, 60, 190, 120));
    }
    survey.tints.push_back(std::move(distances));
    survey.tints.push_back(std::move(cutOff));
}

void addSlides(FloorSurvey &survey, const Board &board, const Tileset &tiles)
{
    constexpr std::size_t mostSlides = 2000;
    const auto footingAt = [&](Square cell) { return tiles[board.cells[cell]].footing; };
    for (const Square cell : board.cells.bounds()) {
        const int slide = footingAt(cell).slide;
        for (int facing = 0;
             facing < 4 && slide != Footing::noSlide && survey.slides.size() < mostSlides;
             ++facing) {
            if (slide == Footing::asFacing
                    ? footingAt(cell - compass.at(static_cast<std::size_t>(facing))).kind ==
                          Footing::Solid
                    : facing != slide)
                continue;
            std::vector trail{cell};
            slideOn(trail, facing, footingAt);
            Figure arrow{.shape = Figure::Shape::Arrow,
                         .layer = Slides,
                         .entry = {},
                         .key = {},
                         .vertices = {}};
            for (const Square passed : trail)
                arrow.vertices.push_back(spotOf(passed + board.origin));
            if (trail.size() > 1)
                survey.slides.push_back(std::move(arrow));
        }
    }
}

} // namespace

FloorSurvey surveyFloors(const Analysis &analysis, const Address &place, SheetView view)
{
    const Record &record = *analysis.recordAt(place.file, place.path);
    const PartAnalysis &part = *analysis.partOf(place.file);
    const NodeRef dungeon = record.value["dungeon"];
    Lookup lookup(*part.index);
    const Tileset tiles(dungeon, lookup);
    Names arrivals = Arrivals(part).at(record.id);
    arrivals.push_back(dungeon["generate"]["start"].string());
    FloorSurvey survey{sheetsOf(dungeon, place / "dungeon", tiles, view), {}, {}};
    for (const Sheet &sheet : survey.sheets) {
        const TextGrid &cells = sheet.board.cells;
        const Grid<Footing> footings = atItsMostOpen(cells, tiles);
        const std::vector<Square> entrances = entrancesOf(cells, tiles, arrivals);
        const Exploration reach = explore(footings, entrances);
        // Distances count from the start alone.
        const Grid<int> fromStart =
            entrances.size() == 1
                ? reach.moves
                : explore(footings, entrancesOf(cells, tiles, {arrivals.back()})).moves;
        if (!entrances.empty())
            addTints(survey, sheet.board, footings, reach, fromStart, tiles);
        addSlides(survey, sheet.board, tiles);
    }
    return survey;
}

} // namespace lw::story
