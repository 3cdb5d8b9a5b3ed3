// A game's state by name: what a playtest sets, and what its expressions read.

#include "base/Spelling.h"
#include "expr/Readings.h"
#include "forage/sim/Session.h"

namespace lw::forage {
namespace {

using expr::Datum;

constexpr auto attributes = std::to_array<std::pair<std::string_view, Number Character::*>>(
    {{"level", &Character::level},
     {"skill", &Character::skill},
     {"might", &Character::might},
     {"senses", &Character::senses},
     {"luck", &Character::luck},
     {"stamina", &Character::stamina},
     {"health", &Character::health}});

std::optional<Number> numberUpTo(const Value &value, Number most)
{
    const auto number = toNumber<Number>(value.text());
    return number >= 0 && number <= most ? number : std::nullopt;
}

Result<> setItems(Game &game, const Value &items, bool wears)
{
    for (const auto &[key, value] : items.members()) {
        const std::string &id = items.kind() == Kind::Map ? key : value.text();
        const std::size_t item = game.world().itemCalled(id);
        const auto count = items.kind() == Kind::Map ? numberUpTo(value, 1'000'000) : 1;
        if (item == none || !count || (wears && !game.world().items[item]["wear"]))
            return item == none ? failure("There is no item called {}.", inQuotes(id))
                                : failure("{} cannot be {}.", inQuotes(id),
                                          wears ? "worn" : "had that many times");
        game.character.add(item, wears && game.character.count(item) >
                                              std::ranges::count(game.character.worn, item)
                                     ? 0
                                     : *count);
        if (wears)
            game.character.wear(item);
    }
    return {};
}

Result<> setOne(Game &game, const std::string &name, const Value &value)
{
    constexpr Number latestTick = 1'000'000'000'000;
    const auto *attribute =
        std::ranges::find(attributes, name, [](const auto &each) { return each.first; });
    const auto number = numberUpTo(value, name == "tick" ? latestTick : 1000);
    const Square place{static_cast<int>(numberUpTo(value["0"], 9999).value_or(-1)),
                       static_cast<int>(numberUpTo(value["1"], 9999).value_or(-1))};
    if (attribute != attributes.end() && number)
        game.character.*attribute->second = *number;
    else if (name == "tick" && number)
        game.tick = *number;
    else if (name == "hour" && number < 24 && number)
        game.tick = game.clock().tickAt(game.clock().day(), *number);
    else if (name == "at" && game.layout().land.tiles.bounds().holds(place))
        game.player = place;
    else if (name == "weather" && isOneOf(value.text(), {"", "clear", "rain", "fog"}))
        game.forcedWeather = value.text();
    else if (name == "second_hint" && value.kind() == Kind::Bool)
        game.character.hasSecondHint = value == Value(true);
    else if (name == "pocket")
        game.character.pocket = value.text();
    else if (isOneOf(name, {"bag", "worn"}) && value.isCollection())
        return setItems(game, value, name == "worn");
    else
        return failure("The state cannot have {} as that. It takes level, skill, might, senses, "
                       "luck, stamina, health, tick, hour, at, weather, "
                       "second_hint, pocket, bag and worn.",
                       inQuotes(name));
    return {};
}

std::size_t itemFor(const Game &game, std::string_view id)
{
    if (game.world().itemCalled(id) == none)
        throw expr::Failure(fmt::format("There is no item called {}.", inQuotes(id)));
    return game.world().itemCalled(id);
}

std::size_t postFor(const Game &game, std::string_view id)
{
    const std::vector<Post> &posts = game.layout().posts;
    const auto post = std::ranges::find(posts, id, &Post::id);
    if (post == posts.end())
        throw expr::Failure(fmt::format("There is no node called {}.", inQuotes(id)));
    return static_cast<std::size_t>(post - posts.begin());
}

constexpr auto readings = std::to_array<expr::Reading<Game>>({
    {"tick", [](const Game &game, std::string_view) { return Datum(game.tick); }},
    {"hour", [](const Game &game, std::string_view) { return Datum(game.clock().hour()); }},
    {"day", [](const Game &game, std::string_view) { return Datum(game.clock().day()); }},
    {"night", [](const Game &game, std::string_view) { return Datum(game.clock().isNight()); }},
    {"weather",
     [](const Game &game, std::string_view) { return Datum(game.weatherAt(game.player)); }},
    {"x", [](const Game &game, std::string_view) { return Datum(game.player.x); }},
    {"y", [](const Game &game, std::string_view) { return Datum(game.player.y); }},
    {"health", [](const Game &game, std::string_view) { return Datum(game.character.health); }},
    {"load", [](const Game &game, std::string_view) { return Datum(game.character.load()); }},
    {"limit", [](const Game &game, std::string_view) { return Datum(game.character.loadLimit()); }},
    {"places", [](const Game &game, std::string_view) { return Datum(game.character.places()); }},
    {"capacity",
     [](const Game &game, std::string_view) { return Datum(game.character.capacity()); }},
    {"held", [](const Game &game,
                std::string_view id) { return Datum(game.character.count(itemFor(game, id))); }},
    {"worn",
     [](const Game &game, std::string_view id) {
         return Datum(contains(game.character.worn, itemFor(game, id)));
     }},
    {"effect",
     [](const Game &game, std::string_view name) { return Datum(game.character.effect(name)); }},
    {"value",
     [](const Game &game,
        std::string_view
            id) { return Datum(game.survey->economy().worths[itemFor(game, id)].value.value_or(0)); }},
    {"present", [](const Game &game,
                   std::string_view id) { return Datum(game.isPresent(postFor(game, id))); }},
    {"ready_at",
     [](const Game &game,
        std::string_view id) { return Datum(game.stateOf(postFor(game, id)).readyAt); }},
    {"wait",
     [](const Game &game, std::string_view id) { return Datum(game.waitOf(postFor(game, id))); }},
});

} // namespace

Result<> setState(Game &game, const Value &state)
{
    if (state.kind() != Kind::Map && state.kind() != Kind::Null)
        return failure("The state is names with their values, as {{level: 3}}.");
    Game changed = game;
    for (const auto &[name, value] : state.members()) {
        if (auto done = setOne(changed, name, value); !done)
            return done;
    }
    changed.character.health = std::min(changed.character.health, changed.character.healthCap());
    game = std::move(changed);
    return {};
}

Result<std::string> evaluateIn(const Game &game, std::string_view expression)
{
    return expr::evaluateWith<Game>(readings, game, expression);
}

} // namespace lw::forage
