#include "forage/model/Sentence.h"
#include "forage/sim/Session.h"

namespace lw::forage {
namespace {

/// The part of the map that is shown. It moves in jumps, so that most steps leave the ground as it
/// is.
Block viewOf(const Game &game)
{
    const Block whole = game.layout().land.tiles.bounds();
    const auto span = [](int at, int length, int most) {
        const int shown = std::min(length, most);
        return std::pair(std::clamp((at + 2) / 4 * 4 - shown / 2, 0, length - shown), shown);
    };
    const auto [x, width] = span(game.player.x, whole.width, 27);
    const auto [y, height] = span(game.player.y, whole.height, 17);
    return {{x, y}, width, height};
}

/// A digit for the tag, or from `a` on where the tile is solid.
std::string groundOf(const Game &game, Block view)
{
    std::string ground;
    for (const Square square : view) {
        const Tile tile = game.layout().land.tiles[square];
        ground += static_cast<char>((tile.isSolid ? 'a' : '0') + tile.tag);
    }
    return ground;
}

Value postsIn(const Game &game, Block view)
{
    Value shown = Value::list();
    for (const Square square : view) {
        const auto post = static_cast<std::size_t>(game.layout().holders[square]);
        if (post == none || !game.isPresent(post) || !game.isOpen(post))
            continue;
        const Source &source = game.sourceOf(post);
        const bool isReady = game.stateOf(post).readyAt <= game.tick &&
                             holdsHour(source.body["hours"], game.clock().hour());
        const NodeRef sprite = isReady || !source.body["sprite_empty"]
                                   ? source.body["sprite"]
                                   : source.body["sprite_empty"];
        shown.append(Value::map({{"x", square.x},
                                 {"y", square.y},
                                 {"name", nameOfPost(game, post)},
                                 {"picture", pictureOfSprite(sprite.text(), *game.world().index)},
                                 {"isDig", source.kind == Source::Kind::Dig},
                                 {"hasAppeared", source.kind == Source::Kind::Appear},
                                 {"isReady", isReady && (source.kind != Source::Kind::Dig ||
                                                         kingsDistance(square, game.player) <=
                                                             game.character.reach())}}));
    }
    return shown;
}

/// The anchor of a reaction on a tile. Something that has appeared stands for its parent.
std::optional<Anchor> anchorOn(const Game &game, const Reaction &reaction, Square square)
{
    const Layout &layout = game.layout();
    const auto held = static_cast<std::size_t>(layout.holders[square]);
    const std::size_t post =
        held != none && layout.posts[held].parent != none ? layout.posts[held].parent : held;
    if (reaction.anchor == Reaction::Anchor::Tag)
        return layout.land.tiles[square].tag == tagCalled(reaction.on.text())
                   ? std::optional(Anchor{square})
                   : std::nullopt;
    return post != none && reaction.hangsOn(game.sourceOf(post))
               ? std::optional(Anchor{layout.posts[post].at, post})
               : std::nullopt;
}

Value verdictsAt(const Game &game, Square square)
{
    Value lines = Value::list();
    for (const Reaction &reaction : game.world().reactions) {
        const auto anchor = anchorOn(game, reaction, square);
        if (!anchor)
            continue;
        lines.append(Value::map({{"text", reaction.record->label()},
                                 {"reaction", reaction.record->id},
                                 {"holds", game.holds(reaction, *anchor)},
                                 {"actual", ""}}));
        for (const NodeRef condition : reaction.when) {
            const Verdict verdict = game.judge(reaction, condition, *anchor, true);
            lines.append(Value::map({{"text", phraseOf(condition)},
                                     {"reaction", ""},
                                     {"holds", verdict.holds},
                                     {"actual", verdict.actual}}));
        }
    }
    return lines;
}

std::string titleAt(const Game &game, Square square)
{
    const auto post = static_cast<std::size_t>(game.layout().holders[square]);
    const Tag tag = game.layout().land.tiles[square].tag;
    return fmt::format("{} at ({}, {})",
                       post != none && game.isPresent(post)
                           ? nameOfPost(game, post)
                           : capitalised(tag < tagNames.size() ? tagNames.at(tag) : "ground"),
                       square.x, square.y);
}

Value chartOf(const Session &session, Number firstDay)
{
    constexpr Number days = 7;
    const Game &game = session.game;
    if (session.watched == none)
        return Value::map({{"title", ""}, {"shares", Value::list()}});
    const Reaction &reaction = game.world().reactions[session.watched];
    const auto chosen =
        session.inspected ? anchorOn(game, reaction, *session.inspected) : std::nullopt;
    const std::vector<Anchor> anchors =
        chosen ? std::vector{*chosen}
               : sampleOf(game.layout().anchorsOf(game.world(), reaction), 64);
    Value shares = Value::list();
    for (const double share : outlookOf(game, reaction, anchors, firstDay, days) | std::views::join)
        shares.append(share);
    const bool leavesOut =
        reaction.when["player_within"] || reaction.when["unseen"] || reaction.when["ready_for_ms"];
    return Value::map(
        {{"title", fmt::format("When \"{}\" holds {}{}", reaction.record->label(),
                               chosen ? "at " + titleAt(game, chosen->at)
                                      : "(darker where it does at more places)",
                               leavesOut ? ", leaving the player and readiness aside" : "")},
         {"shares", std::move(shares)}});
}

Value bagOf(const Game &game)
{
    Value bag = Value::list();
    for (const auto &[index, units] : game.character.bag) {
        const Item &item = game.world().items[index];
        const bool isWorn = contains(game.character.worn, index);
        const std::string_view verb = isWorn             ? "take_off"
                                      : item["wear"]     ? "wear"
                                      : item["food"]     ? "eat"
                                      : item["fragment"] ? "read"
                                                         : "";
        bag.append(
            Value::map({{"id", item.record->id},
                        {"name", item.record->label()},
                        {"count", units},
                        {"verb", verb},
                        {"worn", isWorn ? item["wear"]["slot"].text() : ""},
                        {"picture", pictureOfSprite(item["sprite"].text(), *game.world().index)}}));
    }
    return bag;
}

Value recipesOf(const Game &game)
{
    Value recipes = Value::list();
    for (const std::size_t index : recipesAtHand(game)) {
        Game trial = game;
        Events ignored;
        const Result<> made = craft(trial, index, ignored);
        recipes.append(Value::map({{"id", game.world().sources[index].id},
                                   {"name", game.world().sources[index].record->label()},
                                   {"objection", made ? "" : made.error()}}));
    }
    return recipes;
}

Value toolsOf(const World &world)
{
    constexpr std::size_t mostOffered = 300;
    Value tools = Value::list();
    for (const Item &item : world.items | std::views::take(mostOffered))
        tools.append(Value::map({{"value", item.record->id}, {"text", item.record->label()}}));
    return tools;
}

} // namespace

std::vector<std::size_t> recipesAtHand(const Game &game)
{
    constexpr std::size_t mostOffered = 40;
    std::vector<std::size_t> recipes;
    const auto isHeld = [&game](const Source::Input &input) {
        return game.character.count(input.item) > 0;
    };
    for (std::size_t i = 0; i < game.world().sources.size() && recipes.size() < mostOffered; ++i) {
        if (game.world().sources[i].isSound &&
            std::ranges::any_of(game.world().sources[i].inputs, isHeld))
            recipes.push_back(i);
    }
    return recipes;
}

std::string nameOfPost(const Game &game, std::size_t post)
{
    const Source &source = game.sourceOf(post);
    return std::string(source.kind == Source::Kind::Appear && !source.outputs.empty()
                           ? game.world().nameOf(source.outputs.front().item)
                           : source.record->label());
}

std::string pictureOfSprite(std::string_view sprite, const Index &index)
{
    const std::size_t colon = sprite.find(':');
    const Record *kit = index.find("art_kit", sprite.substr(0, colon));
    const NodeRef entry = kit ? kit->value["kit"]["sprites"][sprite.substr(colon + 1)] : NodeRef();
    if (!entry)
        return {};
    const fs::path file = (index.root() / kit->file()).parent_path() / entry["file"].text();
    return fmt::format("{}#{}x{}",
                       file.lexically_relative(index.assets().folder()).lexically_normal().native(),
                       wholeOf(entry["w"]), wholeOf(entry["h"]));
}

std::string sketchOf(const Game &game)
{
    constexpr std::string_view marks = "\",;:_~ ..";
    const Block view = viewOf(game);
    std::string sketch =
        fmt::format("Day {}, {:02}:{:02}, {}", game.clock().day(), game.clock().hour(),
                    game.clock().minute() % 60, game.weatherAt(game.player));
    for (const Square square : view) {
        const auto post = static_cast<std::size_t>(game.layout().holders[square]);
        const Tile tile = game.layout().land.tiles[square];
        sketch += square.x == view.corner.x ? "\n" : "";
        sketch += square == game.player ? '@'
                  : post != none && game.isPresent(post)
                      ? (game.sourceOf(post).kind == Source::Kind::Dig ? 'x' : '*')
                  : tile.isSolid && tile.tag != tagCalled("water") ? '#'
                                                                   : marks[tile.tag];
    }
    return sketch;
}

Value screenOf(const Session &session)
{
    const Game &game = session.game;
    const Character &character = game.character;
    const Clock clock = game.clock();
    const Block view = viewOf(game);
    const Number firstDay = clock.day() / 7 * 7;
    Value signs = Value::list();
    for (const Sign &sign : session.signs)
        signs.append(Value::map(
            {{"x", sign.at.x},
             {"y", sign.at.y},
             {"tick", sign.tick},
             {"text", cueInWords(game.world().reactions[sign.reaction].then["cue"].text())}}));
    constexpr std::array paces{"light", "steady", "heavy"};
    return Value::map({
        {"view", Value::map({{"x", view.corner.x},
                             {"y", view.corner.y},
                             {"width", view.width},
                             {"height", view.height},
                             {"ground", groundOf(game, view)}})},
        {"isStandIn", game.layout().land.isStandIn},
        {"posts", postsIn(game, view)},
        {"signs", std::move(signs)},
        {"player", Value::list({game.player.x, game.player.y})},
        {"isWalking", !session.errand.way.empty() || session.errand.post != none},
        {"tick", game.tick},
        {"dayLength", clock.dayLength},
        {"time",
         fmt::format("Day {}  {:02}:{:02}", clock.day(), clock.hour(), clock.minute() % 60)},
        {"isNight", clock.isNight()},
        {"weather", game.weatherAt(game.player)},
        {"forcedWeather", game.forcedWeather},
        {"inspected", session.inspected ? Value::list({session.inspected->x, session.inspected->y})
                                        : Value::list()},
        {"inspectedTitle", session.inspected ? titleAt(game, *session.inspected) : ""},
        {"verdicts", session.inspected ? verdictsAt(game, *session.inspected) : Value::list()},
        {"firstDay", firstDay},
        {"chart", chartOf(session, firstDay)},
        {"bag", bagOf(game)},
        {"recipes", recipesOf(game)},
        {"gifts", toolsOf(game.world())},
        {"level", character.skill},
        {"burden",
         fmt::format("Health {}/{} · Places {}/{} · Load {}/{}, {}", character.health,
                     character.healthCap(), character.places(), character.capacity(),
                     character.load(), character.loadLimit(), paces.at(character.pace()))},
        {"message", session.message},
    });
}

} // namespace lw::forage
