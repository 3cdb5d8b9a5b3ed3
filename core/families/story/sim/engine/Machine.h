#pragma once

#include "story/sim/engine/Scope.h"
#include "story/sim/engine/State.h"
#include "story/sim/novel/Words.h"

namespace lw::story::sim {

/// Whoever watches a game as it runs, and so sees more of it than its prompts.
class Audience {
public:
    virtual ~Audience() = default;

    /// Each event and each cue, at the moment when it happens.
    virtual void witness(const Machine &machine, std::string_view kind, const Value &details) = 0;
};

/// How a game is run.
struct Manner {
    bool isDevelopment = false;
    bool isScripted = false;

    /// Nobody reads: no message is built, no line waits, and the only events are problems.
    bool isQuiet = false;

    Shelf *shelf = nullptr; ///< Null where there is nowhere to save.
    Audience *audience = nullptr;
};

/// The event interpreter: a model, a state that it changes, and the events that it tells of.
class Machine {
public:
    Machine(const Model &content, State &current, Events &events, Manner how = {})
        : model(content), state(current), manner(how), m_events(events), m_source(content.source)
    {
    }
    Machine(const Machine &) = delete;
    Machine &operator=(const Machine &) = delete;

    const Model &model;
    State &state;
    Manner manner;
    Scope scope{*this};

    const Location &here() const { return model.locations[state.location]; }
    Member &member(Id actor) const { return *state.members[actor]; }
    bool chance(double probability) const { return state.random.fraction() < probability; }

    /// Runs until the player is needed or the game has ended.
    void run();

    /// The same, but stops once nothing is running, before any arrival, `auto` event or menu.
    void finishRunning();

    /// Takes one of the prompt's offers, or goes on from a line. It does not run what follows.
    void answer(std::size_t offer);

    // What is pushed last runs first.
    void push(Frame frame);
    void push(Id script) { push(Frame{script}); }
    void pushTask(Task task) { push(Frame{.task = std::move(task)}); }
    void call(Id event);

    /// Runs an event by itself, as a scene that can be saved in.
    void startScene(Id event);

    /// Notes something that rollback cannot cross. Unless it `canBeReplayed`, nor can a save.
    void raiseBarrier(bool canBeReplayed = false);

    /// Drops all that is running or waiting to.
    void stop();

    void emit(std::string_view kind, Value details = Value::map());
    /// Tells the audience of something that is no event. `details` is called only if there is one.
    template<typename Details>
    void cue(std::string_view kind, Details details) const
    {
        if (manner.audience) [[unlikely]]
            manner.audience->witness(*this, kind, details());
    }

    void problem(std::string message, Source source = {});
    void report(const Result<> &result);

    void ask(Prompt prompt);
    void say(Prompt line);

    template<typename... Arguments>
    std::string words(const Phrase &phrase, const Arguments &...arguments) const
    {
        return wording(model, phrase, {asWords(arguments)...});
    }

    /// Queues one of the engine's own lines.
    template<typename... Arguments>
    void announce(const Phrase &phrase, const Arguments &...arguments)
    {
        if (!manner.isQuiet)
            state.messages.push_back(words(phrase, arguments...));
    }

    /// Sets where the events from now on come from.
    void setSource(Source source) { m_source = source.file == none ? m_source : source; }
    Source source() const { return m_source; }
    const Command &command() const { return *m_command; } ///< The one that is running.

    // A formula that fails is a problem, and gives nothing, 0 or false.
    std::optional<Datum> value(const Formula &formula);
    double number(const Formula &formula, double ifLeftOut = 0)
    {
        return formula ? compute(formula) : ifLeftOut;
    }
    bool holds(const Formula &formula, bool ifLeftOut = true)
    {
        return formula ? test(formula) : ifLeftOut;
    }
    double numberWith(const Formula &formula, Locals locals, double ifLeftOut = 0);
    bool holdsWith(const Formula &formula, Locals locals);
    std::string fill(const Text &text, Locals locals = {});

    // For what only decides what is shown, and so is not compiled. A failure is no problem.
    Result<Datum> glance(std::string_view expression);
    bool seemsTrue(NodeRef condition);
    std::string shown(NodeRef text);

    /// A flag or a variable by its whole name, such as `var.floor`.
    Datum read(std::string_view name) const;
    void write(std::string_view name, Datum value);
    double amount(std::string_view name) const { return amountOf(read(name)); }
    static double amountOf(const Datum &value)
    {
        return value.isNumber() || value.isSwitch() ? bounded(value.toNumber()) : 0;
    }

    /// Within the largest amount. What is not a number is 0.
    static double bounded(double number)
    {
        return number == number ? std::clamp(number, -largestAmount, largestAmount) : 0;
    }

    bool isSpent(Id once) const { return once != none && state.spent[once]; }
    void spend(Id once);

    /// Whether a triggered event may run now.
    bool isDue(Id event)
    {
        return !isSpent(model.events[event].once) && holds(model.events[event].when);
    }
    void countRun(Id event);

private:
    double compute(const Formula &formula);
    bool test(const Formula &formula);

    void runCommand();
    bool startNext();
    void interrupt(std::string message);
    void keepPosition(Id event);

    Events &m_events;
    Source m_source;
    const Command *m_command = nullptr;
};

/// Conditions may draw, so whatever only reads is given a machine with a copy of the state.
template<typename Read>
auto onCopy(const Model &model, State state, Manner manner, Read read)
{
    Events ignored;
    manner.audience = nullptr;
    Machine machine(model, state, ignored, manner);
    return read(machine);
}

/// While it lives the generator may be drawn from, and afterwards it is as it was. For conditions
/// that only decide what is shown.
class Peek {
public:
    explicit Peek(Machine &machine) : m_random(machine.state.random), m_before(m_random) {}
    ~Peek() { m_random = m_before; }
    Peek(const Peek &) = delete;
    Peek &operator=(const Peek &) = delete;

private:
    Random &m_random;
    Random m_before;
};

} // namespace lw::story::sim
