#include "abilities/model/Formulas.h"

#include "base/Spelling.h"

namespace lw::abilities {
namespace {

expr::Binding bindingOf(Reading reading, bool isOfTarget, Id index, std::size_t length)
{
    return {{std::to_underlying(reading) + (isOfTarget ? ofTarget : 0), index},
            length,
            reading <= Reading::Captured ? expr::Shape::Number : expr::Shape::Any};
}

std::string noAttribute(std::string_view name, const Model &model)
{
    return fmt::format("There is no attribute called {}.{}", inQuotes(name),
                       didYouMean(nearestName(name, model.attributes.names())));
}

bool isSide(std::string_view name)
{
    return isOneOf(name, {"source", "player", "target", "captured"});
}

} // namespace

std::optional<expr::Binding> bindName(std::span<const std::string_view> names, const Model &model)
{
    static const std::map<std::string_view, Reading> words{
        {"has", Reading::Has},         {"count", Reading::Count},
        {"stacks", Reading::Stacks},   {"active", Reading::Active},
        {"refusal", Reading::Refusal}, {"action", Reading::Action},
        {"level", Reading::Level},     {"x", Reading::X},
        {"time", Reading::Clock}};
    const bool hasSide = isSide(names.front()) && names.size() > 1;
    const bool isOfTarget = names.front() == "target";
    const Id attribute = hasSide ? model.attributes.find(names.back()) : none;
    if (attribute != none && (names.size() == 2 || (names.size() == 3 && names[1] == "base")))
        return bindingOf(names.size() == 3             ? Reading::Base
                         : names.front() == "captured" ? Reading::Captured
                                                       : Reading::Current,
                         isOfTarget, attribute, names.size());
    const auto word = words.find(names[hasSide ? 1 : 0]);
    return word == words.end()
               ? std::nullopt
               : std::optional(bindingOf(word->second, isOfTarget, 0, hasSide ? 2 : 1));
}

std::string faultOf(std::string_view formula, const Model &model)
{
    if (const auto term = expr::parse(formula); !term)
        return term.error().message;
    std::string fault;
    const expr::Program program(formula, [&](std::span<const std::string_view> names) {
        const auto binding = bindName(names, model);
        if (!binding && fault.empty() && !expr::findFunction(names.front()))
            fault = isSide(names.front()) && names.size() > 1
                        ? noAttribute(names.back(), model)
                        : fmt::format("{} has no value here. An attribute is written as "
                                      "source.Health or target.Health.",
                                      inQuotes(names.front()));
        return binding;
    });
    return fault;
}

std::string objectionToCalculator(std::string_view name, Id standIn, bool isExecution,
                                  const Model &model)
{
    if (standIn == none)
        return fmt::format(
            "The calculator {} is the game's own code, and is left out of play. Give it "
            "a stand-in under \"calculators\" in lorewright.yaml.",
            inQuotes(name));
    const StandIn &found = model.standIns[standIn];
    const bool isByAttribute = found.formulas.empty() || found.formulas.front().attribute != none;
    const std::string_view fault =
        !found.fault.empty()           ? std::string_view(found.fault)
        : isByAttribute == isExecution ? ""
        : isExecution ? "It needs a formula for each attribute that it adds to, as in {Health: -5}."
                      : "It must be one formula.";
    return fault.empty() ? ""
                         : fmt::format("The stand-in for {} in lorewright.yaml cannot run. {}",
                                       inQuotes(name), fault);
}

std::string objectionTo(const Magnitude &magnitude, const Model &model)
{
    using enum Magnitude::Type;
    const NodeRef value = magnitude.at.value;
    const std::string_view name = value[magnitude.codeKey()].text();
    if (magnitude.type == AttributeBased || name.empty())
        return {};
    if (magnitude.standIn != none || magnitude.type == CustomCalculation)
        return objectionToCalculator(name, magnitude.standIn, false, model);
    if (magnitude.type == SetByCaller)
        return fmt::format("The game's code sets {}, so it plays as 0. Give it a number under "
                           "\"set_by_caller\" in lorewright.yaml.",
                           inQuotes(name));
    return fmt::format(
        "The curve {} is the game's own, and {}. Give it a stand-in under \"curves\" "
        "in lorewright.yaml.",
        inQuotes(name),
        value.has("Value") ? "plays as " + shown(magnitude.value) : "is left out of play");
}

void compileStandIn(StandIn &standIn, NodeRef written, const Model &model)
{
    const auto add = [&](Id attribute, std::string_view formula) {
        standIn.fault = standIn.fault.empty() ? faultOf(formula, model) : standIn.fault;
        const auto bind = [&](std::span<const std::string_view> names) {
            const auto binding = bindName(names, model);
            if (binding && binding->slot.kind == std::to_underlying(Reading::Captured))
                standIn.captured.push_back(binding->slot.index);
            return binding;
        };
        standIn.formulas.push_back({attribute, expr::Program(formula, bind)});
    };
    if (!written.isMap())
        return add(none, written.text());
    for (const NodeRef formula : written) {
        const Id attribute = model.attributes.find(formula.key());
        if (attribute == none)
            standIn.fault = noAttribute(formula.key(), model);
        add(attribute, formula.text());
    }
}

} // namespace lw::abilities
