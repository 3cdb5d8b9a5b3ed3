#include "kit/model/Catalogue.h"

#include "playtest/Simulation.h"

namespace lw::kit {

Catalogue::Catalogue(std::shared_ptr<const Index> index)
    : merger(std::move(index)), eyesightCeiling(numberOf(merger.settings["eyesightCeiling"], 100)),
      balanceTolerance(numberOf(merger.settings["balanceTolerance"], 2))
{
    for (const Merged *slot : inOrder(Role::Slots))
        slots.push_back({slot->id, std::string(slot->value["name"].textOr(slot->id)), true});
    const auto mention = [this, declares = slots.empty()](std::string_view id) {
        if (slotCalled(id) == none)
            slots.push_back(
                {std::string(id), capitalised(replaced(id, "-", " ")), declares && !id.empty()});
        return slotCalled(id);
    };
    for (const Merged *rule : inOrder(Role::Rules)) {
        rules.push_back({rule,
                         static_cast<Rule::Kind>(placeIn(kindNames, rule->value["kind"].text())),
                         {},
                         effectsOf(rule->value["effects"])});
        for (const NodeRef condition : rule->value["when"])
            rules.back().when.emplace_back(condition, mention);
        if (std::ranges::count(rules.back().when, Condition::Shape::Balanced, &Condition::shape) >
            0)
            mention("darts");
    }
    for (const Merged &item : merger.records) {
        if (item.role != Role::Items || !item.value)
            continue;
        Piece &piece = items.emplace_back(std::string(item.value["name"].textOr(item.id)),
                                          mention(item.value["slot"].text()));
        for (std::size_t field = 0; field < fieldNames.size(); ++field)
            piece.fields.at(field) =
                field == itemField ? item.id : scalarOf(Value(item.value[fieldNames.at(field)]));
        piece.effects = effectsOf(item.value["effects"]);
        piece.tilt = item.value["tilt"].number();
        piece.stability = item.value["stability"].number();
        piece.record = &item;
    }
    for (const Piece &item : items) {
        if (slots[item.slot].isDeclared)
            slots[item.slot].items.push_back(&item);
    }
    darts = slotCalled("darts");
}

std::vector<const Merged *> Catalogue::inOrder(Role role) const
{
    std::map<std::pair<double, std::string_view>, const Merged *> sorted;
    for (const Merged &record : merger.records) {
        if (record.role == role && record.value)
            sorted.emplace(
                std::pair<double, std::string_view>(record.value["order"].number(), record.id),
                &record);
    }
    const auto records = sorted | std::views::values;
    return {records.begin(), records.end()};
}

std::size_t Catalogue::slotCalled(std::string_view id) const
{
    const auto found = std::ranges::find(slots, id, &Slot::id);
    return found == slots.end() ? none : static_cast<std::size_t>(found - slots.begin());
}

const Piece *Catalogue::itemCalled(std::string_view id) const
{
    const auto found = std::ranges::find(items, merger.find(Role::Items, id), &Piece::record);
    return found == items.end() ? nullptr : &*found;
}

const Rule *Catalogue::ruleCalled(std::string_view id) const
{
    const auto found = std::ranges::find(rules, merger.find(Role::Rules, id), &Rule::record);
    return found == rules.end() ? nullptr : &*found;
}

std::vector<Scalar> Catalogue::valuesOf(std::string_view slotId, std::string_view fieldName) const
{
    const std::size_t slot = slotCalled(slotId);
    const std::size_t field = placeIn(fieldNames, fieldName);
    std::set<Scalar> values;
    for (const Piece &item : items) {
        if (field < fieldNames.size() && (item.slot == slot || field == brandField))
            values.insert(item.fields.at(field));
    }
    for (const Rule &rule : items.empty() ? std::span(rules) : std::span<const Rule>()) {
        for (const Condition &condition : rule.when) {
            if (!condition.values.empty() && condition.field == field &&
                (condition.slots.front() == slot || field == brandField))
                values.insert(condition.values.begin(), condition.values.end());
        }
    }
    values.erase(Scalar());
    return {values.begin(), values.end()};
}

} // namespace lw::kit
