#include "expr/Functions.h"

#include "expr/Program.h"

#include <array>
#include <cmath>
#include <ranges>

namespace lw::expr {
namespace {

using Numbers = std::span<const double>;
using Arguments = std::span<const Datum>;
constexpr std::size_t any = SIZE_MAX;

template<double (*apply)(double)>
double ofNumber(Numbers numbers, Environment &)
{
    return apply(numbers[0]);
}

double least(Numbers numbers, Environment &) { return std::ranges::min(numbers); }
double most(Numbers numbers, Environment &) { return std::ranges::max(numbers); }
double power(Numbers numbers, Environment &) { return std::pow(numbers[0], numbers[1]); }

double clamp(Numbers numbers, Environment &)
{
    return std::max(numbers[1], std::min(numbers[2], numbers[0]));
}

Datum length(Arguments arguments)
{
    if (const std::string *text = arguments[0].asText())
        return codePointCount(*text);
    if (const Datum::List *list = arguments[0].asList())
        return list->size();
    throw Failure("len needs text or a list.");
}

Datum text(Arguments arguments) { return arguments[0].toText(); }

Datum has(Arguments arguments)
{
    return arguments[0].field(arguments[1].toText()).value_or(Datum()).isTruthy();
}

double random(Numbers numbers, Environment &environment)
{
    if (numbers.empty())
        return environment.randomFraction();
    const double low = numbers.size() == 2 ? std::trunc(numbers[0]) : 0;
    const std::int64_t count =
        truncated(std::trunc(numbers.back()) - low + (numbers.size() == 2 ? 1 : 0));
    if (count < 1)
        return low;
    return low + static_cast<double>(environment.randomBelow(static_cast<std::uint64_t>(count)));
}

double chance(Numbers numbers, Environment &environment)
{
    return environment.randomFraction() < numbers[0];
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
    {"len", 1, 1, nullptr, length},
    {"str", 1, 1, nullptr, text},
    {"has", 2, 2, nullptr, has},
    {"rand", 0, 2, random, nullptr, true},
    {"chance", 1, 1, chance, nullptr, true, true},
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
