// What cannot be got to depends on where the party may arrive, which any record may say. Every
// condition is taken to come true at some time, so that what is reported is certain.

#include "story/checks/ProjectChecks.h"
#include "story/scenes/Arrivals.h"
#include "story/scenes/Stage.h"
#include "story/scenes/Striding.h"
#include "story/scenes/WorldMap.h"

#include <cmath>

namespace lw::story {
namespace {

/// Which places lead to which.
class Journeys {
public:
    explicit Journeys(const Index &index) : m_index(index), m_lookup(index)
    {
        for (const Record *event : index.ofKind("event")) {
            if (event->value["trigger"].isSet())
                m_events.emplace(event->value["location"].text(), event->value);
        }
    }

    /// Whether the party can go on from a place to `goal`, or to an ending.
    bool leadsBack(std::string_view from, std::string_view goal)
    {
        auto [known, isNew] =
            m_returning.try_emplace(goal, std::unordered_set<std::string_view>{goal, ending});
        std::unordered_set<std::string_view> seen{from};
        for (std::vector open{from}; !open.empty();) {
            const std::string_view place = open.back();
            open.pop_back();
            if (known->second.contains(place)) {
                known->second.insert(from);
                return true;
            }
            std::ranges::copy_if(destinationsOf(place), std::back_inserter(open),
                                 [&](std::string_view next) { return seen.insert(next).second; });
        }
        return false;
    }

    /// Whether a place is where the game starts, or some place other than `map` leads to it.
    bool hasOtherWayIn(std::string_view place, std::string_view map)
    {
        return gameOf(m_lookup)["start"]["location"].text() == place ||
               std::ranges::any_of(m_index.ofKind("location"), [&](const Record *other) {
                   return other->id != map && other->id != place &&
                          contains(destinationsOf(other->id), place);
               });
    }

    const std::vector<std::string_view> &destinationsOf(std::string_view place)
    {
        const auto [known, isNew] = m_destinations.try_emplace(place);
        if (!isNew)
            return known->second;
        std::vector<std::string_view> &found = known->second;
        const auto note = [&found](NodeRef command, bool) {
            for (const std::string_view key : {"to", "move", "dive"}) {
                if (command[key].isSet())
                    found.push_back(command[key].text());
            }
            if (command["clear"] || command["game_over"])
                found.push_back(ending);
        };
        const Record *record = m_index.find("location", place);
        // A place that does not exist is a mistake of its own, and a campaign has its own endings.
        if (!record || gameOf(m_lookup)["campaign"]["location"].text() == place)
            return found = {ending};
        forEachCommand(record->value, m_lookup, note);
        for (auto [event, end] = m_events.equal_range(place); event != end; ++event)
            forEachCommand(event->second, m_lookup, note);
        return found;
    }

private:
    static constexpr std::string_view ending{};

    const Index &m_index;
    Lookup m_lookup;
    std::unordered_multimap<std::string_view, NodeRef> m_events;
    std::unordered_map<std::string_view, std::vector<std::string_view>> m_destinations;
    std::unordered_map<std::string_view, std::unordered_set<std::string_view>> m_returning;
};

template<typename Where>
void warn(ProjectCheck &check, const Record &place, Where at, Point spot, std::string message,
          std::string_view code = "unreachable")
{
    check.report(*place.outline, at, code, std::move(message), Severity::Warning).spot = spot;
}

void checkMap(ProjectCheck &check, const Record &place, const Names &arrivals, Journeys &journeys)
{
    const WorldMap map(place.value["map"]);
    // A road to nowhere is a mistake of its own, and may have been meant to join the rest.
    if (map.points.size() == 0 || map.roads.size() != place.value["map"]["roads"].size())
        return;
    std::vector starts{map.points.indexOf(startOf(map.points))};
    for (const std::string &point : arrivals)
        starts.push_back(map.indexOf(point).value_or(starts.front()));
    const Routes direct(map.points.size(), map.links, starts);
    std::unordered_set<std::string_view> linked;
    for (const NodeRef point : map.points) {
        const std::string_view to = point["to"].text();
        if (!to.empty() && linked.insert(to).second && !direct.reaches(map.points.indexOf(point)) &&
            contains(journeys.destinationsOf(to), place.id) && journeys.hasOtherWayIn(to, place.id))
            starts.push_back(map.points.indexOf(point));
    }
    const Routes routes(map.points.size(), map.links, starts);
    std::vector<bool> hasRoad(map.points.size());
    for (const Link &link : map.links)
        hasRoad[link.ends[0]] = hasRoad[link.ends[1]] = true;
    for (const NodeRef point : map.points) {
        if (const std::size_t index = map.points.indexOf(point);
            hasRoad[index] && !routes.reaches(index))
            warn(
                check, place, point, pointOf(point["at"]),
                fmt::format("No chain of roads leads to the point {} from where the party arrives.",
                            inQuotes(point.key())));
        if (const NodeRef to = point["to"]; to.isSet() && !journeys.leadsBack(to.text(), place.id))
            warn(check, place, to, pointOf(point["at"]),
                 fmt::format("Nothing leads from {} back to this map. Give it an exit.",
                             inQuotes(to.text())),
                 "no-way-back");
    }
}

void checkStage(ProjectCheck &check, const Record &place, const Names &arrivals)
{
    const NodeRef stage = place.value["stage"];
    if (stage["spots"].size() + stage["exits"].size() + stage["things"].size() < 2)
        return;
    const auto ground = Ground::of(stage);
    const std::vector<bool> isReached = ground->reached(stage, arrivals);
    const auto distanceTo = [&](const Polygon &area) {
        double least = INFINITY;
        for (std::size_t i = 0; i < isReached.size(); ++i)
            least = isReached[i] ? std::min(least, ground->pieces[i].distanceTo(area)) : least;
        return least;
    };
    for (const NodeRef spot : stage["spots"]) {
        if (const auto piece = ground->pieceAt(pointOf(spot["at"])); piece && !isReached[*piece])
            warn(check, place, spot, pointOf(spot["at"]),
                 fmt::format("The spot {} cannot be walked to from where the party arrives.",
                             inQuotes(spot.key())));
    }
    const Perspective perspective(stage["scale"]);
    const Area walk(polygonsOf(stage["walk"]));
    for (const bool isExit : {true, false}) {
        for (const NodeRef entry :
             ground->pieces.empty() ? NodeRef() : stage[isExit ? "exits" : "things"]) {
            const Polygon area = polygonOf(entry["area"]);
            const bool isStepped = isExit || entry["trigger"].text() == "step";
            // What stands on a block is examined from beside it.
            const double reach = isStepped || walk.distanceTo(area) > 0
                                     ? 0
                                     : reachMetres * perspective.pixelsPerMetre(centreOf(area).y);
            if (area.size() >= 3 && distanceTo(area) > reach + 1e-6)
                warn(check, place, entry, centreOf(area),
                     fmt::format("The {} {} cannot be walked to from where the party arrives.",
                                 isExit ? "exit to" : "thing",
                                 inQuotes(entry[isExit ? "to" : "name"].textOr(
                                     entry["id"].textOr(entry["action"].text())))));
        }
    }
}

void checkFloor(ProjectCheck &check, const Record &place, NodeRef drawing, const Tileset &tiles,
                const Names &arrivals)
{
    const TextGrid floor(drawing.text());
    const std::vector<Square> entrances = entrancesOf(floor, tiles, arrivals);
    const Exploration reach = explore(atItsMostOpen(floor, tiles), entrances);
    constexpr int mostReports = 50;
    for (int reports = 0; const Square cell : entrances.empty() ? Block() : floor.bounds()) {
        const std::vector<Glyph> &forms = tiles[floor[cell]].forms;
        const auto hasCommands = [&](Glyph form) { return tiles[form].hasCommands; };
        const auto canRun = [&](Glyph form) {
            return hasCommands(form) && (tiles[form].isStepped && !tiles[form].hasSolidField
                                             ? reach.moves[cell] != unreached
                                             : reach.canApproach(cell));
        };
        if (std::ranges::any_of(forms, hasCommands) && std::ranges::none_of(forms, canRun) &&
            ++reports <= mostReports)
            warn(check, place,
                 spanOfCell(*place.outline->source.revision->tree(), drawing, floor, cell),
                 spotOf(cell),
                 fmt::format(
                     "{} at ({}, {}) is walled off from where the party arrives.",
                     inQuotes(tiles[floor[cell]].definition["name"].textOr(textOf(floor[cell]))),
                     cell.x, cell.y));
    }
}

void checkDungeon(ProjectCheck &check, const Record &place, Names arrivals)
{
    const NodeRef dungeon = place.value["dungeon"];
    Lookup lookup(check.index());
    const Tileset tiles(dungeon, lookup);
    arrivals.push_back(dungeon["generate"]["start"].string());
    checkFloor(check, place, dungeon["map"], tiles, arrivals);
    for (const NodeRef floor : dungeon["generate"]["floors"])
        checkFloor(check, place, floor["map"], tiles, arrivals);
}

} // namespace

void checkReach(ProjectCheck &check)
{
    const auto isDrawn = [](const Record *place) {
        return place->value["map"] || place->value["stage"] || place->value["dungeon"];
    };
    const Records places = check.index().ofKind("location");
    if (std::ranges::none_of(places, isDrawn))
        return;
    const Arrivals arrivals(check.part());
    Journeys journeys(check.index());
    for (const Record *place : places | std::views::filter(isDrawn)) {
        if (place->value["map"])
            checkMap(check, *place, arrivals.at(place->id), journeys);
        if (place->value["stage"])
            checkStage(check, *place, arrivals.at(place->id));
        if (place->value["dungeon"] && !arrivals.opensWallsIn(place->value["dungeon"]))
            checkDungeon(check, *place, arrivals.at(place->id));
    }
}

} // namespace lw::story
