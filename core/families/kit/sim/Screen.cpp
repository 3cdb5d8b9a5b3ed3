#include "kit/sim/Bench.h"

namespace lw::kit {
namespace {

Value choiceOf(Value value, std::string text)
{
    return Value::map({{"value", std::move(value)}, {"text", std::move(text)}});
}

/// The fields that rules ask a slot about, to be set by hand.
Value fieldsToSet(const Bench &bench, std::size_t slot)
{
    Value fields = Value::list();
    for (std::size_t field = 0; field < fieldNames.size() && bench.catalogue->items.empty();
         ++field) {
        Value choices = Value::list();
        for (const Scalar &value : valuesToldApart(*bench.catalogue, slot, field))
            choices.append(choiceOf(toValue(value), toValue(value).text()));
        const Piece *piece = bench.loadout.equipped[slot];
        if (!choices.members().empty())
            fields.append(
                Value::map({{"name", fieldNames.at(field)},
                            {"text", piece ? toValue(piece->fields.at(field)).text() : ""},
                            {"choices", std::move(choices)}}));
    }
    return fields;
}

Value slotsOf(const Bench &bench)
{
    Value slots = Value::list();
    for (std::size_t i = 0; i < bench.catalogue->slots.size(); ++i) {
        const Slot &slot = bench.catalogue->slots[i];
        const Piece *piece = bench.loadout.equipped[i];
        Value choices = Value::list();
        for (const Piece *item : slot.items)
            choices.append(choiceOf(item->record->id, item->name));
        if (slot.isDeclared)
            slots.append(Value::map({{"id", slot.id},
                                     {"name", slot.name},
                                     {"item", piece ? piece->name : ""},
                                     {"isSignature", piece && bench.loadout.signatureItems.contains(
                                                                  piece->fields[itemField])},
                                     {"isEmptied", contains(bench.emptied, i)},
                                     {"choices", std::move(choices)},
                                     {"fields", fieldsToSet(bench, i)}}));
    }
    return slots;
}

Value brandsOf(const Bench &bench)
{
    const std::vector<Scalar> known = bench.catalogue->valuesOf({}, "brand");
    std::set<Scalar> all = bench.loadout.sponsors;
    all.insert(known.begin(), known.end());
    for (const Piece *piece : bench.loadout.equipped) {
        if (piece && piece->hasBrand())
            all.insert(piece->brand());
    }
    Value brands = Value::list();
    for (const Scalar &brand : all) {
        Value choice = choiceOf(toValue(brand), toValue(brand).text());
        choice.set("isOn", bench.loadout.sponsors.contains(brand));
        brands.append(std::move(choice));
    }
    return brands;
}

Value leversOf(const Loadout &loadout, const std::vector<const Rule *> &firing)
{
    const Effects totals = loadout.totals(firing);
    Value levers = Value::list();
    for (std::size_t lever = 0; lever < totals.size(); ++lever) {
        std::string parts;
        const auto add = [&](std::string_view name, const Effects &effects) {
            if (effects.at(lever) != 0)
                parts += fmt::format("{}{} {}", parts.empty() ? "" : ", ", name,
                                     signedText(effects.at(lever)));
        };
        for (const Piece *piece : loadout.equipped)
            add(piece ? piece->name : "", piece ? piece->effects : Effects());
        for (const Rule *rule : firing)
            add(rule->name(), rule->isBlock() ? Effects() : rule->effects);
        const std::string_view name = leverNames.at(lever);
        if (name == "eyesight" || name == "composure")
            parts += parts.empty()
                         ? ""
                         : fmt::format("; {} when throwing", name == "eyesight"
                                                                 ? loadout.eyesightWith(totals)
                                                                 : loadout.composureWith(totals));
        if (name == "grip" && loadout.hasTvLights && !parts.empty())
            parts += "; doubled by the lights";
        levers.append(Value::map({{"name", capitalised(name)},
                                  {"total", totals.at(lever)},
                                  {"text", signedText(totals.at(lever))},
                                  {"parts", parts}}));
    }
    return levers;
}

/// Those that fire, and then the others with the nearest misses first.
Value rulesOf(const Bench &bench)
{
    std::multimap<std::pair<bool, std::size_t>, Value> sorted;
    for (const Rule &rule : bench.catalogue->rules) {
        Value misses = Value::list();
        for (const Condition &condition : rule.when) {
            if (!bench.loadout.holds(condition))
                misses.append(sentenceOf(condition, *bench.catalogue));
        }
        const std::size_t count = misses.members().size();
        sorted.emplace(std::pair(count > 0 && &rule != bench.watched,
                                 count * 8 + (count > 0 && count == rule.when.size() ? 1 : 0)),
                       Value::map({{"id", rule.record->id},
                                   {"name", rule.name()},
                                   {"kind", rule.kindName()},
                                   {"isWatched", &rule == bench.watched},
                                   {"effects", rule.isBlock() ? "" : effectsInWords(rule.effects)},
                                   {"misses", std::move(misses)}}));
    }
    Value rules = Value::list();
    for (Value &rule : sorted | std::views::values)
        rules.append(std::move(rule));
    for (const Written &rule : bench.catalogue->merger.leftOut)
        rules.append(
            Value::map({{"id", ""},
                        {"name", rule.value["name"].textOr(rule.value["id"].textOr("A rule"))},
                        {"kind", "faulty"},
                        {"isWatched", false},
                        {"effects", ""},
                        {"misses", Value::list({"It has errors, and is left out of play"})}}));
    return rules;
}

} // namespace

Value screenOf(const Bench &bench)
{
    const Loadout &loadout = bench.loadout;
    return Value::map({{"places", slotsOf(bench)},
                       {"brands", brandsOf(bench)},
                       {"hasItems", !bench.catalogue->items.empty()},
                       {"balance", balanceNames.at(std::to_underlying(loadout.balance()))},
                       {"isBalanceForced", loadout.forcedBalance.has_value()},
                       {"hasTvLights", loadout.hasTvLights},
                       {"isLegal", loadout.isLegal()},
                       {"readout", loadout.readout()},
                       {"levers", leversOf(loadout, loadout.firing())},
                       {"rules", rulesOf(bench)},
                       {"message", bench.message}});
}

} // namespace lw::kit
