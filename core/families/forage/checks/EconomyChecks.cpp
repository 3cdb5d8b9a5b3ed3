#include "forage/checks/Checks.h"
#include "forage/model/Lock.h"

namespace lw::forage {
namespace {

void checkItemWorth(const WorldCheck &check, const Item &item, const Worth &worth)
{
    if (worth.rarity &&
        std::max(*worth.rarity, item.rarity) - std::min(*worth.rarity, item.rarity) >= 2) {
        Diagnostic &diagnostic = check.refuse(
            *item.record, item["rarity"], "rarity", "It is called {}, but {} makes it {}.",
            rarityNames.at(item.rarity), inQuotes(check.world.sources[worth.raritySource].id),
            rarityNames.at(*worth.rarity));
        diagnostic.fixes.push_back({"Change to " + inQuotes(rarityNames.at(*worth.rarity)),
                                    {Edit::set(diagnostic.path, rarityNames.at(*worth.rarity))}});
    }
    if (!worth.value && item.hasRareFields && item["premium_later"].isTrue() &&
        item["wear"]["look"].isTrue() && !item["wear"]["effects"])
        check.refuse(*item.record, item["premium_later"], "wear-rule",
                     "A premium look must be there to earn too, and nothing gives this one.");
}

bool lacksValue(const Economy &economy, const Source::Input &input)
{
    return input.item != none && !economy.worths[input.item].value &&
           !economy.worths[input.item].isInDoubt;
}

bool lacksSource(const WorldCheck &check, const Source::Input &input)
{
    return lacksValue(check.survey.economy(), input) &&
           check.survey.economy().makers[check.world.items[input.item].plain].empty();
}

/// While some input has no source at all, those that merely follow from it go unreported.
void checkValues(const WorldCheck &check, std::size_t index, bool isAnySourceless)
{
    const Source &source = check.world.sources[index];
    const Economy &economy = check.survey.economy();
    for (const Source::Input &input : source.inputs) {
        if (isAnySourceless ? lacksSource(check, input) : lacksValue(economy, input))
            check.refuse(*source.record, input.written, "value",
                         "{} has no value, since nothing that can be done gives it.",
                         inQuotes(check.world.items[input.item].record->id));
    }
    for (const Source::Output &output : source.outputs) {
        const Worth &worth = economy.worths[output.item];
        if (worth.source == index && !worth.isInDoubt &&
            (worth.value < 1 || worth.value == greatestValue))
            check.refuse(*source.record, output.written, "value", "{} comes out worth {}.",
                         inQuotes(output.written.text()),
                         worth.value < 1 ? "less than 1" : "more than can be counted");
    }
}

void checkBudget(const WorldCheck &check)
{
    const World &world = check.world;
    Number total = 0;
    std::pair<Number, const Source *> greatest{};
    for (const Source &source : world.sources) {
        const Number share = budgetOf(
            world, source,
            world.map && source.kind == Source::Kind::Appear ? &check.survey.layout() : nullptr);
        total = std::min(total + share, greatestValue);
        greatest = share > greatest.first ? std::pair(share, &source) : greatest;
    }
    if (const Number budget = world.params.rarityBudget * 1000; total > budget)
        check.refuse(*greatest.second->record, greatest.second->body["respawn_ms"], "rarity-budget",
                     "Rare things come too often: {} of a budget of {}. This takes the most, {}. "
                     "Let it respawn more slowly, or place fewer.",
                     total, budget, greatest.first);
}

/// The format of a shop is not known, so any entry in one that names an `item` is taken for a ware.
void checkWares(const WorldCheck &check, const Record &shop, NodeRef value)
{
    if (const std::size_t item = check.world.itemCalled(value["item"].text()); item != none) {
        const double least =
            static_cast<double>(check.survey.economy().worths[item].value.value_or(0)) *
            static_cast<double>(check.world.params.goldPerValue);
        if (check.world.items[item].tier >= 3)
            check.refuse(shop, value["item"], "tier-rule", "A shop may sell only tiers 1 and 2.");
        else if (const NodeRef price = value["price_mg"]; price && price.number() < least)
            check.refuse(shop, price, "tier-rule",
                         "A shop may not ask less than the work is worth, which is {:.0f}.", least);
    }
    for (const NodeRef inner : value) {
        if (!inner.key().starts_with("buy"))
            checkWares(check, shop, inner);
    }
}

} // namespace

void checkEconomy(const WorldCheck &check)
{
    const World &world = check.world;
    const Economy &economy = check.survey.economy();
    for (std::size_t i = 0; i < world.items.size(); ++i) {
        if (!economy.worths[i].isInDoubt)
            checkItemWorth(check, world.items[i], economy.worths[i]);
    }
    const bool isAnySourceless = std::ranges::any_of(world.sources, [&](const Source &source) {
        return source.isSound &&
               std::ranges::any_of(source.inputs, std::bind_front(lacksSource, std::cref(check)));
    });
    for (std::size_t i = 0; i < world.sources.size(); ++i) {
        if (world.sources[i].isSound)
            checkValues(check, i, isAnySourceless);
    }
    for (const std::vector<std::size_t> &loop : economy.loops) {
        std::string names;
        for (const std::size_t source : loop)
            names += inQuotes(world.sources[source].id) + " → ";
        const Source &first = world.sources[loop.front()];
        check.refuse(*first.record, first.body["outputs"], "profit-loop",
                     "This loop of recipes gives more than it takes: {}{}.", names,
                     inQuotes(first.id));
    }
    checkBudget(check);
    for (const Drift &drift : driftsOf(check.survey)) {
        const Worth &worth = economy.worths[drift.item];
        if (!drift.isTooFar || worth.isInDoubt)
            continue;
        const Source &source = world.sources[worth.source];
        const auto output =
            std::ranges::find(source.outputs, world.items[drift.item].plain, &Source::Output::item);
        check.refuse(*source.record, output->written, "value-drift",
                     "This makes {} worth {}, and it is locked at {}. That is more than {}% off. "
                     "If you mean it, update the lock under Balance.",
                     inQuotes(world.items[drift.item].record->id), *worth.value, *drift.locked,
                     static_cast<double>(world.params.driftBudget) / 10);
    }
    for (const Record *file : world.index->ofKind("file")) {
        if (file->value["type"].text() == "shop")
            checkWares(check, *file, file->value["shop"]);
    }
}

} // namespace lw::forage
