#pragma once

// The content of a campaign. Its state is all in variables, whose positions are kept here.

#include "story/sim/engine/Basics.h"

namespace lw::story::sim {

struct Region : Named {
    std::vector<Id> neighbours;
    Id defenders = none;
    Id owner = none, troops = none, fought = none;
    std::vector<Id> values; ///< One for each of Realm::valueNames.
};

struct FactionRule {
    NodeRef definition;
    Formula when, draft, where, by;
};

struct Faction : Named {
    Id capital = none;
    std::vector<Id> generals; ///< Enemies, those of highest `atk` first.
    std::vector<FactionRule> rules;
};

struct General {
    Id actor;
    double might;
    Id tactic;
    std::vector<Id> skills;
    Id troops, acted, out;
};

struct Order : Named {
    enum class Fight : std::uint8_t { Formulas, Battle, Clash };

    Formula when, where;
    int cost = 1;
    int perTurn = 1;
    std::size_t mostGenerals = 1;
    bool lastsUntilTaken = false;
    bool marches = false;
    std::string_view general, target; ///< Who may lead it and where it may go, if it needs them.
    Fight fight = Fight::Formulas;
    std::array<Id, 3> branches = {}; ///< The scripts for a win, a loss and a draw.
    Id script = none;
    Id used = none;
};

struct ClashTactic : Named {
    enum class Pick : std::uint8_t { Random, Least, Most };

    Pick pick = Pick::Random;
    bool reachesAll = false;
    Formula where, by;
    double deal = 1;
    double take = 1;
};

struct ClashSkill : Named {
    int charge = 2;
    Formula power, heal;
    bool hitsAll = false;
    std::vector<Id> foes;
};

struct Realm {
    NodeRef definition;
    Source source;
    Id location = none;
    Id player = none;
    Table<Region> regions;
    Table<Faction> factions;
    Table<Order> orders;
    Table<ClashTactic> tactics;
    Table<ClashSkill> skills;
    std::vector<General> generals;
    Names valueNames;
    Formula actionsPerTurn, win, lose;
    Formula power, defense, won, lost, held, hit;
    double garrison = 0.4;
    double capture = 0.2;
    int rounds = 5;
    std::size_t units = 4;
    bool countsOrders = false;
    Id turn = none, actions = none, general = none, target = none, result = none, taken = none,
       clash = none, marching = none, ended = none;

    bool exists() const { return turn != none; }
};

void compileCampaign(Compiler &compiler);

} // namespace lw::story::sim
