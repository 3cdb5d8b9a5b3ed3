#include "expr/Functions.h"

#include "expr/Program.h"

#include <array>
#include <cmath>
#include <ranges>

namespace lw::expr {
namespace {

using Arguments = std::span<const Datum>;
constexpr std::size_t any = SIZE_MAX;

template<double (*apply)(double)>
Datum ofNumber(Arguments arguments, Environment &)
{
    return apply(arguments[0].toNumber());
}

Datum least(Arguments arguments, Environment &)
{
    return std::ranges::min(arguments | std::views::transform(&Datum::toNumber));
}

Datum most(Arguments arguments, Environment &)
{
    return std::ranges::max(arguments | std::views::transform(&Datum::toNumber));
}

Datum power(Arguments arguments, Environment &)
{
    return std::pow(arguments[0].toNumber(), arguments[1].toNumber());
}

Datum clamp(Arguments arguments, Environment &)
{
    return std::max(arguments[1].toNumber(),
                    std::min(arguments[2].toNumber(), arguments[0].toNumber()));
}

Datum length(Arguments arguments, Environment &)
{
    if (const std::string *text = arguments[0].asText())
        return codePointCount(*text);
    if (const Datum::List *list = arguments[0].asList())
        return list->size();
    throw Failure("len needs text or a list.");
}

Datum text(Arguments arguments, Environment &) { return arguments[0].toText(); }

Datum has(Arguments arguments, Environment &)
{
    return arguments[0].field(arguments[1].toText()).value_or(Datum()).isTruthy();
}

Datum random(Arguments arguments, Environment &environment)
{
    if (arguments.empty())
        return environment.randomFraction();
    const double low = arguments.size() == 2 ? std::trunc(arguments[0].toNumber()) : 0;
    const double count =
        std::trunc(arguments.back().toNumber()) - low + (arguments.size() == 2 ? 1 : 0);
    if (truncated(count) < 1)
        return low;
    return low + static_cast<double>(
                     environment.randomBelow(static_cast<std::uint64_t>(truncated(count))));
}

Datum chance(Arguments arguments, Environment &environment)
{
    return environment.randomFraction() < arguments[0].toNumber();
}

constexpr std::array<Function, 15> table{{
    {"abs", 1, 1, ofNumber<std::fabs>},
    {"floor", 1, 1, ofNumber<std::floor>},
    {"ceil", 1, 1, ofNumber<std::ceil>},
    {"round", 1, 1, ofNumber<std::round>},
    {"int", 1, 1, ofNumber<std::trunc>},
    {"sqrt", 1, 1, ofNumber<std::sqrt>},
    {"pow", 2, 2, power},
    {"min", 1, any, least},
    {"max", 1, any, most},
    {"clamp", 3, 3, clamp},
    {"len", 1, 1, length},
    {"str", 1, 1, text},
    {"has", 2, 2, has},
    {"rand", 0, 2, random, true},
    {"chance", 1, 1, chance, true},
}};

} // namespace

std::span<const Function> functions() { return table; }

const Function *findFunction(std::string_view name)
{
    const auto *found = std::ranges::find(table, name, &Function::name);
    return found == table.end() ? nullptr : found;
}

std::optional<std::string> argumentProblem(std::string_view name, std::size_t count,
                                           std::size_t fewest, std::size_t most)
{
    if (count >= fewest && count <= most)
        return std::nullopt;
    const std::size_t bound = count < fewest ? fewest : most;
    const std::string_view limit = fewest == most ? "" : count < fewest ? "at least " : "at most ";
    return fmt::format("{} takes {}{} {}, not {}.", inQuotes(name), limit, bound,
                       bound == 1 ? "value" : "values", count);
}

} // namespace lw::expr
