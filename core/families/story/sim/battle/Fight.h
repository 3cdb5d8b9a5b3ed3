#pragma once

// What the parts of a battle share. None of it allocates, unless somebody reads the messages.

#include "story/sim/engine/Machine.h"
#include "story/sim/novel/Phrases.h"

namespace lw::story::sim {

/// Positions among a battle's fighters.
class Pool {
public:
    void add(Id fighter) { m_ids[m_size++] = static_cast<std::uint8_t>(fighter); }
    void addSide(Battle &battle, bool ofEnemies, bool wantsFallen = false);

    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    Id operator[](std::size_t index) const { return m_ids[index]; }
    const std::uint8_t *begin() const { return m_ids.data(); }
    const std::uint8_t *end() const { return m_ids.data() + m_size; }
    Id any(Random &random) const { return m_ids[random.below(m_size)]; }

private:
    std::array<std::uint8_t, 256> m_ids; ///< Left unset, for speed.
    std::size_t m_size = 0;
};

/// One use of a skill, an item or a state, on one target at a time.
struct Blow {
    Machine &machine;
    Fighter &user;
    std::string_view name;
    bool isAttack = false;
    bool isCritical = false;
};

const Usage &usageOf(const Model &model, const Move &move);
const Named &namedBy(const Model &model, const Move &move);

/// Everyone whom a reach can touch.
Pool reachedBy(Battle &battle, const Fighter &user, Reach reach);

/// The pick of an enemy, who favours one row.
Id aimByRow(Machine &machine, const Pool &pool);

/// Whether the user has the skill and its MP, or the item.
bool canAfford(const Machine &machine, const Fighter &user, const Move &move);
void pay(Machine &machine, Fighter &user, const Move &move);

/// What a fighter's rules choose.
Move decide(Machine &machine, const Fighter &user);

/// What formulas read as `lv`.
int treeLevelOf(const Machine &machine, const Fighter &user, Id skill);

void makeMove(Machine &machine, Move move);
void applyEffects(const Blow &blow, Fighter &target, std::span<const Effect> effects);
void removeState(Machine &machine, Fighter &holder, Id state);
void fall(Machine &machine, Fighter &fighter);

/// Puts an enemy in a place of the battle, which may be the one after the last.
void placeEnemy(Machine &machine, Id enemy, Id position);

/// False once every member has a command.
bool askForCommand(Machine &machine);

void endBattle(Machine &machine);

/// Tells a line of the battle. Outside one it is a line of the engine's.
void narrate(Machine &machine, std::string line);

template<typename... Arguments>
void tell(Machine &machine, const Phrase &phrase, const Arguments &...arguments)
{
    if (!machine.manner.isQuiet)
        narrate(machine, machine.words(phrase, arguments...));
}

/// Has the audience see what the next line tells of: damage, heal, mp, miss or fall.
inline void showHit(const Machine &machine, std::string_view what, const Fighter &target,
                    double amount = 0, bool isCritical = false)
{
    machine.cue("hit", [&] {
        return Value::map(
            {{"what", what},
             {"fighter", machine.state.battle.isOn() ? machine.state.battle.positionOf(target) : 0},
             {"amount", amount},
             {"isCritical", isCritical}});
    });
}

/// Tells a message of the content. False if there is none, so that the engine's is wanted.
inline bool tellOwn(Machine &machine, const Text &message, const Fighter *user,
                    const Fighter &target, std::string_view skill, double amount = 0)
{
    if (message && (message.mayDraw || !machine.manner.isQuiet))
        narrate(machine, machine.fill(message, {user ? user->fullName() : "", target.fullName(),
                                                skill, amount}));
    return static_cast<bool>(message);
}

/// Calls `visit` with each state that a fighter has when its turn comes, while `visit` gives true.
/// The states may change on the way.
template<typename Visit>
void forEachState(const Model &model, const Fighter &holder, Visit visit)
{
    for (Id first = 0;;) {
        const auto next = std::ranges::lower_bound(holder.states, first, {}, &Affliction::state);
        if (next == holder.states.end())
            return;
        const Id state = next->state;
        if (!visit(state, model.states[state]))
            return;
        first = state + 1;
    }
}

} // namespace lw::story::sim
