#pragma once

#include "playtest/Simulation.h"

namespace lw {

/// A simulation whose actions take any arguments, and may be refused. A playtest stops at a
/// refusal. On screen the refusal is shown, and play goes on.
class Workbench : public Simulation {
public:
    explicit Workbench(bool isScripted) : m_isScripted(isScripted) {}

    Result<Action> actionFor(std::string_view verb, const Value &arguments) const override;
    void apply(const Action &action, Events &events) override;

    /// The event's `text`.
    std::string describe(const Event &event) const override;

protected:
    /// Does an action, or says why not.
    virtual Result<> perform(std::string_view verb, const Value &arguments, Events &events) = 0;

    /// Whether a verb is left out of the log when it is done on screen.
    virtual bool isQuiet(std::string_view) const { return false; }

    /// Told what came of each action or attempt(), with any refusal last.
    virtual void conclude(std::string_view verb, std::span<const Event> outcome) = 0;

    /// Does a deed, and makes its refusal an event.
    void attempt(std::string_view verb, Events &events, const std::function<Result<>()> &deed);

private:
    bool m_isScripted;
};

} // namespace lw
