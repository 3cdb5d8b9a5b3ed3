#pragma once

#include "base/Result.h"
#include "expr/Functions.h"
#include "expr/Syntax.h"

#include <array>

namespace lw::expr {

/// Where a name's value is kept. Only the Binder and the Environment know what the numbers mean.
struct Slot {
    int kind = 0;
    std::size_t index = 0;
};

/// What a value is known to be before it is read.
enum class Shape : std::uint8_t { Any, Number, Switch };

/// A number that is read straight from memory: one of Environment::rows, and a place in it.
struct Cell {
    std::uint8_t row = 0;
    std::uint8_t column = 0;
};

/// A slot, and how many names of a dotted chain it stands for.
struct Binding {
    Slot slot;
    std::size_t length = 1;
    Shape shape = Shape::Any;
    std::optional<Cell> cell = {}; ///< Needs a shape. While its row is null, the slot is read.
};

/// Resolves the start of a chain such as `actor.hero.hp`, once, when an expression is compiled.
using Binder = std::function<std::optional<Binding>(std::span<const std::string_view> names)>;

/// What an expression reads while it runs. Its functions may throw Failure.
class Environment {
public:
    virtual ~Environment() = default;

    virtual Datum load(Slot slot) = 0;
    virtual double number(Slot slot) { return load(slot).toNumber(); }
    virtual Datum call(Slot slot, std::span<const Datum> arguments);
    virtual double randomFraction();
    virtual std::uint64_t randomBelow(std::uint64_t count);

    std::array<const double *, 8> rows{};
};

struct Step;

/// An expression with its names resolved. One that does not parse, or that names something unknown,
/// fails when it is evaluated.
class Program {
public:
    Program(std::string_view text, const Binder &bind);

    Result<Datum> evaluate(Environment &environment) const;

    /// The fast ways, for formulas and conditions. They throw Failure.
    double number(Environment &environment) const;
    bool holds(Environment &environment) const;

private:
    std::shared_ptr<const Step> m_root;
};

/// A line of text with its `{...}` compiled.
class Template {
public:
    Template() = default;
    Template(std::string_view text, const Binder &bind);

    bool isEmpty() const { return m_parts.empty(); }

    /// An expression that fails stays as written, and its reason is added to `failures`.
    std::string fill(Environment &environment, Names &failures) const;

private:
    struct Part {
        std::string text; ///< With its braces, for an expression.
        std::optional<Program> program;
    };
    std::vector<Part> m_parts;
};

} // namespace lw::expr
