// How a battle begins.

#include "story/sim/battle/Fight.h"
#include "story/sim/field/Music.h"
#include "story/sim/party/Party.h"

#include <cmath>

namespace lw::story::sim {
namespace {

Stats scaledStats(Machine &machine, const Enemy &enemy)
{
    Battle &battle = machine.state.battle;
    const BattleSettings &settings = machine.model.battle;
    const Troop &troop = machine.model.troops[battle.encounter.troop];
    Stats stats = enemy.stats;
    if (!enemy.isBoss && troop.isMetAtRandom && machine.holds(settings.foeScaleWhen)) {
        for (std::size_t i = 0; i < stats.size(); ++i)
            stats[i] = std::round(stats[i] * settings.foeScale[i]);
    }
    double levels = 0;
    for (const Fighter &member : battle.side(false))
        levels += member[Fighter::Level];
    const double above =
        std::floor(levels / static_cast<double>(battle.partySize)) - troop.scaleLevel;
    for (const std::size_t stat : troop.scaledStats)
        stats[stat] = std::round(
            stats[stat] * (1 + std::min(troop.mostScale, std::max(0.0, troop.scaleRate * above))));
    for (double &stat : stats)
        stat = std::max(Machine::bounded(stat), 0.0);
    return stats;
}

void addParty(Machine &machine, const std::vector<Id> &party)
{
    Battle &battle = machine.state.battle;
    for (Id id = 0; id < battle.partySize; ++id) {
        Fighter &fighter = battle.fighters[id];
        becomeMember(machine, fighter, party[id]);
        fighter.cells[Fighter::Index] = static_cast<double>(id);
        machine.scope.cast(&fighter, nullptr);
        for (const BattleSettings::Passive &passive : machine.model.battle.passives) {
            if ((passive.actor == none || passive.actor == fighter.actor) && fighter.isAlive() &&
                machine.holds(passive.when))
                afflict(fighter.states, {passive.state, 0});
        }
    }
}

/// Runs a hook, and then `next` unless the hook has taken the party elsewhere.
void runHook(Machine &machine, Id hook, Task next)
{
    machine.pushTask([location = machine.state.location, next = std::move(next)](Machine &self) {
        if (self.state.location != location)
            self.stop();
        else if (next)
            next(self);
    });
    machine.call(hook);
}

Result<> canBegin(const Machine &machine, const Encounter &encounter)
{
    const Model &model = machine.model;
    if (machine.state.battle.isOn())
        return failure("A battle cannot start inside another.");
    if (model.battle.attack == none || model.battle.guard == none)
        return failure(
            "No battle can start until the game has its attack skill and its guard skill.");
    if (encounter.fighters.empty() && machine.state.party.empty())
        return failure("There is nobody in the party to fight.");
    if (std::max(encounter.fighters.size(), machine.state.party.size()) +
            model.troops[encounter.troop].members.size() >
        Battle::mostFighters)
        return failure("A battle can have at most {} fighters.", Battle::mostFighters);
    return {};
}

} // namespace

std::string_view nameOf(Verdict verdict)
{
    constexpr std::array<std::string_view, 5> names{"", "win", "lose", "escape", "draw"};
    return names.at(std::to_underlying(verdict));
}

void narrate(Machine &machine, std::string line)
{
    if (machine.manner.isQuiet || line.empty())
        return;
    if (!machine.state.battle.isOn())
        return machine.state.messages.push_back(std::move(line));
    constexpr std::size_t mostLines = 40;
    Names &log = machine.state.battle.log;
    machine.emit("act", Value::map({{"text", line}}));
    if (log.size() == mostLines)
        log.erase(log.begin());
    log.push_back(std::move(line));
}

void placeEnemy(Machine &machine, Id enemy, Id position)
{
    Battle &battle = machine.state.battle;
    if (position == battle.fighters.size())
        battle.fighters.emplace_back();
    Fighter &fighter = battle.fighters[position];
    becomeEnemy(machine.model, fighter, enemy, scaledStats(machine, machine.model.enemies[enemy]));
    fighter.cells[Fighter::Index] = static_cast<double>(position - battle.partySize);
    for (Fighter &other : battle.side(true)) {
        if (other.enemy == enemy && &other != &fighter) {
            other.copy = std::max(other.copy, 0);
            fighter.copy = std::max(fighter.copy, other.copy + 1);
        }
    }
}

void beginBattle(Machine &machine, const Encounter &encounter)
{
    if (const Result<> possible = canBegin(machine, encounter); !possible)
        return machine.report(possible);
    State &state = machine.state;
    Battle &battle = state.battle;
    const Troop &troop = machine.model.troops[encounter.troop];
    machine.raiseBarrier();
    for (const Id actor : encounter.fighters)
        introduce(machine, actor);
    battle.before.reset();
    if (machine.model.battle.offersRetry && encounter.mayRetry)
        battle.before = std::make_shared<const State>(state);

    const std::vector<Id> &party = encounter.fighters.empty() ? state.party : encounter.fighters;
    battle.phase = Battle::Phase::Start;
    battle.verdict = Verdict::Undecided;
    battle.encounter = encounter;
    battle.partySize = party.size();
    battle.turn = 1;
    battle.nextEvent = 0;
    battle.autoTurnsLeft = 0;
    battle.isByHand = battle.isInEvent = false;
    battle.hasFired.assign(troop.events.size(), false);
    battle.replaced.clear();
    battle.log.clear();
    battle.suspended = std::exchange(state.running, {});
    battle.fighters.reserve(Battle::mostFighters);
    battle.fighters.resize(party.size() + troop.members.size());
    // Until its own turn comes, each place holds a plain fighter that conditions can read.
    for (Id id = 0; id < battle.fighters.size(); ++id) {
        battle.fighters[id].actor = party.front();
        battle.fighters[id].enemy = none;
        battle.fighters[id].hasLeft = true;
    }
    addParty(machine, party);
    for (Id id = 0; id < troop.members.size(); ++id)
        placeEnemy(machine, troop.members[id], party.size() + id);
    for (Fighter &fighter : battle.side(false))
        applyStates(machine, fighter);
    machine.scope.dismissCast();

    if (!machine.manner.isQuiet) {
        machine.emit("battle", Value::map({{"troop", troop.id}, {"name", troop.name}}));
        startBattleMusic(machine);
    }
    if (troop.intro.mayDraw || (troop.intro && !machine.manner.isQuiet))
        return narrate(machine, machine.fill(troop.intro));
    for (const Fighter &enemy : battle.side(true))
        tell(machine, phrase::appears, enemy);
}

bool runAfterHook(Machine &machine, Task next)
{
    if (machine.state.battle.isOn() || !std::exchange(machine.state.isAfterHookDue, false))
        return false;
    runHook(machine, machine.model.battle.after, std::move(next));
    return true;
}

void fight(Machine &machine, const Encounter &encounter)
{
    if (machine.state.recollection)
        return machine.push(encounter.branches.front());
    if (encounter.troop == none ||
        runAfterHook(machine, [encounter](Machine &self) { fight(self, encounter); }))
        return;
    runHook(machine, machine.model.battle.before,
            [encounter](Machine &self) { beginBattle(self, encounter); });
}

Id pickTroop(Machine &machine, std::span<const TroopPick> picks)
{
    std::vector<const TroopPick *> open;
    for (const TroopPick &pick : picks) {
        if (machine.holds(pick.when))
            open.push_back(&pick);
    }
    if (open.empty())
        return none;
    return open[pickByWeight(machine.state.random, open.size(),
                             [&open](std::size_t i) { return open[i]->weight; })]
        ->troop;
}

} // namespace lw::story::sim
