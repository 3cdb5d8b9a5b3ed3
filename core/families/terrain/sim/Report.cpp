#include "terrain/sim/Report.h"

#include "terrain/checks/Checks.h"
#include "terrain/model/Sentence.h"

#include <cmath>
#include <mutex>

namespace lw::terrain {
namespace {

FloorCensus totalOf(const std::vector<FloorCensus> &floors)
{
    FloorCensus total;
    for (const FloorCensus &floor : floors)
        total.add(floor);
    return total;
}

Result<BatchReport> run(const PartAnalysis &part, const BatchRequest &request)
{
    const auto model = playableModelOf(part);
    if (!model)
        return std::unexpected(model.error());
    const DoorRules &rules = (*model)->doors;
    const std::uint64_t seeds = request.whole("--seeds");
    const std::vector<FloorCensus> floors =
        censusOf(rules, request.whole("--floors"), request.whole("--seed"), seeds, request);
    std::vector<Names> rows{{"Floor", "Door chance", "Rooms", "Doors", "Locked", "Most doors"}};
    Value list = Value::list();
    for (int number = 0; const FloorCensus &floor : floors) {
        const auto mean = [&floor](std::uint64_t sum) {
            return fmt::format("{:.2f}", floor.mean(sum));
        };
        const double chance = rules.tile ? std::round(1e4 * rules.chanceOn(number + 1)) / 1e4 : 0;
        rows.push_back({std::to_string(++number), fmt::format("{:.4g}%", 100 * chance),
                        mean(floor.rooms), mean(floor.doors), mean(floor.lockedDoors),
                        std::to_string(floor.mostDoors)});
        list.append(Value::map({{"floor", number},
                                {"door_chance", chance},
                                {"rooms", floor.mean(floor.rooms)},
                                {"doors", floor.mean(floor.doors)},
                                {"locked_doors", floor.mean(floor.lockedDoors)},
                                {"most_doors", floor.mostDoors},
                                {"rooms_without_free_entrance", floor.shutRooms}}));
    }
    const FloorCensus total = totalOf(floors);
    BatchReport report{
        fmt::format(
            "The mean of {} for each floor, by Lorewright's stand-in generator. Locked doors count "
            "as doors.{}\n\n{}\n\n{}",
            countOf(static_cast<std::int64_t>(seeds), "seed"),
            rules.tile ? "" : R"( No doors are placed, since "doorGeneration" names no terrain.)",
            asTable(rows), verdictOn(floors)),
        Value::map({{"seeds", seeds},
                    {"floors", std::move(list)},
                    {"every_room_has_free_entrance", total.shutRooms == 0},
                    {"doors_only_on_narrow_thresholds", total.misplacedDoors == 0}})};
    report.json.set("warnings", Value::list());
    for (const std::string &warning : badValuesIn(part)) {
        report.text += "\nWarning: " + warning;
        report.json.child("warnings")->append(warning);
    }
    if (total.shutRooms + total.misplacedDoors > 0)
        report.problems.push_back(verdictOn(floors));
    return report;
}

} // namespace

std::vector<FloorCensus> censusOf(const DoorRules &rules, std::size_t floors,
                                  std::uint64_t firstSeed, std::uint64_t seeds,
                                  const BatchRequest &request)
{
    constexpr std::uint64_t share = 250;
    std::vector<FloorCensus> all(floors);
    std::mutex mutex;
    request.forEach(floors * ((seeds + share - 1) / share), [&](std::size_t job) {
        FloorCensus census;
        for (std::uint64_t i = job / floors * share; i < seeds && census.floors < share; ++i)
            census.add(Floor(rules, firstSeed + i, static_cast<int>(job % floors) + 1));
        const std::scoped_lock lock(mutex);
        all[job % floors].add(census);
    });
    return all;
}

std::string verdictOn(const std::vector<FloorCensus> &floors)
{
    const FloorCensus total = totalOf(floors);
    if (total.shutRooms + total.misplacedDoors > 0)
        return fmt::format("Rooms with no free entrance: {}. Doors on no narrow threshold: {}.",
                           total.shutRooms, total.misplacedDoors);
    return fmt::format(
        "Each of the {} rooms keeps a free entrance, and each door is on a narrow threshold.",
        total.rooms);
}

const Batch &batch()
{
    using enum BatchOption::Kind;
    static const Batch terrain{
        "terrain",
        "The rooms, doors and locked doors of each floor, over many seeds",
        {{"--floors", "The last floor to report on", Whole, "10", 1, 1000},
         {"--seeds", "How many seeds each floor is generated from", Whole, "1000", 1, 1e8},
         {"--seed", "The first of them", Whole, "1", 0, 4294967295.0}},
        run};
    return terrain;
}

} // namespace lw::terrain
