// The part of Machine that reads expressions and variables.

#include "story/sim/engine/Machine.h"

namespace lw::story::sim {
namespace {

auto with(Scope &scope, Locals locals, auto evaluate)
{
    const auto outer = std::exchange(scope.locals, std::span(locals.begin(), locals.size()));
    auto result = evaluate();
    scope.locals = outer;
    return result;
}

} // namespace

std::optional<Datum> Machine::value(const Formula &formula)
{
    auto result = formula ? formula.program->evaluate(scope) : Datum(0);
    if (result)
        return std::move(*result);
    problem(result.error(), formula.source);
    return std::nullopt;
}

double Machine::compute(const Formula &formula)
{
    try {
        return bounded(formula.program->number(scope));
    } catch (const expr::Failure &failure) {
        problem(failure.what(), formula.source);
        return 0;
    }
}

bool Machine::test(const Formula &formula)
{
    try {
        return formula.program->holds(scope);
    } catch (const expr::Failure &failure) {
        problem(failure.what(), formula.source);
        return false;
    }
}

double Machine::numberWith(const Formula &formula, Locals locals, double ifLeftOut)
{
    return with(scope, locals, [&] { return number(formula, ifLeftOut); });
}

bool Machine::holdsWith(const Formula &formula, Locals locals)
{
    return with(scope, locals, [&] { return holds(formula); });
}

std::string Machine::fill(const Text &text, Locals locals)
{
    Names failures;
    std::string filled = with(scope, locals, [&] { return text.words.fill(scope, failures); });
    for (std::string &failure : failures)
        problem(std::move(failure), text.source);
    return filled;
}

Datum Machine::read(std::string_view name) const
{
    if (const Id id = model.variables.find(name); id != none)
        return state.variables[id];
    const auto found = state.otherVariables.find(name);
    if (found != state.otherVariables.end())
        return found->second;
    return name.starts_with("flag.") ? Datum(false) : Datum(0);
}

void Machine::write(std::string_view name, Datum value)
{
    const Id id = model.variables.find(name);
    (id == none ? state.otherVariables[std::string(name)] : state.variables[id]) = std::move(value);
}

Result<Datum> Machine::glance(std::string_view expression)
{
    const Peek peek(*this);
    return expr::Program(expression, std::bind_front(Scope::bind, std::cref(model)))
        .evaluate(scope);
}

bool Machine::seemsTrue(NodeRef condition)
{
    return condition.isNull() || condition.style() == Style::Tagged ||
           glance(condition.writtenText()).value_or(false).isTruthy();
}

std::string Machine::shown(NodeRef text)
{
    const Peek peek(*this);
    Names failures;
    return expr::Template(model.translated(text.text()),
                          std::bind_front(Scope::bind, std::cref(model)))
        .fill(scope, failures);
}

} // namespace lw::story::sim
