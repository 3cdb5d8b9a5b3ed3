// The command `set`, and states that are given by name.

#include "story/scenes/Stage.h"
#include "story/sim/battle/Tactics.h"
#include "story/sim/campaign/Campaign.h"
#include "story/sim/dungeon/Floor.h"
#include "story/sim/engine/Values.h"
#include "story/sim/events/Acting.h"
#include "story/sim/events/Verbs.h"
#include "story/sim/party/Bag.h"

#include <cmath>

namespace lw::story::sim {
namespace {

/// One target with its value.
struct Assignment {
    Machine &machine;
    std::string_view key;
    Target target;
    const Value &value;

    std::string_view id() const { return target.id.in(key); }
    std::string_view field() const { return target.field.in(key); }
    double number() const { return Machine::amountOf(toDatum(value)); }
    double whole() const { return plus(0, std::trunc(number())); }
};

/// Whether the value is written as it is, and is no expression.
bool takesLiteral(std::string_view key)
{
    return isOneOf(key, {"party", "location", "spot", "roamers", "pos.facing"}) ||
           Target::of(key).kind == Target::Kind::Tactics;
}

Result<> setVariable(Machine &machine, std::string_view name, Datum value)
{
    const Id id = machine.model.variables.find(name);
    const bool isDeclared = id != none && machine.model.variables[id].isDeclared;
    if (name.starts_with("flag."))
        value = value.isTruthy();
    else if (value.isNil() ||
             (value.isSwitch() && !isDeclared && !machine.model.game["state"]["strict"].isTrue()))
        value = value.toNumber();
    const auto typeOf = [](const Datum &datum) {
        return datum.isSwitch() ? 1 : datum.isNumber() ? 2 : datum.asText() ? 3 : 0;
    };
    if (typeOf(value) == 0 ||
        (isDeclared && typeOf(value) != typeOf(machine.model.variables[id].initial)))
        return failure("{} cannot hold {}.", inQuotes(name), inQuotes(value.toText()));
    if (!machine.manner.isQuiet)
        machine.emit("set", Value::map({{"name", name}, {"value", toValue(value)}}));
    machine.write(name, std::move(value));
    return {};
}

Result<> setItem(const Assignment &to)
{
    const auto item = to.machine.model.items.require("item", to.id());
    if (!item)
        return std::unexpected(item.error());
    give(to.machine, *item, to.whole() - to.machine.state.bag[*item]);
    return {};
}

Result<> setParty(const Assignment &to)
{
    std::vector<Id> party;
    for (const Value::Member &member : to.value.members()) {
        const auto actor = to.machine.model.actors.require("actor", member.value.text());
        if (!actor)
            return std::unexpected(actor.error());
        if (contains(party, *actor))
            return failure("{} is in the party twice.", inQuotes(member.value.text()));
        party.push_back(*actor);
    }
    if (party.empty() || party.size() > to.machine.model.mostMembers)
        return failure("The party must be a list of 1 to {} actors.", to.machine.model.mostMembers);
    for (const Id actor : party)
        introduce(to.machine, actor);
    to.machine.state.party = party;
    return {};
}

/// `party.ID`, which says whether one actor is in the party.
Result<> setMembership(Machine &machine, std::string_view actor, bool isMember)
{
    Value party = Value::list();
    for (const Id member : machine.state.party) {
        if (machine.model.actors[member].id == actor && isMember)
            return {};
        if (machine.model.actors[member].id != actor)
            party.append(machine.model.actors[member].id);
    }
    if (isMember)
        party.append(actor);
    return setParty({machine, {}, {}, party});
}

Result<> setLocation(const Assignment &to)
{
    const auto location = to.machine.model.locations.require("place", to.value.text());
    if (!location)
        return std::unexpected(location.error());
    to.machine.state.location = *location;
    place(to.machine,
          {.location = *location,
           .floor = static_cast<int>(std::clamp(to.machine.amount("var.floor"), 1.0, 1e9))});
    return {};
}

Result<> setOfActor(const Assignment &to)
{
    Machine &machine = to.machine;
    const auto actor = machine.model.actors.require("actor", to.id());
    if (!actor)
        return std::unexpected(actor.error());
    if (!machine.state.members[*actor])
        return failure("{} has not joined, so {} cannot be set.", machine.model.actors[*actor].name,
                       inQuotes(to.key));
    Member &member = machine.member(*actor);
    if (to.field() == "tactics") {
        auto tactics = tacticsFrom(machine.model, *actor, to.value);
        if (!tactics)
            return std::unexpected(tactics.error());
        member.tactics = std::move(*tactics);
    } else if (to.field() == "level") {
        setLevel(machine, *actor, to.whole());
    } else if (to.field() == "exp") {
        member.experience = 0;
        gainExperience(machine, *actor, to.whole(), false);
    } else if (to.field() == "sp") {
        member.skillPoints = expr::truncated(to.whole());
    } else {
        (to.field() == "hp" ? member.hp : member.mp) =
            std::min(to.whole(), member.stats[to.field() == "hp" ? Fighter::Mhp : Fighter::Mmp]);
    }
    return {};
}

Result<> setPosition(const Assignment &to)
{
    State &state = to.machine.state;
    Crawl &crawl = state.crawl;
    const std::string word = replaced(to.value.text(), "'", "");
    const int coordinate = static_cast<int>(std::min<double>(to.whole(), TextGrid::longestSide));
    if (to.key == "steps")
        state.steps = expr::truncated(to.whole());
    else if (to.key == "spot" && contains(to.machine.here().spots, word))
        standOn(to.machine, word);
    else if (to.key == "roamers" && word == "none")
        crawl.roamers.clear();
    else if (to.key == "pos.facing" && (facingOf(word) || to.value.kind() == Kind::Number))
        crawl.facing = facingOf(word).value_or(coordinate & 3);
    else if (to.key == "pos.x" && crawl.cells && coordinate < crawl.cells->width())
        crawl.at.x = coordinate;
    else if (to.key == "pos.y" && crawl.cells && coordinate < crawl.cells->height())
        crawl.at.y = coordinate;
    else
        return failure("{} cannot be {} here.", inQuotes(to.key), inQuotes(to.value.text()));
    return {};
}

Result<> setRegion(const Assignment &to)
{
    const Board board(to.machine);
    const std::string bound = to.machine.read("var.campaign_target").toText();
    const Id id = board.realm.regions.find(to.id().empty() ? bound : to.id());
    if (id == none)
        return failure("{} names no region now.", inQuotes(to.key));
    const Region &region = board.realm.regions[id];
    const Id faction = board.realm.factions.find(to.value.text());
    if (const Id value = positionOf(board.realm.valueNames, to.field()); value != none)
        board[region.values[value]] = to.number();
    else if (to.field() == "troops")
        board.setTroops(region.troops, to.whole());
    else if (to.field() != "owner")
        return failure("A region has no value called {}.", inQuotes(to.field()));
    else if (faction != none || to.value.text().empty())
        board.setOwner(id, faction);
    else
        return failure("There is no faction called {}.", inQuotes(to.value.text()));
    return {};
}

Result<> setGeneral(const Assignment &to)
{
    const Board board(to.machine);
    const std::string bound = to.machine.read("var.campaign_general").toText();
    const Id general = board.generalNamed(to.id().empty() ? bound : to.id());
    if (general == none)
        return failure("{} names no general now.", inQuotes(to.key));
    board.setTroops(board.realm.generals[general].troops, to.whole());
    return {};
}

Result<> assign(Machine &machine, std::string_view key, const Value &value)
{
    using enum Target::Kind;
    const Assignment to{machine, key, Target::of(key), value};
    const Target::Kind kind = to.target.kind;
    if (kind == Unknown)
        return failure("{} is nothing that can be set.", inQuotes(key));
    if (kind == Flag || kind == Variable)
        return setVariable(machine, key, toDatum(value));
    if (kind != Calm && !takesLiteral(key) && to.field() != "owner" &&
        value.kind() != lw::Kind::Number && value.kind() != lw::Kind::Bool)
        return failure("{} needs a number, and {} is none.", inQuotes(key), inQuotes(value.text()));
    static const std::map<Target::Kind, Result<> (*)(const Assignment &)> setters{
        {Item, setItem},
        {Party, setParty},
        {Location, setLocation},
        {Tactics, setOfActor},
        {ActorForDevelopment, setOfActor},
        {ForDevelopment, setPosition},
        {Region, setRegion},
        {General, setGeneral}};
    if (kind == Gold)
        addGold(machine, to.whole() - machine.state.gold);
    else if (kind == Calm)
        machine.state.isCalm = toDatum(value).isTruthy();
    return setters.contains(kind) ? setters.at(kind)(to) : Result<>();
}

Task assignmentOf(NodeRef entry, Compiler &compiler)
{
    const Target::Kind kind = Target::of(entry.key()).kind;
    const bool isVariable = kind == Target::Kind::Flag || kind == Target::Kind::Variable;
    if (isVariable)
        compiler.variable(entry.key());
    const bool isForDevelopment =
        kind == Target::Kind::ForDevelopment || kind == Target::Kind::ActorForDevelopment;
    const bool isLiteral = takesLiteral(entry.key());
    return [=, key = entry.key(), source = compiler.sourceOf(entry),
            formula = isLiteral ? Formula() : compiler.formula(entry)](Machine &machine) {
        if (isForDevelopment && !machine.manner.isDevelopment)
            return ignoring(key)(machine);
        const std::optional<Datum> value = machine.value(formula);
        if (!value)
            return;
        const Result<> done =
            isVariable
                ? setVariable(machine, key, *value)
                : assign(machine, key,
                         isLiteral ? Value(entry) : toValue(value->isNil() ? Datum(0) : *value));
        if (!done)
            machine.problem(done.error(), source);
    };
}

} // namespace

Task compileAssignments(const Written &written)
{
    std::vector<NodeRef> entries(written.value.begin(), written.value.end());
    std::ranges::stable_sort(entries, {}, &NodeRef::key);
    std::vector<Task> assignments;
    for (const NodeRef entry : entries)
        assignments.push_back(assignmentOf(entry, written.compiler));
    return [assignments](Machine &machine) {
        for (const Task &assignment : assignments)
            assignment(machine);
    };
}

Result<> importState(Machine &machine, const Value &values)
{
    if (values.kind() != Kind::Map && values.kind() != Kind::Null)
        return failure("A state is a map from names, such as flag.met or gold, to their values.");
    std::vector<Value::Member> entries = values.members();
    std::ranges::stable_sort(entries, {}, [](const Value::Member &entry) {
        const std::string &key = entry.key;
        return key.starts_with("party")                                       ? 0
               : key.starts_with("actor.") && key.ends_with(".level")         ? 1
               : key == "location"                                            ? 3
               : key == "spot" || key == "roamers" || key.starts_with("pos.") ? 4
                                                                              : 2;
    });
    for (const auto &[key, value] : entries) {
        const std::string name = key.substr(key.find('.') + 1);
        if (key.starts_with("chose."))
            machine.state.answers[name] = value.text();
        else if (Result<> assigned = key.starts_with("party.")
                                         ? setMembership(machine, name, value == Value(true))
                                         : assign(machine, key, value);
                 !assigned)
            return assigned;
    }
    return {};
}

} // namespace lw::story::sim
