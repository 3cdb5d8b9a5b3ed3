// One action: who it reaches, whether it lands, and what answers it.

#include "story/sim/battle/Fight.h"

namespace lw::story::sim {
namespace {

constexpr int mostRepeats = 3;

Pool targetsOf(Machine &machine, const Fighter &user, const Usage &usage, Id chosen)
{
    Battle &battle = machine.state.battle;
    Pool targets;
    if (aimsAtOne(usage.reach) && chosen != none &&
        battle.fighters[chosen].isAlive() != aimsAtFallen(usage.reach)) {
        targets.add(chosen);
        return targets;
    }
    const Pool reached = reachedBy(battle, user, usage.reach);
    if (reached.empty() || (!aimsAtOne(usage.reach) && usage.reach != Reach::RandomEnemy))
        return reached;
    if (aimsAtOne(usage.reach))
        targets.add(user.isEnemy() ? aimByRow(machine, reached)
                                   : reached.any(machine.state.random));
    for (int hit = 0; hit < usage.hits && usage.reach == Reach::RandomEnemy; ++hit)
        targets.add(reached.any(machine.state.random));
    return targets;
}

Fighter &coverFor(Machine &machine, const Fighter &attacker, Fighter &target)
{
    for (Fighter &ally : machine.state.battle.side(target.isEnemy())) {
        for (const Affliction &held : ally.states) {
            const Status &status = machine.model.states[held.state];
            if (!status.cover || !ally.isFree() || &ally == &target || &ally == &attacker)
                continue;
            machine.scope.cast(&ally, &target);
            if (!machine.holds(status.cover))
                continue;
            if (!tellOwn(machine, status.covers, &target, ally, status.name))
                tell(machine, phrase::covers, ally, target);
            return ally;
        }
    }
    return target;
}

void strike(Blow blow, const Usage &usage, Fighter &target)
{
    Machine &machine = blow.machine;
    machine.scope.cast(&blow.user, &target);
    machine.cue("strike", [&] { return Value(machine.state.battle.positionOf(target)); });
    if (usage.hit && !machine.chance(machine.number(usage.hit))) {
        showHit(machine, "miss", target);
        return tell(machine, phrase::misses, target);
    }
    const Formula &critical = usage.critical ? usage.critical : machine.model.battle.critical;
    blow.isCritical = critical && machine.chance(machine.number(critical));
    if (blow.isCritical &&
        contains(usage.effects | std::views::transform(&Effect::kind), Effect::Kind::Damage))
        tell(machine, phrase::critical);
    applyEffects(blow, target, usage.effects);
    if (!blow.isAttack || blow.user.isEnemy())
        return;
    for (const Id item : machine.member(blow.user.actor).gear) {
        if (item != none)
            applyEffects(blow, target, machine.model.items[item].inflictions);
    }
}

void perform(Machine &machine, const Move &move, bool mayBeCountered);

void counter(Machine &machine, Fighter &holder, const Fighter &attacker)
{
    Battle &battle = machine.state.battle;
    forEachState(machine.model, holder, [&](Id, const Status &status) {
        if (!status.counter || !holder.isFree() || !attacker.isAlive())
            return true;
        machine.scope.cast(&holder, &attacker);
        if (!machine.chance(machine.number(status.counter)))
            return true;
        if (!tellOwn(machine, status.counters, &attacker, holder, status.name))
            tell(machine, phrase::counters, holder);
        perform(machine,
                {battle.positionOf(holder), machine.model.battle.attack, none,
                 battle.positionOf(attacker)},
                false);
        return false;
    });
}

void announce(Machine &machine, const Fighter &user, const Move &move, const Fighter &target)
{
    const BattleSettings &settings = machine.model.battle;
    const Named &used = namedBy(machine.model, move);
    machine.cue("move", [&] {
        return Value::map(
            {{"fighter", move.user}, {move.skill == none ? "item" : "skill", used.id}});
    });
    machine.scope.cast(&user, &target);
    if (!tellOwn(machine, usageOf(machine.model, move).message, &user, target, used.name))
        tell(machine,
             move.skill == settings.attack  ? phrase::attacks
             : move.skill == settings.guard ? phrase::guards
                                            : phrase::uses,
             user, used);
}

void perform(Machine &machine, const Move &move, bool mayBeCountered)
{
    Battle &battle = machine.state.battle;
    Fighter &user = battle.fighters[move.user];
    const Usage &usage = usageOf(machine.model, move);
    const Blow blow{machine, user, namedBy(machine.model, move).name,
                    move.skill == machine.model.battle.attack};
    const Pool targets = targetsOf(machine, user, usage, move.target);
    user.cells[Fighter::SkillLevel] = treeLevelOf(machine, user, move.skill);
    announce(machine, user, move, targets.empty() ? user : battle.fighters[targets[0]]);
    Pool struck;
    for (const Id id : targets) {
        Fighter &aim = battle.fighters[id];
        for (int hit = 0; hit < (usage.reach == Reach::RandomEnemy ? 1 : usage.hits); ++hit) {
            if (!aim.isAlive() && !aimsAtFallen(usage.reach))
                break;
            Fighter &target = usage.isPhysical ? coverFor(machine, user, aim) : aim;
            strike(blow, usage, target);
            if (usage.isPhysical && &target != &user &&
                !contains(struck, battle.positionOf(target)))
                struck.add(battle.positionOf(target));
        }
    }
    user.cells[Fighter::SkillLevel] = 1;
    for (const Id id : struck) {
        if (mayBeCountered)
            counter(machine, battle.fighters[id], user);
    }
}

bool attacksAgain(Machine &machine, const Fighter &user)
{
    return std::ranges::any_of(user.states, [&](const Affliction &held) {
        machine.scope.cast(&user, &user);
        const double chance = machine.number(machine.model.states[held.state].again);
        return chance > 0 && machine.chance(chance);
    });
}

bool losesAction(Machine &machine, const Fighter &user)
{
    const auto stopping = std::ranges::find_if(user.states, [&](const Affliction &held) {
        const Status &status = machine.model.states[held.state];
        if (user.restriction != Status::Restriction::None)
            return status.restriction == Status::Restriction::Skip;
        return status.skipChance > 0 && machine.chance(status.skipChance);
    });
    if (stopping == user.states.end())
        return false;
    const Status &status = machine.model.states[stopping->state];
    machine.scope.cast(&user, &user);
    if (!tellOwn(machine, status.stays, nullptr, user, status.name))
        tell(machine, phrase::cannotAct, user);
    return true;
}

} // namespace

const Usage &usageOf(const Model &model, const Move &move)
{
    return move.skill != none ? model.skills[move.skill].usage : *model.items[move.item].usage;
}

const Named &namedBy(const Model &model, const Move &move)
{
    return move.skill != none ? static_cast<const Named &>(model.skills[move.skill])
                              : model.items[move.item];
}

int treeLevelOf(const Machine &machine, const Fighter &user, Id skill)
{
    if (user.isEnemy() || skill == none)
        return 1;
    const Id node =
        positionOf(machine.model.actors[user.actor].actorClass->tree, skill, &TreeNode::skill);
    return node == none ? 1 : std::max(machine.member(user.actor).tree[node], 1);
}

bool canAfford(const Machine &machine, const Fighter &user, const Move &move)
{
    const Model &model = machine.model;
    if (move.skill == none)
        return move.item != none && !user.isEnemy() && model.items[move.item].usage &&
               machine.state.bag[move.item] > 0;
    return model.skills[move.skill].mp <= user[Fighter::Mp] &&
           (user.isEnemy() || move.skill == model.battle.attack ||
            move.skill == model.battle.guard ||
            contains(machine.member(user.actor).skills, move.skill));
}

void pay(Machine &machine, Fighter &user, const Move &move)
{
    if (move.skill != none)
        user.setMp(user[Fighter::Mp] - machine.model.skills[move.skill].mp);
    else if (machine.model.items[move.item].isConsumed)
        --machine.state.bag[move.item];
}

void makeMove(Machine &machine, Move move)
{
    Battle &battle = machine.state.battle;
    const Id attack = machine.model.battle.attack;
    Fighter &user = battle.fighters[move.user];
    if (losesAction(machine, user))
        return;
    if (user.restriction == Status::Restriction::Confuse) {
        tell(machine, phrase::isConfused, user);
        move = {move.user, attack, none,
                reachedBy(battle, user, Reach::Everyone).any(machine.state.random)};
    } else if (!move.isDecided()) {
        move = decide(machine, user);
    }
    if (!canAfford(machine, user, move))
        return tell(machine, phrase::cannotUse, user, namedBy(machine.model, move));
    pay(machine, user, move);
    if (move.rule) {
        if (move.rule->isOnce)
            user.spentRules.push_back(move.rule);
        machine.scope.cast(&user, &user);
        tellOwn(machine, move.rule->line, &user, user, namedBy(machine.model, move).name);
    }
    if (move.skill == machine.model.battle.guard)
        user.cells[Fighter::Guarding] = 1;
    perform(machine, move, true);
    for (int repeats = 0;
         move.skill == attack && repeats < mostRepeats && !user.states.empty() && user.isFree();
         ++repeats) {
        const Pool foes = reachedBy(battle, user, Reach::OneEnemy);
        if (foes.empty() || !attacksAgain(machine, user))
            break;
        perform(machine, {move.user, attack, none, foes.any(machine.state.random)}, true);
    }
    if (usageOf(machine.model, move).sacrifices && user.isAlive())
        fall(machine, user);
}

} // namespace lw::story::sim
