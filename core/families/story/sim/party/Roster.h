#pragma once

// The content that the party is made of, and the state of one of its members.

#include "story/sim/battle/Bestiary.h"

namespace lw::story::sim {

struct TreeNode : Named {
    Id skill = none;
    Stats stats = {};
    int highestLevel = 10;
    std::vector<std::pair<Id, int>> needs; ///< Nodes, and the level that each must have.
};

struct ActorClass : Named {
    std::array<Formula, statNames.size()> stats;
    Formula experience;
    int highestLevel = 99;
    int pointsPerLevel = 1;
    std::vector<std::pair<int, Id>> skills; ///< With the level that gives each.
    std::vector<TreeNode> tree;
    SharedRules rules;
};

struct Actor : Named {
    const ActorClass *actorClass = nullptr;
    SharedRules rules;
    std::string_view rulesId; ///< By which tactic rows stand in for them.
};

struct Item : Named {
    Stats stats = {};
    std::string_view slot;
    double price = 0;
    std::optional<Usage> usage;
    bool isConsumed = true;
    Id event = none;
    Formula eventWhen;
    Id element = none;
    std::vector<Effect> inflictions; ///< Of the plain attack.
    Factors stateResistance;
};

struct StoneSet : Named {
    std::vector<Id> stones;
    Id skill = none;
    Stats stats = {};
    std::string_view family;
    std::vector<Id> meantFor;
    bool isExclusive = false;
};

struct Fusion {
    std::vector<Id> parts;
    Id result;
    double price;
};

struct Profile : Named {
    Formula when;
    std::vector<std::pair<std::string_view, Text>> lines; ///< Each with its label, if it has one.
};

/// An actor who has joined at some time.
struct Member {
    int level = 1;
    double experience = 0;
    double hp = 0;
    double mp = 0;
    std::int64_t skillPoints = 0;
    bool isInBackRow = false;
    std::vector<Id> gear;  ///< An item for each slot.
    std::vector<int> tree; ///< A level for each node.
    std::vector<Id> learnt;
    std::vector<Affliction> states;
    Tactics tactics;

    // These follow from the above. refresh() works them out.
    Stats stats = {};
    std::vector<Id> skills;
    std::vector<Id> sets;
};

} // namespace lw::story::sim
