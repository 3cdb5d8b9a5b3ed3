#include "abilities/sim/Tally.h"

namespace lw::abilities {
namespace {

using What = Happening::Kind;

Ids slowestFirst(const World &world)
{
    const Model &model = world.model();
    Ids abilities;
    for (const Granted &grant : world.controllers[player].grants)
        abilities.push_back(grant.ability);
    std::ranges::stable_sort(abilities, std::greater(), [&](Id id) {
        const Ability &ability = model.abilities[id];
        return std::pair(ability.cooldown == none ? 0
                                                  : model.effects[ability.cooldown].duration.value,
                         ability.cost != none);
    });
    return abilities;
}

/// Whether the player is taken up by an ability that will go on by itself.
bool isBusy(const World &world)
{
    return std::ranges::any_of(world.runs(), [&](const Run &run) {
        const Task *task = world.taskOf(run);
        return run.who == player && task &&
               (task->type == Task::Type::Delay || task->type == Task::Type::Event);
    });
}

} // namespace

void Tally::Uptime::add(int change, Time now)
{
    total += open > 0 ? now - since : 0;
    since = now;
    open += change;
    count += change > 0 ? 1 : 0;
}

void Tally::saw(const World &world, const Happening &it)
{
    const bool isTarget = it.who == world.controllers[player].target;
    if (it.kind == What::Changed && it.who == player) {
        if (world.controllers[player].layout->entries[it.subject].definition->category !=
            Definition::Category::Resource)
            return;
        Flow &flow = resources[it.subject];
        (it.after < it.before ? flow.spent : flow.gained) += std::abs(it.after - it.before);
        flow.lowest = std::min({flow.lowest, it.before, it.after});
    } else if (it.kind == What::Changed && it.subject == world.model().health &&
               it.after < it.before && it.cause != none) {
        damage += it.before - it.after;
        damageToTarget += isTarget ? it.before - it.after : 0;
        damageByEffect[it.cause] += it.before - it.after;
    } else if (it.kind == What::Down && it.who != player) {
        timeToKill = isTarget && !timeToKill ? world.now() : timeToKill;
        ++kills;
        fallen.push_back(it.who);
    } else if ((it.kind == What::Applied || it.kind == What::Removed) &&
               (isTarget || it.who == player)) {
        Uptime &uptime = effects[{it.who != player, it.subject}];
        uptime.add(it.kind == What::Applied ? 1 : uptime.open > 0 ? -1 : 0, world.now());
    } else if (it.who == player && (it.kind == What::Activated || it.kind == What::Ended ||
                                    it.kind == What::Cancelled)) {
        abilities[it.subject].add(it.kind == What::Activated ? 1 : -1, world.now());
    } else if (it.kind >= What::Notice) {
        (it.kind == What::Notice ? notices : problems).emplace_back(it.text);
    }
}

void Tally::start(const Arena &arena)
{
    effects.clear();
    resources.clear();
    for (const Id who : {player, arena.target()}) {
        for (const Id id : arena.world.controllers[who].instances) {
            if (const Instance &own = arena.world.instance(id); !own.isWaiting)
                effects[{who != player, own.effect}].add(1, 0);
        }
    }
}

void Tally::finish(const Arena &arena)
{
    length = arena.world.now();
    applications = arena.world.applications();
    for (auto &[ability, uptime] : abilities)
        uptime.add(0, length);
    for (auto &[effect, uptime] : effects)
        uptime.add(0, length);
}

void follow(Rotation rotation, Arena &arena, Tally &tally)
{
    World &world = arena.world;
    const Id health = arena.model().health;
    const Ids order =
        rotation.abilities.empty() ? slowestFirst(world) : std::move(rotation.abilities);
    std::vector<double> fullHealth;
    for (const Controller &each : world.controllers)
        fullHealth.push_back(each.layout->has(health) ? each.numbers[health].base : 0);
    for (const Id ability : order)
        tally.abilities.try_emplace(ability);
    const auto revive = [&] {
        for (const Id who : std::exchange(tally.fallen, {}))
            world.setBase({who, health}, fullHealth[who]);
    };
    tally.start(arena);
    world.eventDelay = world.eventDelay.value_or(second / 4);
    world.observer = &tally;
    for (Time free = 0; world.now() < rotation.length;) {
        const auto starts = [&](Id ability) {
            return !world.activate(player, world.grantOf(player, ability));
        };
        if (world.now() >= free && !isBusy(world) && std::ranges::any_of(order, starts))
            free = world.now() + rotation.gap;
        revive();
        world.runTo(
            std::min({rotation.length, world.nextDue(), free > world.now() ? free : never}));
        revive();
    }
    world.observer = nullptr;
    tally.finish(arena);
}

} // namespace lw::abilities
