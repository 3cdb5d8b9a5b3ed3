// The round of a battle: commands, order, moves, the end of the turn, and troop events between.

#include "story/sim/battle/Fight.h"

namespace lw::story::sim {
namespace {

using Phase = Battle::Phase;

constexpr double guardPriority = 1'000'000;
constexpr int endlessTurn = 1000;

void judge(Battle &battle)
{
    if (battle.verdict != Verdict::Undecided)
        return;
    if (std::ranges::none_of(battle.side(false), &Fighter::isAlive))
        battle.verdict = Verdict::Lose;
    else if (std::ranges::none_of(battle.side(true), &Fighter::isAlive))
        battle.verdict = Verdict::Win;
}

void refreshChangingStats(Machine &machine)
{
    for (Fighter &fighter : machine.state.battle.fighters) {
        if (fighter.hasChangingStats)
            applyStates(machine, fighter);
    }
}

bool startTroopEvent(Machine &machine)
{
    Battle &battle = machine.state.battle;
    const std::vector<TroopEvent> &events = machine.model.troops[battle.encounter.troop].events;
    while (battle.nextEvent < events.size()) {
        const Id id = battle.nextEvent++;
        machine.scope.dismissCast();
        if ((events[id].isOnce && battle.hasFired[id]) || !machine.holds(events[id].when))
            continue;
        battle.hasFired[id] = battle.isInEvent = true;
        // The event's commands act on the members, so those stand in for the fighters meanwhile.
        for (const Fighter &fighter : battle.side(false))
            writeBack(machine, fighter, true);
        machine.push(events[id].script);
        return true;
    }
    battle.nextEvent = none;
    return false;
}

void resumeAfterEvent(Machine &machine)
{
    for (Fighter &fighter : machine.state.battle.side(false)) {
        const Member &member = machine.member(fighter.actor);
        const double hpAbove = std::max(fighter[Fighter::Hp] - fighter.base[Fighter::Mhp], 0.0);
        fighter.base = member.stats;
        fighter.states = member.states;
        applyStates(machine, fighter);
        fighter.setHp(member.hp + hpAbove);
        fighter.setMp(member.mp);
    }
}

void assume(Machine &machine, Verdict verdict)
{
    Battle &battle = machine.state.battle;
    for (Fighter &fighter : battle.side(verdict == Verdict::Win)) {
        if (verdict != Verdict::Escape && fighter.isAlive())
            fall(machine, fighter);
    }
    battle.verdict = verdict;
}

void queueTheRest(Machine &machine)
{
    Battle &battle = machine.state.battle;
    const std::size_t chosen = battle.moves.size();
    for (const Fighter &fighter : battle.fighters) {
        const Id user = battle.positionOf(fighter);
        if (!fighter.isAlive() ||
            positionOf(std::span(battle.moves).first(chosen), user, &Move::user) != none)
            continue;
        if (fighter.isEnemy()) {
            battle.moves.insert(
                battle.moves.end(),
                static_cast<std::size_t>(machine.model.enemies[fighter.enemy].actions), {user});
        } else if (!battle.partyPasses) {
            const Move early = fighter.isFree() ? decide(machine, fighter) : Move{user};
            const bool isKept = early.skill != none && (early.skill == machine.model.battle.guard ||
                                                        usageOf(machine.model, early).speed);
            battle.moves.push_back(isKept ? early : Move{user});
        }
    }
}

void orderMoves(Machine &machine)
{
    Battle &battle = machine.state.battle;
    const BattleSettings &settings = machine.model.battle;
    for (auto move = battle.moves.begin(); move != battle.moves.end(); ++move) {
        Fighter &user = battle.fighters[move->user];
        machine.scope.cast(&user, &user);
        move->speed = machine.number(
            settings.speed, user[Fighter::Agi] * (0.8 + 0.4 * machine.state.random.fraction()));
        if (move->isDecided())
            move->speed += machine.number(usageOf(machine.model, *move).speed);
        if (move->skill == settings.guard) {
            move->speed += guardPriority;
            user.cells[Fighter::Guarding] = 1;
        }
        // An insertion sort, since the library's stable sort allocates.
        for (auto later = move; later != battle.moves.begin() && (later - 1)->speed < later->speed;
             --later)
            std::iter_swap(later - 1, later);
    }
}

void tickStates(Machine &machine, Fighter &holder)
{
    forEachState(machine.model, holder, [&](Id state, const Status &status) {
        const Blow blow{machine, holder, status.name};
        machine.scope.cast(&holder, &holder);
        applyEffects(blow, holder, status.atTurnEnd);
        for (Fighter &ally : machine.state.battle.side(holder.isEnemy())) {
            if (!status.atTurnEndOnAllies.empty() && ally.isAlive() && holder.isAlive())
                applyEffects(blow, ally, status.atTurnEndOnAllies);
        }
        const auto held = std::ranges::find(holder.states, state, &Affliction::state);
        if (held != holder.states.end() && held->turns > 0 && --held->turns == 0)
            removeState(machine, holder, state);
        return holder.isAlive();
    });
}

void endTurn(Machine &machine)
{
    Battle &battle = machine.state.battle;
    for (Id id = 0; id < battle.fighters.size(); ++id) {
        battle.fighters[id].cells[Fighter::Guarding] = 0;
        if (battle.fighters[id].isAlive())
            tickStates(machine, battle.fighters[id]);
    }
    judge(battle);
    if (battle.verdict != Verdict::Undecided)
        return;
    const bool isEndless = battle.encounter.lastTurn == 0 && battle.turn % endlessTurn == 0 &&
                           std::ranges::none_of(battle.side(false), &Fighter::isFree);
    if (isEndless)
        machine.problem(
            "Nobody in the party can act, and the battle does not end, so it was stopped.",
            machine.model.troops[battle.encounter.troop].source);
    if (isEndless || battle.turn == battle.encounter.lastTurn)
        battle.verdict = Verdict::Draw;
    else
        ++battle.turn;
    battle.autoTurnsLeft -= battle.autoTurnsLeft > 0 ? 1 : 0;
}

/// False while the player is needed.
bool advancePhase(Machine &machine)
{
    Battle &battle = machine.state.battle;
    if (battle.phase == Phase::Start || battle.phase == Phase::End) {
        battle.phase = Phase::Input;
        battle.moves.clear();
        battle.next = 0;
        battle.partyPasses = false;
    } else if (battle.phase == Phase::Input) {
        if (askForCommand(machine))
            return false;
        battle.phase = Phase::Act;
        battle.next = 0;
        queueTheRest(machine);
        orderMoves(machine);
    } else if (battle.next == battle.moves.size()) {
        battle.phase = Phase::End;
        endTurn(machine);
        battle.nextEvent = 0;
    } else if (const Move move = battle.moves[battle.next++];
               move.user != none && battle.fighters[move.user].isAlive()) {
        refreshChangingStats(machine);
        makeMove(machine, move);
        judge(battle);
        battle.nextEvent = 0;
    }
    return true;
}

} // namespace

void advanceBattle(Machine &machine)
{
    Battle &battle = machine.state.battle;
    battle.fighters.reserve(Battle::mostFighters);
    if (std::exchange(battle.isInEvent, false))
        resumeAfterEvent(machine);
    judge(battle);
    if (battle.verdict == Verdict::Undecided && machine.state.forced.battle != Verdict::Undecided)
        assume(machine, std::exchange(machine.state.forced.battle, {}));
    machine.setSource(machine.model.troops[battle.encounter.troop].source);
    while (battle.verdict == Verdict::Undecided && !startTroopEvent(machine) &&
           advancePhase(machine)) {
    }
    if (battle.verdict != Verdict::Undecided)
        endBattle(machine);
    machine.scope.dismissCast();
}

} // namespace lw::story::sim
