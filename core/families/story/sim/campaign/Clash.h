#pragma once

#include "story/sim/campaign/Campaign.h"

namespace lw::story::sim {

/// A body of troops under a general, under an enemy, or under nobody.
struct Band {
    std::string name;
    double troops;
    bool isPlayers;
    Id enemy = none;
    double might = 0;
    double hp = 0;
    double level = 0;
    Stats stats = {};
    Id tactic = 0;
    std::vector<Id> skills = {};
    double atStart = troops;
    int charge = 0;
    Id actor = none;
};

using Army = std::vector<Band>;

Band bandOf(Machine &machine, const General &general);

/// Shares troops evenly among the first few of some enemies. With none, there is one band.
Army armyOf(Machine &machine, std::span<const Id> leaders, double troops, std::string_view name,
            bool isPlayers);

double troopsOf(const Army &army);

/// The fields that a band, or the side that it leads, has in expressions.
std::vector<std::pair<std::string, Datum>> fieldsOf(const Band &band);

/// Fights the rounds of a unit clash, and gives its outcome for the attackers.
Verdict clash(Machine &machine, Army &attackers, Army &defenders);

} // namespace lw::story::sim
