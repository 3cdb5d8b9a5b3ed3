#include "expr/Readings.h"

#include "geometry/Flood.h"
#include "terrain/sim/Session.h"

namespace lw::terrain {
namespace {

using expr::Datum;

/// The first two arguments.
Square cellIn(const Session &session, std::string_view arguments)
{
    const std::vector<std::string_view> parts = split(arguments, ',');
    const auto x = parts.size() < 2 ? std::nullopt : toNumber<int>(parts[0]);
    const auto y = x ? toNumber<int>(parts[1]) : std::nullopt;
    if (!y || !session.game.level.bounds().holds({*x, *y}))
        throw expr::Failure(fmt::format("{} is not the x and y of a cell.", inQuotes(arguments)));
    return {*x, *y};
}

std::string_view thirdIn(std::string_view arguments)
{
    const std::size_t comma = arguments.find(',', arguments.find(',') + 1);
    if (comma == std::string_view::npos)
        throw expr::Failure("This needs x, y and a name.");
    return arguments.substr(comma + 1);
}

const Actor *actorIn(const Session &session, std::string_view arguments)
{
    const Level &level = session.game.level;
    const auto index = level.actorAt(cellIn(session, arguments));
    return index ? &level.actors[*index] : nullptr;
}

constexpr auto readings = std::to_array<expr::Reading<Session>>({
    {"rounds", [](const Session &session, std::string_view) { return Datum(session.game.round); }},
    {"x", [](const Session &session, std::string_view) { return Datum(session.game.player().at.x); }},
    {"y", [](const Session &session, std::string_view) { return Datum(session.game.player().at.y); }},
    {"hp", [](const Session &session, std::string_view) { return Datum(session.game.player().hp); }},
    {"status", [](const Session &session, std::string_view name) { return Datum(session.game.player().holds(name)); }},
    {"creatures",
     [](const Session &session, std::string_view) {
         return Datum(std::ranges::count_if(session.game.level.actors | std::views::drop(1), &Actor::hp));
     }},
    {"terrain", [](const Session &session, std::string_view at) { return Datum(session.game.level.groundAt(cellIn(session, at)).sort->id); }},
    {"holds",
     [](const Session &session, std::string_view at) {
         return Datum(std::ranges::any_of(session.game.level.occupantsAt(cellIn(session, at)),
                                          [&](const Occupant &each) { return each.sort->id == thirdIn(at); }));
     }},
    {"hp_at", [](const Session &session, std::string_view at) { return Datum(actorIn(session, at) ? actorIn(session, at)->hp : 0); }},
    {"status_at", [](const Session &session, std::string_view at) { return Datum(actorIn(session, at) && actorIn(session, at)->holds(thirdIn(at))); }},
    {"sees", [](const Session &session, std::string_view at) { return Datum(session.game.level.sees(session.game.player(), cellIn(session, at))); }},
    {"cost", [](const Session &session, std::string_view at) { return Datum(session.game.level.stepCosts()[cellIn(session, at)]); }},
    {"sound",
     [](const Session &session, std::string_view at) {
         return Datum(Flood(session.game.level.soundCosts(), session.game.player().at).costTo(cellIn(session, at)).value_or(-1));
     }},
});

} // namespace

Result<std::string> evaluateIn(const Session &session, std::string_view expression)
{
    return expr::evaluateWith<Session>(readings, session, expression);
}

} // namespace lw::terrain
