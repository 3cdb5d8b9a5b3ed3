// The part of World that activates abilities and runs their tasks.

#include "abilities/sim/World.h"

namespace lw::abilities {

using What = Happening::Kind;
using Test = Refusal::Test;

std::string_view nameOf(Test test)
{
    constexpr auto names =
        std::to_array<std::string_view>({"", "not granted", "already active", "required tag",
                                         "blocking tag", "blocked by ability", "cost", "cooldown"});
    return names.at(std::to_underlying(test));
}

void World::grant(Id who, const Grant &grant, std::uint64_t byInstance)
{
    auto &grants = controllers[who].grants;
    const auto isSame = [&](const Granted &each) {
        return each.ability == grant.ability && each.action == grant.action &&
               each.level == grant.level && each.byInstance == byInstance;
    };
    if (grant.ability == none)
        report(grant.at,
               fmt::format("There is no ability called {} to grant.",
                           inQuotes(grant.at.value["AbilityClass"].text())),
               What::Notice);
    else if (std::ranges::none_of(grants, isSame))
        grants.push_back({grant, byInstance});
}

const Granted *World::grantOf(Id who, Id ability) const
{
    const auto found = std::ranges::find(controllers[who].grants, ability, &Granted::ability);
    return found == controllers[who].grants.end() ? nullptr : &*found;
}

const Run *World::runOf(Id who, Id ability) const
{
    const auto found = std::ranges::find_if(
        m_runs, [&](const Run &run) { return run.who == who && run.grant.ability == ability; });
    return found == m_runs.end() ? nullptr : &*found;
}

Run *World::runCalled(std::uint64_t serial)
{
    const auto found = std::ranges::find(m_runs, serial, &Run::serial);
    return found == m_runs.end() ? nullptr : &*found;
}

const Task *World::taskOf(const Run &run) const
{
    const std::vector<Task> &tasks = model().abilities[run.grant.ability].tasks;
    return run.task < tasks.size() ? &tasks[run.task] : nullptr;
}

Refusal World::shortfallOf(Id who, const Granted &grant) const
{
    Application cost{model().abilities[grant.ability].cost, who, who, grant.level};
    if (cost.effect == none)
        return {};
    capture(cost);
    Random random = m_random;
    const Layout &layout = *controllers[who].layout;
    std::map<Id, double> needed;
    for (const Modifier &modifier : model().effects[cost.effect].modifiers) {
        const double amount = valueOf(modifier.magnitude, cost, random).value_or(0);
        if (modifier.operation == Operation::Add && amount < 0 && layout.has(modifier.attribute))
            needed[modifier.attribute] -= amount;
    }
    for (const auto &[attribute, amount] : needed) {
        const double least = limitOf(who, layout.entries[attribute].least);
        if (rounded(current(who, attribute) - amount - (std::isinf(least) ? 0 : least)) < 0)
            return {Test::Cost, attribute, amount};
    }
    return {};
}

Refusal World::refusalOf(Id who, const Granted *grant) const
{
    const Controller &owner = controllers[who];
    if (!grant || !owner.isActive)
        return {Test::Granted};
    const Ability &ability = model().abilities[grant->ability];
    if (runOf(who, grant->ability))
        return {Test::Idle};
    if (const Id lacking = owner.firstOf(ability.required, false); lacking != none)
        return {Test::Required, lacking};
    if (const Id owned = owner.firstOf(ability.blocked, true); owned != none)
        return {Test::Blocked, owned};
    for (const Run &run : m_runs) {
        if (run.who == who &&
            model().firstMatched(ability.labels, model().abilities[run.grant.ability].blocks) !=
                none)
            return {Test::Unblocked, run.grant.ability};
    }
    if (const Refusal shortfall = shortfallOf(who, *grant))
        return shortfall;
    const Id cooling = ability.cooldown == none
                           ? none
                           : owner.firstOf(model().effects[ability.cooldown].granted, true);
    return cooling == none ? Refusal() : Refusal{Test::Cooldown, cooling};
}

void World::applyNamed(Id effect, Written name, const Run &run, Id target)
{
    if (effect != none)
        apply({effect, run.who, target, run.grant.level});
    else if (!name.value.text().empty())
        report(name,
               fmt::format("There is no effect called {}, so {} goes without it.",
                           inQuotes(name.value.text()),
                           inQuotes(model().abilities[run.grant.ability].name)),
               What::Notice);
}

Refusal World::activate(Id who, const Granted *grant)
{
    if (const Refusal refusal = refusalOf(who, grant))
        return refusal;
    const Run run{++m_serial, who, *grant, controllers[who].target};
    const Ability &ability = model().abilities[grant->ability];
    cancelAll([&](const Run &other) {
        return other.who == who &&
               model().firstMatched(model().abilities[other.grant.ability].labels,
                                    ability.cancels) != none;
    });
    tell({What::Activated, who, run.grant.ability});
    m_runs.push_back(run);
    applyNamed(ability.cost, ability.at["Cost"], run, who);
    applyNamed(ability.cooldown, ability.at["Cooldown"], run, who);
    for (const Id tag : ability.owned)
        grantTag(who, tag);
    catchUp();
    return {};
}

void World::end(std::uint64_t serial, What how)
{
    const Run run = *runCalled(serial);
    std::erase_if(m_runs, [serial](const Run &each) { return each.serial == serial; });
    for (const Id tag : model().abilities[run.grant.ability].owned)
        grantTag(run.who, tag, -1);
    tell({how, run.who, run.grant.ability});
}

void World::cancelAll(const std::function<bool(const Run &)> &isWanted)
{
    for (auto run = std::ranges::find_if(m_runs, isWanted); run != m_runs.end();
         run = std::ranges::find_if(m_runs, isWanted))
        end(run->serial, What::Cancelled);
}

bool World::cancel(Id who, Id ability)
{
    const Run *run = runOf(who, ability);
    if (run)
        end(run->serial, What::Cancelled);
    return run != nullptr;
}

void World::raise(Id who, Id tag)
{
    tell({What::Raised, who, tag});
    for (Run &run : m_runs) {
        const Task *task = taskOf(run);
        run.isRaised |= run.who == who && run.hasBegun && task->type == Task::Type::Event &&
                        model().matches(tag, task->tag);
    }
}

Time World::wakeOf(const Run &run) const
{
    const Task *task = run.hasBegun ? taskOf(run) : nullptr;
    if (task && task->type == Task::Type::Delay)
        return run.since + task->delay;
    if (task && task->type == Task::Type::Event && eventDelay)
        return run.since + *eventDelay;
    return task && task->waitsOnTag() && task->interval > 0 ? nextFrame(run.since + task->interval)
                                                            : never;
}

/// `run` is a copy, since what a task does may end its ability.
void World::beginTask(Run run, const Task &task)
{
    tell({What::TaskBegan, run.who, run.grant.ability, none, run.task});
    const Written name = task.at["Params"]["EffectClass"];
    const Controller &owner = controllers[run.who];
    if (task.type == Task::Type::Unknown) {
        report(task.at,
               fmt::format("The task {} is the game's own, and finishes at once.",
                           inQuotes(task.at.value["Type"].text())),
               What::Notice);
    } else if (task.type == Task::Type::ApplyToOwner || task.type == Task::Type::ApplyToTarget) {
        applyNamed(task.effect, name, run,
                   task.type == Task::Type::ApplyToOwner ? run.who : run.target);
    } else if (task.type == Task::Type::RemoveFromOwner) {
        remove(run.who, task.effect);
    } else if (task.type == Task::Type::ApplyInRadius) {
        for (Id other = 0; other < controllers.size(); ++other) {
            const Controller &each = controllers[other];
            if (other != run.who && !each.has(task.tag) &&
                std::hypot(each.x - owner.x, each.y - owner.y) <= task.radius)
                applyNamed(task.effect, name, run, other);
        }
    }
}

bool World::hasFinished(Run &run, const Task &task)
{
    const Controller &owner = controllers[run.who];
    const Id action = task.action == none ? run.grant.action : task.action;
    const Time heldSince = action < owner.heldSince.size() ? owner.heldSince[action] : never;
    const bool isDue = wakeOf(run) <= m_now;
    if (task.waitsOnTag() && task.interval > 0 && run.since != m_now) {
        if (!isDue)
            return false;
        tell({What::TaskTicked, run.who, run.grant.ability, none, run.task, 0,
              secondsOf(m_now - run.since)});
        run.since = m_now;
    }
    switch (task.type) {
    case Task::Type::Delay:
        return isDue;
    case Task::Type::Event:
        if (isDue && !run.isRaised)
            raise(run.who, task.tag);
        return run.isRaised;
    case Task::Type::InputRelease:
        if (heldSince == never && run.heldSince != never)
            tell({What::TaskReleased, run.who, run.grant.ability, none, run.task, 0,
                  secondsOf(m_now - run.heldSince)});
        run.heldSince = heldSince;
        return heldSince == never;
    case Task::Type::InputPress:
        return heldSince != never && heldSince > run.since;
    case Task::Type::TagAdded:
    case Task::Type::TagRemoved:
        return owner.has(task.tag) == (task.type == Task::Type::TagAdded);
    case Task::Type::TagChanged:
        return owner.has(task.tag) != run.hadTag;
    default:
        return true;
    }
}

/// Does at most one task, and says whether anything came of it.
bool World::proceed(std::uint64_t serial)
{
    Run *run = runCalled(serial);
    const Task *task = taskOf(*run);
    if (!task) {
        end(serial, What::Ended);
    } else if (!run->hasBegun) {
        *run = {run->serial, run->who, run->grant, run->target,
                run->task,   true,     false,      controllers[run->who].has(task->tag),
                m_now};
        beginTask(*run, *task);
    } else if (hasFinished(*run, *task)) {
        ++run->task;
        run->hasBegun = false;
    } else {
        return false;
    }
    return true;
}

void World::resume()
{
    for (bool isBusy = true; isBusy;) {
        buryFallen();
        std::vector<std::pair<std::int64_t, std::uint64_t>> queue;
        for (const Run &run : m_runs)
            queue.emplace_back(taskOf(run) ? -std::int64_t{taskOf(run)->priority} : 0, run.serial);
        std::ranges::sort(queue);
        isBusy = false;
        for (const auto &[priority, serial] : queue) {
            for (; runCalled(serial) && proceed(serial); buryFallen())
                isBusy = true;
        }
    }
}

void World::buryFallen()
{
    for (const Id who : std::exchange(m_fallen, {})) {
        tell({What::Down, who});
        cancelAll([who](const Run &run) { return run.who == who; });
    }
}

} // namespace lw::abilities
