#pragma once

#include "expr/Datum.h"

#include <span>

namespace lw::expr {

class Environment;

/// A function that every expression has.
struct Function {
    std::string_view name;
    std::size_t fewestArguments;
    std::size_t mostArguments;
    Datum (*call)(std::span<const Datum> arguments, Environment &environment);
    bool draws = false; ///< Takes random numbers, so only a context that lists it has it.
};

std::span<const Function> functions();
const Function *findFunction(std::string_view name);

/// What is wrong with calling `name` with `count` arguments, if anything.
std::optional<std::string> argumentProblem(std::string_view name, std::size_t count,
                                           std::size_t fewest, std::size_t most);

} // namespace lw::expr
