#include "playtest/Workbench.h"

#include "document/Writers.h"

namespace lw {

Result<Action> Workbench::actionFor(std::string_view verb, const Value &arguments) const
{
    // The editor asks to show each record that is opened, and most cannot be shown.
    if (m_isScripted || verb == "show") {
        Events ignored;
        if (const Result<> done =
                static_cast<Workbench &>(*clone()).perform(verb, arguments, ignored);
            !done)
            return std::unexpected(done.error());
    }
    if (verb == "show" || (isQuiet(verb) && !m_isScripted))
        return Action{std::string(verb), arguments};
    const std::string label =
        fmt::format("{} {}", verb, arguments.isCollection() ? toJson(arguments) : arguments.text());
    return Action{std::string(verb), arguments, std::string(trimmedRight(label))};
}

void Workbench::apply(const Action &action, Events &events)
{
    attempt(action.verb, events, [&] { return perform(action.verb, action.arguments, events); });
}

std::string Workbench::describe(const Event &event) const { return event.details["text"].text(); }

void Workbench::attempt(std::string_view verb, Events &events,
                        const std::function<Result<>()> &deed)
{
    const std::size_t before = events.size();
    if (const Result<> done = deed(); !done)
        events.push_back({tick(), "refused", Value::map({{"text", done.error()}})});
    conclude(verb, std::span(events).subspan(before));
}

} // namespace lw
