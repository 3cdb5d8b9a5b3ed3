#include "story/sim/Party.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace lw::story {
namespace {

constexpr std::int64_t largestAmount = 1'000'000'000'000'000;

std::int64_t plus(std::int64_t have, std::int64_t amount)
{
    return std::clamp(have + std::clamp(amount, -largestAmount, largestAmount), std::int64_t{0},
                      largestAmount);
}

struct Level final : expr::Environment {
    explicit Level(int value) : level(value) {}
    expr::Datum load(expr::Slot) override { return level; }
    int level;
};

double atLevel(Machine &machine, const Formula &formula, int level)
{
    Level environment(level);
    const auto value = formula.program ? formula.program->evaluate(environment) : expr::Datum(0);
    if (value && !value->asText())
        return std::clamp(value->toNumber(), -1e15, 1e15);
    machine.problem(value ? "This gives text, where a number is needed." : value.error(),
                    formula.source);
    return 0;
}

std::int64_t experienceFor(Machine &machine, Id actor, int level)
{
    return level <= 1
               ? 0
               : expr::truncated(atLevel(machine, machine.model.classes[actor].experience, level));
}

void addStats(Stats &stats, NodeRef bonuses, int times = 1)
{
    for (std::size_t i = 0; i < stats.size(); ++i)
        stats.at(i) += std::int64_t{bonuses[statNames.at(i)].integer()} * times;
}

void keepWithinLimits(Machine &machine, Id actor)
{
    const Stats stats = statsOf(machine, actor);
    Member &member = *machine.state.members[actor];
    member.hp = std::min(member.hp, stats[0]);
    member.mp = std::min(member.mp, stats[1]);
}

bool suits(const Model &model, Id actor, Id item, std::size_t slot)
{
    return fitsSlot(model.items[item]["slot"].text(), model.slots[slot]) &&
           canWear(model.classes[actor].definition, model.items[item]);
}

void wear(Machine &machine, Id actor, std::size_t slot, Id item)
{
    if (const Id old = std::exchange(machine.state.members[actor]->gear[slot], item); old != none)
        ++machine.state.bag[old];
    if (item != none)
        --machine.state.bag[item];
    keepWithinLimits(machine, actor);
}

void equipBest(Machine &machine, Id actor)
{
    const Model &model = machine.model;
    const auto worth = [&model](Id item) {
        Stats stats{};
        addStats(stats, item == none ? NodeRef() : model.items[item]["stats"]);
        return item == none ? INT64_MIN : std::reduce(stats.begin(), stats.end());
    };
    for (std::size_t slot = 0; slot < model.slots.size(); ++slot) {
        for (Id item = 0;
             item < model.items.size() && !model.game["equip_slots"].at(slot)["manual"].isTrue();
             ++item) {
            if (machine.state.bag[item] > 0 && suits(model, actor, item, slot) &&
                worth(item) > worth(machine.state.members[actor]->gear[slot]))
                wear(machine, actor, slot, item);
        }
    }
}

} // namespace

std::string_view nameOf(NodeRef definition) { return definition["name"].textOr(definition.key()); }

std::optional<expr::Binding> bindLevel(std::span<const std::string_view> names)
{
    return names[0] == "level" ? std::optional(expr::Binding()) : std::nullopt;
}

Stats statsOf(Machine &machine, Id actor)
{
    const ActorClass &actorClass = machine.model.classes[actor];
    const Member &member = *machine.state.members[actor];
    Stats stats{};
    for (std::size_t i = 0; i < stats.size(); ++i)
        stats.at(i) = expr::truncated(
            std::max(0.0, std::floor(atLevel(machine, actorClass.stats.at(i), member.level))));
    for (const Id item : member.gear)
        addStats(stats, item == none ? NodeRef() : machine.model.items[item]["stats"]);
    for (const NodeRef node : actorClass.definition["tree"])
        addStats(stats, node["stats"], machine.model.actors[actor]["tree"][nodeId(node)].integer());
    for (std::size_t i = 0; i < stats.size(); ++i)
        stats.at(i) = std::max<std::int64_t>(stats.at(i), i == 0 ? 1 : 0);
    return stats;
}

Names skillsOf(Machine &machine, Id actor)
{
    const NodeRef actorClass = machine.model.classes[actor].definition;
    const Member &member = *machine.state.members[actor];
    Names skills;
    for (const NodeRef skill : actorClass["skills"]) {
        if (skill["level"].integer(1) <= member.level)
            skills.push_back(skill["skill"].string());
    }
    for (const NodeRef node : actorClass["tree"]) {
        if (node["skill"].isSet() &&
            machine.model.actors[actor]["tree"][nodeId(node)].integer() > 0)
            skills.push_back(node["skill"].string());
    }
    skills.insert(skills.end(), member.learnt.begin(), member.learnt.end());
    return skills;
}

void introduce(Machine &machine, Id actor)
{
    if (machine.state.members[actor])
        return;
    const NodeRef definition = machine.model.actors[actor];
    const NodeRef actorClass = machine.model.classes[actor].definition;
    Member &member = machine.state.members[actor].emplace();
    member.level = std::max(definition["level"].integer(), 1);
    member.experience = experienceFor(machine, actor, member.level);
    member.skillPoints = actorClass["start_sp"].integer() +
                         std::int64_t{actorClass["sp"].integer(1)} * (member.level - 1);
    for (const NodeRef level : definition["tree"])
        member.skillPoints -= level.integer();
    for (const std::string &slot : machine.model.slots)
        member.gear.push_back(machine.model.itemIds.find(definition["equip"][slot].text()));
    restore(machine, actor);
}

void join(Machine &machine, Id actor)
{
    State &state = machine.state;
    const int written = machine.model.game["max_party"].integer();
    if (contains(state.party, actor) ||
        std::ssize(state.party) >= (written > 0 ? written : defaultPartySize))
        return;
    const std::int64_t least = expr::truncated(machine.number(machine.model.joinExperience));
    introduce(machine, actor);
    if (const std::int64_t has = state.members[actor]->experience; has < least) {
        gainExperience(machine, actor, least - has, false);
        restore(machine, actor);
    }
    state.party.push_back(actor);
    machine.emit("join", Value::map({{"actor", machine.model.actors[actor].key()}}));
    state.messages.push_back(
        fmt::format("{} joins the party.", nameOf(machine.model.actors[actor])));
}

void restore(Machine &machine, Id actor)
{
    const Stats stats = statsOf(machine, actor);
    machine.state.members[actor]->hp = stats[0];
    machine.state.members[actor]->mp = stats[1];
}

void gainExperience(Machine &machine, Id actor, std::int64_t amount, bool announces)
{
    const ActorClass &actorClass = machine.model.classes[actor];
    Member &member = *machine.state.members[actor];
    member.experience = plus(member.experience, std::max<std::int64_t>(amount, 0));
    const int oldLevel = member.level;
    const Stats before = statsOf(machine, actor);
    while (member.level < actorClass.highestLevel &&
           member.experience >= experienceFor(machine, actor, member.level + 1))
        ++member.level;
    if (member.level == oldLevel)
        return;
    const Stats after = statsOf(machine, actor);
    member.hp += member.hp > 0 ? after[0] - before[0] : 0;
    member.mp += after[1] - before[1];
    member.skillPoints +=
        std::int64_t{actorClass.definition["sp"].integer(1)} * (member.level - oldLevel);
    if (announces)
        machine.state.messages.push_back(
            fmt::format("{} reaches level {}.", nameOf(machine.model.actors[actor]), member.level));
}

std::int64_t countOf(Machine &machine, Id item)
{
    if (item == none)
        return 0;
    std::int64_t count = machine.state.bag[item];
    for (const Id actor : machine.state.party)
        count += std::ranges::count(machine.state.members[actor]->gear, item);
    return count;
}

void give(Machine &machine, Id item, std::int64_t count)
{
    std::int64_t &held = machine.state.bag[item];
    const std::int64_t before = std::exchange(held, plus(held, count));
    machine.emit("item", Value::map({{"item", machine.model.itemIds.ids()[item]},
                                     {"change", held - before},
                                     {"count", held}}));
}

void take(Machine &machine, Id item, std::int64_t count)
{
    for (const Id actor : machine.state.party) {
        for (std::size_t slot = 0; slot < machine.model.slots.size(); ++slot) {
            if (machine.state.bag[item] < count && machine.state.members[actor]->gear[slot] == item)
                wear(machine, actor, slot, none);
        }
    }
    give(machine, item, -count);
}

void addGold(Machine &machine, std::int64_t amount)
{
    std::int64_t &gold = machine.state.gold;
    const std::int64_t before = std::exchange(gold, plus(gold, amount));
    machine.emit("gold", Value::map({{"change", gold - before}, {"gold", gold}}));
}

void equip(Machine &machine, Id actor, Id item, std::string_view slot)
{
    const Model &model = machine.model;
    if (!machine.state.members[actor])
        return machine.problem(
            fmt::format("{} has not joined, and cannot be equipped.", nameOf(model.actors[actor])));
    if (item == none && slot.empty())
        return equipBest(machine, actor);
    if (item != none && machine.state.bag[item] == 0)
        return machine.problem(
            fmt::format("There is no {} in the bag to equip.", nameOf(model.items[item])));
    for (std::size_t i = 0; i < model.slots.size(); ++i) {
        if ((slot.empty() || model.slots[i] == slot) &&
            (item == none || suits(model, actor, item, i)))
            return wear(machine, actor, i, item);
    }
    machine.problem(fmt::format("{} has no slot for this.", nameOf(model.actors[actor])));
}

} // namespace lw::story
