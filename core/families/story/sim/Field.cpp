#include "story/sim/Field.h"

#include "geometry/Routes.h"

namespace lw::story {
namespace {

const Location &here(const Machine &machine)
{
    return machine.model.locations[machine.state.location];
}

void queueGreeting(Machine &machine)
{
    std::vector<const MenuEntry *> people;
    for (const MenuEntry &entry : here(machine).entries) {
        if (entry.kind == "talk" && entry.script != none && machine.holds(entry.when))
            people.push_back(&entry);
    }
    if (people.empty())
        return;
    auto speaker = std::ranges::find_if(
        people, [&](const MenuEntry *each) { return machine.holds(each->isNew, false); });
    if (speaker == people.end()) {
        expr::Datum &turn = machine.state.variables[here(machine).talkTurn];
        const std::int64_t count =
            turn.isNumber() ? std::max<std::int64_t>(expr::truncated(turn.toNumber()), 0) : 0;
        speaker = people.begin() + count % std::ssize(people);
        turn = count + 1;
    }
    machine.state.queue.push_back((*speaker)->script);
}

void addEntries(Machine &machine, bool exits, std::vector<Offer> &offers)
{
    const Location &location = here(machine);
    for (Id id = 0; id < location.entries.size(); ++id) {
        const MenuEntry &entry = location.entries[id];
        if ((entry.kind == "exit") != exits ||
            (entry.kind == "talk" && location.talkTurn != none) || machine.isSpent(entry.once) ||
            !machine.holds(entry.when))
            continue;
        const std::string_view prefix = entry.kind == "talk" ? "Talk: " : exits ? "→ " : "";
        Offer offer{Offer::Kind::Entry, std::string(prefix) + machine.fill(entry.label), id};
        offer.label += machine.holds(entry.mark, false) ? " !" : "";
        offers.push_back(std::move(offer));
    }
}

void addPoints(Machine &machine, std::vector<Offer> &offers)
{
    const std::vector<MapPoint> &points = here(machine).points;
    const std::vector<Road> &roads = here(machine).roads;
    std::vector<bool> isOpen;
    for (const MapPoint &point : points)
        isOpen.push_back(machine.holds(point.when));
    const auto start = static_cast<Id>(
        std::ranges::find(points, machine.state.spot, &MapPoint::id) - points.begin());
    if (start == points.size())
        return;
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
        const bool hasCommands =
            point.script != none && !machine.isSpent(point.once) && id != start;
        const std::string prefix = point.destination == none ? "" : "→ ";
        if (isOpen[id] && routes.reaches(id) && (point.destination != none || hasCommands)) {
            Offer &offer =
                offers.emplace_back(Offer::Kind::Point, prefix + machine.fill(point.label), id);
            for (const auto [road, end] : routes.legsTo(id))
                offer.journey.push_back(roads[road].walks.at(end));
        } else if (!isOpen[id] && isNextToRoute[id] && !point.locked.words.isEmpty()) {
            offers.push_back({Offer::Kind::LockedPoint, prefix + machine.fill(point.label), id});
        }
    }
}

} // namespace

bool place(Machine &machine, Id location, std::string_view at)
{
    State &state = machine.state;
    const Location &target = machine.model.locations[location];
    if (target.isDungeon && state.location != none) {
        machine.interrupt(fmt::format("{} is a dungeon, and dungeons cannot be played here yet.",
                                      inQuotes(target.name)));
        return false;
    }
    const auto wayBack = state.location == none ? target.points.end()
                                                : std::ranges::find(target.points, state.location,
                                                                    &MapPoint::destination);
    state.spot = contains(target.spots, at)       ? std::string(at)
                 : wayBack != target.points.end() ? wayBack->id
                                                  : target.startSpot;
    state.location = location;
    state.area = machine.fill(target.area);
    state.description.clear();
    machine.emit("place", Value::map({{"id", target.id}, {"name", target.name}}));
    return true;
}

void moveTo(Machine &machine, Id location, std::string_view at)
{
    if (place(machine, location, at)) {
        ++machine.state.steps;
        machine.state.isArriving = machine.state.mayMeetFoes = true;
    }
}

void arrive(Machine &machine)
{
    State &state = machine.state;
    const Location &location = here(machine);
    state.isArriving = false;
    machine.setSource(location.source);
    if (location.isDungeon)
        return machine.interrupt(fmt::format(
            "{} is a dungeon, and dungeons cannot be played here yet.", inQuotes(location.name)));
    if (location.isCampaign)
        machine.problem(
            fmt::format("{} is the map of a campaign, and its orders cannot be played here yet.",
                        inQuotes(location.name)));
    if (location.onEnter != none)
        state.queue.push_back(location.onEnter);
    for (const Id event : location.enterEvents) {
        if (machine.start(event) && machine.model.events[event].script != none)
            state.queue.push_back(machine.model.events[event].script);
    }
    if (location.talkTurn != none)
        queueGreeting(machine);
    if (state.queue.empty() && state.mayMeetFoes)
        rollEncounters(machine, location.encounters, 1);
}

void rollEncounters(Machine &machine, const Encounters &encounters, int steps)
{
    if (!encounters.rate.program || machine.state.isCalm)
        return;
    const double rate = machine.number(encounters.rate);
    for (int step = 0; step < steps; ++step) {
        if (machine.state.random.fraction() < rate)
            machine.problem(
                "A random battle starts, and battles cannot be played here yet. The party goes on.",
                encounters.source);
    }
}

void reportBattle(Machine &machine, std::string_view troop)
{
    machine.interrupt(
        fmt::format("A battle{} starts, and battles cannot be played here yet. The event stops.",
                    troop.empty() ? "" : " with " + inQuotes(troop)));
}

void offerMenu(Machine &machine)
{
    Prompt menu{Prompt::Kind::Menu, here(machine).source};
    addEntries(machine, false, menu.offers);
    addPoints(machine, menu.offers);
    addEntries(machine, true, menu.offers);
    machine.state.area = machine.fill(here(machine).area);
    machine.state.description = machine.fill(here(machine).description);
    machine.state.picture.clear();
    machine.state.prompt = std::move(menu);
}

void takeMenuOffer(Machine &machine, const Offer &offer)
{
    State &state = machine.state;
    state.isInterrupted = false;
    if (offer.kind == Offer::Kind::Entry) {
        const MenuEntry &entry = here(machine).entries[offer.target];
        state.spot = entry.spot.empty() ? state.spot : entry.spot;
        machine.spend(entry.once);
        return machine.push(entry.script);
    }
    const MapPoint &point = here(machine).points[offer.target];
    if (offer.kind == Offer::Kind::LockedPoint) {
        machine.setSource(point.locked.source);
        return machine.say({.text = machine.fill(point.locked)});
    }
    state.queue.assign(offer.journey.begin(), offer.journey.end());
    state.queue.push_back(point.goal);
}

} // namespace lw::story
