#pragma once

#include "abilities/sim/World.h"

namespace lw::abilities {

/// One player's devices, from raw inputs to the abilities that they activate.
class Controls {
public:
    Controls(const Model &model, Id who);

    std::string platform;
    std::vector<double> inputs; ///< By the model's. Call update() after changing them.

    /// Reads the inputs, fires what they trigger, and tries what is buffered.
    void update(World &world);

    /// When update() would next find something new by itself.
    Time nextDue() const { return m_due; }

    /// Whether update() can be left out until an input changes.
    bool isAtRest() const { return m_isAtRest; }

    std::span<const Vector> values() const { return m_values; } ///< By action.

    /// The bindings that count now, the highest in rank first.
    std::vector<const Binding *> liveBindings(const World &world) const;

private:
    struct State {
        Id binding = none; ///< That gives its value.
        Time firstTap = never;
        Time nextRepeat = 0;
    };

    struct Press {
        Id action;
        Id set;
        Time time;
    };

    struct Signal {
        Vector value = {};
        Id binding = none;
    };

    Vector valueOf(const Binding &binding, const std::vector<double> &seen, World &world) const;
    std::vector<Signal> read(World &world);
    bool triggers(World &world, Id action, const Signal &signal);
    bool fire(World &world, Id action, bool tells);
    void keep(World &world, Id action, Id set);
    void drain(World &world);

    Id m_who;
    std::vector<Vector> m_values;
    std::vector<State> m_states;
    std::vector<Time> m_activeSince; ///< By binding.
    std::vector<Press> m_buffer;
    Time m_due = never;
    bool m_isAtRest = true;
};

} // namespace lw::abilities
