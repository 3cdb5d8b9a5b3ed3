#include "story/sim/Field.h"

#include <set>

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

/// The shortest journeys from where the party stands, by open roads.
class Routes {
public:
    struct Route {
        std::int64_t steps = INT64_MAX;
        std::vector<Id> walks = {};
        bool isNextToRoute = false;
    };

    explicit Routes(Machine &machine)
        : m_location(here(machine)), m_routes(m_location.points.size())
    {
        for (const Point &point : m_location.points)
            m_isOpen.push_back(machine.holds(point.when));
        for (const Road &road : m_location.roads) {
            if (machine.holds(road.when))
                m_roads.push_back(&road);
        }
        const auto start = std::ranges::find(m_location.points, machine.state.spot, &Point::id);
        if (start != m_location.points.end())
            spreadFrom(static_cast<Id>(start - m_location.points.begin()));
    }

    const Route &to(Id point) const { return m_routes[point]; }
    bool isOpen(Id point) const { return m_isOpen[point]; }

private:
    void spreadFrom(Id start)
    {
        m_routes[start].steps = 0;
        for (std::set<std::pair<std::int64_t, Id>> open{{0, start}}; !open.empty();) {
            const Id from = open.extract(open.begin()).value().second;
            for (const Road *road : m_roads) {
                if (!contains(road->ends, from))
                    continue;
                const std::size_t far = road->ends[0] == from ? 1 : 0;
                Route &route = m_routes[road->ends.at(far)];
                route.isNextToRoute = true;
                if (!m_isOpen[road->ends.at(far)] ||
                    m_routes[from].steps + road->steps >= route.steps)
                    continue;
                route = {m_routes[from].steps + road->steps, m_routes[from].walks, true};
                route.walks.push_back(road->walks.at(far));
                open.emplace(route.steps, road->ends.at(far));
            }
        }
    }

    const Location &m_location;
    std::vector<Route> m_routes;
    std::vector<bool> m_isOpen;
    std::vector<const Road *> m_roads;
};

void addPoints(Machine &machine, std::vector<Offer> &offers)
{
    const std::vector<Point> &points = here(machine).points;
    const Routes routes(machine);
    for (Id id = 0; id < points.size(); ++id) {
        const Point &point = points[id];
        const Routes::Route &route = routes.to(id);
        const bool hasCommands =
            point.script != none && !machine.isSpent(point.once) && route.steps > 0;
        const std::string prefix = point.destination == none ? "" : "→ ";
        if (routes.isOpen(id) && route.steps != INT64_MAX &&
            (point.destination != none || hasCommands))
            offers.push_back(
                {Offer::Kind::Point, prefix + machine.fill(point.label), id, {}, route.walks});
        else if (!routes.isOpen(id) && route.isNextToRoute && !point.locked.words.isEmpty())
            offers.push_back({Offer::Kind::LockedPoint, prefix + machine.fill(point.label), id});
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
                                                                    &Point::destination);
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
    const Point &point = here(machine).points[offer.target];
    if (offer.kind == Offer::Kind::LockedPoint) {
        machine.setSource(point.locked.source);
        return machine.say({.text = machine.fill(point.locked)});
    }
    state.queue.assign(offer.journey.begin(), offer.journey.end());
    state.queue.push_back(point.goal);
}

} // namespace lw::story
