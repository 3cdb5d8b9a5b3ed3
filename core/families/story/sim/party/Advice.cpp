#include "story/sim/party/Advice.h"

#include "story/sim/novel/Phrases.h"

namespace lw::story::sim {
namespace {

/// What a set's skill counts for, beside stats.
constexpr double skillWorth = 10;

std::string named(std::string_view name, std::string_view suffix = {})
{
    return fmt::format("var.{}{}", name, suffix);
}

bool isStone(const Model &model, Id item)
{
    return item != none && (model.items[item].slot == "stone" ||
                            std::ranges::any_of(model.stoneSets, [item](const StoneSet &set) {
                                return contains(set.stones, item);
                            }));
}

/// For each stone of a set, a slot of the actor's. `mayUse` says which are to be had.
template<typename MayUse>
std::optional<std::vector<std::size_t>> slotsFor(const Machine &machine, Id actor,
                                                 const StoneSet &set, MayUse mayUse)
{
    const std::vector<Id> &gear = machine.member(actor).gear;
    std::vector<std::size_t> slots;
    for (const Id stone : set.stones) {
        // One that holds the stone already, else an empty one, else any.
        const auto cost = [&](std::size_t slot) {
            return contains(slots, slot) || !mayUse(slot) ||
                           !suits(machine.model, actor, stone, slot)
                       ? 4
                   : gear[slot] == stone              ? 0
                   : gear[slot] == none               ? 1
                   : contains(set.stones, gear[slot]) ? 3
                                                      : 2;
        };
        const std::size_t best = pickByScore(gear.size(), false, cost);
        if (cost(best) == 4 || (set.isExclusive && !contains(set.meantFor, actor)))
            return std::nullopt;
        slots.push_back(best);
    }
    return slots;
}

template<typename CountOf>
bool canBuild(const StoneSet &set, CountOf count)
{
    return !set.stones.empty() && std::ranges::all_of(set.stones, [&](Id stone) {
        return count(stone) >= static_cast<double>(std::ranges::count(set.stones, stone));
    });
}

std::vector<Id> wearersOf(const Machine &machine, const StoneSet &set)
{
    std::vector<Id> wearers;
    for (const Id actor : machine.state.party) {
        if (canBuild(set, std::bind_front(countOf, std::cref(machine))) &&
            slotsFor(machine, actor, set, [](std::size_t) { return true; }))
            wearers.push_back(actor);
    }
    return wearers;
}

/// Gives out the best set that the bag can still make. False if there is none.
bool giveBestSet(Machine &machine)
{
    double bestWorth = 0;
    std::function<void()> giveBest;
    for (const StoneSet &set : machine.model.stoneSets) {
        for (const Id actor : machine.state.party) {
            const Member &member = machine.member(actor);
            const auto isKin = [&](Id worn) {
                return machine.model.stoneSets[worn].family == set.family;
            };
            const auto slots = slotsFor(machine, actor, set, [&member](std::size_t slot) {
                return member.gear[slot] == none;
            });
            const double worth = sumOf(set.stats) + (set.skill == none ? 0 : skillWorth) +
                                 (contains(set.meantFor, actor) ? 0.5 : 0);
            if (worth <= bestWorth || !slots || std::ranges::any_of(member.sets, isKin) ||
                !canBuild(set, [&machine](Id stone) { return machine.state.bag[stone]; }))
                continue;
            bestWorth = worth;
            giveBest = [&machine, &set, actor, slots] {
                for (std::size_t i = 0; i < slots->size(); ++i)
                    wear(machine, actor, (*slots)[i], set.stones[i]);
            };
        }
    }
    if (giveBest)
        giveBest();
    return bestWorth > 0;
}

void shareOutStones(Machine &machine)
{
    const Model &model = machine.model;
    const auto before = machine.state.members;
    for (const Id actor : machine.state.party) {
        for (std::size_t slot = 0; slot < model.slots.size(); ++slot) {
            if (isStone(model, machine.member(actor).gear[slot]))
                wear(machine, actor, slot, none);
        }
    }
    while (giveBestSet(machine)) {
    }
    for (const Id actor : machine.state.party) {
        Member &member = machine.member(actor);
        for (std::size_t slot = 0; slot < model.slots.size(); ++slot) {
            const bool isEmpty = member.gear[slot] == none;
            for (Id item = 0; isEmpty && item < model.items.size(); ++item) {
                if (machine.state.bag[item] > 0 && isStone(model, item) &&
                    suits(model, actor, item, slot) &&
                    worthOf(model, item) > worthOf(model, member.gear[slot]))
                    wear(machine, actor, slot, item);
            }
        }
        member.hp = std::min(before[actor]->hp, member.stats[Fighter::Mhp]);
        member.mp = std::min(before[actor]->mp, member.stats[Fighter::Mmp]);
    }
}

double strengthOf(const Machine &machine)
{
    double strength = 0;
    for (const Id actor : machine.state.party)
        strength += sumOf(machine.member(actor).stats) +
                    skillWorth * static_cast<double>(machine.member(actor).skills.size());
    return strength;
}

/// What there is to share out. A suggestion that was declined stays so until this changes.
std::string holdingsOf(const Machine &machine, Advice topic)
{
    std::string holdings = "has";
    for (Id item = 0; topic == Advice::Stones && item < machine.model.items.size(); ++item) {
        if (isStone(machine.model, item) && countOf(machine, item) > 0)
            holdings += fmt::format(" {}:{}", machine.model.items[item].id, countOf(machine, item));
    }
    for (const Id actor : topic == Advice::SkillPoints ? machine.state.party : std::vector<Id>())
        holdings += fmt::format(" {}:{}", machine.model.actors[actor].id,
                                machine.member(actor).skillPoints);
    return holdings;
}

void applyPlan(Machine &machine, Advice topic)
{
    if (topic == Advice::Stones)
        return shareOutStones(machine);
    for (const Id actor : machine.state.party)
        allocatePoints(machine, actor);
}

std::string pageOf(const Model &model, Id actor, const Member &now, const Member &planned)
{
    Names changes;
    for (const Id item :
         std::ranges::is_permutation(now.gear, planned.gear) ? std::vector<Id>() : planned.gear) {
        if (isStone(model, item))
            changes.emplace_back(model.items[item].name);
    }
    for (Id node = 0; node < now.tree.size(); ++node) {
        if (planned.tree[node] != now.tree[node])
            changes.push_back(fmt::format("{} {}", model.actors[actor].actorClass->tree[node].name,
                                          planned.tree[node]));
    }
    return fmt::format("{}: {}", model.actors[actor].name,
                       changes.empty() ? "-" : joined(changes, ", "));
}

void noteSet(Machine &machine, const std::string &name, const StoneSet &set)
{
    const Model &model = machine.model;
    Names stones;
    for (const Id stone : set.stones)
        stones.emplace_back(model.items[stone].name);
    machine.write(named(name, "_set"), set.id);
    machine.write(named(name, "_name"), set.name);
    machine.write(named(name, "_stones"), joined(stones, ", "));
    machine.write(named(name, "_skill"), set.skill == none ? "" : model.skills[set.skill].name);
    machine.write(named(name, "_stats"), bonusesOf(set.stats));
}

void askOrCancel(Machine &machine, std::string question, Offers offers)
{
    if (offers.empty())
        return;
    offers.push_back({machine.words(phrase::cancel), {}, Offer::Seldom});
    machine.ask({Prompt::Kind::Choice, {}, std::move(question), std::move(offers)});
}

} // namespace

void suggest(Machine &machine, Advice topic, std::string_view name)
{
    State copy = machine.state;
    Events ignored;
    Machine trial(machine.model, copy, ignored, {.isQuiet = true});
    applyPlan(trial, topic);
    const bool isWanted =
        machine.read(named(name, "_declined")) != Datum(holdingsOf(machine, topic)) &&
        (topic == Advice::SkillPoints || strengthOf(trial) > strengthOf(machine));
    int pages = 0;
    for (const Id actor : isWanted ? copy.party : std::vector<Id>()) {
        const Member &now = machine.member(actor);
        const Member &planned = trial.member(actor);
        if (now.tree != planned.tree || !std::ranges::is_permutation(now.gear, planned.gear))
            machine.write(named(name, fmt::format("_page{}", ++pages)),
                          pageOf(machine.model, actor, now, planned));
    }
    machine.write(named(name), pages);
    machine.write(named(name, "_pages"), pages);
}

void followAdvice(Machine &machine, Advice topic, std::string_view name)
{
    applyPlan(machine, topic);
    machine.write(named(name), 0);
}

void decline(Machine &machine, Advice topic, std::string_view name)
{
    machine.write(named(name, "_declined"), holdingsOf(machine, topic));
    machine.write(named(name), 0);
}

void askForSet(Machine &machine, const std::string &name, std::string question)
{
    Offers offers;
    for (const StoneSet &set : machine.model.stoneSets) {
        if (!wearersOf(machine, set).empty())
            offers.push_back({std::string(set.name),
                              [name, &set](Machine &self) { noteSet(self, name, set); },
                              Offer::Usual,
                              {},
                              set.id});
    }
    machine.write(named(name, "_set"), "");
    machine.write(named(name, "_sets"), offers.size());
    askOrCancel(machine, std::move(question), std::move(offers));
}

void askForWearer(Machine &machine, const std::string &name, std::string question)
{
    const Id set = machine.model.stoneSets.find(machine.read(named(name, "_set")).toText());
    Offers offers;
    for (const Id id :
         set == none ? std::vector<Id>() : wearersOf(machine, machine.model.stoneSets[set])) {
        const Actor &actor = machine.model.actors[id];
        const auto note = [name, &actor](Machine &self) {
            self.write(named(name, "_who"), actor.id);
            self.write(named(name, "_who_name"), actor.name);
        };
        offers.push_back({std::string(actor.name), note, Offer::Usual, {}, actor.id});
    }
    machine.write(named(name, "_who"), "");
    machine.write(named(name, "_wearers"), offers.size());
    askOrCancel(machine, std::move(question), std::move(offers));
}

Result<> equipSet(Machine &machine, Id actor, Id set)
{
    const StoneSet &wanted = machine.model.stoneSets[set];
    if (!contains(wearersOf(machine, wanted), actor))
        return failure("{} cannot wear {} with the stones that the party has.",
                       machine.model.actors[actor].name, inQuotes(wanted.name));
    const std::vector<std::size_t> slots =
        *slotsFor(machine, actor, wanted, [](std::size_t) { return true; });
    for (std::size_t i = 0; i < slots.size(); ++i) {
        const Id stone = wanted.stones[i];
        if (machine.member(actor).gear[slots[i]] == stone)
            continue;
        for (const Id other : machine.state.party) {
            const Id slot = positionOf(machine.member(other).gear, stone);
            if (other != actor && slot != none && machine.state.bag[stone] == 0)
                wear(machine, other, slot, none);
        }
        if (machine.state.bag[stone] > 0)
            wear(machine, actor, slots[i], stone);
    }
    return {};
}

} // namespace lw::story::sim
