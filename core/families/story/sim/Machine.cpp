#include "story/sim/Machine.h"

#include "story/sim/Field.h"
#include "story/sim/Scope.h"

namespace lw::story {
namespace {

constexpr std::size_t deepestStack = 64;
constexpr int mostRuns = 10'000;
constexpr int mostCommands = 1'000'000;

} // namespace

void Machine::run()
{
    int runs = 0;
    int commands = 0;
    while (state.prompt.kind == Prompt::Kind::None && state.outcome == Outcome::Playing) {
        if (runs > mostRuns || commands > mostCommands) {
            interrupt("Events keep starting each other without waiting for the player, so they "
                      "were stopped.");
            state.isArriving = false;
            runs = commands = 0;
        } else if (!state.messages.empty()) {
            say({.text = std::move(state.messages.front())});
            state.messages.pop_front();
        } else if (!state.stack.empty()) {
            ++commands;
            step();
        } else if (!state.queue.empty()) {
            push(state.queue.front());
            state.queue.pop_front();
        } else if (state.isArriving) {
            ++runs;
            arrive(*this);
        } else if (!state.isInterrupted && startAutoEvent()) {
            ++runs;
        } else {
            offerMenu(*this);
        }
    }
}

void Machine::step()
{
    State::Frame &frame = state.stack.back();
    const Script &script = model.scripts[frame.script];
    if (frame.next == script.size()) {
        state.stack.pop_back();
        return;
    }
    const Command &command = script[frame.next++];
    m_source = command.source;
    command.run(*this);
}

bool Machine::startAutoEvent()
{
    return std::ranges::any_of(model.autoEvents, [this](Id id) {
        const StoryEvent &event = model.events[id];
        if ((event.location != none && event.location != state.location) || !start(id))
            return false;
        push(event.script);
        return true;
    });
}

bool Machine::start(Id event)
{
    if (isSpent(model.events[event].once) || !holds(model.events[event].when))
        return false;
    spend(model.events[event].once);
    countRun(event);
    return true;
}

void Machine::spend(Id once)
{
    if (once != none)
        state.spent[once] = true;
}

void Machine::push(Id script)
{
    if (script == none)
        return;
    state.stack.push_back({script});
    if (state.stack.size() > deepestStack)
        interrupt(fmt::format("Events call each other more than {} deep, so they were stopped.",
                              deepestStack));
}

void Machine::call(Id event)
{
    countRun(event);
    push(model.events[event].script);
}

void Machine::countRun(Id event)
{
    state.runs[event] = {state.runs[event].count + 1, ++state.runCount};
}

void Machine::stop()
{
    state.stack.clear();
    state.queue.clear();
}

void Machine::emit(std::string kind, Value details)
{
    m_events.push_back({state.tick, std::move(kind), std::move(details), model.originOf(m_source)});
}

void Machine::problem(std::string message, Source source)
{
    m_events.push_back({state.tick, "problem", Value::map({{"message", std::move(message)}}),
                        model.originOf(source.file == none ? m_source : source)});
}

void Machine::interrupt(std::string message)
{
    problem(std::move(message));
    stop();
    state.isInterrupted = true;
}

void Machine::say(Prompt line)
{
    emit("say", Value::map({{"who", line.speaker}, {"text", line.text}}));
    line.kind = Prompt::Kind::Line;
    line.source = m_source;
    state.prompt = std::move(line);
}

std::optional<expr::Datum> Machine::value(const Formula &formula, Id self)
{
    if (!formula.program)
        return std::nullopt;
    Scope scope(*this, self);
    auto result = formula.program->evaluate(scope);
    if (result)
        return std::move(*result);
    problem(result.error(), formula.source);
    return std::nullopt;
}

double Machine::number(const Formula &formula, Id self)
{
    try {
        return value(formula, self).value_or(0).toNumber();
    } catch (const expr::Failure &failure) {
        problem(failure.what(), formula.source);
        return 0;
    }
}

bool Machine::holds(const Formula &formula, bool ifLeftOut)
{
    return formula.program ? value(formula).value_or(false).isTruthy() : ifLeftOut;
}

std::string Machine::fill(const Text &text)
{
    Scope scope(*this);
    Names failures;
    std::string filled = text.words.fill(scope, failures);
    for (std::string &failure : failures)
        problem(std::move(failure), text.source);
    return filled;
}

} // namespace lw::story
