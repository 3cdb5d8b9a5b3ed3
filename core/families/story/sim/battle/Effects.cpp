// One small function for each kind of effect.

#include "story/sim/battle/Fight.h"

#include <cmath>

namespace lw::story::sim {
namespace {

using enum Fighter::Cell;

double varied(const Blow &blow, const Effect &effect)
{
    const double amount = blow.machine.number(effect.amount);
    return amount * (1 + effect.variance * (2 * blow.machine.state.random.fraction() - 1));
}

bool tellOwn(const Blow &blow, const Fighter &target, const Text &message, double amount = 0)
{
    return sim::tellOwn(blow.machine, message, &blow.user, target, blow.name, amount);
}

/// Gives how much it really changed.
double change(Machine &machine, Fighter &fighter, bool isMp, double amount)
{
    const double before = fighter[isMp ? Mp : Hp];
    if (isMp)
        fighter.setMp(before + amount);
    else
        fighter.setHp(before + amount);
    if (fighter.hasChangingStats)
        applyStates(machine, fighter);
    return fighter[isMp ? Mp : Hp] - before;
}

double resistanceOf(const Blow &blow, const Fighter &target, const Effect &effect)
{
    constexpr double resisted = 0.7;
    Machine &machine = blow.machine;
    const bool usesWorn =
        effect.element == Effect::wornElement || (effect.element == none && blow.isAttack);
    const Id element = usesWorn ? blow.user.element : effect.element;
    if (element == none || !target.isEnemy())
        return 1;
    const Enemy &enemy = machine.model.enemies[target.enemy];
    if (enemy.knownElements[element] != none)
        machine.state.variables[enemy.knownElements[element]] = 1;
    else if (!machine.manner.isQuiet)
        machine.write(fmt::format("var.known_{}_{}", enemy.id, machine.model.elements[element].id),
                      1);
    const double factor = factorIn(enemy.resistance, element);
    if (factor > 1 || factor < resisted)
        tell(machine, factor > 1 ? phrase::weakness : phrase::resisted);
    return factor;
}

bool endures(const Blow &blow, Fighter &target)
{
    Machine &machine = blow.machine;
    const Fighter *aim = machine.scope.playing(Scope::Aim);
    double times = 0;
    machine.scope.cast(&target, &blow.user);
    for (const Affliction &held : target.states)
        times =
            std::max(times, std::trunc(machine.number(machine.model.states[held.state].endure)));
    machine.scope.cast(&blow.user, aim);
    return target.endured < times && ++target.endured > 0;
}

double damageOf(const Blow &blow, const Fighter &target, const Effect &effect)
{
    const Model &model = blow.machine.model;
    double amount = varied(blow, effect);
    amount *= resistanceOf(blow, target, effect);
    if (blow.isCritical)
        amount *= model.battle.criticalRate;
    else if (blow.isAttack && target.isEnemy() && model.enemies[target.enemy].hardness > 0)
        amount = std::min(amount, model.enemies[target.enemy].hardness);
    for (const Affliction &held : target.states)
        amount *= model.states[held.state].damageRate;
    if (target[Guarding] != 0)
        amount *= model.battle.guardRate;
    return std::max(0.0, std::round(Machine::bounded(amount)));
}

void damage(const Blow &blow, Fighter &target, const Effect &effect)
{
    Machine &machine = blow.machine;
    if (!target.isAlive())
        return;
    const double amount = damageOf(blow, target, effect);
    const bool holdsOn = !effect.isOnMp && amount >= target[Hp] && endures(blow, target);
    const double loss = -change(machine, target, effect.isOnMp, holdsOn ? 1 - target[Hp] : -amount);
    showHit(machine, effect.isOnMp ? "mp" : "damage", target, -amount, blow.isCritical);
    if (!tellOwn(blow, target, effect.message, amount))
        tell(machine, effect.isOnMp ? phrase::losesMp : phrase::takesDamage, target, amount);
    if (holdsOn)
        tell(machine, phrase::holdsOn, target);
    if (effect.drain > 0 && blow.user.isAlive())
        tell(machine, phrase::drains, blow.user,
             change(machine, blow.user, effect.isOnMp, std::round(loss * effect.drain)));
    if (const double cost =
            effect.recoil > 0 ? std::min(std::round(loss * effect.recoil), blow.user[Hp] - 1) : 0;
        cost > 0)
        tell(machine, phrase::recoils, blow.user, -change(machine, blow.user, false, -cost));
    if (!target.isAlive())
        return fall(machine, target);
    forEachState(machine.model, target, [&](Id state, const Status &status) {
        if (amount > 0 && !effect.isOnMp && status.wakeChance > 0 &&
            machine.chance(status.wakeChance))
            removeState(machine, target, state);
        return true;
    });
}

void heal(const Blow &blow, Fighter &target, const Effect &effect)
{
    if (!target.isAlive())
        return;
    const double gain = change(blow.machine, target, effect.isOnMp,
                               std::max(0.0, std::round(varied(blow, effect))));
    showHit(blow.machine, effect.isOnMp ? "mp" : "heal", target, gain);
    if (!effect.isQuiet && !tellOwn(blow, target, effect.message, gain))
        tell(blow.machine, effect.isOnMp ? phrase::recoversMp : phrase::recoversHp, target, gain);
}

void revive(const Blow &blow, Fighter &target, const Effect &effect)
{
    if (target.isAlive() || target.hasLeft)
        return;
    target.setHp(std::max(std::round(blow.machine.number(effect.amount)), 1.0));
    target.fellWith.clear();
    showHit(blow.machine, "heal", target, target[Hp]);
    if (!tellOwn(blow, target, effect.message, target[Hp]))
        tell(blow.machine, phrase::revives, target);
}

void addState(const Blow &blow, Fighter &target, const Effect &effect)
{
    Machine &machine = blow.machine;
    if (!target.isAlive() || !machine.chance(machine.number(effect.chance, 1) *
                                             resistanceTo(machine, target, effect.subject)))
        return;
    const Status &status = machine.model.states[effect.subject];
    const int turns =
        effect.turns
            ? static_cast<int>(std::clamp(std::round(machine.number(effect.turns)), 1.0, 1e9))
            : status.turns;
    afflict(target.states, {effect.subject, turns});
    applyStates(machine, target);
    if (!tellOwn(blow, target, effect.message) && !tellOwn(blow, target, status.added))
        tell(machine, phrase::gainsState, target, status);
    if (status.isFatal)
        fall(machine, target);
}

void cure(const Blow &blow, Fighter &target, const Effect &effect)
{
    forEachState(blow.machine.model, target, [&](Id state, const Status &status) {
        if (effect.subject == none ? status.isBad : state == effect.subject)
            removeState(blow.machine, target, state);
        return true;
    });
    tellOwn(blow, target, effect.message);
}

void escape(const Blow &blow, Fighter &, const Effect &effect)
{
    Battle &battle = blow.machine.state.battle;
    Fighter &user = blow.user;
    if (!battle.isOn() || user.hasLeft)
        return;
    if (!user.isEnemy() && !blow.machine.model.troops[battle.encounter.troop].canEscape)
        return tell(blow.machine, phrase::cannotEscape);
    if (!tellOwn(blow, user, effect.message) && user.isEnemy())
        tell(blow.machine, phrase::runsAway, user);
    if (user.isEnemy()) {
        user.hasLeft = true;
        user.setHp(0);
    } else {
        battle.verdict = Verdict::Escape;
    }
}

void summon(const Blow &blow, Fighter &, const Effect &effect)
{
    Battle &battle = blow.machine.state.battle;
    if (!blow.user.isEnemy())
        return;
    const std::span enemies = battle.side(true);
    const Id vacant = positionOf(enemies, true, [&blow](const Fighter &each) {
        return !each.isAlive() && each[Boss] == 0 && &each != &blow.user;
    });
    const Id position = vacant == none ? battle.fighters.size() : battle.partySize + vacant;
    if (std::ranges::count_if(enemies, &Fighter::isAlive) >= effect.mostSummoned ||
        position == Battle::mostFighters)
        return tell(blow.machine, phrase::nobodyComes);
    if (vacant != none && !enemies[vacant].hasLeft)
        battle.replaced.push_back(enemies[vacant]);
    for (Move &move : battle.moves)
        move.user = move.user == position ? none : move.user;
    placeEnemy(blow.machine, effect.subject, position);
    if (!tellOwn(blow, battle.fighters[position], effect.message))
        tell(blow.machine, phrase::appears, battle.fighters[position]);
}

/// In the order of Effect::Kind.
constexpr std::array effectTable{damage, heal, revive, addState, cure, escape, summon};

} // namespace

void applyEffects(const Blow &blow, Fighter &target, std::span<const Effect> effects)
{
    for (const Effect &effect : effects) {
        blow.machine.scope.cast(&blow.user, &target);
        if (blow.machine.holds(effect.when))
            effectTable[std::to_underlying(effect.kind)](blow, effect.isOnUser ? blow.user : target,
                                                         effect);
    }
}

void removeState(Machine &machine, Fighter &holder, Id state)
{
    const Status &status = machine.model.states[state];
    std::erase_if(holder.states, [state](const Affliction &held) { return held.state == state; });
    applyStates(machine, holder);
    if (!tellOwn(machine, status.removed, nullptr, holder, status.name))
        tell(machine, phrase::losesState, holder, status);
}

void fall(Machine &machine, Fighter &fighter)
{
    fighter.setHp(0);
    fighter.cells[Guarding] = 0;
    fighter.fellWith.clear();
    for (const Affliction &held : fighter.states)
        fighter.fellWith.push_back(held.state);
    fighter.states.clear();
    applyStates(machine, fighter);
    showHit(machine, "fall", fighter);
    tell(machine, phrase::falls, fighter);
}

} // namespace lw::story::sim
