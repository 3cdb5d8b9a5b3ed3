// What the fields of one effect, binding or input modifier say together.

#include "abilities/checks/Checks.h"

namespace lw::abilities {
namespace {

void ignored(NodeRef field, std::string_view reason, RecordCheck &check)
{
    Diagnostic &diagnostic =
        check.warn(field, "no-effect", "{} does nothing {}.", inQuotes(field.key()), reason);
    diagnostic.fixes.push_back({"Remove it", {Edit::remove(diagnostic.path)}});
}

/// 8
void checkMagnitude(NodeRef magnitude, RecordCheck &check)
{
    const std::string_view type = magnitude["Type"].text();
    const std::string_view key = type == "AttributeBased"      ? "BackingAttribute"
                                 : type == "CustomCalculation" ? "CalculatorClass"
                                 : type == "SetByCaller"       ? "DataTag"
                                                               : "Curve";
    if (check.isFaulty(magnitude["Type"]))
        return;
    if (!magnitude[key].isSet() && !(type == "ScalableFloat" && magnitude["Value"])) {
        check.report(
            magnitude, "incomplete",
            fmt::format("A magnitude of the type {} needs {}.", type,
                        type == "ScalableFloat" ? R"("Value" or "Curve")" : inQuotes(key)));
    } else if (type == "AttributeBased" && !magnitude["Source"]) {
        Diagnostic &diagnostic =
            check.warn(magnitude, "incomplete",
                       "It is not said whose {} this reads. It plays as the source's.",
                       inQuotes(magnitude[key].text()));
        for (const char *side : {"Source", "Target"})
            diagnostic.fixes.push_back({fmt::format("Read the {}'s", lowered(side)),
                                        {Edit::set(diagnostic.path / "Source", side)}});
    }
}

/// 10 and 11
void checkModifier(NodeRef modifier, RecordCheck &check)
{
    const NodeRef value = modifier["Magnitude"]["Value"];
    const bool isConstant = modifier["Magnitude"]["Type"].text() == "ScalableFloat" &&
                            !modifier["Magnitude"]["Curve"].isSet();
    if (modifier["Operation"].text() != "Multiply") {
        if (modifier["Channel"].isSet() && !check.isFaulty(modifier["Operation"]))
            ignored(modifier["Channel"], "unless the operation is Multiply", check);
    } else if (isConstant && value.number() == 1) {
        check.warn(value, "suspect-bonus",
                   "Multiply is a bonus, so 1 doubles {}. No change would be 0.",
                   inQuotes(modifier["Attribute"].text()));
    } else if (isConstant && value.number() < -1) {
        check.warn(value, "suspect-bonus",
                   "A bonus below -1 turns {} negative. To halve it, write -0.5.",
                   inQuotes(modifier["Attribute"].text()));
    }
}

/// 9, 10 and 11
void checkEffect(NodeRef effect, RecordCheck &check)
{
    const NodeRef policy = effect["DurationPolicy"];
    const NodeRef duration = effect["Duration"];
    const NodeRef period = effect["Period"];
    const std::string name = inQuotes(effect["Name"].text());
    for (const NodeRef modifier : effect["Modifiers"])
        checkModifier(modifier, check);
    if (check.isFaulty(policy))
        return;
    if (policy.text() != "HasDuration" && duration.isSet())
        ignored(duration, "unless the effect lasts for a time", check);
    else if (policy.text() == "HasDuration" && !duration)
        check.report(policy, "incomplete",
                     fmt::format("{} lasts for a time, so it needs a \"Duration\".", name));
    else if (duration["Type"].text() == "ScalableFloat" && duration["Value"].number() < 0)
        check.report(
            duration["Value"], "bad-time",
            fmt::format("The duration of {} is below 0. One without end has the policy Infinite.",
                        name));
    for (const std::string_view key :
         {"Period", "GrantedTags", "GrantedAbilities", "ExecutionPolicy"}) {
        if (policy.text() == "Instant" && effect[key].isSet())
            ignored(effect[key], "in an instant effect, which is over at once", check);
    }
    if (period.isMap() && policy.text() != "Instant" && !check.isFaulty(period["Period"]) &&
        timeOf(finite(period["Period"])) < shortestPeriod)
        check.report(
            period["Period"] ? period["Period"] : period, "bad-time",
            fmt::format("{} repeats, so it needs a period above 0, of at least 0.001 s.", name));
    if (effect["Priority"].number() != 0 &&
        std::ranges::none_of(effect["Modifiers"],
                             [](NodeRef each) { return each["Operation"].text() == "Override"; }))
        ignored(effect["Priority"], "in an effect that overrides nothing", check);
    if (policy.text() == "Infinite" && effect["ExecutionPolicy"].text() == "RunInSequence")
        check.warn(effect["ExecutionPolicy"], "endless-queue",
                   "{} never ends by itself, so a second one waits until the first is removed.",
                   name);
}

/// 20
void checkDeviceInput(NodeRef input, RecordCheck &check)
{
    const std::string_view device = input["Device"].text();
    const std::string_view owner = deviceOf(input["Input"].text());
    if (device == "Custom" && !input["CustomDeviceName"].isSet()) {
        check.warn(input["Device"], "incomplete", R"(A custom device needs a "CustomDeviceName".)");
    } else if (device != "Custom" && !owner.empty() && owner != device &&
               !check.isFaulty(input["Device"])) {
        Diagnostic &diagnostic = check.warn(input["Input"], "wrong-device",
                                            "{} is an input of the device {}, and not of {}.",
                                            inQuotes(input["Input"].text()), owner, device);
        diagnostic.fixes.push_back({fmt::format("Make the device {}", owner),
                                    {Edit::set(diagnostic.path.parent() / "Device", owner)}});
    }
}

/// 20
void checkMapping(NodeRef mapping, RecordCheck &check)
{
    for (const NodeRef binding : mapping["Bindings"]) {
        const NodeRef composite = binding["CompositeInputs"];
        if (composite && binding["Inputs"])
            check.report(composite, "bad-binding",
                         R"(A binding has "Inputs" or "CompositeInputs", and not both.)");
        else if (binding.isMap() && !composite.isSet() && !binding["Inputs"])
            check.report(binding, "bad-binding",
                         R"(This binding has no input. Give it "Inputs" or "CompositeInputs".)");
    }
}

/// 22
void checkCurvePoints(NodeRef with, RecordCheck &check)
{
    const NodeRef points = with["CurvePoints"];
    if (points.size() < 2)
        check.report(points ? points : with["CurveType"], "bad-modifier",
                     "A custom curve needs at least two points.");
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (const NodeRef in = points.at(i)["In"]; in.number() <= points.at(i - 1)["In"].number())
            check.report(in ? in : points.at(i), "bad-modifier",
                         R"(Each point's "In" must be above that of the point before.)");
    }
}

/// 22
void checkInputModifier(NodeRef modifier, RecordCheck &check)
{
    const NodeRef with = modifier["Params"];
    const std::string_view type = modifier["Type"].text();
    const auto refuse = [&](NodeRef at, std::string message) {
        check.report(at, "bad-modifier", std::move(message));
    };
    for (const NodeRef parameter : check.isFaulty(modifier["Type"]) ? NodeRef() : with) {
        const std::string_view key = parameter.key();
        std::string order = parameter.string();
        std::ranges::sort(order);
        if (!contains(parametersOf(type), key) &&
            schemaOf(Entity::Modifier).member("Params").property(key))
            ignored(parameter, fmt::format("in a modifier of the type {}", type), check);
        else if (isOneOf(key, {"Exponent", "MaxRadius"}) && parameter.number(1) <= 0)
            refuse(parameter, fmt::format("{} must be above 0.", inQuotes(key)));
        else if (key == "SwizzleOrder" && !isOneOf(order, {"XY", "XYZ"}))
            refuse(parameter, "The order has each of X and Y, or of X, Y and Z, once, as in YXZ.");
    }
    if (type == "DeadZone" && with["InnerThreshold"].number() >= with["OuterThreshold"].number(1))
        refuse(with[with["InnerThreshold"] ? "InnerThreshold" : "OuterThreshold"],
               "The inner threshold must be below the outer one.");
    else if (type == "Clamp" && with["Min"].number(-INFINITY) > with["Max"].number(INFINITY))
        refuse(with["Min"], R"("Min" is above "Max".)");
    else if (type == "ResponseCurve" && with["CurveType"].text() == "Custom")
        checkCurvePoints(with, check);
    else if (type == "Custom" && !with["CalculatorClass"].isSet())
        refuse(modifier["Type"],
               R"(A custom modifier needs a "CalculatorClass" among its "Params".)");
}

} // namespace

void checkValues(const Site &site, RecordCheck &check)
{
    static const std::map<std::string_view, void (*)(NodeRef, RecordCheck &)> checks{
        {"own-formula", checkMagnitude},
        {"own-input", checkDeviceInput},
        {"effect", checkEffect},
        {"mapping", checkMapping},
        {"input_modifier", checkInputModifier}};
    const auto &record = site.declared->notes.record;
    if (const auto found = checks.find(record ? record->kind : site.notes().widget);
        found != checks.end() && site.value.isMap())
        found->second(site.value, check);
}

} // namespace lw::abilities
