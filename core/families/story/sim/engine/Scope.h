#pragma once

#include "story/sim/battle/Fighter.h"

namespace lw::story::sim {

/// The names that only one context has, such as `floor`, and their values in the same order.
using LocalNames = std::initializer_list<std::string_view>;
using Locals = std::initializer_list<Datum>;

/// The values of the names that expressions use.
class Scope final : public expr::Environment {
public:
    /// The fighters that a formula may name: `self`, `a`, `b`, `t` and `boss`.
    enum Role : std::uint8_t { Self, User, Aim, Candidate, Boss, RoleCount };

    enum SlotKind : std::uint8_t {
        Root,
        StateVariable,
        ItemCount,
        Local,
        Function,
        OfRole,
        TextOfRole,
        OfGroup
    };

    /// Guards a name whose value comes from other expressions, which might read that name again.
    class Nesting {
    public:
        explicit Nesting(Scope &scope);
        ~Nesting() { --m_scope.m_depth; }
        Nesting(const Nesting &) = delete;
        Nesting &operator=(const Nesting &) = delete;

    private:
        Scope &m_scope;
    };

    explicit Scope(Machine &machine) : m_machine(machine) {}

    static std::optional<expr::Binding> bind(const Model &model,
                                             std::span<const std::string_view> names);

    const Fighter *playing(Role role) const;
    void cast(Role role, const Fighter *fighter)
    {
        m_cast[role] = fighter;
        rows[role] = fighter ? fighter->cells.data() : nullptr;
    }

    /// `user` is both `self` and `a`.
    void cast(const Fighter *user, const Fighter *aim)
    {
        cast(Self, user);
        cast(User, user);
        cast(Aim, aim);
    }

    void dismissCast();

    Datum load(expr::Slot slot) override;
    double number(expr::Slot slot) override;
    Datum call(expr::Slot slot, std::span<const Datum> arguments) override;
    double randomFraction() override;
    std::uint64_t randomBelow(std::uint64_t count) override;

    std::span<const Datum> locals;
    bool drawsHalves = false; ///< For estimates: every draw gives the middle, and is no draw.

private:
    Machine &m_machine;
    std::array<const Fighter *, RoleCount> m_cast{};
    int m_depth = 0;
};

} // namespace lw::story::sim
