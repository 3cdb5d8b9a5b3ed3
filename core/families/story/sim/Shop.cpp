#include "story/sim/Shop.h"

#include "story/sim/Party.h"

namespace lw::story {
namespace {

std::int64_t priceOf(const Model &model, Id item) { return model.items[item]["price"].integer(); }

} // namespace

void openShop(Machine &machine, NodeRef shop)
{
    const Model &model = machine.model;
    const std::string_view currency = model.game["terms"]["currency"].textOr("G");
    Prompt counter{Prompt::Kind::Shop, machine.source(), std::string(nameOf(shop)),
                   shop["greeting"].string(), shop["keeper"].string()};
    counter.shop = shop;
    for (const NodeRef good : shop["goods"]) {
        if (const Id item = model.itemIds.find(good.text());
            item != none && priceOf(model, item) <= machine.state.gold) {
            counter.offers.push_back({Offer::Kind::Buy,
                                      fmt::format("Buy {} ({} {})", nameOf(model.items[item]),
                                                  priceOf(model, item), currency),
                                      item});
        }
    }
    for (Id item = 0; item < model.items.size() && !shop["sell"].isFalse(); ++item) {
        if (machine.state.bag[item] > 0 && canBeSold(model.items[item])) {
            counter.offers.push_back({Offer::Kind::Sell,
                                      fmt::format("Sell {} ({} {})", nameOf(model.items[item]),
                                                  priceOf(model, item) / 2, currency),
                                      item});
        }
    }
    counter.offers.push_back({Offer::Kind::Leave, "Leave"});
    machine.state.prompt = std::move(counter);
}

void buy(Machine &machine, NodeRef shop, Id item, std::int64_t count)
{
    const std::int64_t cost = priceOf(machine.model, item) * count;
    if (cost > machine.state.gold)
        return machine.problem(
            fmt::format("The party cannot afford {}.", nameOf(machine.model.items[item])));
    addGold(machine, -cost);
    give(machine, item, count);
    if (const Id tally = machine.model.variableIds.find(shop["spent"].text()); tally != none) {
        expr::Datum &spent = machine.state.variables[tally];
        spent = (spent.isNumber() ? spent.toNumber() : 0) + static_cast<double>(cost);
    }
}

void sell(Machine &machine, Id item, std::int64_t count)
{
    if (machine.state.bag[item] < count)
        return machine.problem(
            fmt::format("The bag has too few of {} to sell.", nameOf(machine.model.items[item])));
    give(machine, item, -count);
    addGold(machine, priceOf(machine.model, item) / 2 * count);
}

} // namespace lw::story
