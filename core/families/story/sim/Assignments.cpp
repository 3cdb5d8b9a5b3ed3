// The command `set`.

#include "story/sim/Compiler.h"
#include "story/sim/Field.h"
#include "story/sim/Party.h"

namespace lw::story {
namespace {

using expr::Datum;

Effect setVariable(NodeRef entry, Compiler &compiler)
{
    const bool isStrict = compiler.model().game["state"]["strict"].isTrue();
    return [id = compiler.variable(entry.key()), formula = compiler.formula(entry),
            isStrict](Machine &machine) {
        const Variable &variable = machine.model.variables[id];
        std::optional<Datum> value = formula.program ? machine.value(formula) : Datum(0);
        if (!value)
            return;
        if (variable.name.starts_with("flag."))
            value = value->isTruthy();
        else if (value->isNil() || (value->isSwitch() && !variable.isDeclared && !isStrict))
            value = value->toNumber();
        const auto typeOf = [](const Datum &datum) {
            return datum.isSwitch() ? 1 : datum.isNumber() ? 2 : datum.asText() ? 3 : 0;
        };
        if (typeOf(*value) == 0 ||
            (variable.isDeclared && typeOf(*value) != typeOf(variable.initial)))
            return machine.problem(fmt::format("{} cannot hold {}.", inQuotes(variable.name),
                                               inQuotes(value->toText())),
                                   formula.source);
        machine.state.variables[id] = *value;
        const Value shown = value->isSwitch()   ? Value(value->isTruthy())
                            : value->isNumber() ? Value(value->toNumber())
                                                : Value(value->toText());
        machine.emit("set", Value::map({{"name", variable.name}, {"value", shown}}));
    };
}

/// Sets the gold, or with an item its count in the bag.
Effect setAmount(NodeRef entry, Id item, Compiler &compiler)
{
    return [item, formula = compiler.formula(entry)](Machine &machine) {
        const std::optional<Datum> value = formula.program ? machine.value(formula) : Datum(0);
        if (value && !value->isNumber() && !value->isSwitch())
            machine.problem("This does not give a number.", formula.source);
        else if (value && item == none)
            addGold(machine, expr::truncated(value->toNumber()) - machine.state.gold);
        else if (value)
            give(machine, item, expr::truncated(value->toNumber()) - machine.state.bag[item]);
    };
}

Effect setParty(NodeRef entry, Compiler &compiler)
{
    std::vector<Id> party;
    for (const NodeRef member : entry) {
        const Id actor = compiler.model().actorIds.find(member.text());
        if (actor == none)
            return unknown("actor", member);
        if (!contains(party, actor))
            party.push_back(actor);
    }
    return [party](Machine &machine) {
        for (const Id actor : party)
            introduce(machine, actor);
        machine.state.party = party;
    };
}

Effect assignment(NodeRef entry, Compiler &compiler)
{
    using enum Target::Kind;
    const Model &model = compiler.model();
    const Target target = Target::of(entry.key());
    const std::string_view id = target.id.in(entry.key());
    if (target.kind == Flag || target.kind == Variable)
        return setVariable(entry, compiler);
    if (target.kind == Gold || (target.kind == Item && model.itemIds.find(id) != none))
        return setAmount(entry, model.itemIds.find(id), compiler);
    if (target.kind == Party)
        return setParty(entry, compiler);
    if (target.kind == Calm)
        return [formula = compiler.formula(entry)](Machine &machine) {
            machine.state.isCalm = machine.holds(formula, false);
        };
    if (target.kind == Location) {
        const Id location = model.locationIds.find(entry.text());
        return location == none ? unknown("place", entry)
                                : [location](Machine &machine) { place(machine, location, ""); };
    }
    if (const Id actor = model.actorIds.find(id); target.kind == Tactics && actor != none) {
        return [actor, tactics = mainField(entry, "mode").textOr("manual")](Machine &machine) {
            if (auto &member = machine.state.members[actor])
                member->tactics = tactics;
        };
    }
    if (target.kind == ForDevelopment || target.kind == ActorForDevelopment)
        return [key = entry.key()](Machine &machine) {
            machine.emit("skip", Value::map({{"what", key}}));
        };
    return [entry, inCampaign = target.kind >= Region](Machine &machine) {
        machine.problem(
            fmt::format("{} cannot be set{}.", inQuotes(entry.key()),
                        inCampaign ? ", since campaigns cannot be played here yet" : ""));
    };
}

} // namespace

Effect compileAssignments(NodeRef assignments, Compiler &compiler)
{
    std::vector<NodeRef> entries(assignments.begin(), assignments.end());
    std::ranges::stable_sort(entries, {}, &NodeRef::key);
    std::vector<Effect> effects;
    for (const NodeRef entry : entries)
        effects.push_back(assignment(entry, compiler));
    return [effects](Machine &machine) {
        for (const Effect &effect : effects)
            effect(machine);
    };
}

} // namespace lw::story
