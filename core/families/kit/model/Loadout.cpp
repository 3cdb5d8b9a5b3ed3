#include "kit/model/Loadout.h"

#include "base/Listing.h"

#include <cmath>

namespace lw::kit {
namespace {

constexpr std::size_t grip = placeIn(leverNames, "grip");
constexpr std::size_t insight = placeIn(leverNames, "insight");

/// To 3 decimals, with halves away from zero, as the decimals that were written would give it.
double rounded(double sum)
{
    constexpr double binaryError = 1e-7;
    return sum == 0 ? 0
                    : std::trunc(sum * 1000 + std::copysign(0.5 + binaryError, sum)) / 1000 + 0.0;
}

std::string comparisonOf(const Condition &condition, const Catalogue &catalogue)
{
    Names words;
    for (const NodeRef member : membersOf(condition.written["value"])) {
        const Piece *item =
            condition.field == itemField ? catalogue.itemCalled(member.text()) : nullptr;
        words.push_back(item ? item->name : member.string());
    }
    const std::array verbs{"is",          "is",         "is not",  "is not",
                           "is at least", "is at most", "is over", "is under"};
    return fmt::format("{} {} {}", fieldNames.at(condition.field),
                       verbs.at(std::to_underlying(condition.op)), listed(words, "or"));
}

} // namespace

Balance Loadout::balance() const
{
    if (forcedBalance || catalogue->darts == none || !equipped[catalogue->darts])
        return forcedBalance.value_or(Balance::None);
    double tilt = 0;
    double stability = 0;
    for (const Piece *piece : equipped) {
        tilt += piece ? piece->tilt : 0;
        stability += piece ? piece->stability : 0;
    }
    constexpr double binaryError = 1e-9;
    const double tolerance = catalogue->balanceTolerance + binaryError;
    return stability < -binaryError ? Balance::Unstable
           : tilt > tolerance       ? Balance::NoseHeavy
           : tilt < -tolerance      ? Balance::TailHeavy
                                    : Balance::Balanced;
}

bool Loadout::holds(const Condition &condition) const
{
    using enum Condition::Shape;
    const Piece *piece = condition.slots.empty() ? nullptr : equipped[condition.slots.front()];
    switch (condition.shape) {
    case Field:
        return piece && condition.admits(piece->fields.at(condition.field));
    case Equipped:
        return (piece != nullptr) == condition.isEquipped;
    case SameBrand:
        return piece && piece->hasBrand() &&
               std::ranges::all_of(condition.slots | std::views::drop(1), [&](std::size_t slot) {
                   return equipped[slot] && equipped[slot]->brand() == piece->brand();
               });
    case Balanced:
        return balance() == condition.balance;
    case Sponsored:
        return piece && piece->hasBrand() && sponsors.contains(piece->brand());
    case Signature:
        return piece && signatureItems.contains(piece->fields[itemField]);
    }
    std::unreachable();
}

bool Loadout::fires(const Rule &rule) const
{
    return std::ranges::all_of(rule.when,
                               [this](const Condition &condition) { return holds(condition); });
}

std::vector<const Rule *> Loadout::firing() const
{
    std::vector<const Rule *> rules;
    for (const Rule &rule : catalogue->rules) {
        if (fires(rule))
            rules.push_back(&rule);
    }
    return rules;
}

bool Loadout::isLegal() const
{
    return std::ranges::none_of(catalogue->rules,
                                [this](const Rule &rule) { return rule.isBlock() && fires(rule); });
}

Effects Loadout::totals(std::span<const Rule *const> rules) const
{
    Effects sums{};
    const auto add = [&sums](const Effects &effects) {
        std::ranges::transform(sums, effects, sums.begin(), std::plus());
    };
    for (const Piece *piece : equipped) {
        if (piece)
            add(piece->effects);
    }
    for (const Rule *rule : rules) {
        if (!rule->isBlock())
            add(rule->effects);
    }
    for (double &sum : sums)
        sum = std::clamp(rounded(sum), -100.0, 100.0);
    sums[insight] = std::clamp(sums[insight], 0.0, 1.0);
    sums[grip] *= hasTvLights ? 2 : 1;
    return sums;
}

double Loadout::eyesightWith(const Effects &totals) const
{
    return std::max(0.0, std::min(eyesight + totals.at(placeIn(leverNames, "eyesight")),
                                  std::max(eyesight, catalogue->eyesightCeiling)));
}

double Loadout::composureWith(const Effects &totals) const
{
    return std::max(0.0, composure + totals.at(placeIn(leverNames, "composure")));
}

std::expected<std::vector<Loadout::Removal>, const Rule *> Loadout::equip(const Piece &piece)
{
    const Loadout before = *this;
    equipped[piece.slot] = &piece;
    for (std::vector<Removal> removals;;) {
        const auto block = std::ranges::find_if(catalogue->rules, [&](const Rule &rule) {
            const auto namesIt = [&piece](const Condition &condition) {
                return contains(condition.slots, piece.slot);
            };
            return rule.isBlock() && fires(rule) &&
                   (std::ranges::any_of(rule.when, namesIt) || !before.fires(rule));
        });
        if (block == catalogue->rules.end())
            return removals;
        std::size_t last = none;
        for (const std::size_t slot :
             block->when | std::views::transform(&Condition::slots) | std::views::join)
            last = slot != piece.slot && equipped[slot] ? slot : last;
        if (last == none) {
            *this = before;
            return std::unexpected(&*block);
        }
        removals.push_back({std::exchange(equipped[last], nullptr), &*block});
    }
}

std::string Loadout::readout() const
{
    std::string text =
        fmt::format("Balance: {}\n{}", balanceNames.at(std::to_underlying(balance())),
                    isLegal() ? "" : "Illegal\n");
    const std::vector<const Rule *> rules = firing();
    for (const Rule *rule : rules) {
        const std::string effects = rule->isBlock() ? "" : effectsInWords(rule->effects);
        text += fmt::format("{} {}: {}{}\n", rule->kindName(), rule->name(),
                            rule->record->value["text"].text(),
                            effects.empty() ? "" : " (" + effects + ")");
    }
    const std::string sums = effectsInWords(totals(rules));
    return text + "Totals: " + (sums.empty() ? "none" : sums);
}

std::string signedText(double amount) { return (amount > 0 ? "+" : "") + Value(amount).text(); }

std::string effectsInWords(const Effects &effects)
{
    std::string words;
    for (std::size_t lever = 0; lever < effects.size(); ++lever) {
        if (effects.at(lever) != 0)
            words += fmt::format("{}{} {}", words.empty() ? "" : ", ", leverNames.at(lever),
                                 signedText(effects.at(lever)));
    }
    return words;
}

std::string sentenceOf(const Condition &condition, const Catalogue &catalogue)
{
    using enum Condition::Shape;
    Names slots;
    for (const std::size_t slot : condition.slots)
        slots.push_back(catalogue.slots[slot].name);
    const std::string owner =
        slots.empty() ? "" : slots.front() + (slots.front().ends_with('s') ? "'" : "'s");
    switch (condition.shape) {
    case Field:
        return owner + " " + comparisonOf(condition, catalogue);
    case Equipped:
        return fmt::format("The {} slot is {}", slots.front(),
                           condition.isEquipped ? "filled" : "empty");
    case SameBrand:
        return listed(slots, "and") + " are of one brand";
    case Balanced:
        return "The dart is " +
               replaced(balanceNames.at(std::to_underlying(condition.balance)), "Heavy", "-heavy");
    case Sponsored:
        return owner + " brand is a sponsor";
    case Signature:
        return owner + " item is a signature item";
    }
    std::unreachable();
}

} // namespace lw::kit
