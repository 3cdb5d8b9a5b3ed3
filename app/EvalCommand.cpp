#include "app/Terminal.h"
#include "document/Writers.h"
#include "expr/Program.h"
#include "playtest/Random.h"

namespace lw::app {
namespace {

/// No names, only the functions that every expression has.
class NoGame final : public expr::Environment {
public:
    expr::Datum load(expr::Slot) override { return {}; }
    double randomFraction() override { return m_random.fraction(); }
    std::uint64_t randomBelow(std::uint64_t count) override { return m_random.below(count); }

private:
    Random m_random{1, 8};
};

Result<std::string> evaluate(const EvalOptions &options)
{
    if (options.project.empty()) {
        NoGame environment;
        const auto value = expr::Program(options.expression, [](auto) {
                               return std::nullopt;
                           }).evaluate(environment);
        return value ? Result<std::string>(value->toText()) : std::unexpected(value.error());
    }
    const auto analysis = loadGame(options.project);
    if (!analysis)
        return std::unexpected(analysis.error());
    const PartAnalysis &game = *(*analysis)->game();
    const auto simulation = game.family().play(game, {});
    return simulation ? (*simulation)->evaluate(options.expression)
                      : std::unexpected(simulation.error());
}

} // namespace

Status eval(const EvalOptions &options)
{
    const auto text = evaluate(options);
    if (!text)
        return stop(text.error());
    printResult(options.format == "json" ? jsonString(*text) : *text);
    return Status::Fine;
}

} // namespace lw::app
