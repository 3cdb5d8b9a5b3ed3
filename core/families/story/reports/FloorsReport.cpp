// sim floors

#include "story/reports/Reports.h"
#include "story/reports/Rig.h"
#include "story/scenes/Placer.h"
#include "story/sim/dungeon/Floor.h"

namespace lw::story {
namespace {

using namespace sim;

struct Wanted {
    int floor;
    std::optional<std::uint64_t> seed;
};

/// The mean number of encounters on a walk.
double battlesIn(int steps, double rate, double gauge)
{
    constexpr int trials = 2000;
    Random random(7, 7);
    double battles = 0;
    for (int trial = 0; trial < trials && rate > 0; ++trial) {
        double filled = 0;
        for (int step = 0; step < steps; ++step) {
            filled = std::min(1.0, filled + rate);
            if (random.fraction() < (gauge > 0 ? filled * gauge : rate)) {
                ++battles;
                filled = 0;
            }
        }
    }
    return battles / trials;
}

/// What can be counted of a floor.
struct Survey {
    int open = 0;
    int deadEnds = 0;
    int down = unreached;
    int warp = unreached; ///< To the nearest other tile that dives, where that is nearer.
    std::map<std::string, std::vector<int>> distances;

    Survey(const GeneratedFloor &floor, const Dungeon &dungeon)
    {
        const TextGrid &cells = floor.cells;
        const auto isWalked = [&](Square cell) {
            return dungeon.facts[cells[cell]].footing.kind != Footing::Solid ||
                   dungeon.tile(cells[cell]).when;
        };
        const Grid<int> steps =
            movesFrom(cells.bounds(), {&floor.start, 1}, [&](Square from, const auto &visit) {
                for (const Square step : compass) {
                    if ((from == floor.start || isWalked(from)) && cells[from + step] != '#' &&
                        cells[from + step] != ' ')
                        visit(from + step);
                }
            });
        for (const Square cell : cells.bounds()) {
            const Glyph glyph = cells[cell];
            if (glyph == '#' || glyph == ' ')
                continue;
            ++open;
            deadEnds += openSidesOf(cells, cell) == 1 ? 1 : 0;
            if (!isBuiltIn(glyph) && cell != floor.start)
                distances[textOf(glyph)].push_back(steps[cell]);
            const auto dives = [](NodeRef command) { return command.has("dive"); };
            if (glyph == '>' && down == unreached)
                down = steps[cell];
            else if (glyph != '>' && steps[cell] != unreached &&
                     std::ranges::any_of(dungeon.tile(glyph).definition["do"], dives))
                warp = warp == unreached ? steps[cell] : std::min(warp, steps[cell]);
        }
        warp = down == unreached || warp < down ? warp : unreached;
    }
};

BatchReport describe(const Model &model, const State &start, Wanted wanted, bool showsMap)
{
    Rig rig(model, start);
    Machine &machine = rig.machine;
    const Location &location = machine.here();
    const NodeRef generate = location.dungeon->definition["generate"];
    machine.write("var.floor", wanted.floor);
    machine.write("var.deepest", wanted.floor);
    if (location.dungeon->drawn)
        layFloor(machine);
    const GeneratedFloor floor =
        location.dungeon->drawn ? GeneratedFloor{*rig.state.crawl.cells, rig.state.crawl.start, {}}
                                : generated(machine, *location.dungeon, wanted.floor, wanted.seed);
    const auto seed = wanted.seed
                          ? wanted.seed
                          : toNumber<std::uint64_t>(
                                generate["floors"][std::to_string(wanted.floor)]["seed"].text());
    const bool isDrawn =
        location.dungeon->drawn || generate["floors"][std::to_string(wanted.floor)]["map"].isSet();
    const std::string kind = isDrawn ? "drawn" : seed ? fmt::format("seed {}", *seed) : "made";
    const Survey survey(floor, *location.dungeon);
    const double rate = machine.number(location.encounters.rate);
    const double onTheWay = battlesIn(survey.down, rate, location.encounters.gauge);
    const double inAll = battlesIn(2 * (survey.open - 1), rate, location.encounters.gauge);
    const std::string map(trimmedRight(floor.cells.text()));

    BatchReport report{
        fmt::format(
            "{}B{}F ({})  {}x{} open {} deadends {}  down {}{}  battles {:.1f} (all {:.1f}) ",
            showsMap ? map + "\n" : "", wanted.floor, kind, floor.cells.width(),
            floor.cells.height(), survey.open, survey.deadEnds, survey.down,
            survey.warp == unreached ? "" : fmt::format(" (warp {})", survey.warp), onTheWay,
            inAll),
        Value::map({{"floor", wanted.floor},
                    {"kind", kind},
                    {"width", floor.cells.width()},
                    {"height", floor.cells.height()},
                    {"open", survey.open},
                    {"deadends", survey.deadEnds},
                    {"down", survey.down},
                    {"warp", survey.warp},
                    {"battles", onTheWay},
                    {"battles_all", inAll},
                    {"tiles", Value::map()}})};
    for (auto [tile, distances] : survey.distances) {
        std::ranges::sort(distances);
        Names numbers;
        std::ranges::transform(distances, std::back_inserter(numbers), asWords<int>);
        report.text += fmt::format(" {}:{}", tile, joined(numbers, ","));
        report.json.child("tiles")->set(tile, Value::list({distances.begin(), distances.end()}));
    }
    if (const auto rows = split(map, '\n'); showsMap)
        report.json.set("map", Value::list({rows.begin(), rows.end()}));
    rig.collectProblems(report.problems);
    return report;
}

Result<BatchReport> run(const PartAnalysis &part, const BatchRequest &request)
{
    const auto model = modelOf(part);
    const auto location = model ? (*model)->locations.require("place", request.text("LOCATION"))
                                : std::unexpected(model.error());
    if (!location)
        return std::unexpected(location.error());
    const Dungeon *dungeon = (*model)->locations[*location].dungeon.get();
    if (!dungeon)
        return failure("{} is not a dungeon.", inQuotes(request.text("LOCATION")));
    const int first =
        static_cast<int>(request.whole(request.has("--floor") ? "--floor" : "--from"));
    const int last =
        request.has("--floor") || dungeon->drawn ? first : static_cast<int>(request.whole("--to"));
    if (last < first)
        return failure("--to is {}, which is before --from.", last);
    std::vector<Wanted> floors;
    for (std::uint64_t seed = 0; seed < request.whole("--try"); ++seed)
        floors.push_back({first, seed});
    for (int floor = first; floor <= last && !request.has("--try"); ++floor)
        floors.push_back({floor, {}});

    BatchReport report{
        {}, Value::map({{"location", request.text("LOCATION")}, {"floors", Value::list()}})};
    Rig rig(**model, newGame(**model, {1, 2}, report.problems));
    rig.state.location = *location;
    rig.machine.write("var.dive_seed", rig.state.random.next() >> 32U);
    const bool showsMap = !request.has("--no-map") && !request.has("--try");
    std::vector<BatchReport> parts(floors.size());
    request.forEach(floors.size(), [&](std::size_t i) {
        parts[i] = describe(**model, rig.state, floors[i], showsMap);
    });
    for (BatchReport &each : parts) {
        report.text.append(report.text.empty() ? ""
                           : showsMap          ? "\n\n"
                                               : "\n")
            .append(trimmedRight(each.text));
        report.json.child("floors")->append(std::move(each.json));
        addNew(report.problems, each.problems);
    }
    return report;
}

} // namespace

const Batch &floorsBatch()
{
    static const Batch batch{"floors",
                             "Show and measure the floors of a dungeon",
                             {{"LOCATION", "The dungeon's ID"},
                              wholeOption("--from", "The first floor", "1"),
                              wholeOption("--to", "The last floor", "20"),
                              wholeOption("--floor", "Only this floor"),
                              switchOption("--no-map", "Leave the maps out"),
                              wholeOption("--try", "Try this many seeds, from 0, on that floor")},
                             run};
    return batch;
}

} // namespace lw::story
