#include "terrain/sim/Round.h"

#include "project/Written.h"
#include "terrain/model/Sentence.h"

namespace lw::terrain {

void Round::play(const std::function<void(Round &)> &command)
{
    ++m_game.round;
    if (beginTurn(0) && command)
        command(*this);
    spreadNoise();
    for (std::size_t creature = 1; creature < m_level.actors.size() && !m_game.isOver();
         ++creature) {
        if (m_level.actors[creature].hp > 0 && beginTurn(creature))
            act(creature);
    }
    if (!m_game.isOver())
        stay();
    if (!m_game.isOver())
        cleanUp();
}

Event &Round::tell(std::string_view kind, Square at, Source source, std::string text)
{
    Event &event =
        m_events.emplace_back(static_cast<std::uint64_t>(m_game.round), std::string(kind),
                              Value::map({{"text", std::move(text)}, {"x", at.x}, {"y", at.y}}));
    if (const Record *record = source.record) {
        event.details.set("record", record->kind() + ":" + record->id);
        event.origin =
            originOf(Written{record->outline, source.part ? source.part : record->value});
    }
    return event;
}

std::string Round::hurt(std::size_t index, int amount)
{
    Actor &actor = m_level.actors[index];
    if (amount >= actor.hp)
        m_level.remove(m_level.actor(index));
    else
        actor.hp -= amount;
    return fmt::format("{} takes {} damage, and {}", actor.sort->name, amount,
                       actor.hp == 0 ? "dies" : fmt::format("has {} hp left", actor.hp));
}

bool Round::beginTurn(std::size_t index)
{
    Actor &actor = m_level.actors[index];
    for (Status &status : actor.statuses)
        status.turns = std::max(status.turns - 1, 0);
    if (actor.holds("burning"))
        tell("damage", actor.at, {actor.sort->record}, fmt::format("Burning: {}.", hurt(index, 1)));
    const bool isFrozen = actor.holds("frozen");
    if (actor.hp == 0 || (!isFrozen && actor.delay == 0))
        return actor.hp > 0;
    actor.delay -= isFrozen ? 0 : 1;
    if (index == 0)
        tell("lost", actor.at, {},
             isFrozen ? "Player is frozen, and loses a turn."
                      : "Player spends a turn on the step.");
    return false;
}

void Round::spreadNoise()
{
    if (m_noise == 0 || m_game.isOver())
        return;
    const Square source = m_game.player().at;
    Flood sound(m_level.soundCosts(), source);
    for (Actor &creature : m_level.actors | std::views::drop(1)) {
        const auto cost = creature.hp > 0
                              ? sound.costTo(creature.at, m_noise + creature.sort->hearing)
                              : std::nullopt;
        if (cost && !std::exchange(creature.goal, source))
            tell("heard", creature.at, {creature.sort->record},
                 fmt::format("{} hears a noise of {}, at a cost of {}.", creature.sort->name,
                             m_noise, *cost));
    }
}

void Round::attack(std::size_t attacker, std::size_t victim)
{
    const Sort &striker = *m_level.actors[attacker].sort;
    const Actor &struck = m_level.actors[victim];
    tell("attack", struck.at, {attacker == 0 ? struck.sort->record : striker.record},
         fmt::format("{} attacks: {}.", striker.name, hurt(victim, striker.attack)));
}

void Round::act(std::size_t creature)
{
    Actor &self = m_level.actors[creature];
    const Square prey = m_game.player().at;
    if (m_level.sees(self, prey)) {
        self.goal = prey;
        if (kingsDistance(self.at, prey) == 1)
            return attack(creature, 0);
    }
    if (const auto next = self.goal ? nextStepOf(self) : std::nullopt;
        next && !m_level.actorAt(*next))
        enter(creature, *next);
    if (self.goal == self.at)
        self.goal.reset();
}

std::optional<Square> Round::nextStepOf(Actor &creature)
{
    std::optional<Plan> &plan = creature.plan;
    if (!plan || plan->goal != creature.goal || plan->changesToSteps != m_level.changesToSteps()) {
        plan.reset();
        Flood *flood = floodFor(creature.at, *creature.goal);
        // All who are after the player share one search. Any other goal may be one creature's
        // alone.
        if (creature.goal == m_game.player().at)
            return flood ? flood->stepFrom(creature.at) : std::nullopt;
        plan = {*creature.goal, m_level.changesToSteps(),
                flood ? flood->wayFrom(creature.at) : std::vector<Square>()};
    }
    if (!plan->steps.empty() && plan->steps.back() == creature.at)
        plan->steps.pop_back();
    return plan->steps.empty() ? std::nullopt : std::optional(plan->steps.back());
}

Flood *Round::floodFor(Square from, Square goal)
{
    constexpr std::size_t mostKept = 16;
    if (std::exchange(m_changesToSteps, m_level.changesToSteps()) != m_level.changesToSteps())
        m_routes.clear();
    for (const auto &[source, flood] : m_routes) {
        if (source == goal)
            return flood.get();
        if (flood->separates(goal, from))
            return nullptr;
    }
    if (m_routes.size() == mostKept)
        m_routes.pop_back();
    return m_routes.emplace_back(goal, std::make_unique<Flood>(m_level.stepCosts(), goal))
        .second.get();
}

void Round::enter(std::size_t actor, Square cell)
{
    Actor &walker = m_level.actors[actor];
    const int cost = m_level.stepCosts()[cell];
    walker.delay = cost - 1 + (walker.holds("slowed") ? 1 : 0);
    m_level.moveActor(actor, cell);
    for (bool isTold = cost == 1; const Occupant &occupant : m_level.occupantsAt(cell)) {
        if (occupant.isActor() || walker.hp == 0)
            continue;
        if (const Component *slows = occupant.sort->find("slowsMovement");
            slows && slows->amount == cost && !std::exchange(isTold, true))
            tell(
                "slowed", {occupant, actor, occupant.sort->record, std::string(slows->title)},
                slows->written,
                fmt::format("{} takes {} over the step", walker.sort->name, countOf(cost, "turn")));
        if (occupant.sort->layer != Layer::Device || occupant.sort->trigger == "enter")
            trigger(occupant, "onEnter", {&actor, 1});
    }
}

void Round::stay()
{
    for (std::size_t actor = 0; actor < m_level.actors.size(); ++actor) {
        for (const Occupant &occupant : m_level.occupantsAt(m_level.actors[actor].at)) {
            if (m_level.actors[actor].hp > 0 && !occupant.isActor() &&
                occupant.sort->layer != Layer::Device)
                trigger(occupant, "onStay", {&actor, 1});
        }
    }
    for (const Occupant &device : m_level.oldestFirst(Layer::Device)) {
        std::vector<std::size_t> hit;
        for (const Square cell :
             Block{device.at, 1, 1}.grown(device.sort->trigger == "adjacent" ? 1 : 0)) {
            if (const auto actor = m_level.actorAt(cell))
                hit.push_back(*actor);
        }
        std::ranges::sort(hit);
        if (!hit.empty() && device.sort->trigger != "enter")
            trigger(device, "onStay", hit);
    }
    for (const Occupant &field : m_level.oldestFirst(Layer::Field)) {
        if ((field.sort->power > 0 || !field.sort->elements.empty()) && m_level.isThere(field))
            touch(field.at, field.sort->elements, field.sort->power, &field);
    }
}

void Round::cleanUp()
{
    for (Actor &actor : m_level.actors)
        std::erase_if(actor.statuses, [](const Status &status) { return status.turns == 0; });
    std::map<std::size_t, std::vector<Occupant>> ended;
    for (const Thing &thing : m_level.things() | std::views::values) {
        if (thing.turns != endless && --m_level.thing(thing.self)->turns == 0)
            ended[thing.self.sort->number].push_back(thing.self);
    }
    for (const std::vector<Occupant> &alike : ended | std::views::values) {
        for (const Occupant &thing : alike)
            m_level.remove(thing);
        const Occupant &first = alike.front();
        tell("ended", first.at, {first.sort->record},
             fmt::format("{} runs out{}.", first.sort->name,
                         alike.size() > 1 ? " on " + countOf(std::ssize(alike), "cell") : ""));
    }
    regenerate();
}

void Round::regenerate()
{
    const auto tellOf = [this](const Occupant &owner, const std::string &what) {
        const Component &component = *owner.sort->find("regenerates");
        tell("regenerated", {owner, {}, owner.sort->record, std::string(component.title)},
             component.written, what);
    };
    for (std::size_t index = 1; index < m_level.actors.size(); ++index) {
        Actor &creature = m_level.actors[index];
        const Component *heals = creature.sort->find("regenerates");
        if (!heals || heals->amount == 0 || creature.hp == 0 || creature.hp == creature.sort->hp)
            continue;
        creature.hp = std::min(creature.hp + heals->amount, creature.sort->hp);
        tellOf(m_level.actor(index), fmt::format("it heals to {} hp", creature.hp));
    }
    for (const Regrowth &growth : std::exchange(m_game.regrowths, {})) {
        if (m_game.round < growth.round ||
            m_level.groundAt(growth.at).sort != m_game.model->floor || m_level.actorAt(growth.at)) {
            m_game.regrowths.push_back(growth);
            continue;
        }
        m_level.setTerrain(growth.at, *growth.sort);
        tellOf({growth.sort, growth.at, 0}, "it grows back");
    }
}

} // namespace lw::terrain
