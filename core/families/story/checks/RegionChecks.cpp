#include "geometry/Area.h"
#include "story/checks/ProjectChecks.h"
#include "story/scenes/WorldMap.h"

namespace lw::story {
namespace {

void checkOverlaps(ProjectCheck &check, Records regions)
{
    std::vector<std::pair<const Record *, Area>> drawn;
    for (const Record *region : regions) {
        const Polygon outline = polygonOf(region->value["area"]);
        if (outline.size() < 3 || !std::ranges::all_of(region->value["area"], isPoint))
            continue;
        const Area area({&outline, 1});
        for (const auto &[other, theirs] : drawn) {
            if (const auto spot = area.overlapWith(theirs))
                check
                    .report(*region->outline, region->value["area"], "overlap",
                            fmt::format("The area of {} overlaps that of {} at {}. They may share "
                                        "only a border.",
                                        inQuotes(region->id), inQuotes(other->id), toText(*spot)))
                    .spot = spot;
        }
        drawn.emplace_back(region, area);
    }
}

bool listsBorder(const Record &region, const Record &other)
{
    return contains(region.value["next"].texts(), other.id);
}

void checkRoads(ProjectCheck &check, const Record &place, Records regions)
{
    const WorldMap map(place.value["map"]);
    const auto regionAt = [&](std::size_t point) {
        return check.index().find("region", map.points.at(point).key());
    };
    const auto isSound = [&](const Record *region) {
        return std::ranges::all_of(region->value["next"], [&](NodeRef next) {
            return check.index().find("region", next.text());
        });
    };
    if (map.roads.size() != place.value["map"]["roads"].size() ||
        !std::ranges::all_of(regions, isSound))
        return;
    for (std::size_t road = 0; road < map.roads.size(); ++road) {
        const Record *a = regionAt(map.links[road].ends[0]);
        const Record *b = regionAt(map.links[road].ends[1]);
        if (a && b && a != b && !listsBorder(*a, *b) && !listsBorder(*b, *a))
            check
                .report(
                    *place.outline, map.roads[road], "campaign",
                    fmt::format(
                        "A road joins {} and {}, but they have no border, so no army can take it.",
                        inQuotes(a->id), inQuotes(b->id)),
                    Severity::Warning)
                .spot = middleOf(map.lineOf({road, 1}));
    }
    for (const Record *region : regions) {
        const auto from = map.indexOf(region->id);
        for (const NodeRef next : from ? region->value["next"] : NodeRef()) {
            const auto to = map.indexOf(next.text());
            // A border that is written on both sides is reported on one.
            if (!to || (*to < *from && listsBorder(*regionAt(*to), *region)))
                continue;
            std::vector<Link> links = map.links;
            for (Link &link : links)
                link.isOpen = std::ranges::all_of(link.ends, [&](std::size_t end) {
                    return end == from || end == to || !regionAt(end);
                });
            if (!Routes(map.points.size(), std::move(links), {&*from, 1}).reaches(*to))
                check
                    .report(*region->outline, next, "campaign",
                            fmt::format("{} borders {}, but no road on the map joins them.",
                                        inQuotes(region->id), inQuotes(next.text())),
                            Severity::Warning)
                    .spot =
                    (pointOf(map.points.at(*from)["at"]) + pointOf(map.points.at(*to)["at"])) * 0.5;
        }
    }
}

} // namespace

void checkRegionsOnMap(ProjectCheck &check)
{
    Lookup lookup(check.index());
    const Records regions = check.index().ofKind("region");
    checkOverlaps(check, regions);
    if (const Record *place =
            check.index().find("location", gameOf(lookup)["campaign"]["location"].text()))
        checkRoads(check, *place, regions);
}

} // namespace lw::story
