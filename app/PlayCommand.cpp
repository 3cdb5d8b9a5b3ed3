#include "app/Terminal.h"
#include "playtest/Playthrough.h"

#include <iostream>

namespace lw::app {
namespace {

/// Shows a playthrough as lines of text or of JSON, and asks for the player's decisions.
class Console {
public:
    Console(const Playthrough &playthrough, bool asJson)
        : m_playthrough(playthrough), m_asJson(asJson)
    {
    }

    void show(const Events &events) const
    {
        for (const Event &event : events) {
            const std::string line = m_asJson ? toJsonLine(event) : m_playthrough.describe(event);
            if (!line.empty())
                printResult(line);
        }
    }

    /// Nothing when the player stops.
    std::optional<Action> ask() const
    {
        const std::vector<Action> actions = m_playthrough.simulation().actions();
        const auto say = m_asJson ? printMessage : printResult;
        for (std::size_t i = 0; i < actions.size(); ++i)
            say(fmt::format("  {}. {}", i + 1, actions[i].label));
        std::fflush(stdout);
        for (std::string line; std::getline(std::cin, line);) {
            const std::string answer = lowered(trimmed(line));
            const auto number = toNumber<std::size_t>(answer);
            if (number && *number >= 1 && *number <= actions.size())
                return actions[*number - 1];
            const auto named = std::ranges::find(
                actions, answer, [](const Action &action) { return lowered(action.label); });
            if (named != actions.end())
                return *named;
            if (isOneOf(answer, {"q", "quit"}))
                break;
            printMessage(fmt::format("Type a number from 1 to {}, or q to stop.", actions.size()));
        }
        return std::nullopt;
    }

private:
    const Playthrough &m_playthrough;
    bool m_asJson;
};

Result<std::unique_ptr<Simulation>> start(const Analysis &analysis,
                                          const PlayCommandOptions &options)
{
    const auto part = std::ranges::find_if(analysis.parts, [&](const PartAnalysis &each) {
        return options.family.empty() ? &each == analysis.game()
                                      : each.family().name() == options.family;
    });
    if (part == analysis.parts.end())
        return failure("This project has no content of the family {}.", inQuotes(options.family));
    if (options.from.empty())
        return part->family().play(*part, {options.seed, {}, {}});
    const auto record = analysis.findRecord(options.from);
    if (!record)
        return std::unexpected(record.error());
    return part->family().play(*part, {options.seed, (*record)->kind(), (*record)->id});
}

} // namespace

Status play(const PlayCommandOptions &options)
{
    const auto analysis = loadGame(options.project);
    if (!analysis)
        return stop(analysis.error());
    auto simulation = start(**analysis, options);
    if (!simulation)
        return stop(simulation.error());

    Playthrough playthrough(std::move(*simulation), options.seed, Playthrough::Pace::DecisionsOnly);
    const Console console(playthrough, options.format == "json");
    console.show(playthrough.begin());
    for (std::size_t taken = 0; playthrough.canAct() && taken != options.automaticActions;
         ++taken) {
        if (options.automaticActions)
            console.show(playthrough.takeRandom());
        else if (const auto action = console.ask())
            console.show(playthrough.take(*action));
        else
            break;
    }
    console.show({playthrough.end()});
    return Status::Fine;
}

} // namespace lw::app
