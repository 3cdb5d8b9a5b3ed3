#include "kit/sim/Bench.h"

namespace lw::kit {
namespace {

std::set<Scalar> setOf(const Value &list)
{
    std::set<Scalar> values;
    for (const Value::Member &member : list.members())
        values.insert(scalarOf(member.value));
    return values;
}

Value listOf(const std::set<Scalar> &values)
{
    Value list = Value::list();
    for (const Scalar &value : values)
        list.append(toValue(value));
    return list;
}

/// An unknown item, or one of another slot, leaves the slot empty.
void setEquipped(Bench &bench, const Value &equipped)
{
    std::ranges::fill(bench.loadout.equipped, nullptr);
    for (const auto &[id, value] : equipped.members()) {
        const std::size_t slot = bench.catalogue->slotCalled(id);
        if (slot == none || !bench.catalogue->slots[slot].isDeclared)
            continue;
        const Piece *piece = value.kind() == Kind::Map ? &bench.make(slot, value)
                                                       : bench.catalogue->itemCalled(value.text());
        bench.loadout.equipped[slot] = piece && piece->slot == slot ? piece : nullptr;
    }
}

} // namespace

const Piece &Bench::make(std::size_t slot, const Value &fields)
{
    Piece piece{catalogue->slots[slot].name, slot};
    for (std::size_t field = 0; field < fieldNames.size(); ++field)
        piece.fields.at(field) = scalarOf(fields[fieldNames.at(field)]);
    piece.tilt = numberOf(fields["tilt"]);
    piece.stability = numberOf(fields["stability"]);
    if (loadout.equipped[slot] == handmade[slot].get())
        loadout.equipped[slot] = nullptr;
    return *(handmade[slot] = std::make_shared<const Piece>(std::move(piece)));
}

Result<> Bench::set(const Value &state)
{
    if (state.kind() != Kind::Map && state.kind() != Kind::Null)
        return failure("A loadout is names with their values, as {{tvLights: true}}.");
    for (const auto &[name, value] : state.members()) {
        if (name == "equipped" && value.kind() == Kind::Map)
            setEquipped(*this, value);
        else if (isOneOf(name, {"sponsors", "signatureItems"}) && value.kind() == Kind::List)
            (name == "sponsors" ? loadout.sponsors : loadout.signatureItems) = setOf(value);
        else if (name == "balance" &&
                 (value.text().empty() || contains(balanceNames, value.text())))
            loadout.forcedBalance =
                isOneOf(value.text(), {"", "none"})
                    ? std::nullopt
                    : std::optional(static_cast<Balance>(placeIn(balanceNames, value.text())));
        else if (isOneOf(name, {"eyesight", "composure"}) && value.kind() == Kind::Number)
            (name == "eyesight" ? loadout.eyesight : loadout.composure) = numberOf(value);
        else if (name == "tvLights" && value.kind() == Kind::Bool)
            loadout.hasTvLights = value == Value(true);
        else
            return failure("A loadout cannot have {} as that. It takes equipped, sponsors, "
                           "signatureItems, balance, eyesight, composure and tvLights.",
                           inQuotes(name));
    }
    return {};
}

Value fieldsOf(const Piece &piece)
{
    Value fields = Value::map();
    for (std::size_t field = 0; field < fieldNames.size(); ++field) {
        if (piece.fields.at(field).index() != 0)
            fields.set(fieldNames.at(field), toValue(piece.fields.at(field)));
    }
    for (const auto &[name, amount] :
         {std::pair("tilt", piece.tilt), {"stability", piece.stability}}) {
        if (amount != 0)
            fields.set(name, amount);
    }
    return fields;
}

Value stateOf(const Loadout &loadout)
{
    Value equipped = Value::map();
    for (const Piece *piece : loadout.equipped) {
        if (piece)
            equipped.set(loadout.catalogue->slots[piece->slot].id,
                         piece->record ? Value(piece->record->id) : fieldsOf(*piece));
    }
    Value state = Value::map({{"equipped", std::move(equipped)},
                              {"sponsors", listOf(loadout.sponsors)},
                              {"signatureItems", listOf(loadout.signatureItems)},
                              {"tvLights", loadout.hasTvLights}});
    if (loadout.forcedBalance)
        state.set("balance", balanceNames.at(std::to_underlying(*loadout.forcedBalance)));
    return state;
}

} // namespace lw::kit
