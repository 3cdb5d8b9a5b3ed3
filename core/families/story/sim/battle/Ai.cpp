// How those who are given no command choose what to do, and at whom.

#include "story/sim/battle/Fight.h"

namespace lw::story::sim {
namespace {

bool passes(const Test &test, const Fighter &fighter)
{
    using enum Test::Kind;
    const double rate = fighter[test.kind <= HpAtMost ? Fighter::HpRate : Fighter::MpRate];
    switch (test.kind) {
    case Always:
        return true;
    case HpBelow:
    case MpBelow:
        return fighter.isAlive() && rate < test.rate;
    case HpAtMost:
    case MpAtMost:
        return fighter.isAlive() && rate <= test.rate;
    case Alive:
    case Dead:
        return !fighter.hasLeft && fighter.isAlive() == (test.kind == Alive);
    default:
        return fighter.isAlive() &&
               (fighter.find(test.state) == nullptr) == (test.kind == NotState);
    }
}

bool isMet(Battle &battle, const Test &test, const Fighter &user)
{
    using enum Test::Subject;
    if (test.subject == Self || test.subject == Target)
        return test.subject == Target || passes(test, user);
    return std::ranges::any_of(battle.side(user.isEnemy() == (test.subject == Allies)),
                               [&test](const Fighter &each) { return passes(test, each); });
}

double scoreOf(Machine &machine, const Selector &selector, const Fighter &candidate)
{
    using Measure = Selector::Measure;
    if (selector.measure == Measure::Strength)
        return candidate[Fighter::Atk] + candidate[Fighter::Mat];
    if (selector.measure != Measure::Formula)
        return candidate[selector.measure == Measure::Hp ? Fighter::Hp : Fighter::HpRate];
    machine.scope.cast(Scope::Candidate, &candidate);
    return machine.number(selector.by);
}

/// Nothing where there is no target. None where the reach needs no choice.
std::optional<Id> chooseTarget(Machine &machine, const Fighter &user, Reach reach, const Rule &rule)
{
    using enum Selector::Pick;
    Battle &battle = machine.state.battle;
    const Selector &selector = rule.selector;
    if (!aimsAtOne(reach))
        return reach == Reach::AllDeadAllies && reachedBy(battle, user, reach).empty()
                   ? std::nullopt
                   : std::optional(none);
    const bool isAtFoes =
        reach == Reach::OneEnemy && !selector.isAmongAllies && selector.pick != Self;
    Pool pool;
    for (const Id id :
         reachedBy(battle, user, reach == Reach::OneEnemy && !isAtFoes ? Reach::OneAlly : reach)) {
        const Fighter &candidate = battle.fighters[id];
        machine.scope.cast(Scope::Candidate, &candidate);
        if ((selector.pick != Self || &candidate == &user) && machine.holds(selector.where) &&
            (rule.test.subject != Test::Subject::Target || passes(rule.test, candidate)))
            pool.add(id);
    }
    if (pool.empty())
        return std::nullopt;
    if (selector.pick == First || selector.pick == Self)
        return pool[0];
    if (selector.pick == Selector::Pick::Random)
        return isAtFoes && user.isEnemy() ? aimByRow(machine, pool)
                                          : pool.any(machine.state.random);
    return pool[pickByScore(pool.size(), selector.pick == Most, [&](std::size_t i) {
        return scoreOf(machine, selector, battle.fighters[pool[i]]);
    })];
}

std::optional<Move> moveBy(Machine &machine, const Fighter &user, const Rule &rule)
{
    Battle &battle = machine.state.battle;
    Move move{battle.positionOf(user), rule.skill, rule.skill == none ? rule.item : none, none,
              &rule};
    if ((rule.isOnce && contains(user.spentRules, &rule)) || !isMet(battle, rule.test, user) ||
        !machine.holds(rule.when))
        return std::nullopt;
    if ((rule.chance && !machine.chance(machine.number(rule.chance))) ||
        !canAfford(machine, user, move))
        return std::nullopt;
    const auto target = chooseTarget(machine, user, usageOf(machine.model, move).reach, rule);
    move.target = target.value_or(none);
    return target ? std::optional(move) : std::nullopt;
}

} // namespace

void Pool::addSide(Battle &battle, bool ofEnemies, bool wantsFallen)
{
    for (const Fighter &fighter : battle.side(ofEnemies)) {
        if (fighter.isAlive() != wantsFallen && !fighter.hasLeft)
            add(battle.positionOf(fighter));
    }
}

Pool reachedBy(Battle &battle, const Fighter &user, Reach reach)
{
    using enum Reach;
    Pool pool;
    if (reach == Self) {
        pool.add(battle.positionOf(user));
    } else if (reach == Everyone) {
        pool.addSide(battle, false);
        pool.addSide(battle, true);
    } else if (reach != Nobody) {
        const bool isAtFoes = reach == OneEnemy || reach == AllEnemies || reach == RandomEnemy;
        pool.addSide(battle, user.isEnemy() != isAtFoes, aimsAtFallen(reach));
    }
    return pool;
}

Id aimByRow(Machine &machine, const Pool &pool)
{
    const auto weightOf = [&machine](Id fighter) {
        return machine.model.battle
            .rowWeights[machine.state.battle.fighters[fighter][Fighter::Back] != 0 ? 1 : 0];
    };
    if (std::ranges::none_of(pool, [&](Id fighter) { return weightOf(fighter) > 0; }))
        return pool.any(machine.state.random);
    return pool[pickByWeight(machine.state.random, pool.size(),
                             [&](std::size_t i) { return weightOf(pool[i]); })];
}

Move decide(Machine &machine, const Fighter &user)
{
    thread_local std::vector<Move> best;
    best.clear();
    machine.scope.cast(&user, nullptr);
    for (const Rule &rule : user.rules) {
        const std::optional<Move> move = moveBy(machine, user, rule);
        if (!move ||
            (!best.empty() && (user.takesFirstRule || rule.priority < best.front().rule->priority)))
            continue;
        if (!best.empty() && rule.priority > best.front().rule->priority)
            best.clear();
        best.push_back(*move);
    }
    if (best.empty())
        return {machine.state.battle.positionOf(user), machine.model.battle.attack};
    if (user.takesFirstRule)
        return best.front();
    return best[pickByWeight(machine.state.random, best.size(),
                             [](std::size_t i) { return best[i].rule->weight; })];
}

} // namespace lw::story::sim
