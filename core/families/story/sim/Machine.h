#pragma once

#include "story/sim/State.h"

namespace lw::story {

/// The event interpreter: a model, a state that it changes, and the events that it tells of.
class Machine {
public:
    Machine(const Model &content, State &current, Events &events)
        : model(content), state(current), m_events(events)
    {
    }

    const Model &model;
    State &state;

    /// Runs until the player is needed or the game has ended.
    void run();

    void push(Id script);
    void call(Id event);

    /// Drops all that is running or waiting to.
    void stop();

    void emit(std::string kind, Value details = Value::map());
    void problem(std::string message, Source source = {});

    /// Reports what the simulation cannot play, and stops what depends on its outcome.
    void interrupt(std::string message);

    void say(Prompt line);

    /// Sets where the events from now on come from.
    void setSource(Source source) { m_source = source; }
    Source source() const { return m_source; }

    /// Nothing if the formula is left out or fails. `self` is an actor for the name of that
    /// spelling.
    std::optional<expr::Datum> value(const Formula &formula, Id self = none);
    double number(const Formula &formula, Id self = none);
    bool holds(const Formula &formula, bool ifLeftOut = true);
    std::string fill(const Text &text);

    bool isSpent(Id once) const { return once != none && state.spent[once]; }
    void spend(Id once);

    /// Whether a triggered event may run now. If so, it is marked as started.
    bool start(Id event);

private:
    void step();
    bool startAutoEvent();
    void countRun(Id event);

    Events &m_events;
    Source m_source;
};

} // namespace lw::story
