// The part of World that applies effects, and keeps the time.

#include "abilities/sim/World.h"

namespace lw::abilities {

using What = Happening::Kind;

World::World(const Model &model, std::uint64_t seed) : m_model(&model), m_random(seed, 0x5DEECE66DU)
{
}

void World::report(Written at, std::string_view message, What kind)
{
    if (m_reported.emplace(&at.value.entry(), TextHash()(message)).second)
        tell({.kind = kind, .text = message, .at = at});
}

bool World::canChange(Id who, const Modifier &modifier)
{
    const bool has = controllers[who].layout->has(modifier.attribute);
    if (!has)
        report(modifier.at,
               fmt::format("{} has no attribute {}, so a modifier of it is left out.",
                           controllers[who].name, inQuotes(modifier.at.value["Attribute"].text())),
               What::Notice);
    return has;
}

void World::execute(const Application &application)
{
    const Effect &effect = model().effects[application.effect];
    tell({What::Executed, application.target, application.effect, application.source});
    for (const Modifier &modifier : effect.modifiers) {
        if (effect.holds(modifier) || !canChange(application.target, modifier))
            continue;
        if (const auto amount = take(modifier.magnitude, application))
            write({application.target, modifier.attribute}, modifier.operation, *amount,
                  modifier.at);
    }
    clampWritten(application.target);
    for (const Effect::Execution &execution : effect.executions)
        runCalculator(execution, application);
    announce(application.effect, application.source);
    for (const Id cue : effect.cues)
        tell({What::CueBurst, application.target, cue, application.source});
}

std::optional<Time> World::durationOf(const Application &application)
{
    const Effect &effect = model().effects[application.effect];
    if (effect.lasting == Effect::Lasting::Infinite)
        return never;
    const auto seconds = take(effect.duration, application);
    return seconds ? std::optional(timeOf(*seconds)) : std::nullopt;
}

void World::capture(Application &application) const
{
    for (const Id attribute : model().effects[application.effect].captured)
        application.captured.push_back(current(application.source, attribute));
}

Id World::firstInstance(Id who, Id effect) const
{
    const Ids &own = controllers[who].instances;
    const auto found =
        std::ranges::find(own, effect, [this](Id id) { return m_instances[id].effect; });
    return found == own.end() ? none : *found;
}

bool World::apply(Application application)
{
    const Effect &effect = model().effects[application.effect];
    const Id who = application.target;
    if (const Id lacking = controllers[who].firstOf(effect.required, false); lacking != none) {
        tell({What::Rejected, who, application.effect, application.source, lacking});
        return false;
    }
    ++m_applications;
    capture(application);
    if (effect.lasting == Effect::Lasting::Instant) {
        execute(application);
        return true;
    }
    const auto duration = durationOf(application);
    if (!duration)
        return false;
    const Id running = effect.stacking == Effect::Stacking::Parallel
                           ? none
                           : firstInstance(who, application.effect);
    if (running != none && effect.stacking == Effect::Stacking::Merge) {
        renew(running, *duration);
    } else if (const Id id = enlist(std::move(application), *duration); running != none) {
        tell({What::Queued, who, m_instances[id].effect, m_instances[id].source});
    } else {
        start(id, *duration);
        executeOnApplication(id);
    }
    return true;
}

Id World::enlist(Application application, Time duration)
{
    if (m_freeInstances.empty()) {
        m_freeInstances.push_back(m_instances.size());
        m_instances.emplace_back();
    }
    const Id id = m_freeInstances.back();
    m_freeInstances.pop_back();
    controllers[application.target].instances.push_back(id);
    m_instances[id] = {std::move(application), ++m_serial, {}, duration};
    m_instances[id].isWaiting = true;
    return id;
}

void World::start(Id id, Time left)
{
    Instance &own = m_instances[id];
    const Effect &effect = model().effects[own.effect];
    const Time past = left < own.duration ? own.duration - left : 0;
    own.isWaiting = false;
    own.start = m_now - past;
    own.end = left == never ? never : m_now + left;
    tell({What::Applied, own.target, own.effect, own.source});
    for (const Modifier &modifier : effect.modifiers) {
        if (effect.holds(modifier))
            hold(id, modifier);
    }
    announce(own.effect, own.source);
    for (const Id tag : effect.granted)
        grantTag(own.target, tag);
    for (const Grant &ability : effect.abilities)
        grant(own.target, ability, ability.goesWithEffect ? own.order : 0);
    countCues(own, 1);
    if (effect.isPeriodic && effect.period == 0)
        report(effect.at["Period"],
               fmt::format("{} has a period of less than a millisecond, so it does not repeat.",
                           inQuotes(effect.name)));
    if (!controllers[own.target].isActive)
        return;
    if (effect.isPeriodic && effect.period > 0)
        m_timers.push({m_now + effect.period - past % effect.period, false, own.order, id});
    if (own.end != never)
        m_timers.push({own.end, true, own.order, id});
}

void World::executeOnApplication(Id id)
{
    const Effect &effect = model().effects[m_instances[id].effect];
    if (effect.isPeriodic && effect.executesAtOnce)
        execute(m_instances[id]);
}

void World::renew(Id id, Time duration)
{
    Instance &own = m_instances[id];
    own.stacks += own.stacks < std::numeric_limits<int>::max() ? 1 : 0;
    if (duration != never && m_now + duration > own.end && controllers[own.target].isActive) {
        own.duration = duration;
        own.end = m_now + duration;
    }
    tell({What::Renewed, own.target, own.effect, own.source});
    executeOnApplication(id);
}

void World::countCues(const Instance &own, int count)
{
    for (const Id cue : model().effects[own.effect].cues) {
        int &playing = controllers[own.target].tags[cue].cues;
        playing += count;
        if (playing == std::max(count, 0))
            tell({count > 0 ? What::CueAdded : What::CueRemoved, own.target, cue, own.source});
    }
}

void World::withdraw(Id id)
{
    Instance &own = m_instances[id];
    const Effect &effect = model().effects[own.effect];
    Controller &owner = controllers[own.target];
    const std::uint64_t order = std::exchange(own.order, 0);
    owner.instances.erase(std::ranges::find(owner.instances, id));
    m_freeInstances.push_back(id);
    if (own.isWaiting)
        return;
    tell({What::Removed, own.target, own.effect, own.source});
    for (const Modifier &modifier : effect.modifiers) {
        if (effect.holds(modifier) && owner.layout->has(modifier.attribute))
            release(id, {own.target, modifier.attribute});
    }
    announce(own.effect, own.source);
    for (const Id tag : effect.granted)
        grantTag(own.target, tag, -1);
    countCues(own, -1);
    if (!effect.abilities.empty()) {
        cancelAll([order](const Run &run) { return run.grant.byInstance == order; });
        std::erase_if(owner.grants,
                      [order](const Granted &each) { return each.byInstance == order; });
    }
    const Id next = effect.stacking == Effect::Stacking::Sequence
                        ? firstInstance(own.target, own.effect)
                        : none;
    if (next != none && m_instances[next].isWaiting) {
        start(next, m_instances[next].duration);
        executeOnApplication(next);
    }
}

bool World::remove(Id who, Id effect, int stacks)
{
    Ids found;
    std::ranges::copy_if(controllers[who].instances, std::back_inserter(found),
                         [&](Id id) { return m_instances[id].effect == effect; });
    // Where all go, those that wait go first, so that none of them starts.
    if (stacks < 0)
        std::ranges::reverse(found);
    for (const Id id : found) {
        const int taken =
            stacks < 0 ? m_instances[id].stacks : std::min(stacks, m_instances[id].stacks);
        stacks -= stacks < 0 ? 0 : taken;
        m_instances[id].stacks -= taken;
        if (m_instances[id].stacks == 0)
            withdraw(id);
    }
    return !found.empty();
}

int World::stacksOf(Id who, Id effect) const
{
    int stacks = 0;
    for (const Id id : controllers[who].instances)
        stacks += m_instances[id].effect == effect ? m_instances[id].stacks : 0;
    return stacks;
}

Time World::timeLeft(const Instance &own) const
{
    if (own.isWaiting || own.end == never)
        return own.duration;
    return controllers[own.target].isActive ? own.end - m_now : std::min(own.end, own.duration);
}

void World::fire(const Timer &timer)
{
    const Instance &own = m_instances[timer.instance];
    if (own.order != timer.order)
        return;
    if (!timer.isExpiry) {
        m_timers.push(
            {timer.time + model().effects[own.effect].period, false, timer.order, timer.instance});
        ++m_applications;
        execute(own);
    } else if (own.end > timer.time) {
        m_timers.push({own.end, true, timer.order, timer.instance});
    } else {
        withdraw(timer.instance);
    }
}

Time World::nextDue() const
{
    Time due = m_timers.empty() ? never : m_timers.top().time;
    for (const Run &run : m_runs)
        due = std::min(due, wakeOf(run));
    return due;
}

void World::runTo(Time time)
{
    for (Time due = nextDue(); due <= time; due = nextDue()) {
        m_now = std::max(m_now, due);
        while (!m_timers.empty() && m_timers.top().time <= m_now) {
            const Timer timer = m_timers.top();
            m_timers.pop();
            fire(timer);
        }
        resume();
    }
    m_now = time;
}

void World::catchUp()
{
    resume();
    runTo(m_now);
}

} // namespace lw::abilities
