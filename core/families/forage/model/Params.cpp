#include "forage/model/Params.h"

namespace lw::forage {

Number wholeOf(NodeRef value, Number fallback)
{
    constexpr double greatest = 1e9;
    return value.kind() == Kind::Number
               ? static_cast<Number>(std::clamp(value.number(), 0.0, greatest))
               : fallback;
}

Params::Params(NodeRef params)
{
    if (!params)
        return;
    const NodeRef load = params["load"];
    const NodeRef points = params["per_point"];
    const NodeRef efforts = params["effort_permille"];
    stack = 0;
    for (const auto &[number, setting] : std::initializer_list<std::pair<Number *, NodeRef>>{
             {&dayLength, params["day_length_ms"]},
             {&shortestWork, params["t_min_ms"]},
             {&longestWork, params["max_action_ms"]},
             {&effort.at(0), efforts["easy"]},
             {&effort.at(1), efforts["medium"]},
             {&effort.at(2), efforts["craft"]},
             {&effort.at(3), efforts["hard"]},
             {&rarityBudget, params["rarity_budget_permille"]},
             {&driftBudget, params["drift_budget_permille"]},
             {&goldPerValue, params["r_mg_per_value_ms"]},
             {&tradersShare, params["k_permille"]},
             {&tradersShareOfCrafts, params["k_craft_permille"]},
             {&openTiers, params["open_tiers"]},
             {&mostRecipes, params["template_max_recipes"]},
             {&setBonus, params["wear_set_bonus_pct"]},
             {&barePlaces, params["bag_base"]},
             {&stack, params["place_stack"]},
             {&baseLoad, load["base"]},
             {&lightLoad, load["light_permille"]},
             {&greatestLoad, load["max_permille"]},
             {&stepTimes.at(0), load["light_step_ms"]},
             {&stepTimes.at(1), params["walk_step_ms"]},
             {&stepTimes.at(2), load["heavy_step_ms"]},
             {&perMight, points["might"]},
             {&perSenses, points["senses"]},
             {&perLuck, points["luck_permille"]},
             {&perStamina, points["stamina"]},
             {&healthCap, params["satiety_cap"]},
             {&healthCap, params["hp_cap"]},
             {&lowHealth, params["hp_low_pct"]}})
        *number = wholeOf(setting["value"], *number);
    for (const auto &[table, key] : {std::pair(&leastLevels, "tier_min_level"),
                                     {&greatestEffects, "wear_effect_max_pct"},
                                     {&powerCaps, "power_cap_permille"}}) {
        if (params[key].size() > 0)
            table->clear();
        for (const NodeRef entry : params[key])
            table->push_back(wholeOf(entry));
    }
    for (std::size_t rank = 0; rank < rarityNames.size(); ++rank)
        rarityBonus.at(rank) =
            wholeOf(params["rarity_bonus_ms"][rarityNames.at(rank)], rarityBonus.at(rank));
    dayLength = std::max<Number>(dayLength, 24);
    for (Number &time : stepTimes)
        time = std::max<Number>(time, 1);
}

Number Params::at(const std::vector<Number> &table, Number step)
{
    return table[static_cast<std::size_t>(std::clamp<Number>(step, 1, std::ssize(table)) - 1)];
}

} // namespace lw::forage
