#include "story/sim/field/Field.h"

#include "story/sim/campaign/Campaign.h"
#include "story/sim/dungeon/Floor.h"
#include "story/sim/dungeon/Walking.h"
#include "story/sim/field/Music.h"
#include "story/sim/novel/Phrases.h"
#include "story/sim/party/Party.h"
#include "story/sim/screens/Screens.h"

namespace lw::story::sim {
namespace {

Id greetingOf(Machine &machine)
{
    std::vector<const MenuEntry *> people;
    for (const MenuEntry &entry : machine.here().entries) {
        if (entry.kind == "talk" && entry.script != none && machine.holds(entry.when))
            people.push_back(&entry);
    }
    if (people.empty())
        return none;
    const auto hasNews = std::ranges::find_if(
        people, [&](const MenuEntry *each) { return machine.holds(each->isNew, false); });
    if (hasNews != people.end())
        return (*hasNews)->script;
    Datum &turn = machine.state.variables[machine.here().talkTurn];
    const auto count = static_cast<std::size_t>(std::max(Machine::amountOf(turn), 0.0));
    turn = count + 1;
    return people[count % people.size()]->script;
}

void offerEntries(Machine &machine, std::string_view kind, Offers &offers)
{
    for (const MenuEntry &entry : machine.here().entries) {
        if (entry.kind != kind || machine.isSpent(entry.once) || !machine.holds(entry.when))
            continue;
        const auto take = [&entry](Machine &self) {
            if (!entry.spot.empty())
                standOn(self, entry.spot);
            self.spend(entry.once);
            self.push(entry.script);
        };
        const std::string label = machine.fill(entry.label);
        Offer offer{kind == "talk"   ? machine.words(phrase::talk, label)
                    : kind == "exit" ? "→ " + label
                                     : label,
                    take, Offer::Usual, kind, entry.id};
        offer.about = {"entry", static_cast<Id>(&entry - machine.here().entries.data())};
        offer.isNew = machine.holds(entry.isNew, false);
        offer.isMarked = machine.holds(entry.mark, false);
        offer.label += offer.isMarked ? " !" : "";
        offer.weight = offer.isNew || offer.isMarked ? Offer::Often : Offer::Usual;
        offers.push_back(std::move(offer));
    }
}

void stopEverything(Machine &machine)
{
    State &state = machine.state;
    machine.stop();
    machine.raiseBarrier();
    state.battle.phase = Battle::Phase::Off;
    state.battle.suspended = {};
    state.whenIdle = {};
    state.isAfterHookDue = state.isWinHookDue = false;
}

} // namespace

State blankState(const Model &model, Random random)
{
    State state;
    state.random = random;
    for (const Variable &variable : model.variables)
        state.variables.push_back(variable.initial);
    state.spent.resize(model.marks.size());
    state.runs.resize(model.events.size());
    state.bag.resize(model.items.size());
    state.members.resize(model.actors.size());
    state.location = model.locations.find(model.game["start"]["location"].text());
    return state;
}

void setUpParty(Machine &machine)
{
    const Model &model = machine.model;
    State &state = machine.state;
    const NodeRef start = model.game["start"];
    state.gold = std::max(start["gold"].integer(), 0);
    for (const NodeRef count : start["items"]) {
        if (const Id item = model.items.find(count.key()); item != none)
            state.bag[item] = std::max(count.integer(), 0);
    }
    for (const NodeRef member : start["party"]) {
        const auto actor = model.actors.require("actor", member.text());
        if (!actor) {
            machine.problem(actor.error(), {model.source.file, member.start()});
        } else if (!contains(state.party, *actor)) {
            introduce(machine, *actor);
            state.party.push_back(*actor);
        }
    }
    grantActions(machine);
}

void startAt(Machine &machine, Id location, Id event)
{
    if (location != none) {
        machine.setSource(machine.model.locations[location].source);
        machine.state.location = location;
        place(machine, {location});
    }
    machine.state.isArriving = true;
    if (event != none)
        machine.startScene(event);
}

void standOn(Machine &machine, std::string_view spot)
{
    const Location &here = machine.here();
    machine.state.spot = spot;
    machine.state.staging.road = none;
    if (const Id point = positionOf(here.points, spot, &MapPoint::id); point != none) {
        std::string &visited = machine.state.mapped[std::string(here.id)];
        visited.resize(here.points.size());
        visited[point] = 1;
    }
}

void place(Machine &machine, const Destination &destination)
{
    State &state = machine.state;
    const Location &target = machine.model.locations[destination.location];
    const Id wayBack = positionOf(
        target.points, std::exchange(state.location, destination.location), &MapPoint::destination);
    standOn(machine, contains(target.spots, destination.at) ? destination.at
                     : wayBack != none                      ? target.points[wayBack].id
                                                            : target.startSpot);
    machine.raiseBarrier(true);
    state.crawl = {};
    state.staging.description.clear();
    Value details = Value::map({{"id", target.id}, {"name", target.name}});
    if (target.dungeon)
        enterDungeon(machine, destination);
    if (target.dungeon && !target.dungeon->drawn)
        details.set("floor", machine.amount("var.floor"));
    const Peek peek(machine);
    state.staging.area = machine.fill(target.area);
    machine.emit("place", std::move(details));
    playFieldMusic(machine);
}

void moveTo(Machine &machine, const Destination &destination)
{
    ++machine.state.steps;
    machine.state.isArriving = machine.state.mayMeetFoes = true;
    place(machine, destination);
}

void arrive(Machine &machine)
{
    State &state = machine.state;
    const Location &location = machine.here();
    std::vector<Frame> &list = state.running.queue;
    machine.setSource(location.source);
    list.push_back({location.onEnter});
    for (const Id event : location.enterEvents) {
        if (!machine.isDue(event))
            continue;
        machine.spend(machine.model.events[event].once);
        machine.countRun(event);
        list.push_back({machine.model.events[event].script, 0, event});
    }
    if (location.talkTurn != none)
        list.push_back({greetingOf(machine)});
    if (location.dungeon)
        list.push_back({walkedScript(machine)});
    std::erase_if(list, [](const Frame &frame) { return frame.script == none; });
    const bool mayMeetFoes = std::exchange(state.mayMeetFoes, false);
    if (list.empty() && mayMeetFoes && !location.dungeon && location.encounters.rate &&
        !state.isCalm && rollsEncounter(machine, machine.number(location.encounters.rate)))
        meetFoes(machine, location.encounters);
}

bool rollsEncounter(Machine &machine, double chance)
{
    const bool drawn = machine.chance(chance);
    return std::exchange(machine.state.forced.encounter, {}).value_or(drawn);
}

void meetFoes(Machine &machine, const Encounters &encounters)
{
    fight(machine, {pickTroop(machine, encounters.troops)});
}

Offers menuOf(Machine &machine)
{
    const Location &here = machine.here();
    const bool hasOrders = machine.state.location == machine.model.realm.location;
    Offers offers;
    if (machine.state.crawl.cells)
        offerSteps(machine, offers);
    if (here.talkTurn == none)
        offerEntries(machine, "talk", offers);
    if (hasOrders)
        offerOrders(machine, offers);
    offerEntries(machine, "do", offers);
    if (hasOrders)
        offerEndOfTurn(machine, offers);
    offerEntries(machine, "search", offers);
    offerPoints(machine, offers);
    offerEntries(machine, "exit", offers);
    if (!here.definition["no_menu"].isTrue())
        offers.push_back(
            {machine.words(phrase::menu), openPartyMenu, Offer::Rare, "menu", "menu", "m"});
    return offers;
}

void offerMenu(Machine &machine)
{
    Staging &staging = machine.state.staging;
    machine.setSource(machine.here().source);
    followMusicRules(machine);
    Offers offers = menuOf(machine);
    staging.area = machine.fill(machine.here().area);
    staging.description = machine.fill(machine.here().description);
    staging.picture.clear();
    staging.road = none;
    machine.ask({.kind = Prompt::Kind::Menu, .offers = std::move(offers)});
}

void winGame(Machine &machine)
{
    stopEverything(machine);
    if (!machine.state.isAtTitle)
        machine.state.outcome = Outcome::Cleared;
}

void loseGame(Machine &machine)
{
    stopEverything(machine);
    if (machine.state.isAtTitle)
        return;
    machine.emit("game_over");
    if (machine.model.gameOverEvent == none) {
        if (const NodeRef music = machine.model.game["game_over"]["music"]; music.isSet())
            playCue(machine, music);
        machine.state.outcome = Outcome::Over;
        return;
    }
    restoreParty(machine);
    machine.call(machine.model.gameOverEvent);
}

} // namespace lw::story::sim
