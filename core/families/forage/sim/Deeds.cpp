#include "forage/sim/Deeds.h"

#include "base/Duration.h"
#include "document/Lines.h"
#include "forage/model/Sentence.h"

namespace lw::forage {
namespace {

/// Each event carries the line that people read.
Value &tell(const Game &game, Events &events, std::string kind, std::string text,
            const Record *record = nullptr)
{
    Event &event = events.emplace_back(eventTick(game), std::move(kind),
                                       Value::map({{"text", std::move(text)}}));
    if (record)
        event.origin = originOf(*record);
    return event.details;
}

void gain(Game &game, std::size_t item, Number units, const Source *source, Events &events)
{
    game.character.add(item, units);
    const Record &record = *game.world().items[item].record;
    Value &details = tell(game, events, "gain", fmt::format("+{} {}", units, record.label()),
                          source ? source->record : &record);
    details.set("item", record.id);
    details.set("count", units);
}

Result<> requireHeld(const Game &game, std::size_t item)
{
    return game.character.count(item) > 0
               ? Result<>()
               : failure("There is no {} in the bag.", game.world().nameOf(item));
}

Result<> requireRoom(Character character, std::size_t item, Number units)
{
    character.add(item, units);
    return character.overload().empty() ? Result<>() : std::unexpected(character.overload());
}

Result<> requireWorkable(const Game &game, std::size_t post)
{
    const Source &source = game.sourceOf(post);
    const Number left = game.stateOf(post).readyAt - game.tick;
    if (kingsDistance(game.player, game.layout().posts[post].at) > 1)
        return failure("It is too far away.");
    if (left > 0)
        return failure("It is ready again in {}.", durationInWords(dividedUp(left, 1000) * 1000));
    if (!game.isPresent(post) || !game.isOpen(post) || source.outputs.empty())
        return failure("There is nothing there now.");
    if (!holdsHour(source.body["hours"], game.clock().hour()))
        return failure("It can be gathered only while {}.", phraseOf(source.body["hours"]));
    if (game.character.skill < source["level"])
        return failure("It takes level {} in the profession.", source["level"]);
    if (source.body["tool"] && game.character.toolOf(source.body["tool"].text()) == none)
        return failure("It takes {}.", withArticle(source.body["tool"].text()));
    return {};
}

/// What one go gives, and whether it took a draw.
struct Take {
    std::size_t item = none;
    Number units = 0;
    bool hasDrawn = false;
};

Take takeAt(const Game &game, std::size_t post, Number timing)
{
    const Source &source = game.sourceOf(post);
    Number rolled = game.dice.roll(game.layout().posts[post].id, game.stateOf(post).draws);
    if (source.kind == Source::Kind::Dig) {
        const auto find =
            std::ranges::find_if(source.outputs, [&rolled](const Source::Output &each) {
                return (rolled -= 100 * each.count) < 0;
            });
        return find == source.outputs.end() ? Take{none, 0, true} : Take{find->item, 1, true};
    }
    const Source::Output &output = source.outputs.front();
    if (timing == 0)
        return {output.item,
                rolled < std::min<Number>(9000, 5000 + 10 * game.world().params.perLuck *
                                                           game.character.luck)
                    ? 1
                    : 0,
                true};
    return {output.item, std::max<Number>(1, output.count *
                                                 (timing == 1   ? 50
                                                  : timing == 2 ? 80
                                                                : 100) /
                                                 100)};
}

} // namespace

Origin originOf(const Record &record)
{
    const LineIndex lines(record.outline->source.revision->tree()->text());
    return {record.file(), lines.position(record.idSpan.begin).line, record.path};
}

std::uint64_t eventTick(const Game &game)
{
    return static_cast<std::uint64_t>(game.tick) * ticksPerSecond / 1000;
}

Result<std::vector<Sign>> step(Game &game, Square to, Events &events)
{
    if (!game.isWalkable(to))
        return failure("The way is blocked.");
    game.tick += game.world().params.stepTimes.at(game.character.pace());
    std::vector<Sign> signs = game.signsAfter(std::exchange(game.player, to));
    for (const Sign &sign : signs) {
        const Reaction &reaction = game.world().reactions[sign.reaction];
        const std::string_view cue = reaction.then["cue"].text();
        Value &details =
            tell(game, events, "cue",
                 fmt::format("{} at ({}, {}).", capitalised(cueInWords(cue)), sign.at.x, sign.at.y),
                 reaction.record);
        std::ranges::copy(Value::map({{"cue", cue},
                                      {"reaction", reaction.record->id},
                                      {"anchor", game.layout().idOf(sign.anchor)},
                                      {"x", sign.at.x},
                                      {"y", sign.at.y}})
                              .members(),
                          std::back_inserter(details.members()));
    }
    return signs;
}

std::optional<std::vector<Square>> wayTo(const Game &game, Square goal, int within)
{
    const Block bounds = game.layout().land.tiles.bounds();
    const Grid<int> steps =
        stepsFrom(bounds, game.player, [&game](Square square) { return game.isWalkable(square); });
    std::optional<Square> end;
    for (const Square square : Block{goal, 1, 1}.grown(within)) {
        if (steps[square] != unreached && (!end || steps[square] < steps[*end]))
            end = square;
    }
    std::vector<Square> way;
    for (Square at = end.value_or(game.player); at != game.player;) {
        way.push_back(at);
        at = at + *std::ranges::find_if(
                      compass, [&](Square side) { return steps[at + side] == steps[at] - 1; });
    }
    std::ranges::reverse(way);
    return end ? std::optional(way) : std::nullopt;
}

Result<> work(Game &game, std::size_t post, Number timing, Events &events)
{
    if (auto workable = requireWorkable(game, post); !workable)
        return workable;
    const Source &source = game.sourceOf(post);
    const bool digs = source.kind == Source::Kind::Dig;
    const Take take = takeAt(game, post, timing);
    if (auto room =
            requireRoom(game.character, take.item == none ? source.outputs.front().item : take.item,
                        std::max<Number>(take.units, 1));
        !room)
        return room;
    const std::size_t tool = game.character.toolOf(source.body["tool"].text());
    const Number duration = game.character.durationOf(source["active_ms"], tool,
                                                      digs ? "dig_speed_pct" : "gather_speed_pct");
    const PostState after{game.tick + duration + source["respawn_ms"] * game.waitOf(post) / 1000,
                          game.stateOf(post).draws + (take.hasDrawn ? 1 : 0)};
    game.posts[post] = after;
    if (take.units > 0)
        gain(game, take.item, take.units, &source, events);
    else
        tell(game, events, "nothing", digs ? "There was nothing in the ground." : "Missed.",
             source.record);
    if (tool != none && game.character.use(tool))
        tell(game, events, "break", fmt::format("The {} breaks.", game.world().nameOf(tool)),
             game.world().items[tool].record);
    game.tick += duration;
    return {};
}

Result<> craft(Game &game, std::size_t index, Events &events)
{
    const Source &recipe = game.world().sources[index];
    if (recipe.body["known"].text() == "found" && !game.character.learnt.contains(recipe.id))
        return failure("This recipe has not been found.");
    if (game.character.skill < recipe["level"])
        return failure("It takes level {} in the profession.", recipe["level"]);
    Character after = game.character;
    for (const Source::Input &input : recipe.inputs) {
        if (after.count(input.item) < input.count)
            return failure("It takes {} {}.", input.count,
                           input.item == none ? input.written.text()
                                              : game.world().nameOf(input.item));
        after.add(input.item, -input.count);
    }
    Character laden = after;
    for (const Source::Output &output : recipe.outputs)
        laden.add(output.item, output.count);
    if (!laden.overload().empty())
        return std::unexpected(laden.overload());
    const Number duration = game.character.durationOf(recipe["active_ms"], none, "craft_speed_pct");
    game.character = std::move(after);
    for (const Source::Output &output : recipe.outputs)
        gain(game, output.item, output.count, &recipe, events);
    game.tick += duration;
    return {};
}

Result<> eat(Game &game, std::size_t item, Events &events)
{
    Character &character = game.character;
    const NodeRef food = game.world().items[item]["food"];
    if (auto held = requireHeld(game, item); !held || !food)
        return held ? failure("It cannot be eaten.") : held;
    if (character.health >= character.healthCap() && !food["hurt"])
        return failure("Health is full.");
    character.add(item, -1);
    character.health = std::max<Number>(
        std::min(character.health + wholeOf(food["satiety"]), character.healthCap()) -
            wholeOf(food["hurt"]),
        0);
    tell(game, events, "health", fmt::format("Health is {}.", character.health),
         game.world().items[item].record)
        .set("health", character.health);
    return {};
}

Result<> read(Game &game, std::size_t fragment, Events &events)
{
    const Record *recipe = game.world().index->find(
        "recipe", game.world().items[fragment]["fragment"]["unlocks"].text());
    if (auto held = requireHeld(game, fragment); !held || !recipe)
        return held ? failure("It teaches nothing.") : held;
    if (recipe->value["recipe"]["known"].text() != "found" ||
        !game.character.learnt.insert(recipe->id).second)
        return failure("That recipe is known already.");
    game.character.add(fragment, -1);
    tell(game, events, "learn", fmt::format("Learnt: {}.", recipe->label()), recipe)
        .set("recipe", recipe->id);
    return {};
}

Result<> wear(Game &game, std::size_t item, Events &)
{
    if (auto held = requireHeld(game, item); !held || !game.world().items[item]["wear"])
        return held ? failure("It cannot be worn.") : held;
    if (std::ranges::count(game.character.worn, item) == game.character.count(item))
        return failure("It is being worn.");
    game.character.wear(item);
    return {};
}

Result<> takeOff(Game &game, std::size_t item, Events &)
{
    Character after = game.character;
    if (!contains(after.worn, item))
        return failure("It is not being worn.");
    after.worn.erase(std::ranges::find(after.worn, item));
    if (after.places() > after.capacity())
        return std::unexpected(after.overload());
    game.character = std::move(after);
    return {};
}

Result<> drop(Game &game, std::size_t item, Events &)
{
    Result<> held = requireHeld(game, item);
    game.character.add(item, -1);
    return held;
}

Result<> give(Game &game, std::size_t item, Events &events)
{
    gain(game, item, 1, nullptr, events);
    return {};
}

} // namespace lw::forage
