#include "app/Console.h"

#include "app/Terminal.h"
#include "project/Batch.h"

#include <iostream>

namespace lw::app {
namespace {

constexpr std::string_view help = R"(Type an entry's number, label or key, or:
  VERB ARGUMENTS   any step of a playtest
  = EXPRESSION     its value now
  state            all that the game holds
  q                stop)";

/// `verb`, `verb arguments` or `verb: arguments`.
PlaytestStep stepOf(std::string_view line)
{
    const std::size_t end = std::min(line.find_first_of(": "), line.size());
    const std::string_view rest = trimmed(line.substr(std::min(end + 1, line.size())));
    PlaytestStep step{lowered(line.substr(0, end)), rest.empty() ? Value() : Value(rest)};
    if (const auto tree = Tree::parse(std::string(rest), Format::Yaml);
        tree && (*tree)->root().isSet() && (*tree)->root().style() != Style::Block)
        step.arguments = Value((*tree)->root());
    return step;
}

} // namespace

Console::Console(Playthrough &playthrough, bool asJson, std::function<void(const Value &)> keepSave)
    : m_playthrough(playthrough), m_asJson(asJson), m_keepSave(std::move(keepSave))
{
}

void Console::tell(std::string_view line) const { (m_asJson ? printMessage : printResult)(line); }

void Console::show(const Events &events)
{
    for (const Event &event : events) {
        m_hasShownProblem |= event.kind == "problem";
        const std::string line = m_asJson ? toJsonLine(event) : m_playthrough.describe(event);
        if (!line.empty())
            printResult(line);
        if (event.kind == "saved")
            m_keepSave(event.details["data"]);
    }
}

bool Console::takeTurn()
{
    if (const std::string sketch = m_playthrough.simulation().sketch(); !sketch.empty())
        tell(sketch);
    const std::vector<Action> actions = m_playthrough.simulation().actions();
    for (std::size_t i = 0; i < actions.size(); ++i) {
        const std::string &key = actions[i].shortcut;
        tell(fmt::format("  {}. {}{}", i + 1, actions[i].label,
                         key.empty() ? "" : fmt::format(" [{}]", key)));
    }
    for (std::string line; std::fflush(stdout), std::getline(std::cin, line);) {
        if (isOneOf(lowered(trimmed(line)), {"q", "quit"}))
            break;
        if (obey(trimmed(line), actions))
            return true;
    }
    return false;
}

bool Console::obey(std::string_view line, const std::vector<Action> &actions)
{
    const std::string answer = lowered(line);
    const std::size_t number = toNumber<std::size_t>(answer).value_or(0);
    auto chosen = std::ranges::find_if(actions, [&](const Action &each) {
        return !answer.empty() && (lowered(each.label) == answer || each.shortcut == answer);
    });
    // Whole words of one label will do, since a label may have signs that are hard to type.
    const auto holdsWords = [&answer](const Action &each) {
        return answer.contains(' ') &&
               fmt::format(" {} ", lowered(each.label)).contains(" " + answer + " ");
    };
    if (chosen == actions.end() && std::ranges::count_if(actions, holdsWords) == 1)
        chosen = std::ranges::find_if(actions, holdsWords);
    if (number >= 1 && number <= actions.size())
        chosen = actions.begin() + static_cast<std::ptrdiff_t>(number - 1);
    if (chosen != actions.end()) {
        show(m_playthrough.take(*chosen));
        return true;
    }
    if (line.starts_with('=')) {
        const auto value = m_playthrough.simulation().evaluate(line.substr(1));
        tell(value ? *value : value.error());
    } else if (answer == "state") {
        showState();
    } else if (isOneOf(answer, {"?", "help"})) {
        tell(help);
    } else if (line.empty() || isDigit(line.front())) {
        printMessage(
            fmt::format("Type a number from 1 to {}, ? for help, or q to stop.", actions.size()));
    } else {
        // A slip of the fingers must not set off the default actions, as a playtest's step would.
        const PlaytestStep step = stepOf(line);
        const auto action = m_playthrough.simulation().actionFor(step.verb, step.arguments);
        Events events;
        const Result<> done = action || isOneOf(step.verb, {"advance", "force"})
                                  ? m_playthrough.follow(step, events)
                                  : std::unexpected(action.error());
        show(events);
        if (!done)
            printMessage(done.error() + " Type ? for help.");
        return done.has_value();
    }
    return false;
}

void Console::showState() const
{
    std::vector<Names> rows;
    for (const StateEntry &entry : m_playthrough.simulation().state()) {
        if (!entry.isDetail)
            rows.push_back({entry.group, entry.name, entry.value});
    }
    tell(asTable(rows));
}

} // namespace lw::app
