#include "expr/Program.h"

#include "expr/Step.h"

namespace lw::expr {
namespace {

Step constant(Datum value)
{
    const Shape shape = value.isNumber()   ? Shape::Number
                        : value.isSwitch() ? Shape::Switch
                                           : Shape::Any;
    const double number = shape == Shape::Any ? 0 : value.toNumber();
    return finished({.shape = shape, .number = number, .constant = std::move(value)});
}

Step failing(std::string message)
{
    return finished({.kind = Step::Kind::Fail, .constant = std::move(message)});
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
    if (step.kind == Step::Kind::Load || step.kind == Step::Kind::Cell) {
        step = {.kind = Step::Kind::CallSlot, .slot = step.slot};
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
    // Only `min` and `max` take more, and those can be taken two at a time.
    while (step.function && step.operands.size() > Function::mostNumbers) {
        std::vector<Step> pairs;
        for (std::size_t i = 0; i < step.operands.size(); ++i) {
            if (i % 2 == 0)
                pairs.push_back(finished({.kind = step.kind, .function = function}));
            pairs.back().operands.push_back(std::move(step.operands[i]));
        }
        step.operands = std::move(pairs);
    }
    return finished(std::move(step));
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
            return finished({.kind = binding->cell ? Step::Kind::Cell : Step::Kind::Load,
                             .shape = binding->shape,
                             .cell = binding->cell.value_or(Cell()),
                             .slot = binding->slot});
    }
    if (term.op == Op::Name)
        return failing(fmt::format("{} has no value here.", inQuotes(term.text)));
    Step step{.kind = Step::Kind::Operate, .op = term.op, .constant = term.text};
    for (const Term &operand : term.operands)
        step.operands.push_back(compile(operand, bind));
    return finished(std::move(step));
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
        return datumOf(*m_root, environment);
    } catch (const Failure &reason) {
        return std::unexpected(reason.what());
    }
}

double Program::number(Environment &environment) const { return numberOf(*m_root, environment); }

bool Program::holds(Environment &environment) const { return truthOf(*m_root, environment); }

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
