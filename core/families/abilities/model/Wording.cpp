#include "abilities/model/Wording.h"

#include "expr/Syntax.h"

namespace lw::abilities {
namespace {

using expr::Op;
using expr::Term;

std::string term(double number)
{
    return fmt::format(" {} {}", number < 0 ? "−" : "+", std::abs(number));
}

std::optional<double> numberIn(const Term &term)
{
    if (term.op == Op::Negate && term.operands[0].op == Op::Number)
        return -term.operands[0].number;
    return term.op == Op::Number ? std::optional(term.number) : std::nullopt;
}

/// `(attribute + before) × coefficient + after`
struct Line {
    std::string attribute;
    bool isOfTarget = false;
    double before = 0;
    double coefficient = 1;
    double after = 0;

    Line times(double factor) const
    {
        return coefficient == 1
                   ? Line{attribute, isOfTarget, before + after, factor, 0}
                   : Line{attribute, isOfTarget, before, coefficient * factor, after * factor};
    }
};

std::optional<Line> lineOf(const Term &term)
{
    if (term.op == Op::Name)
        return Line{std::string(term.text)};
    if (term.op == Op::Member) {
        const std::string side = lowered(term.operands[0].text);
        return term.operands[0].op == Op::Name && isOneOf(side, {"source", "target"})
                   ? std::optional(Line{std::string(term.text), side == "target"})
                   : std::nullopt;
    }
    if (term.op == Op::Negate) {
        const auto inner = lineOf(term.operands[0]);
        return inner ? std::optional(inner->times(-1)) : std::nullopt;
    }
    if (term.operands.size() != 2)
        return std::nullopt;
    const bool isNumberFirst = numberIn(term.operands[0]).has_value();
    const auto number = numberIn(term.operands[isNumberFirst ? 0 : 1]);
    auto line = lineOf(term.operands[isNumberFirst ? 1 : 0]);
    if (!number || !line)
        return std::nullopt;
    if (term.op == Op::Multiply || (term.op == Op::Divide && !isNumberFirst && *number != 0))
        return line->times(term.op == Op::Multiply ? *number : 1 / *number);
    if (term.op != Op::Add && term.op != Op::Subtract)
        return std::nullopt;
    if (term.op == Op::Subtract && isNumberFirst)
        line = line->times(-1);
    line->after += term.op == Op::Subtract && !isNumberFirst ? -*number : *number;
    return line;
}

/// `caller(KEY)`, `calculator(NAME)` or `curve(NAME, INPUT) or VALUE`.
std::optional<Value> callFrom(std::string_view text)
{
    const std::size_t open = text.find('(');
    const std::size_t close = text.rfind(')');
    if (open == std::string_view::npos || close == std::string_view::npos || close <= open + 1)
        return std::nullopt;
    const std::string word = lowered(trimmed(text.substr(0, open)));
    const std::string_view inside = trimmed(text.substr(open + 1, close - open - 1));
    const std::string_view rest = trimmed(text.substr(close + 1));
    if (word == "caller" && rest.empty())
        return Value::map({{"Type", "SetByCaller"}, {"DataTag", inside}});
    if (word == "calculator" && rest.empty())
        return Value::map({{"Type", "CustomCalculation"}, {"CalculatorClass", inside}});
    const auto fallback =
        rest.starts_with("or ") ? toNumber<double>(trimmed(rest.substr(3))) : std::nullopt;
    if (word != "curve" || (!rest.empty() && !fallback))
        return std::nullopt;
    const std::size_t comma = inside.find(',');
    Value curve =
        Value::map({{"Type", "ScalableFloat"}, {"Curve", trimmed(inside.substr(0, comma))}});
    if (comma != std::string_view::npos)
        curve.set("CurveInput", trimmed(inside.substr(comma + 1)));
    if (fallback)
        curve.set("Value", *fallback);
    return curve;
}

} // namespace

std::string formulaOf(NodeRef magnitude)
{
    const std::string_view type = magnitude["Type"].text();
    if (type == "SetByCaller")
        return fmt::format("caller({})", magnitude["DataTag"].text());
    if (type == "CustomCalculation")
        return fmt::format("calculator({})", magnitude["CalculatorClass"].text());
    if (type != "AttributeBased") {
        const std::string value =
            magnitude.has("Value") ? fmt::format("{}", finite(magnitude["Value"])) : "";
        const std::string_view input = magnitude["CurveInput"].text();
        return !magnitude["Curve"].isSet()
                   ? value
                   : fmt::format("curve({}{}{}){}{}", magnitude["Curve"].text(),
                                 input.empty() ? "" : ", ", input, value.empty() ? "" : " or ",
                                 value);
    }
    std::string text = fmt::format("{}.{}", magnitude["Source"].textOr("Source"),
                                   magnitude["BackingAttribute"].text());
    if (const double before = finite(magnitude["PreMultiplyAdditive"]); before != 0)
        text = "(" + text + term(before) + ")";
    if (const double coefficient = finite(magnitude["Coefficient"], 1); coefficient != 1)
        text = fmt::format("{} × {}", coefficient, text);
    const double after = finite(magnitude["PostMultiplyAdditive"]);
    return after == 0 ? text : text + term(after);
}

std::optional<Value> magnitudeFrom(std::string_view formula)
{
    const std::string text = replaced(replaced(trimmed(formula), "×", "*"), "−", "-");
    if (auto call = callFrom(text))
        return call;
    const auto parsed =
        expr::parse(text.starts_with('+') ? std::string_view(text).substr(1) : text);
    if (const auto number = parsed ? numberIn(*parsed) : std::nullopt)
        return Value::map({{"Type", "ScalableFloat"}, {"Value", *number}});
    const auto line = parsed ? lineOf(*parsed) : std::nullopt;
    if (!line)
        return std::nullopt;
    Value magnitude = Value::map({{"Type", "AttributeBased"},
                                  {"BackingAttribute", line->attribute},
                                  {"Source", line->isOfTarget ? "Target" : "Source"}});
    if (line->coefficient != 1)
        magnitude.set("Coefficient", line->coefficient);
    if (line->before != 0)
        magnitude.set("PreMultiplyAdditive", line->before);
    if (line->after != 0)
        magnitude.set("PostMultiplyAdditive", line->after);
    return magnitude;
}

std::string formulaOfModifier(NodeRef modifier)
{
    const std::string_view attribute = modifier["Attribute"].text();
    const std::string_view operation = modifier["Operation"].text();
    const std::string amount = formulaOf(modifier["Magnitude"]);
    if (operation == "Override")
        return fmt::format("{} = {}", attribute, amount);
    const std::string added =
        replaced(amount.starts_with('-') ? " − " + amount.substr(1) : " + " + amount, " 1 × ", " ");
    if (operation != "Multiply")
        return fmt::format("{}{}{}", attribute, added,
                           operation == "AddPost" ? ", after bonuses" : "");
    const std::string_view channel = modifier["Channel"].text();
    return fmt::format("{} × (1{}){}{}", attribute, added,
                       channel.empty() ? "" : ", in the channel ", channel);
}

std::string sentenceOf(const Task &task)
{
    const NodeRef with = task.at.value["Params"];
    const std::string_view effect = with["EffectClass"].textOr("nothing");
    const std::string_view tag = with["WaitTag"].textOr(with["Tag"].text());
    const std::string_view input = with["InputID"].textOr("its input");
    switch (task.type) {
    case Task::Type::Delay:
        return fmt::format("Wait {} s", shown(secondsOf(task.delay)));
    case Task::Type::Event:
        return fmt::format("Wait for {}", with["EventTag"].text());
    case Task::Type::InputRelease:
        return fmt::format("Wait until {} is released", input);
    case Task::Type::InputPress:
        return fmt::format("Wait until {} is pressed", input);
    case Task::Type::TagAdded:
        return fmt::format("Wait until the owner has {}", tag);
    case Task::Type::TagRemoved:
        return fmt::format("Wait until the owner lacks {}", tag);
    case Task::Type::TagChanged:
        return fmt::format("Wait until {} comes or goes", tag);
    case Task::Type::ApplyToOwner:
        return fmt::format("{} on the owner", effect);
    case Task::Type::ApplyToTarget:
        return fmt::format("{} on the target", effect);
    case Task::Type::ApplyInRadius:
        return fmt::format("{} on all within {}", effect, shown(task.radius));
    case Task::Type::RemoveFromOwner:
        return fmt::format("{} off the owner", effect);
    default:
        return std::string(
            trimmed(fmt::format("{} {}", task.at.value["Type"].text(),
                                with["MontageToPlay"].textOr(with["ProjectileClass"].text()))));
    }
}

std::string captionOf(const Binding &binding, const Model &model)
{
    const bool isComposite = binding.form == Binding::Form::Composite;
    Ids inputs = binding.inputs;
    if (isComposite)
        inputs = {inputs[2], inputs[1], inputs[3], inputs[0], inputs[4], inputs[5]};
    std::string caption;
    for (const Id input : inputs) {
        if (input != none)
            caption += (caption.empty()                        ? ""
                        : binding.form == Binding::Form::Chord ? " + "
                                                               : ", ") +
                       captionOf(model.inputs[input].name);
    }
    return caption;
}

} // namespace lw::abilities
