#pragma once

#include "story/sim/battle/Bestiary.h"

namespace lw::story::sim {

/// A member or an enemy, as formulas see it. Outside battle one is made from a member when needed.
struct Fighter {
    /// The stats come first, and the switches last.
    enum Cell : std::uint8_t {
        Mhp,
        Mmp,
        Atk,
        Def,
        Mat,
        Mdf,
        Agi,
        Luk,
        Hp,
        Mp,
        Level,
        HpRate,
        MpRate,
        Index,
        SkillLevel,
        Troops,
        StateCount,
        Alive,
        Dead,
        IsEnemy,
        Boss,
        Guarding,
        Back,
        CellCount
    };

    std::array<double, CellCount> cells = {}; ///< Formulas read these in place.
    Stats base = {};                          ///< Before states.
    Id actor = none;
    Id enemy = none;
    std::string_view name;
    int copy = -1;                  ///< From 0, among enemies of one kind, if there are several.
    Id element = none;              ///< Of the plain attack.
    std::vector<Affliction> states; ///< In the order of their definitions.
    std::vector<Id> fellWith;
    std::span<const Rule> rules;
    SharedRules ownRules; ///< Keeps a member's rules, whatever becomes of their tactics.
    std::vector<const Rule *> spentRules;
    bool takesFirstRule = false;
    Status::Restriction restriction = Status::Restriction::None;
    bool hasChangingStats = false;
    bool hasLeft = false;
    int endured = 0;

    double operator[](Cell cell) const { return cells[cell]; }
    bool isAlive() const { return cells[Alive] != 0; }
    bool isEnemy() const { return enemy != none; }
    bool isFree() const { return isAlive() && restriction == Status::Restriction::None; }
    const Affliction *find(Id state) const;
    std::string fullName() const;

    /// Held between 0 and the maximum.
    void setHp(double hp);
    void setMp(double mp);
};

// These two reuse the fighter's memory.
void becomeMember(const Machine &machine, Fighter &fighter, Id actor);
void becomeEnemy(const Model &model, Fighter &fighter, Id enemy, const Stats &stats);

Fighter fighterOf(const Machine &machine, Id actor);

/// Works out what follows from a fighter's states.
void applyStates(Machine &machine, Fighter &fighter);

/// Gives a member the HP, MP and states that they have as a fighter.
void writeBack(Machine &machine, const Fighter &fighter, bool keepsAllStates);

/// Adds a state, or replaces its duration.
void afflict(std::vector<Affliction> &states, Affliction added);

/// The product of all that resists a state: the enemy, the gear and the states.
double resistanceTo(const Machine &machine, const Fighter &fighter, Id state);

} // namespace lw::story::sim
