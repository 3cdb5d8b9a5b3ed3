#pragma once

#include "story/sim/Machine.h"

namespace lw::story {

/// The values of the names that expressions use outside battle.
class Scope final : public expr::Environment {
public:
    explicit Scope(Machine &machine, Id self = none) : m_machine(machine), m_self(self) {}

    /// Flags, variables and items get slots of their own. Any other chain starts from its first
    /// name.
    static std::optional<expr::Binding> bind(const Model &model,
                                             std::span<const std::string_view> names);

    expr::Datum load(expr::Slot slot) override;
    expr::Datum call(expr::Slot slot, std::span<const expr::Datum> arguments) override;
    double randomFraction() override { return m_machine.state.random.fraction(); }
    std::uint64_t randomBelow(std::uint64_t count) override
    {
        return m_machine.state.random.below(count);
    }

private:
    Machine &m_machine;
    Id m_self;
};

} // namespace lw::story
