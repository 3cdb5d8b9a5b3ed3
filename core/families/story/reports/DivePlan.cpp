#include "story/reports/DivePlan.h"

namespace lw::story::sim {

Result<DivePlan> DivePlan::read(const Model &model, const BatchRequest &request)
{
    std::string mistake;
    const auto find = [&mistake](const auto &table, std::string_view noun, std::string_view id) {
        const Result<Id> found = table.require(noun, id);
        if (!found && mistake.empty())
            mistake = found.error();
        return found.value_or(none);
    };
    const auto optional = [&](const auto &table, std::string_view noun, std::string_view option) {
        return request.has(option) ? find(table, noun, request.text(option)) : none;
    };
    const auto formula = [&](std::string_view option) {
        if (const auto term = expr::parse(request.text(option)); !term && request.has(option))
            mistake = fmt::format("{}: {}", option, term.error().message);
        return request.has(option)
                   ? Formula{expr::Program(request.text(option),
                                           std::bind_front(Scope::bind, std::cref(model)))}
                   : Formula();
    };
    DivePlan plan;
    plan.location = find(model.locations, "place", request.text("LOCATION"));
    for (const std::string &boss : request.list("--boss")) {
        const auto parts = split(boss, ':');
        if (parts.size() != 2 || toNumber<int>(parts[0]).value_or(0) < 1)
            return failure("--boss takes FLOOR:TROOP, not {}.", inQuotes(boss));
        plan.bosses[*toNumber<int>(parts[0])] = find(model.troops, "troop", parts[1]);
    }
    for (const std::string &supply : request.list("--supplies")) {
        const auto parts = split(supply, ':');
        if (parts.size() != 2 || !toNumber<std::uint16_t>(parts[1]))
            return failure("--supplies takes ITEM:COUNT, not {}.", inQuotes(supply));
        plan.supplies.emplace_back(find(model.items, "item", parts[0]),
                                   *toNumber<std::uint16_t>(parts[1]));
    }
    for (const std::string &shop : request.list("--shops"))
        plan.shops.push_back(find(model.shops, "shop", shop));
    plan.backItem = optional(model.items, "item", "--back-item");
    plan.restEvent = optional(model.events, "event", "--rest-event");
    plan.sceneEvent = optional(model.events, "event", "--scene-event");
    plan.restCost = formula("--rest-cost");
    plan.sceneWhen = formula("--scene-when");
    if (!mistake.empty())
        return std::unexpected(mistake);
    if (model.locations[plan.location].encounters.troops.empty())
        return failure("{} has no encounters to fight.", inQuotes(request.text("LOCATION")));
    return plan;
}

} // namespace lw::story::sim
