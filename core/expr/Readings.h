#pragma once

#include "expr/Program.h"

namespace lw::expr {

/// A name or a function by which an expression reads some state. Its arguments come as one text,
/// with commas between.
template<typename State>
struct Reading {
    std::string_view name;
    Datum (*read)(const State &state, std::string_view argument);
};

/// The value of an expression, as text, for a state that has nothing but such readings.
template<typename State>
Result<std::string> evaluateWith(std::span<const Reading<State>> readings, const State &state,
                                 std::string_view expression)
{
    struct Reader final : Environment {
        Datum load(Slot slot) override { return call(slot, {}); }

        Datum call(Slot slot, std::span<const Datum> arguments) override
        {
            std::string text;
            for (const Datum &argument : arguments)
                text += (&argument == arguments.data() ? "" : ",") + argument.toText();
            return table[slot.index].read(*subject, text);
        }

        std::span<const Reading<State>> table;
        const State *subject = nullptr;
    } reader;
    reader.table = readings;
    reader.subject = &state;
    const auto bind = [readings](std::span<const std::string_view> names) {
        const auto found = std::ranges::find(readings, names.front(), &Reading<State>::name);
        return found == readings.end()
                   ? std::nullopt
                   : std::optional(
                         Binding{{0, static_cast<std::size_t>(found - readings.begin())}});
    };
    const auto value = Program(expression, bind).evaluate(reader);
    return value ? Result<std::string>(value->toText()) : std::unexpected(value.error());
}

} // namespace lw::expr
