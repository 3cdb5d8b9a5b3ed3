#pragma once

// A battle is a state machine, since it stops for the player's commands and for troop events.

#include "story/sim/battle/Fighter.h"
#include "story/sim/engine/Running.h"

namespace lw::story::sim {

enum class Verdict : std::uint8_t { Undecided, Win, Lose, Escape, Draw };

std::string_view nameOf(Verdict verdict);

/// What is to be fought, and what follows.
struct Encounter {
    Id troop = none;
    std::vector<Id> fighters = {}; ///< In place of the party.
    std::array<Id, 3> branches = {none, none,
                                  none}; ///< The scripts for a win, a loss and an escape.
    bool survivesLoss = false;
    bool mayRetry = true;
    bool hasHooks = true;
    bool isOnAuto = false;
    int lastTurn = 0;     ///< After which it is a draw, if not 0.
    Task afterwards = {}; ///< Runs before the branch, unless the game is over.
};

/// What someone does in a turn.
struct Move {
    Id user = none;
    Id skill = none; ///< With no item either, it is decided when its moment comes.
    Id item = none;
    Id target = none;
    const Rule *rule = nullptr;
    double speed = 0;

    bool isDecided() const { return skill != none || item != none; }
};

struct Battle {
    enum class Phase : std::uint8_t { Off, Start, Input, Act, End };

    /// No battle has more, so that summoning never moves the fighters in memory.
    static constexpr std::size_t mostFighters = 64;

    Phase phase = Phase::Off;
    Verdict verdict = Verdict::Undecided; ///< It stays until the next battle.
    Encounter encounter;
    std::vector<Fighter> fighters; ///< The party, then the enemies.
    std::size_t partySize = 0;
    std::vector<Fighter> replaced; ///< Beaten enemies whose place was taken.
    int turn = 0;
    std::vector<Move> moves;
    std::size_t next = 0; ///< The move to make, or in Input the member to ask.
    bool partyPasses = false;
    int autoTurnsLeft = 0;
    bool isByHand = false; ///< The player has given a command.
    Id nextEvent = none;   ///< The troop event to test, while they are being tested.
    bool isInEvent = false;
    std::vector<bool> hasFired;
    Running suspended;
    std::shared_ptr<const State> before; ///< To try again from.
    Names log;                           ///< What has happened since the player last acted.

    bool isOn() const { return phase != Phase::Off; }
    std::span<Fighter> side(bool ofEnemies)
    {
        return ofEnemies ? std::span(fighters).subspan(partySize)
                         : std::span(fighters).first(partySize);
    }
    Id positionOf(const Fighter &fighter) const
    {
        return static_cast<Id>(&fighter - fighters.data());
    }
};

/// A move that the command `act` has queued.
struct PlannedMove {
    Id actor;
    Id skill;
    Id item;
    std::string target;
};

/// Fights, with the game's hooks around the battle.
void fight(Machine &machine, const Encounter &encounter);

/// Starts a battle with no hooks before it.
void beginBattle(Machine &machine, const Encounter &encounter);

/// Goes on until the player is needed, a troop event starts or the battle ends.
void advanceBattle(Machine &machine);

/// Runs the `after` hook if it is due, and then `next`. False if it is not due.
bool runAfterHook(Machine &machine, Task next);

/// The weighted pick among the troops whose condition holds. None if there is none.
Id pickTroop(Machine &machine, std::span<const TroopPick> picks);

/// Uses a skill or an item from the menu.
Result<> useOutsideBattle(Machine &machine, Id actor, Id skill, Id item, Id target);

void compileBattles(Compiler &compiler);
Usage compileUsage(Compiler &compiler, NodeRef usage, bool isItem);
SharedRules compileRules(Compiler &compiler, NodeRef rules);
std::vector<TroopPick> compileTroopPicks(Compiler &compiler, NodeRef picks);

} // namespace lw::story::sim
