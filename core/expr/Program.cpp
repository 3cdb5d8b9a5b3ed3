#include "expr/Program.h"

#include <cmath>

namespace lw::expr {

struct Program::Step {
    enum class Kind : std::uint8_t { Constant, Load, Fail, CallSlot, CallFunction, Operate };

    Kind kind = Kind::Constant;
    Op op = Op::Nil;
    Datum constant = {}; ///< Also the message of a Fail.
    Slot slot = {};
    const Function *function = nullptr;
    std::vector<Step> operands = {};
};

namespace {

using Step = Program::Step;

Step constant(Datum value) { return {.constant = std::move(value)}; }
Step failing(std::string message)
{
    return {.kind = Step::Kind::Fail, .constant = std::move(message)};
}

/// The names of `a.b["c"]`, or none if the term is no such chain.
std::vector<std::string_view> chainOf(const Term &term)
{
    if (term.op == Op::Name)
        return {term.text};
    const bool hasTextIndex = term.op == Op::Index && term.operands[1].op == Op::Text;
    if (term.op != Op::Member && !hasTextIndex)
        return {};
    std::vector<std::string_view> names = chainOf(term.operands[0]);
    if (!names.empty())
        names.push_back(hasTextIndex ? term.operands[1].text : term.text);
    return names;
}

Step compile(const Term &term, const Binder &bind);

Step compileCall(const Term &term, const Binder &bind)
{
    const Term &callee = term.operands[0];
    Step step = compile(callee, bind);
    const Function *function = callee.op == Op::Name ? findFunction(callee.text) : nullptr;
    if (step.kind == Step::Kind::Load) {
        step.kind = Step::Kind::CallSlot;
    } else if (!function) {
        return step.kind == Step::Kind::Fail ? step : failing("Only a function can be called.");
    } else if (auto problem = argumentProblem(function->name, term.operands.size() - 1,
                                              function->fewestArguments, function->mostArguments)) {
        return failing(std::move(*problem));
    } else {
        step = {.kind = Step::Kind::CallFunction, .function = function};
    }
    for (const Term &argument : std::span(term.operands).subspan(1))
        step.operands.push_back(compile(argument, bind));
    return step;
}

Step compile(const Term &term, const Binder &bind)
{
    if (term.op == Op::Nil)
        return constant({});
    if (term.op == Op::True || term.op == Op::False)
        return constant(term.op == Op::True);
    if (term.op == Op::Number || term.op == Op::Text)
        return constant(term.op == Op::Number ? Datum(term.number) : Datum(term.text));
    if (term.op == Op::Call)
        return compileCall(term, bind);
    if (const auto names = chainOf(term); !names.empty()) {
        if (const auto binding = bind(names); binding && binding->length == names.size())
            return {.kind = Step::Kind::Load, .slot = binding->slot};
    }
    if (term.op == Op::Name)
        return failing(fmt::format("{} has no value here.", inQuotes(term.text)));
    Step step{Step::Kind::Operate, term.op, term.text};
    for (const Term &operand : term.operands)
        step.operands.push_back(compile(operand, bind));
    return step;
}

Datum element(const Datum &owner, const Datum &index)
{
    if (const Datum::List *list = owner.asList()) {
        const std::int64_t at = truncated(index.toNumber());
        return at >= 0 && at < std::ssize(*list) ? (*list)[static_cast<std::size_t>(at)] : Datum();
    }
    return owner.field(index.toText()).value_or(Datum());
}

std::partial_ordering compare(const Datum &a, const Datum &b)
{
    if (a.asText() && b.asText())
        return *a.asText() <=> *b.asText();
    return a.toNumber() <=> b.toNumber();
}

double remainderOf(double a, double b)
{
    const std::int64_t divisor = truncated(b);
    const std::int64_t rest = divisor == 0 ? 0 : truncated(a) % divisor;
    return static_cast<double>(rest) + (rest < 0 ? static_cast<double>(divisor) : 0);
}

Datum combine(Op op, const Datum &a, const Datum &b)
{
    switch (op) {
    case Op::Index:
        return element(a, b);
    case Op::Equal:
        return a == b;
    case Op::NotEqual:
        return a != b;
    case Op::Less:
        return compare(a, b) < 0;
    case Op::LessOrEqual:
        return compare(a, b) <= 0;
    case Op::Greater:
        return compare(a, b) > 0;
    case Op::GreaterOrEqual:
        return compare(a, b) >= 0;
    case Op::Add:
        return a.asText() || b.asText() ? Datum(a.toText() + b.toText())
                                        : Datum(a.toNumber() + b.toNumber());
    case Op::Subtract:
        return a.toNumber() - b.toNumber();
    case Op::Multiply:
        return a.toNumber() * b.toNumber();
    case Op::Divide: {
        const double dividend = a.toNumber();
        return b.toNumber() == 0 ? 0 : dividend / b.toNumber();
    }
    default:
        return remainderOf(a.toNumber(), b.toNumber());
    }
}

Datum run(const Step &step, Environment &environment);

Datum operate(const Step &step, Environment &environment)
{
    const Datum first = run(step.operands[0], environment);
    switch (step.op) {
    case Op::Member:
        if (auto field = first.field(*step.constant.asText()))
            return std::move(*field);
        throw Failure(fmt::format("There is no {} to read{}.", inQuotes(step.constant.toText()),
                                  first.isNil() ? ", since what stands before it is nil" : ""));
    case Op::Not:
        return !first.isTruthy();
    case Op::Negate:
        return -first.toNumber();
    case Op::Conditional:
        return run(step.operands[first.isTruthy() ? 1 : 2], environment);
    case Op::Or:
        return first.isTruthy() || run(step.operands[1], environment).isTruthy();
    case Op::And:
        return first.isTruthy() && run(step.operands[1], environment).isTruthy();
    default:
        return combine(step.op, first, run(step.operands[1], environment));
    }
}

Datum run(const Step &step, Environment &environment)
{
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
        arguments.push_back(run(operand, environment));
    return step.function ? step.function->call(arguments, environment)
                         : environment.call(step.slot, arguments);
}

} // namespace

Datum Environment::call(Slot, std::span<const Datum>)
{
    throw Failure("Only a function can be called.");
}

double Environment::randomFraction() { throw Failure("There are no random numbers here."); }

std::uint64_t Environment::randomBelow(std::uint64_t)
{
    throw Failure("There are no random numbers here.");
}

Program::Program(std::string_view text, const Binder &bind)
{
    const auto term = parse(text);
    m_root =
        std::make_shared<const Step>(term ? compile(*term, bind) : failing(term.error().message));
}

Result<Datum> Program::evaluate(Environment &environment) const
{
    try {
        return run(*m_root, environment);
    } catch (const Failure &reason) {
        return std::unexpected(reason.what());
    }
}

Template::Template(std::string_view text, const Binder &bind)
{
    for (const auto [kind, span] : piecesOf(text)) {
        if (kind == Piece::Kind::Expression)
            m_parts.push_back({fmt::format("{{{}}}", span.in(text)), Program(span.in(text), bind)});
        else
            m_parts.push_back({std::string(span.in(text)), std::nullopt});
    }
}

std::string Template::fill(Environment &environment, Names &failures) const
{
    std::string line;
    std::unordered_map<std::string_view, std::string> filled; // So `{rand(6)}` twice is one roll.
    for (const Part &part : m_parts) {
        if (!part.program) {
            line += part.text;
            continue;
        }
        const auto [entry, isNew] = filled.try_emplace(part.text, part.text);
        if (isNew) {
            if (const Result<Datum> value = part.program->evaluate(environment))
                entry->second = value->toText();
            else
                failures.push_back(fmt::format("In {}: {}", part.text, value.error()));
        }
        line += entry->second;
    }
    return line;
}

} // namespace lw::expr
