#include "playtest/Simulation.h"

#include "document/Writers.h"

namespace lw {

Event problemEvent(std::uint64_t tick, std::string message, std::optional<Origin> origin)
{
    return {tick, "problem", Value::map({{"message", std::move(message)}}), std::move(origin)};
}

Result<Action> Simulation::actionFor(std::string_view verb, const Value &arguments) const
{
    const std::vector<Action> offered = actions();
    const std::string &text = arguments.text();
    const std::array<std::function<bool(const Action &)>, 3> tests{
        [&](const Action &each) {
            return each.arguments == arguments || each.arguments.kind() == Kind::Null;
        },
        [&](const Action &each) { return each.label == text; },
        [&](const Action &each) { return !text.empty() && each.label.contains(text); }};
    for (const auto &matches : tests) {
        for (const Action &action : offered) {
            if (action.verb == verb && matches(action))
                return action;
        }
    }
    Names steps;
    for (const Action &action : offered)
        steps.push_back(fmt::format("{}: {}", action.verb, action.label));
    return failure("{} cannot be done now. {}",
                   inQuotes(arguments.kind() == Kind::Null
                                ? std::string(verb)
                                : fmt::format("{}: {}", verb,
                                              arguments.isCollection() ? toJson(arguments) : text)),
                   outcome() != Outcome::Playing ? "The game has ended."
                   : steps.empty()               ? "Nothing is on offer."
                                                 : "On offer: " + quotedList(steps) + ".");
}

Result<> Simulation::force(std::string_view roll, const Value &, Events &)
{
    return failure("This game has no roll called {} to force.", inQuotes(roll));
}

} // namespace lw
