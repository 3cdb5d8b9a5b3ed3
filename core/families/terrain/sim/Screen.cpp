#include "base/Listing.h"
#include "geometry/Flood.h"
#include "terrain/model/Sentence.h"
#include "terrain/sim/Session.h"

namespace lw::terrain {
namespace {

/// The screen is given no more of the level than this, a side.
constexpr int widestView = 128;
constexpr int farthestSound = 40;

Block around(Square centre, int width, int height, Block bounds)
{
    const auto from = [](int middle, int length, int whole) {
        return std::clamp(middle - length / 2, 0, std::max(whole - length, 0));
    };
    return Block{
        {from(centre.x, width, bounds.width), from(centre.y, height, bounds.height)}, width, height}
        .within(bounds);
}

/// A number for each cell, as a character of that code after the digit 0.
template<typename NumberOf>
std::string layerOf(Block view, NumberOf numberOf)
{
    std::string text;
    text.reserve(static_cast<std::size_t>(view.width) * static_cast<std::size_t>(view.height));
    for (const Square cell : view) {
        const auto code = static_cast<unsigned>(std::min('0' + numberOf(cell), 0xD7FF));
        if (code >= 0x800)
            text += static_cast<char>(0xE0U | code >> 12U);
        if (code >= 0x80)
            text += static_cast<char>((code >= 0x800 ? 0x80U : 0xC0U) | (code >> 6U & 0x3FU));
        text += static_cast<char>(code >= 0x80 ? 0x80U | (code & 0x3FU) : code);
    }
    return text;
}

Value toValue(Square cell) { return Value::list({cell.x, cell.y}); }

/// Its layers have the looks on top and below, the marks (1 seen, 2 aimed at), and the costs.
Value mapOf(const Session &session)
{
    const Level &level = session.game.level;
    const Actor &player = session.game.player();
    const Block view = around(player.at, widestView, widestView, level.bounds());
    const auto numberOf = [](const Sort *sort) { return static_cast<int>(sort->number); };
    Grid<int> things(view, -1);
    for (const Thing &thing : level.things() | std::views::values | std::views::reverse)
        things.set(thing.self.at - view.corner, numberOf(thing.self.sort));
    const auto groundOf = [&](Square cell) {
        return things[cell - view.corner] < 0 ? numberOf(level.groundAt(cell).sort)
                                              : things[cell - view.corner];
    };
    Grid<int> marks(view, 0);
    for (const Square cell : level.inSightOf(player.at, player.sort->sight))
        marks.set(cell - view.corner, 1);
    if (session.tool == "cast" && session.pointed && level.sees(player, *session.pointed)) {
        for (const Square cell : level.inSightOf(*session.pointed, session.spell.radius))
            marks.set(cell - view.corner, marks[cell - view.corner] + 2);
    }
    for (const Square cell :
         session.tool == "place" && session.device ? Block{player.at, 1, 1}.grown(1) : Block())
        marks.set(cell - view.corner, session.game.mayPlace(*session.device, cell) ? 3 : 1);
    Flood sound(level.soundCosts(), player.at);
    const int loudest =
        std::clamp<int>(session.game.model->doors.noise, BlowLoudness, farthestSound);
    return Value::map(
        {{"x", view.corner.x},
         {"y", view.corner.y},
         {"width", view.width},
         {"height", view.height},
         {"player", toValue(player.at)},
         {"loudest", loudest},
         {"grounds", layerOf(view, groundOf)},
         {"tops", layerOf(view,
                          [&](Square cell) {
                              const auto actor = level.actorAt(cell);
                              return actor ? numberOf(level.actors[*actor].sort) : groundOf(cell);
                          })},
         {"marks", layerOf(view, [&](Square cell) { return marks[cell - view.corner]; })},
         {"cost",
          layerOf(view, [&](Square cell) { return std::min(level.stepCosts()[cell], 99); })},
         {"sound", layerOf(view, [&](Square cell) {
              return kingsDistance(cell, player.at) > loudest
                         ? 0
                         : static_cast<int>(sound.costTo(cell, loudest).value_or(0));
          })}});
}

Value looksOf(const Model &model)
{
    Value looks = Value::list();
    for (const Sort &sort : model.sorts)
        looks.append(Value::map({{"glyph", sort.glyph},
                                 {"colour", sort.colour},
                                 {"ground", sort.groundColour()},
                                 {"isBare", sort.isBare()}}));
    return looks;
}

std::string conditionOf(const Occupant &occupant, const Game &game)
{
    if (occupant.isActor())
        return conditionOf(game.level.actors[occupant.serial]);
    Names parts;
    if (const Thing *thing = game.level.thing(occupant)) {
        if (thing->charges != endless)
            parts.push_back(countOf(thing->charges, "charge"));
        if (thing->turns != endless)
            parts.push_back(countOf(thing->turns, "turn"));
    } else if (const int attempts = game.level.groundAt(occupant.at).attempts; attempts > 0) {
        parts.push_back(countOf(game.model->doors.attempts - attempts, "attempt"));
    }
    return parts.empty() ? "" : listed(parts, "and") + " left";
}

Value cellOf(const Game &game, Square cell)
{
    Value occupants = Value::list();
    for (const Occupant &occupant : game.level.occupantsAt(cell)) {
        std::string components;
        for (const Component &component : occupant.sort->components)
            components += fmt::format("{}{}", components.empty() ? "" : ", ",
                                      component.title.empty() ? component.name : component.title);
        occupants.append(
            Value::map({{"look", occupant.sort->number},
                        {"name", occupant.sort->name},
                        {"layer", layerNouns.at(std::to_underlying(occupant.sort->layer))},
                        {"condition", conditionOf(occupant, game)},
                        {"components", components}}));
    }
    const auto sound = Flood(game.level.soundCosts(), game.player().at).costTo(cell, farthestSound);
    return Value::map({{"at", toValue(cell)},
                       {"occupants", std::move(occupants)},
                       {"isUsable", game.usableAt(cell).has_value()},
                       {"isSeen", game.level.sees(game.player(), cell)},
                       {"cost", game.level.stepCosts()[cell]},
                       {"sound", sound.value_or(-1)}});
}

Value choicesOf(const std::vector<const Sort *> &sorts)
{
    Value choices = Value::list();
    for (const Sort *sort : sorts)
        choices.append(Value::map({{"value", sort->id}, {"text", sort->name}}));
    return choices;
}

Value logOf(const Events &events)
{
    Value lines = Value::list();
    for (const Event &event : events)
        lines.append(
            Value::map({{"round", event.tick},
                        {"text", event.details[event.kind == "problem" ? "message" : "text"]},
                        {"isProblem", event.kind == "problem"},
                        {"isLinked", event.origin.has_value()}}));
    return lines;
}

Value listOf(const Names &texts) { return Value::list({texts.begin(), texts.end()}); }

} // namespace

std::string conditionOf(const Actor &actor)
{
    std::string text = fmt::format("{} hp", actor.hp);
    for (const Status &status : actor.statuses)
        text += fmt::format(", {} for {}", status.name, countOf(status.turns, "turn"));
    if (actor.goal)
        text += fmt::format(", heading for {}, {}", actor.goal->x, actor.goal->y);
    return text;
}

Value screenOf(const Session &session)
{
    const Game &game = session.game;
    const Model &model = *game.model;
    const Spell &spell = session.spell;
    const Names elements = model.elements();
    return Value::map({{"looks", looksOf(model)},
                       {"map", mapOf(session)},
                       {"cell", cellOf(game, session.pointed.value_or(game.player().at))},
                       {"title", session.title},
                       {"floor", session.floor},
                       {"seed", session.seed % (1ULL << 32U)},
                       {"rooms", listOf(Lookup(*model.index).writtenIds("room"))},
                       {"round", game.round},
                       {"condition", conditionOf(game.player())},
                       {"isOver", game.isOver()},
                       {"forcingNoise", model.doors.noise},
                       {"tool", session.tool},
                       {"devices", choicesOf(model.declared(Layer::Device))},
                       {"deviceName", session.device ? session.device->name : ""},
                       {"elements", listOf(elements.empty() ? Names{"fire"} : elements)},
                       {"fields", choicesOf(model.declared(Layer::Field))},
                       {"spell", Value::map({{"elements", listOf(spell.elements)},
                                             {"power", spell.power},
                                             {"radius", spell.radius},
                                             {"fieldName", spell.field ? spell.field->name : ""},
                                             {"turns", spell.turns}})},
                       {"advice", session.advice},
                       {"refusal", session.refusal},
                       {"recent", logOf(session.recent)}});
}

std::string sketchOf(const Game &game)
{
    const Block view = around(game.player().at, 78, 24, game.level.bounds());
    std::string text;
    for (const Square cell : view) {
        text += game.level.occupantsAt(cell).front().sort->glyph;
        text += cell.x + 1 == view.corner.x + view.width ? "\n" : "";
    }
    return text + fmt::format("Round {}. At {}, {}, with {}.", game.round, game.player().at.x,
                              game.player().at.y, conditionOf(game.player()));
}

} // namespace lw::terrain
