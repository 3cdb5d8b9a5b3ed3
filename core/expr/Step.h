#pragma once

// A compiled expression is a tree of steps, and each step can be run in two ways. datumOf() gives
// any value. numberOf() gives a plain double, through a function chosen when the step was compiled.
// Where the shapes of the operands are known, arithmetic never makes a Datum at all.

#include "expr/Program.h"

namespace lw::expr {

struct Step {
    enum class Kind : std::uint8_t { Constant, Cell, Load, Fail, CallSlot, CallFunction, Operate };

    Kind kind = Kind::Constant;
    Shape shape = Shape::Any;
    Op op = Op::Nil;
    Cell cell = {};
    double number = 0; ///< Of a Constant that has a shape.
    double (*compute)(const Step &, Environment &) = nullptr;
    std::vector<Step> operands = {};
    Slot slot = {};
    const Function *function = nullptr;
    Datum constant = {}; ///< Also the name of a Member, and the message of a Fail.
};

/// Works out a step's shape from its operands, and chooses its `compute`.
Step finished(Step step);

Datum datumOf(const Step &step, Environment &environment);

inline double numberOf(const Step &step, Environment &environment)
{
    if (step.kind == Step::Kind::Cell && environment.rows[step.cell.row])
        return environment.rows[step.cell.row][step.cell.column];
    if (step.kind == Step::Kind::Constant && step.shape != Shape::Any)
        return step.number;
    return step.compute(step, environment);
}

inline bool truthOf(const Step &step, Environment &environment)
{
    return step.shape == Shape::Any ? datumOf(step, environment).isTruthy()
                                    : numberOf(step, environment) != 0;
}

} // namespace lw::expr
