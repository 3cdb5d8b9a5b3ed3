#pragma once

#include "expr/Datum.h"

#include <span>

namespace lw::expr {

class Environment;

/// A function that every expression has.
struct Function {
    static constexpr std::size_t mostNumbers = 3; ///< That `ofNumbers` is given at once.

    std::string_view name;
    std::size_t fewestArguments;
    std::size_t mostArguments;
    double (*ofNumbers)(std::span<const double> arguments, Environment &environment);
    Datum (*ofData)(std::span<const Datum> arguments) = nullptr; ///< In place of `ofNumbers`.
    bool draws = false; ///< Takes random numbers, so only a context that lists it has it.
    bool givesSwitch = false;
};

std::span<const Function> functions();
const Function *findFunction(std::string_view name);

/// What is wrong with calling `name` with `count` arguments, if anything.
std::optional<std::string> argumentProblem(std::string_view name, std::size_t count,
                                           std::size_t fewest, std::size_t most);

} // namespace lw::expr
