// Travel on a map.

#include "geometry/Routes.h"
#include "story/sim/field/Field.h"

namespace lw::story::sim {
namespace {

/// Runs a part of a journey later, unless something on the way has taken the party elsewhere.
void pushLeg(Machine &machine, Task leg)
{
    machine.pushTask([map = machine.state.location, leg = std::move(leg)](Machine &self) {
        if (self.state.location == map && leg)
            leg(self);
    });
}

void fightOnTheRoad(Machine &machine, const Road &road, int battles)
{
    if (battles == 0)
        return machine.push(road.script);
    pushLeg(machine, [&road, battles](Machine &self) { fightOnTheRoad(self, road, battles - 1); });
    meetFoes(machine, road.encounters);
}

/// `from` and `to` are shares of the road's length.
void showTravel(const Machine &machine, Routes::Leg leg, double from, double to)
{
    machine.cue("travel", [&] {
        return Value::map({{"road", leg.link},
                           {"from", leg.end == 1 ? from : 1 - from},
                           {"to", leg.end == 1 ? to : 1 - to}});
    });
}

void journey(Machine &machine, std::vector<Routes::Leg> legs, const MapPoint &goal)
{
    if (legs.empty()) {
        pushLeg(machine, goal.leave);
        if (!machine.isSpent(goal.once))
            machine.push(goal.script);
        return machine.spend(goal.once);
    }
    const Routes::Leg leg = legs.front();
    const Road &road = machine.here().roads[leg.link];
    const Id next = road.ends.at(leg.end);
    legs.erase(legs.begin());
    machine.state.steps += road.steps;
    int battles = 0;
    for (int step = 0; step < road.steps && road.encounters.rate && !machine.state.isCalm; ++step)
        battles += rollsEncounter(machine, machine.number(road.encounters.rate)) ? 1 : 0;
    // Whatever happens on a road is shown half way along it.
    const double halt = battles > 0 || road.script != none ? 0.5 : 1;
    machine.state.staging.road = leg.link;
    showTravel(machine, leg, 0, halt);
    pushLeg(machine, [legs, leg, halt, next, &goal](Machine &self) {
        if (halt < 1)
            showTravel(self, leg, halt, 1);
        standOn(self, self.here().points[next].id);
        journey(self, legs, goal);
    });
    fightOnTheRoad(machine, road, battles);
}

} // namespace

void offerPoints(Machine &machine, Offers &offers)
{
    const std::vector<MapPoint> &points = machine.here().points;
    const std::vector<Road> &roads = machine.here().roads;
    const Id start = positionOf(points, machine.state.spot, &MapPoint::id);
    if (start == none)
        return;
    std::vector<bool> isOpen;
    for (const MapPoint &point : points)
        isOpen.push_back(machine.holds(point.when));
    std::vector<bool> isRoadOpen;
    std::vector<Link> links;
    for (const Road &road : roads) {
        const auto canBeStoodOn = [&](Id point) { return point == start || isOpen[point]; };
        isRoadOpen.push_back(machine.holds(road.when));
        links.push_back({road.ends, road.steps,
                         isRoadOpen.back() && std::ranges::all_of(road.ends, canBeStoodOn)});
    }
    const Routes routes(points.size(), std::move(links), {&start, 1});
    std::vector<bool> isNextToRoute(points.size());
    for (Id road = 0; road < roads.size(); ++road) {
        for (std::size_t end = 0; end < 2; ++end) {
            if (isRoadOpen[road] && routes.reaches(roads[road].ends.at(1 - end)))
                isNextToRoute[roads[road].ends.at(end)] = true;
        }
    }
    for (Id id = 0; id < points.size(); ++id) {
        const MapPoint &point = points[id];
        const bool leads = point.destination != none;
        const bool hasCommands =
            point.script != none && !machine.isSpent(point.once) && id != start;
        Task take;
        if (isOpen[id] && routes.reaches(id) && (leads || hasCommands)) {
            take = [legs = routes.legsTo(id), &point](Machine &self) {
                journey(self, legs, point);
            };
        } else if (!isOpen[id] && isNextToRoute[id] && point.locked) {
            take = [&point](Machine &self) {
                self.setSource(point.locked.source);
                self.say({.text = self.fill(point.locked)});
            };
        }
        if (take)
            offers.push_back({.label = (leads ? "→ " : "") + machine.fill(point.label),
                              .take = take,
                              .kind = leads ? "exit" : "do",
                              .id = point.id,
                              .about = {"point", id}});
    }
}

} // namespace lw::story::sim
