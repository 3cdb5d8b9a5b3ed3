#include "expr/Step.h"

namespace lw::expr {
namespace {

using Compute = decltype(Step::compute);

template<typename Operation>
double binary(const Step &step, Environment &environment)
{
    const double left = numberOf(step.operands[0], environment);
    return Operation()(left, numberOf(step.operands[1], environment));
}

struct Quotient {
    double operator()(double a, double b) const { return b == 0 ? 0 : a / b; }
};

struct Remainder {
    double operator()(double a, double b) const
    {
        const std::int64_t divisor = truncated(b);
        const std::int64_t rest = divisor == 0 ? 0 : truncated(a) % divisor;
        return static_cast<double>(rest) + (rest < 0 ? static_cast<double>(divisor) : 0);
    }
};

template<typename Comparison>
double ordering(const Step &step, Environment &environment)
{
    const Datum a = datumOf(step.operands[0], environment);
    const Datum b = datumOf(step.operands[1], environment);
    return a.asText() && b.asText() ? Comparison()(*a.asText(), *b.asText())
                                    : Comparison()(a.toNumber(), b.toNumber());
}

template<typename Comparison>
double equality(const Step &step, Environment &environment)
{
    const Datum left = datumOf(step.operands[0], environment);
    return Comparison()(left, datumOf(step.operands[1], environment));
}

template<bool isOr>
double logical(const Step &step, Environment &environment)
{
    return truthOf(step.operands[0], environment) == isOr ? isOr
                                                          : truthOf(step.operands[1], environment);
}

const Step &branchOf(const Step &step, Environment &environment)
{
    return step.operands[truthOf(step.operands[0], environment) ? 1 : 2];
}

double converted(const Step &step, Environment &environment)
{
    return datumOf(step, environment).toNumber();
}

double callWithNumbers(const Step &step, Environment &environment)
{
    std::array<double, Function::mostNumbers> numbers{};
    for (std::size_t i = 0; i < step.operands.size(); ++i)
        numbers[i] = numberOf(step.operands[i], environment);
    return step.function->ofNumbers({numbers.data(), step.operands.size()}, environment);
}

struct Plan {
    Shape shape;
    Compute compute;
};

template<typename Comparison>
Plan planOrdering(Shape left, Shape right)
{
    const bool mayBeTexts = left == Shape::Any && right == Shape::Any;
    return {Shape::Switch, mayBeTexts ? ordering<Comparison> : binary<Comparison>};
}

template<typename Comparison>
Plan planEquality(Shape left, Shape right)
{
    const bool areAlike = left != Shape::Any && left == right;
    return {Shape::Switch, areAlike ? binary<Comparison> : equality<Comparison>};
}

Plan planOperation(const Step &step)
{
    using enum Shape;
    const Shape left = step.operands.front().shape;
    const Shape right = step.operands.back().shape;
    switch (step.op) {
    case Op::Not:
        return {Switch, [](const Step &self, Environment &names) -> double {
                    return !truthOf(self.operands[0], names);
                }};
    case Op::Negate:
        return {Number, [](const Step &self, Environment &names) {
                    return -numberOf(self.operands[0], names);
                }};
    case Op::Conditional:
        return {step.operands[1].shape == right ? right : Any,
                [](const Step &self, Environment &names) {
                    return numberOf(branchOf(self, names), names);
                }};
    case Op::Or:
        return {Switch, logical<true>};
    case Op::And:
        return {Switch, logical<false>};
    case Op::Equal:
        return planEquality<std::equal_to<>>(left, right);
    case Op::NotEqual:
        return planEquality<std::not_equal_to<>>(left, right);
    case Op::Less:
        return planOrdering<std::less<>>(left, right);
    case Op::LessOrEqual:
        return planOrdering<std::less_equal<>>(left, right);
    case Op::Greater:
        return planOrdering<std::greater<>>(left, right);
    case Op::GreaterOrEqual:
        return planOrdering<std::greater_equal<>>(left, right);
    case Op::Add:
        return left == Any || right == Any ? Plan{Any, converted}
                                           : Plan{Number, binary<std::plus<>>};
    case Op::Subtract:
        return {Number, binary<std::minus<>>};
    case Op::Multiply:
        return {Number, binary<std::multiplies<>>};
    case Op::Divide:
        return {Number, binary<Quotient>};
    case Op::Remainder:
        return {Number, binary<expr::Remainder>};
    default:
        return {Any, converted};
    }
}

Datum element(const Datum &owner, const Datum &index)
{
    if (const Datum::List *list = owner.asList()) {
        const std::int64_t at = truncated(index.toNumber());
        return at >= 0 && at < std::ssize(*list) ? (*list)[static_cast<std::size_t>(at)] : Datum();
    }
    return owner.field(index.toText()).value_or(Datum());
}

/// The operations whose result may have any shape.
Datum operate(const Step &step, Environment &environment)
{
    if (step.op == Op::Conditional)
        return datumOf(branchOf(step, environment), environment);
    const Datum first = datumOf(step.operands[0], environment);
    if (step.op == Op::Member) {
        if (auto field = first.field(*step.constant.asText()))
            return std::move(*field);
        throw Failure(fmt::format("There is no {} to read{}.", inQuotes(step.constant.toText()),
                                  first.isNil() ? ", since what stands before it is nil" : ""));
    }
    const Datum second = datumOf(step.operands[1], environment);
    if (step.op == Op::Index)
        return element(first, second);
    return first.asText() || second.asText() ? Datum(first.toText() + second.toText())
                                             : Datum(first.toNumber() + second.toNumber());
}

} // namespace

Step finished(Step step)
{
    Plan plan{step.shape, converted};
    if (step.kind == Step::Kind::Operate)
        plan = planOperation(step);
    else if (step.kind == Step::Kind::Load || step.kind == Step::Kind::Cell)
        plan.compute = [](const Step &self, Environment &names) { return names.number(self.slot); };
    else if (step.function && step.function->ofNumbers)
        plan = {step.function->givesSwitch ? Shape::Switch : Shape::Number, callWithNumbers};
    step.shape = plan.shape;
    step.compute = plan.compute;
    return step;
}

Datum datumOf(const Step &step, Environment &environment)
{
    if (step.shape == Shape::Number)
        return numberOf(step, environment);
    if (step.shape == Shape::Switch)
        return numberOf(step, environment) != 0;
    switch (step.kind) {
    case Step::Kind::Constant:
        return step.constant;
    case Step::Kind::Load:
        return environment.load(step.slot);
    case Step::Kind::Fail:
        throw Failure(step.constant.toText());
    case Step::Kind::Operate:
        return operate(step, environment);
    default:
        break;
    }
    Datum::List arguments;
    for (const Step &operand : step.operands)
        arguments.push_back(datumOf(operand, environment));
    return step.function ? step.function->ofData(arguments)
                         : environment.call(step.slot, arguments);
}

} // namespace lw::expr
