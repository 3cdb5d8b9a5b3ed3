#include "story/sim/party/Bag.h"

#include "story/sim/novel/Phrases.h"

#include <cmath>
#include <numeric>

namespace lw::story::sim {

double countOf(const Machine &machine, Id item)
{
    if (item == none)
        return 0;
    double count = machine.state.bag[item];
    for (const Id actor : machine.state.party)
        count += static_cast<double>(std::ranges::count(machine.member(actor).gear, item));
    return count;
}

void give(Machine &machine, Id item, double count)
{
    double &held = machine.state.bag[item];
    const double before = std::exchange(held, plus(held, std::trunc(count)));
    machine.emit("item", Value::map({{"item", machine.model.items[item].id},
                                     {"change", held - before},
                                     {"count", held}}));
}

void take(Machine &machine, Id item, double count)
{
    for (const Id actor : machine.state.party) {
        for (std::size_t slot = 0; slot < machine.model.slots.size(); ++slot) {
            if (machine.state.bag[item] < count && machine.member(actor).gear[slot] == item)
                wear(machine, actor, slot, none);
        }
    }
    give(machine, item, -count);
}

void addGold(Machine &machine, double amount)
{
    double &gold = machine.state.gold;
    const double before = std::exchange(gold, plus(gold, std::trunc(amount)));
    machine.emit("gold", Value::map({{"change", gold - before}, {"gold", gold}}));
}

double sumOf(const Stats &stats) { return std::accumulate(stats.begin(), stats.end(), 0.0); }

double worthOf(const Model &model, Id item)
{
    return item == none ? -HUGE_VAL : sumOf(model.items[item].stats);
}

bool suits(const Model &model, Id actor, Id item, std::size_t slot)
{
    return fitsSlot(model.items[item].slot, model.slots[slot]) &&
           canWear(model.actors[actor].actorClass->definition, model.items[item].definition);
}

void wear(Machine &machine, Id actor, std::size_t slot, Id item)
{
    if (const Id old = std::exchange(machine.member(actor).gear[slot], item); old != none)
        ++machine.state.bag[old];
    if (item != none)
        --machine.state.bag[item];
    refresh(machine, actor);
}

void equipBest(Machine &machine, Id actor)
{
    const Model &model = machine.model;
    for (std::size_t slot = 0; slot < model.slots.size(); ++slot) {
        for (Id item = 0;
             item < model.items.size() && !model.game["equip_slots"].at(slot)["manual"].isTrue();
             ++item) {
            if (machine.state.bag[item] > 0 && suits(model, actor, item, slot) &&
                worthOf(model, item) > worthOf(model, machine.member(actor).gear[slot]))
                wear(machine, actor, slot, item);
        }
    }
}

Result<> equip(Machine &machine, Id actor, Id item, std::string_view slot)
{
    const Model &model = machine.model;
    if (!machine.state.members[actor])
        return failure("{} has not joined, and cannot be equipped.", model.actors[actor].name);
    if (item == none && slot.empty()) {
        equipBest(machine, actor);
        return {};
    }
    if (item != none && machine.state.bag[item] == 0)
        return failure("There is no {} in the bag to equip.", model.items[item].name);
    for (std::size_t i = 0; i < model.slots.size(); ++i) {
        if ((slot.empty() || model.slots[i] == slot) &&
            (item == none || suits(model, actor, item, i))) {
            wear(machine, actor, i, item);
            return {};
        }
    }
    return failure("{} has no slot for this.", model.actors[actor].name);
}

Result<> buy(Machine &machine, Id shop, Id item, double count)
{
    const Item &good = machine.model.items[item];
    const Named &seller = machine.model.shops[shop];
    const double cost = good.price * count;
    if (!contains(seller.definition["goods"].texts(), good.id))
        return failure("{} does not sell {}.", seller.name, good.name);
    if (cost > machine.state.gold)
        return failure("The party cannot afford {}.", good.name);
    addGold(machine, -cost);
    give(machine, item, count);
    if (const std::string_view tally = seller.definition["spent"].text(); tally.starts_with("var."))
        machine.write(tally, machine.amount(tally) + cost);
    return {};
}

Result<> sell(Machine &machine, Id shop, Id item, double count)
{
    const Item &good = machine.model.items[item];
    if (machine.model.shops[shop].definition["sell"].isFalse() || !canBeSold(good.definition))
        return failure("{} does not buy {}.", machine.model.shops[shop].name, good.name);
    if (machine.state.bag[item] < count)
        return failure("The bag has too few of {} to sell.", good.name);
    give(machine, item, -count);
    addGold(machine, std::floor(good.price / 2) * count);
    return {};
}

bool canFuse(const Machine &machine, const Fusion &fusion)
{
    return machine.state.gold >= fusion.price && std::ranges::all_of(fusion.parts, [&](Id part) {
               return machine.state.bag[part] >=
                      static_cast<double>(std::ranges::count(fusion.parts, part));
           });
}

void fuse(Machine &machine, const Fusion &fusion)
{
    addGold(machine, -fusion.price);
    for (const Id part : fusion.parts)
        give(machine, part, -1);
    give(machine, fusion.result, 1);
}

bool canUseFromMenu(Machine &machine, Id item)
{
    const Item &used = machine.model.items[item];
    if (machine.state.bag[item] == 0 || machine.state.party.empty())
        return false;
    return used.event != none ? machine.holds(used.eventWhen)
                              : used.usage && used.usage->worksInMenu;
}

Result<> useItem(Machine &machine, Id item, Id target)
{
    const Item &used = machine.model.items[item];
    if (!canUseFromMenu(machine, item))
        return failure("{} cannot be used now.", inQuotes(used.name));
    if (used.usage && used.usage->worksInMenu) {
        if (Result<> applied = useOutsideBattle(machine, target, none, item, target); !applied)
            return applied;
    } else if (used.isConsumed && used.definition["kind"].text() != "key") {
        give(machine, item, -1);
    }
    if (used.event != none) {
        std::erase_if(machine.state.running.stack, std::mem_fn(&Frame::isScreen));
        machine.call(used.event);
    }
    return {};
}

} // namespace lw::story::sim
