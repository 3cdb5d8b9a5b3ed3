#include "playtest/Playthrough.h"

#include "document/Writers.h"

namespace lw {

Playthrough::Playthrough(std::unique_ptr<Simulation> simulation, std::uint64_t seed, Pace pace)
    : m_simulation(std::move(simulation)), m_chooser(seed, 0x9E3779B97F4A7C15U), m_pace(pace)
{
}

Events Playthrough::begin()
{
    Events events;
    m_simulation->begin(events);
    passFormalities(events);
    return events;
}

Events Playthrough::take(const Action &action)
{
    Events events{{m_simulation->tick(), "action",
                   Value::map({{"verb", action.verb}, {"label", action.label}})}};
    m_simulation->apply(action, events);
    passFormalities(events);
    return events;
}

void Playthrough::passFormalities(Events &events)
{
    constexpr int mostInARow = 10'000;
    for (int passed = 0; m_pace == Pace::DecisionsOnly; ++passed) {
        const std::vector<Action> actions = m_simulation->actions();
        if (actions.size() != 1 || !actions.front().isFormality)
            return;
        if (passed == mostInARow) {
            m_isStuck = true;
            events.push_back(
                {m_simulation->tick(), "problem",
                 Value::map({{"message",
                              "The game goes on and on without a decision, so it was stopped."}}),
                 m_simulation->origin()});
            return;
        }
        m_simulation->apply(actions.front(), events);
    }
}

Events Playthrough::takeRandom()
{
    const std::vector<Action> actions = m_simulation->actions();
    return take(actions.at(m_chooser.below(actions.size())));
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
        return event.details["verb"].text() == "next" ? "" : "> " + event.details["label"].text();
    if (event.kind == "end")
        return fmt::format("-- {} --", event.details["result"].text());
    if (event.kind != "problem")
        return m_simulation->describe(event);
    const std::string where =
        event.origin ? fmt::format(" ({}:{})", event.origin->file, event.origin->line) : "";
    return fmt::format("Problem: {}{}", event.details["message"].text(), where);
}

std::string toJsonLine(const Event &event)
{
    Value line = Value::map({{"t", event.kind}, {"tick", event.tick}});
    std::ranges::copy(event.details.members(), std::back_inserter(line.members()));
    if (event.origin) {
        line.set("file", event.origin->file);
        line.set("line", event.origin->line);
    }
    return toJson(line, JsonLayout::compact());
}

} // namespace lw
