#include "playtest/Playthrough.h"

#include "document/Writers.h"

namespace lw {

Playthrough::Playthrough(std::unique_ptr<Simulation> simulation, std::uint64_t seed, Pace pace)
    : m_simulation(std::move(simulation)), m_chooser(seed, 0x9E3779B97F4A7C15U), m_pace(pace)
{
}

bool Playthrough::canAct() const { return !m_isStuck && !m_simulation->actions().empty(); }

Events Playthrough::begin()
{
    Events events;
    m_simulation->begin(events);
    keepPace(events);
    return events;
}

Events Playthrough::take(const Action &action)
{
    Events events;
    apply(action, events);
    keepPace(events);
    return events;
}

Events Playthrough::advance(std::uint64_t milliseconds)
{
    Events events;
    m_simulation->advance(milliseconds, events);
    keepPace(events);
    return events;
}

void Playthrough::apply(const Action &action, Events &events)
{
    events.push_back(
        {m_simulation->tick(), "action",
         Value::map(
             {{"verb", action.verb}, {"label", action.label}, {"arguments", action.arguments}})});
    m_simulation->apply(action, events);
}

void Playthrough::keepPace(Events &events)
{
    if (m_pace == Pace::DecisionsOnly)
        pass(false, events);
}

void Playthrough::pass(bool takesDefaults, Events &events, const std::function<bool()> &hasArrived)
{
    constexpr int mostInARow = 100'000;
    for (int passed = 0; !m_isStuck && !(hasArrived && hasArrived()); ++passed) {
        const std::vector<Action> actions = m_simulation->actions();
        const auto next = std::ranges::find_if(actions, [&](const Action &action) {
            return action.isFormality || (takesDefaults && action.isDefault);
        });
        if (next == actions.end())
            return;
        m_isStuck = passed == mostInARow;
        if (m_isStuck)
            events.push_back(
                problemEvent(m_simulation->tick(),
                             "The game goes on and on without a decision, so it was stopped.",
                             m_simulation->origin()));
        else if (next->isFormality)
            m_simulation->apply(*next, events);
        else
            apply(*next, events);
    }
}

Events Playthrough::takeRandom()
{
    const std::vector<Action> actions = m_simulation->actions();
    std::vector<std::uint64_t> bounds;
    for (const Action &action : actions)
        bounds.push_back((bounds.empty() ? 0 : bounds.back()) + action.weight);
    if (bounds.back() == 0)
        return take(actions.back());
    const auto chosen = std::ranges::upper_bound(bounds, m_chooser.below(bounds.back()));
    return take(actions[static_cast<std::size_t>(chosen - bounds.begin())]);
}

Result<> Playthrough::follow(const PlaytestStep &step, Events &events)
{
    Result<> done;
    if (step.verb == "expect") {
        done = expect(step.arguments.text(), events);
    } else if (step.verb == "advance") {
        const auto milliseconds = toNumber<std::uint64_t>(step.arguments.text());
        if (!milliseconds)
            return failure(R"("advance" takes a whole number of milliseconds.)");
        m_simulation->advance(*milliseconds, events);
    } else if (step.verb == "force") {
        if (step.arguments.kind() != Kind::Map)
            return failure(R"("force" takes rolls with their outcomes, as {{ROLL: OUTCOME}}.)");
        for (const auto &[roll, outcome] : step.arguments.members())
            done = done ? m_simulation->force(roll, outcome, events) : done;
    } else {
        done = act(step, events);
    }
    keepPace(events);
    return done;
}

Result<> Playthrough::act(const PlaytestStep &step, Events &events)
{
    Result<Action> action = failure("The game was stopped before this step.");
    pass(true, events, [&] {
        action = m_simulation->actionFor(step.verb, step.arguments);
        return action.has_value();
    });
    if (!action)
        return std::unexpected(action.error());
    apply(*action, events);
    return {};
}

Result<> Playthrough::expect(const std::string &condition, Events &events)
{
    pass(true, events);
    if (const auto value = m_simulation->evaluate(condition); !value)
        return std::unexpected(value.error());
    if (m_simulation->evaluate(fmt::format("!({})", condition)) != "false")
        return failure("{} was expected, and does not hold.", jsonString(condition));
    events.push_back({m_simulation->tick(), "expect", Value::map({{"condition", condition}})});
    return {};
}

Events Playthrough::follow(const Playtest &playtest)
{
    Events events;
    for (std::size_t number = 0; const PlaytestStep &step : playtest.steps) {
        ++number;
        if (const Result<> done = follow(step, events); !done) {
            const std::string_view cause =
                toJson(step.arguments).contains("\u00a0")
                    ? " The step holds a no-break space. Type an ordinary one."
                    : "";
            events.push_back(problemEvent(m_simulation->tick(),
                                          fmt::format("Step {}: {}{}", number, done.error(), cause),
                                          step.origin));
            return events;
        }
    }
    pass(true, events);
    return events;
}

Event Playthrough::end() const
{
    const Outcome outcome = m_simulation->outcome();
    const char *result = outcome == Outcome::Cleared ? "cleared"
                         : outcome == Outcome::Over  ? "over"
                                                     : "stopped";
    return {m_simulation->tick(), "end", Value::map({{"result", result}})};
}

std::string Playthrough::describe(const Event &event) const
{
    if (event.kind == "action")
        return event.details["verb"].text() == "next" || event.details["label"].text().empty()
                   ? ""
                   : "> " + event.details["label"].text();
    if (event.kind == "end")
        return fmt::format("-- {} --", event.details["result"].text());
    if (event.kind == "expect")
        return fmt::format("(holds: {})", event.details["condition"].text());
    if (event.kind != "problem")
        return m_simulation->describe(event);
    const std::string where =
        event.origin ? fmt::format(" ({}:{})", event.origin->file, event.origin->line) : "";
    return fmt::format("Problem: {}{}", event.details["message"].text(), where);
}

Value toValue(const Event &event)
{
    Value line = Value::map({{"t", event.kind}, {"tick", event.tick}});
    std::ranges::copy(event.details.members(), std::back_inserter(line.members()));
    if (event.origin) {
        line.set("file", event.origin->file);
        line.set("line", event.origin->line);
    }
    return line;
}

std::string toJsonLine(const Event &event) { return toJson(toValue(event), JsonLayout::compact()); }

} // namespace lw
