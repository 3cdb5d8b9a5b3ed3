#include "story/sim/battle/Fighter.h"

#include "story/sim/engine/Machine.h"

#include <cmath>

namespace lw::story::sim {
namespace {

void reset(Fighter &fighter, const Named &kind, const Stats &stats, int level)
{
    fighter.cells = {};
    std::ranges::copy(stats, fighter.cells.begin());
    fighter.cells[Fighter::Level] = level;
    fighter.cells[Fighter::SkillLevel] = 1;
    fighter.base = stats;
    fighter.actor = fighter.enemy = fighter.element = none;
    fighter.name = kind.name;
    fighter.copy = -1;
    fighter.states.clear();
    fighter.fellWith.clear();
    fighter.spentRules.clear();
    fighter.restriction = Status::Restriction::None;
    fighter.hasChangingStats = fighter.hasLeft = false;
    fighter.endured = 0;
}

/// Multiplies in the order of the states' IDs, as the game does, since the last digit can decide
/// how a stat is rounded.
Stats statsAfterStates(Machine &machine, Fighter &fighter)
{
    Stats stats = fighter.base;
    for (const Status *last = nullptr;;) {
        const Status *next = nullptr;
        for (const Affliction &held : fighter.states) {
            const Status &status = machine.model.states[held.state];
            if (status.changesStats && (!last || status.id > last->id) &&
                (!next || status.id < next->id))
                next = &status;
        }
        if (!next)
            return stats;
        for (std::size_t i = 0; i < stats.size(); ++i)
            stats[i] *= next->factors[i];
        for (const auto &[stat, formula] : next->changingFactors) {
            const Fighter *user = machine.scope.playing(Scope::User);
            machine.scope.cast(Scope::User, &fighter);
            stats[stat] *= machine.number(formula);
            machine.scope.cast(Scope::User, user);
            fighter.hasChangingStats = true;
        }
        last = next;
    }
}

} // namespace

const Affliction *Fighter::find(Id state) const
{
    const auto found = std::ranges::find(states, state, &Affliction::state);
    return found == states.end() ? nullptr : &*found;
}

std::string Fighter::fullName() const
{
    constexpr int letters = 26;
    if (copy < 0)
        return std::string(name);
    return copy < letters ? fmt::format("{} {}", name, static_cast<char>('A' + copy))
                          : fmt::format("{} {}", name, copy + 1);
}

void Fighter::setHp(double hp)
{
    cells[Hp] = std::clamp(hp, 0.0, std::max(cells[Mhp], cells[Hp]));
    cells[HpRate] = cells[Mhp] > 0 ? cells[Hp] / cells[Mhp] : 0;
    cells[Alive] = cells[Hp] > 0;
    cells[Dead] = cells[Hp] <= 0;
}

void Fighter::setMp(double mp)
{
    cells[Mp] = std::clamp(mp, 0.0, std::max(cells[Mmp], cells[Mp]));
    cells[MpRate] = cells[Mmp] > 0 ? cells[Mp] / cells[Mmp] : 0;
}

void becomeMember(const Machine &machine, Fighter &fighter, Id actor)
{
    const Member &member = machine.member(actor);
    reset(fighter, machine.model.actors[actor], member.stats, member.level);
    fighter.actor = actor;
    fighter.cells[Fighter::Back] = member.isInBackRow;
    fighter.setHp(member.hp);
    fighter.setMp(member.mp);
    fighter.states = member.states;
    fighter.cells[Fighter::StateCount] = static_cast<double>(member.states.size());
    if (fighter.ownRules != member.tactics.rules)
        fighter.ownRules = member.tactics.rules;
    fighter.rules = fighter.ownRules ? std::span(*fighter.ownRules) : std::span<const Rule>();
    fighter.takesFirstRule = member.tactics.takesFirst;
    for (const Id item : member.gear) {
        if (item != none && fighter.element == none)
            fighter.element = machine.model.items[item].element;
    }
    for (const General &general : machine.model.realm.generals) {
        if (general.actor == actor)
            fighter.cells[Fighter::Troops] =
                Machine::amountOf(machine.state.variables[general.troops]);
    }
}

void becomeEnemy(const Model &model, Fighter &fighter, Id enemy, const Stats &stats)
{
    const Enemy &kind = model.enemies[enemy];
    reset(fighter, kind, stats, kind.level);
    fighter.enemy = enemy;
    fighter.cells[Fighter::IsEnemy] = 1;
    fighter.cells[Fighter::Boss] = kind.isBoss;
    fighter.setHp(stats[Fighter::Mhp]);
    fighter.setMp(stats[Fighter::Mmp]);
    fighter.rules = kind.rules ? std::span(*kind.rules) : std::span<const Rule>();
    fighter.takesFirstRule = model.battle.takesFirstRule;
}

Fighter fighterOf(const Machine &machine, Id actor)
{
    Fighter fighter;
    becomeMember(machine, fighter, actor);
    fighter.cells[Fighter::Index] =
        std::max(static_cast<int>(positionOf(machine.state.party, actor)), 0);
    return fighter;
}

void applyStates(Machine &machine, Fighter &fighter)
{
    fighter.cells[Fighter::StateCount] = static_cast<double>(fighter.states.size());
    if (!machine.state.battle.isOn())
        return;
    using enum Status::Restriction;
    fighter.restriction = None;
    for (const Affliction &held : fighter.states) {
        if (const auto own = machine.model.states[held.state].restriction;
            own != None && fighter.restriction != Skip)
            fighter.restriction = own;
    }
    // `stats_by` reads the stats as they are without states, or it would feed on itself.
    fighter.hasChangingStats = false;
    std::ranges::copy(fighter.base, fighter.cells.begin());
    const Stats stats = statsAfterStates(machine, fighter);
    for (std::size_t i = 0; i < stats.size() && stats != fighter.base; ++i)
        fighter.cells[i] = std::max(std::round(Machine::bounded(stats[i])), 0.0);
    fighter.setHp(fighter[Fighter::Hp]);
    fighter.setMp(fighter[Fighter::Mp]);
}

void writeBack(Machine &machine, const Fighter &fighter, bool keepsAllStates)
{
    Member &member = machine.member(fighter.actor);
    member.hp = std::min(fighter[Fighter::Hp], member.stats[Fighter::Mhp]);
    member.mp = std::min(fighter[Fighter::Mp], member.stats[Fighter::Mmp]);
    member.states.clear();
    for (const Affliction &held : fighter.states) {
        if (keepsAllStates || machine.model.states[held.state].persists)
            member.states.push_back(held);
    }
}

void afflict(std::vector<Affliction> &states, Affliction added)
{
    const auto place = std::ranges::lower_bound(states, added.state, {}, &Affliction::state);
    if (place != states.end() && place->state == added.state)
        *place = added;
    else
        states.insert(place, added);
}

double resistanceTo(const Machine &machine, const Fighter &fighter, Id state)
{
    const Model &model = machine.model;
    double factor = 1;
    if (fighter.isEnemy()) {
        factor = factorIn(model.enemies[fighter.enemy].stateResistance, state);
    } else {
        for (const Id item : machine.member(fighter.actor).gear)
            factor *= item == none ? 1 : factorIn(model.items[item].stateResistance, state);
    }
    for (const Affliction &held : fighter.states)
        factor *= factorIn(model.states[held.state].stateResistance, state);
    return factor;
}

} // namespace lw::story::sim
