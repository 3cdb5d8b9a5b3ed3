// How a battle ends.

#include "story/sim/battle/Fight.h"
#include "story/sim/field/Field.h"
#include "story/sim/field/Music.h"
#include "story/sim/party/Party.h"

namespace lw::story::sim {
namespace {

template<typename Visit>
void forEachBeaten(Machine &machine, Visit visit)
{
    Battle &battle = machine.state.battle;
    for (const std::span<Fighter> list : {std::span(battle.replaced), battle.side(true)}) {
        for (const Fighter &fighter : list) {
            if (!fighter.isAlive() && !fighter.hasLeft)
                visit(fighter, machine.model.enemies[fighter.enemy]);
        }
    }
}

void countKills(Machine &machine)
{
    std::vector<Datum> &variables = machine.state.variables;
    for (const Enemy &enemy : machine.model.enemies)
        variables[enemy.lastKills] = 0;
    forEachBeaten(machine, [&variables](const Fighter &, const Enemy &enemy) {
        for (const Id counter : {enemy.kills, enemy.lastKills})
            variables[counter] = Machine::amountOf(variables[counter]) + 1;
    });
}

void reward(Machine &machine)
{
    double experience = 0;
    double gold = 0;
    forEachBeaten(machine, [&](const Fighter &, const Enemy &enemy) {
        experience += enemy.experience;
        gold += enemy.gold;
    });
    if (experience > 0)
        tell(machine, phrase::gains, experience, machine.model.term("exp"));
    if (gold > 0)
        tell(machine, phrase::gains, gold, machine.model.term("currency"));
    machine.state.gold = plus(machine.state.gold, gold);
    for (const Fighter &member : machine.state.battle.side(false)) {
        if (member.isAlive())
            gainExperience(machine, member.actor, experience, true);
    }
    forEachBeaten(machine, [&machine](const Fighter &beaten, const Enemy &enemy) {
        machine.scope.cast(&beaten, nullptr);
        for (const Drop &drop : enemy.drops) {
            if (machine.holds(drop.when) && machine.chance(drop.chance)) {
                machine.state.bag[drop.item] = plus(machine.state.bag[drop.item], 1);
                tell(machine, phrase::finds, machine.model.items[drop.item]);
            }
        }
    });
}

void conclude(Machine &machine)
{
    State &state = machine.state;
    const BattleSettings &settings = machine.model.battle;
    Battle &battle = state.battle;
    battle.before.reset();
    state.plannedMoves.clear();
    resumeFieldMusic(machine);
    if (battle.verdict == Verdict::Lose && !battle.encounter.survivesLoss)
        return loseGame(machine);
    for (const Fighter &fighter : battle.side(false)) {
        if (battle.verdict == Verdict::Lose)
            machine.member(fighter.actor).hp = std::max(machine.member(fighter.actor).hp, 1.0);
    }
    if (battle.encounter.hasHooks) {
        state.isAfterHookDue = settings.after != none;
        state.isWinHookDue |= battle.verdict == Verdict::Win && settings.afterWin != none;
    }
    machine.push(
        battle.encounter.branches.at(std::min(std::to_underlying(battle.verdict) - 1UZ, 2UZ)));
    machine.pushTask(battle.encounter.afterwards);
}

/// The generator is not put back, or the same commands would lose in the same way.
void retry(Machine &machine)
{
    State &state = machine.state;
    const Encounter encounter = state.battle.encounter;
    State before = *state.battle.before;
    before.random = state.random;
    before.tick = state.tick;
    state = std::move(before);
    machine.emit("retry");
    beginBattle(machine, encounter);
}

} // namespace

void endBattle(Machine &machine)
{
    State &state = machine.state;
    Battle &battle = state.battle;
    const Verdict verdict = battle.verdict;
    battle.phase = Battle::Phase::End;
    machine.cue("verdict", [verdict] { return Value(nameOf(verdict)); });
    tell(machine, verdict == Verdict::Win    ? phrase::victory
                  : verdict == Verdict::Lose ? phrase::defeat
                                             : phrase::escapes);
    for (const Fighter &fighter : battle.side(false))
        writeBack(machine, fighter, false);
    countKills(machine);
    if (verdict == Verdict::Win)
        reward(machine);
    battle.phase = Battle::Phase::Off;
    state.running = std::move(battle.suspended);
    battle.suspended = {};
    if (machine.manner.isQuiet)
        return conclude(machine);

    machine.emit("battle_end",
                 Value::map({{"troop", machine.model.troops[battle.encounter.troop].id},
                             {"result", nameOf(verdict)},
                             {"turns", battle.turn}}));
    playVictoryMusic(machine);
    Prompt last{Prompt::Kind::Line};
    last.showsBattle = true;
    if (verdict == Verdict::Lose && battle.before) {
        last.kind = Prompt::Kind::Battle;
        last.offers = {{machine.words(phrase::tryAgain), retry, Offer::Usual, {}, "retry"},
                       {machine.words(phrase::giveUp), conclude, Offer::Seldom, {}, "give_up"}};
    } else {
        machine.pushTask(conclude);
    }
    machine.ask(std::move(last));
}

} // namespace lw::story::sim
