#include "abilities/sim/Controls.h"

namespace lw::abilities {
namespace {

using What = Happening::Kind;
using Trigger = InputAction::Trigger;

std::pair<int, int> rankOf(const Binding &binding, const Model &model)
{
    return {model.actionSets[binding.set].priority, binding.priority};
}

Vector rawValueOf(const Binding &binding, const std::vector<double> &inputs, std::size_t axes)
{
    const auto at = [&](std::size_t i) {
        return i < binding.inputs.size() && binding.inputs[i] != none ? inputs[binding.inputs[i]]
                                                                      : 0;
    };
    if (binding.form == Binding::Form::Chord)
        return {std::ranges::all_of(std::views::iota(0UZ, binding.inputs.size()),
                                    [&](std::size_t i) { return at(i) != 0; })
                    ? 1.
                    : 0.,
                0, 0};
    if (binding.form != Binding::Form::Composite)
        return {at(0), at(1), at(2)};
    Vector value{at(0) - at(1), at(2) - at(3), at(4) - at(5)};
    if (axes == 1) {
        const auto first =
            std::ranges::find_if(binding.inputs, [](Id input) { return input != none; });
        value = {value.at(static_cast<std::size_t>(first - binding.inputs.begin()) / 2 % 3), 0, 0};
    }
    const double length = std::max(lengthOf(value), 1.0);
    return {value[0] / length, value[1] / length, value[2] / length};
}

} // namespace

Controls::Controls(const Model &model, Id who)
    : platform(model.platforms().empty() ? "PC" : model.platforms().front()),
      inputs(model.inputs.size()), m_who(who), m_values(model.actions.size()),
      m_states(model.actions.size()), m_activeSince(model.bindings.size(), never)
{
}

std::vector<const Binding *> Controls::liveBindings(const World &world) const
{
    const Model &model = world.model();
    Ids owners(model.actions.size(), none);
    for (const Id set : world.activeSets(m_who)) {
        for (const Id action : model.actionSets[set].actions) {
            if (owners[action] == none ||
                model.actionSets[set].priority > model.actionSets[owners[action]].priority)
                owners[action] = set;
        }
    }
    std::vector<const Binding *> live;
    for (const Binding &binding : model.bindings) {
        if (binding.action != none && binding.set != none &&
            owners[binding.action] == binding.set && binding.isFor(platform) &&
            world.controllers[m_who].firstOf(binding.required, false) == none)
            live.push_back(&binding);
    }
    std::ranges::stable_sort(live, std::greater(),
                             [&](const Binding *each) { return rankOf(*each, model); });
    return live;
}

Vector Controls::valueOf(const Binding &binding, const std::vector<double> &seen,
                         World &world) const
{
    const Model &model = world.model();
    const std::size_t axes = model.actions[binding.action].axes;
    Vector value = rawValueOf(binding, seen, axes);
    for (const Id modifier : binding.modifiers)
        value = world.shapedBy(model.inputModifiers[modifier], m_who, value);
    if (axes == 0)
        return {lengthOf(value) > 0 ? 1. : 0., 0, 0};
    std::ranges::fill(std::span(value).subspan(axes), 0);
    return value;
}

std::vector<Controls::Signal> Controls::read(World &world)
{
    const Model &model = world.model();
    std::vector<Signal> signals(model.actions.size());
    const std::vector<Time> before =
        std::exchange(m_activeSince, std::vector(model.bindings.size(), never));
    std::vector<double> seen = inputs;
    Ids consumed;
    const Binding *last = nullptr;
    for (const Binding *binding : liveBindings(world)) {
        if (last && rankOf(*last, model) != rankOf(*binding, model)) {
            for (const Id input : std::exchange(consumed, {}))
                seen[input] = 0;
        }
        last = binding;
        const auto id = static_cast<Id>(binding - model.bindings.data());
        const Vector value = valueOf(*binding, seen, world);
        if (lengthOf(value) == 0)
            continue;
        m_activeSince[id] = std::min(before[id], world.now());
        if (const Time ripe = m_activeSince[id] + binding->hold; ripe > world.now()) {
            m_due = std::min(m_due, ripe);
            continue;
        }
        Signal &signal = signals[binding->action];
        if (signal.binding == none ||
            (model.bindings[signal.binding].priority == binding->priority &&
             lengthOf(value) > lengthOf(signal.value)))
            signal = {value, id};
        std::ranges::copy_if(binding->inputs, std::back_inserter(consumed), [&](Id input) {
            return input != none && model.actions[binding->action].consumes;
        });
    }
    return signals;
}

/// Moves an action on to its new value, and says whether that fires it.
bool Controls::triggers(World &world, Id id, const Signal &signal)
{
    const InputAction &action = world.model().actions[id];
    State &state = m_states[id];
    Time &heldSince = world.controllers[m_who].heldSince[id];
    const Time now = world.now();
    const Id before = std::exchange(state.binding, signal.binding);
    m_values[id] = signal.value;
    if (signal.binding != none) {
        const bool starts = before == none;
        if (starts) {
            heldSince = now;
            world.tell({What::ActionStarted, m_who, id});
        }
        if (action.trigger != Trigger::WhileHeld || !(starts || now >= state.nextRepeat))
            return starts && action.trigger == Trigger::OnPressed;
        state.nextRepeat = world.nextFrame(now + 1);
        return true;
    }
    if (before == none)
        return false;
    const Time pressed = std::exchange(heldSince, never);
    const Time firstTap = std::exchange(state.firstTap, never);
    world.tell({What::ActionCompleted, m_who, id});
    // An input that is still down has been taken away, and not released.
    if (lengthOf(valueOf(world.model().bindings[before], inputs, world)) > 0)
        return false;
    const bool isTap = now - pressed <= action.longestTap;
    const bool isSecond = isTap && firstTap != never && pressed - firstTap <= action.longestGap;
    state.firstTap = isTap && !isSecond ? now : never;
    return action.trigger == Trigger::OnReleased || (action.trigger == Trigger::OnTap && isTap) ||
           (action.trigger == Trigger::OnDoubleTap && isSecond);
}

/// Tries each ability that is bound to an action. False if there are some, and all are refused.
bool Controls::fire(World &world, Id action, bool tells)
{
    Ids tried;
    bool hasStarted = false;
    for (const Granted &grant : std::vector(world.controllers[m_who].grants)) {
        if (grant.action != action || contains(tried, grant.ability) ||
            !world.grantOf(m_who, grant.ability))
            continue;
        tried.push_back(grant.ability);
        const Refusal refusal = world.activate(m_who, &grant);
        hasStarted |= !refusal;
        if (refusal && tells)
            world.tell({.kind = What::Refused,
                        .who = m_who,
                        .subject = grant.ability,
                        .refusal = refusal});
    }
    return hasStarted || tried.empty();
}

void Controls::keep(World &world, Id action, Id set)
{
    const ActionSet &own = world.model().actionSets[set];
    if (own.bufferWindow == 0)
        return;
    if (std::cmp_greater_equal(std::ranges::count(m_buffer, set, &Press::set), own.bufferSize))
        m_buffer.erase(std::ranges::find(m_buffer, set, &Press::set));
    m_buffer.push_back({action, set, world.now()});
    world.tell({What::Buffered, m_who, action});
}

void Controls::drain(World &world)
{
    std::erase_if(m_buffer, [&](const Press &press) {
        return world.now() - press.time >= world.model().actionSets[press.set].bufferWindow;
    });
    const auto canStart = [&](const Press &press) {
        return contains(world.activeSets(m_who), press.set) &&
               std::ranges::any_of(world.controllers[m_who].grants, [&](const Granted &grant) {
                   return grant.action == press.action && !world.refusalOf(m_who, &grant);
               });
    };
    if (const auto first = std::ranges::find_if(m_buffer, canStart); first != m_buffer.end()) {
        const Id action = first->action;
        m_buffer.clear();
        fire(world, action, false);
    }
}

void Controls::update(World &world)
{
    const Model &model = world.model();
    Controller &player = world.controllers[m_who];
    player.heldSince.resize(model.actions.size(), never);
    drain(world);
    m_due = never;
    const std::vector<const Binding *> liveBefore = liveBindings(world);
    const std::vector<Signal> signals = read(world);
    std::vector<std::pair<Id, Id>> fired; // The action, and the binding that gave it.
    for (Id action = 0; action < signals.size(); ++action) {
        const Id binding =
            signals[action].binding == none ? m_states[action].binding : signals[action].binding;
        if (triggers(world, action, signals[action]))
            fired.emplace_back(action, binding);
    }
    world.catchUp();
    for (const auto &[action, binding] : fired) {
        const bool repeats = model.actions[action].trigger == Trigger::WhileHeld;
        if (!fire(world, action, !repeats || player.heldSince[action] == world.now()) && !repeats)
            keep(world, action, model.bindings[binding].set);
    }
    drain(world);
    for (const Granted &grant : player.grants) {
        if (grant.action != none && m_states[grant.action].binding != none &&
            model.actions[grant.action].trigger == Trigger::WhileHeld)
            m_due = std::min(m_due, m_states[grant.action].nextRepeat);
    }
    const bool isAnyDown = std::ranges::any_of(inputs, [](double input) { return input != 0; });
    if (isAnyDown && liveBindings(world) != liveBefore)
        m_due = std::min(m_due, world.nextFrame(world.now() + 1));
    m_isAtRest = m_buffer.empty() && !isAnyDown;
}

} // namespace lw::abilities
