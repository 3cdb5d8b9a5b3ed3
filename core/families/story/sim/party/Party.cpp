#include "story/sim/party/Party.h"

#include "story/sim/battle/Tactics.h"
#include "story/sim/novel/Phrases.h"

#include <cmath>

namespace lw::story::sim {
namespace {

const ActorClass &classOf(const Machine &machine, Id actor)
{
    return *machine.model.actors[actor].actorClass;
}

void add(Stats &stats, const Stats &bonuses, int times = 1)
{
    for (std::size_t i = 0; i < stats.size(); ++i)
        stats[i] += bonuses[i] * times;
}

void findSets(const Model &model, Id actor, Member &member)
{
    member.sets.clear();
    for (Id id = 0; id < model.stoneSets.size(); ++id) {
        const StoneSet &set = model.stoneSets[id];
        const auto isWorn = [&](Id stone) {
            return std::ranges::count(member.gear, stone) >= std::ranges::count(set.stones, stone);
        };
        const auto isKin = [&](Id other) { return model.stoneSets[other].family == set.family; };
        if (!set.stones.empty() && (!set.isExclusive || contains(set.meantFor, actor)) &&
            std::ranges::all_of(set.stones, isWorn) && std::ranges::none_of(member.sets, isKin))
            member.sets.push_back(id);
    }
}

void findSkills(const Model &model, const ActorClass &actorClass, Member &member)
{
    member.skills.clear();
    const auto know = [&member](Id skill) {
        if (skill != none && !contains(member.skills, skill))
            member.skills.push_back(skill);
    };
    for (const auto &[level, skill] : actorClass.skills)
        know(level <= member.level ? skill : none);
    for (Id node = 0; node < member.tree.size(); ++node)
        know(member.tree[node] > 0 ? actorClass.tree[node].skill : none);
    for (const Id set : member.sets)
        know(model.stoneSets[set].skill);
    std::ranges::for_each(member.learnt, know);
}

/// Changes the level, with the growth and the skill points that come with it.
void growTo(Machine &machine, Id actor, int level)
{
    Member &member = machine.member(actor);
    const Stats before = member.stats;
    const std::int64_t points =
        std::int64_t{classOf(machine, actor).pointsPerLevel} * (level - member.level);
    member.skillPoints = std::max<std::int64_t>(member.skillPoints + points, 0);
    member.level = level;
    refresh(machine, actor);
    const auto growth = [&](Fighter::Cell stat) {
        return std::max(member.stats[stat] - before[stat], 0.0);
    };
    member.hp += member.hp > 0 ? growth(Fighter::Mhp) : 0;
    member.mp += growth(Fighter::Mmp);
}

} // namespace

double experienceFor(Machine &machine, Id actor, int level)
{
    return level <= 1 ? 0
                      : std::trunc(machine.numberWith(classOf(machine, actor).experience, {level}));
}

void refresh(Machine &machine, Id actor)
{
    const Model &model = machine.model;
    const ActorClass &actorClass = classOf(machine, actor);
    Member &member = machine.member(actor);
    findSets(model, actor, member);
    findSkills(model, actorClass, member);
    Stats stats{};
    for (std::size_t i = 0; i < stats.size(); ++i)
        stats[i] =
            std::max(0.0, std::floor(machine.numberWith(actorClass.stats[i], {member.level})));
    for (const Id item : member.gear)
        add(stats, item == none ? Stats() : model.items[item].stats);
    for (Id node = 0; node < member.tree.size(); ++node)
        add(stats, actorClass.tree[node].stats, member.tree[node]);
    for (const Id set : member.sets)
        add(stats, model.stoneSets[set].stats);
    for (std::size_t i = 0; i < stats.size(); ++i)
        member.stats[i] = std::clamp(stats[i], i == Fighter::Mhp ? 1.0 : 0.0, largestAmount);
    member.hp = std::min(member.hp, member.stats[Fighter::Mhp]);
    member.mp = std::min(member.mp, member.stats[Fighter::Mmp]);
}

void introduce(Machine &machine, Id actor)
{
    if (machine.state.members[actor])
        return;
    const NodeRef definition = machine.model.actors[actor].definition;
    const ActorClass &actorClass = classOf(machine, actor);
    Member &member = machine.state.members[actor].emplace();
    member.level = std::clamp(definition["level"].integer(), 1, 100'000);
    member.isInBackRow = definition["back"].isTrue();
    member.skillPoints = actorClass.definition["start_sp"].integer() +
                         std::int64_t{actorClass.pointsPerLevel} * (member.level - 1);
    for (const TreeNode &node : actorClass.tree)
        member.skillPoints -=
            member.tree.emplace_back(std::max(definition["tree"][node.id].integer(), 0));
    for (const std::string &slot : machine.model.slots)
        member.gear.push_back(machine.model.items.find(definition["equip"][slot].text()));
    member.tactics = tacticsFrom(machine.model, actor, "auto").value_or(Tactics());
    member.experience = experienceFor(machine, actor, member.level);
    refresh(machine, actor);
    restore(machine, actor);
}

void join(Machine &machine, Id actor)
{
    State &state = machine.state;
    if (contains(state.party, actor) || state.party.size() >= machine.model.mostMembers)
        return;
    const double least = std::trunc(machine.number(machine.model.joinExperience));
    introduce(machine, actor);
    if (const double has = machine.member(actor).experience; has < least) {
        gainExperience(machine, actor, least - has, false);
        restore(machine, actor);
    }
    state.party.push_back(actor);
    machine.emit("join", Value::map({{"actor", machine.model.actors[actor].id}}));
    machine.announce(phrase::joins, machine.model.actors[actor]);
}

void leave(Machine &machine, Id actor)
{
    if (std::erase(machine.state.party, actor) > 0)
        machine.emit("leave", Value::map({{"actor", machine.model.actors[actor].id}}));
}

void restore(Machine &machine, Id actor)
{
    Member &member = machine.member(actor);
    member.hp = member.stats[Fighter::Mhp];
    member.mp = member.stats[Fighter::Mmp];
    member.states.clear();
}

void restoreParty(Machine &machine)
{
    for (const Id actor : machine.state.party)
        restore(machine, actor);
}

void gainExperience(Machine &machine, Id actor, double amount, bool announces)
{
    Member &member = machine.member(actor);
    member.experience = plus(member.experience, std::max(std::trunc(amount), 0.0));
    int level = member.level;
    while (level < classOf(machine, actor).highestLevel &&
           member.experience >= experienceFor(machine, actor, level + 1))
        ++level;
    if (level == member.level)
        return;
    const bool isHeard = announces && !machine.manner.isQuiet;
    const std::vector<Id> known = isHeard ? member.skills : std::vector<Id>();
    growTo(machine, actor, level);
    if (!isHeard)
        return;
    const Actor &who = machine.model.actors[actor];
    machine.emit("level", Value::map({{"actor", who.id}, {"level", level}}));
    machine.announce(phrase::reachesLevel, who, level);
    for (const Id skill : member.skills) {
        if (!contains(known, skill))
            machine.announce(phrase::learns, who, machine.model.skills[skill]);
    }
}

void setLevel(Machine &machine, Id actor, double level)
{
    growTo(machine, actor,
           static_cast<int>(std::clamp<double>(level, 1, classOf(machine, actor).highestLevel)));
    machine.member(actor).experience = experienceFor(machine, actor, machine.member(actor).level);
}

void learn(Machine &machine, Id actor, Id skill)
{
    if (auto &member = machine.state.members[actor]; member && !contains(member->skills, skill)) {
        member->learnt.push_back(skill);
        refresh(machine, actor);
        machine.announce(phrase::learns, machine.model.actors[actor], machine.model.skills[skill]);
    }
}

bool canRaise(const Machine &machine, Id actor, Id node)
{
    const Member &member = machine.member(actor);
    const TreeNode &wanted = classOf(machine, actor).tree[node];
    return member.skillPoints > 0 && member.tree[node] < wanted.highestLevel &&
           std::ranges::all_of(
               wanted.needs,
               [&member](const auto &need) {
                   return need.first != none && member.tree[need.first] >= need.second;
               });
}

void raise(Machine &machine, Id actor, Id node)
{
    --machine.member(actor).skillPoints;
    ++machine.member(actor).tree[node];
    refresh(machine, actor);
}

void allocatePoints(Machine &machine, Id actor)
{
    const std::vector<int> &levels = machine.member(actor).tree;
    while (!levels.empty()) {
        const Id lowest = pickByScore(levels.size(), false, [&](Id node) {
            return canRaise(machine, actor, node) ? levels[node] : largestAmount;
        });
        if (!canRaise(machine, actor, lowest))
            return;
        raise(machine, actor, lowest);
    }
}

void resetTree(Machine &machine, Id actor)
{
    for (int &level : machine.member(actor).tree)
        machine.member(actor).skillPoints += std::exchange(level, 0);
    refresh(machine, actor);
}

} // namespace lw::story::sim
