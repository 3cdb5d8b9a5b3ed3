#pragma once

// The content that battles are made of.

#include "story/sim/engine/Basics.h"

namespace lw::story::sim {

/// Factors by element or by state. What is not listed has 1.
using Factors = std::vector<std::pair<Id, double>>;

inline double factorIn(const Factors &factors, Id id)
{
    const Id position = positionOf(factors, id, &Factors::value_type::first);
    return position == none ? 1 : factors[position].second;
}

struct Effect {
    enum class Kind : std::uint8_t { Damage, Heal, Revive, AddState, RemoveState, Escape, Summon };

    static constexpr Id wornElement = none - 1;

    Kind kind = Kind::Damage;
    Formula amount = {};
    Id subject = none; ///< The state or the enemy. Removing none removes all bad states.
    Formula when = {};
    Formula chance = {};
    Formula turns = {};
    Id element = none;
    double variance = 0;
    double drain = 0;
    double recoil = 0;
    int mostSummoned = 5;
    bool isOnMp = false;
    bool isOnUser = false;
    bool isQuiet = false;
    Text message = {};
};

enum class Reach : std::uint8_t {
    OneEnemy,
    OneAlly,
    DeadAlly,
    AllEnemies,
    RandomEnemy,
    AllAllies,
    Self,
    AllDeadAllies,
    Everyone,
    Nobody
};

inline bool aimsAtOne(Reach reach) { return reach <= Reach::DeadAlly; }
inline bool aimsAtFallen(Reach reach)
{
    return reach == Reach::DeadAlly || reach == Reach::AllDeadAllies;
}

/// What a skill or an item does.
struct Usage {
    Reach reach = Reach::OneEnemy;
    std::vector<Effect> effects;
    int hits = 1;
    Formula hit, critical, speed;
    Text message;
    bool isPhysical = false;
    bool sacrifices = false;
    bool worksInBattle = true;
    bool worksInMenu = false;
};

struct Skill : Named {
    double mp = 0;
    Usage usage;
};

struct Status : Named {
    enum class Restriction : std::uint8_t { None, Skip, Confuse };

    int turns = 0;
    Restriction restriction = Restriction::None;
    double skipChance = 0; ///< In place of a restriction.
    Stats factors = {};
    std::vector<std::pair<std::size_t, Formula>> changingFactors;
    bool changesStats = false;
    double damageRate = 1;
    double wakeChance = 0;
    std::vector<Effect> atTurnEnd, atTurnEndOnAllies;
    bool isBad = false;
    bool persists = false;
    bool isFatal = false;
    Formula counter, again, cover, endure;
    Factors stateResistance;
    Text added, removed, stays, counters, covers;
};

/// A state that someone has.
struct Affliction {
    Id state;
    int turns; ///< 0 lasts until it is cured.
};

/// How a rule chooses its target.
struct Selector {
    enum class Pick : std::uint8_t { Random, First, Least, Most, Self };
    enum class Measure : std::uint8_t { Formula, HpRate, Hp, Strength };

    Pick pick = Pick::Random;
    Measure measure = Measure::Formula;
    bool isAmongAllies = false;
    Formula where = {};
    Formula by = {};
};

/// The condition of a tactic row.
struct Test {
    enum class Kind : std::uint8_t {
        Always,
        HpBelow,
        HpAtMost,
        MpBelow,
        MpAtMost,
        State,
        NotState,
        Alive,
        Dead
    };
    enum class Subject : std::uint8_t { Self, Allies, Foes, Target };

    Kind kind = Kind::Always;
    Subject subject = Subject::Self;
    Id state = none;
    double rate = 0;
};

struct Rule {
    Id skill = none;
    Id item = none;
    Formula when = {};
    Formula chance = {};
    Test test = {};
    Selector selector = {};
    int priority = 0;
    double weight = 1;
    bool isOnce = false;
    Text line = {};
};

using SharedRules = std::shared_ptr<const std::vector<Rule>>;

/// An `ai` set.
struct RuleSet : Named {
    SharedRules rules;
};

/// A tactic condition, target or action, as the parts of a rule that it gives.
struct TacticPart : Named {
    Rule rule;
};

struct TacticRow {
    bool isEnabled = false;
    Id condition = none;
    std::optional<double> percent = {};
    Id target = none;
    Id action = none;
};

/// How a member fights on Auto.
struct Tactics {
    enum class Mode : std::uint8_t { Auto, Manual, Preset };

    Mode mode = Mode::Auto;
    std::string_view preset = {};
    std::vector<TacticRow> rows = {};
    SharedRules rules = {}; ///< The rows as rules, or else the actor's own.
    bool takesFirst = false;
};

struct Drop {
    Id item;
    double chance;
    Formula when;
};

struct Enemy : Named {
    Stats stats = {};
    int level = 1;
    int actions = 1;
    double experience = 0;
    double gold = 0;
    double hardness = 0;
    std::vector<Drop> drops;
    Factors resistance, stateResistance;
    SharedRules rules;
    bool isBoss = false;
    Id kills = none; ///< With `lastKills`, the variables that count its defeats.
    Id lastKills = none;
    std::vector<Id> knownElements; ///< For each element its variable, if an expression names it.
};

struct TroopEvent {
    Formula when;
    Id script;
    bool isOnce;
};

struct Troop : Named {
    std::vector<Id> members;
    Text intro;
    std::vector<TroopEvent> events;
    bool canEscape = true;
    bool isMetAtRandom = false;
    int scaleLevel = 0;
    double scaleRate = 0;
    double mostScale = 0;
    std::vector<std::size_t> scaledStats;
};

struct TroopPick {
    Id troop;
    double weight;
    Formula when;
};

/// The `battle` section of a game.
struct BattleSettings {
    struct Passive {
        Id actor;
        Id state;
        Formula when;
    };

    Id attack = none;
    Id guard = none;
    Formula escape, critical, speed;
    double criticalRate = 1.5;
    double guardRate = 0.5;
    double variance = 0.1;
    std::array<double, 2> rowWeights = {4, 1};
    bool takesFirstRule = false;
    Id before = none, after = none, afterWin = none;
    Stats foeScale = {};
    Formula foeScaleWhen;
    std::vector<Passive> passives;
    bool offersRetry = false;
    bool startsOnAuto = false;
};

} // namespace lw::story::sim
