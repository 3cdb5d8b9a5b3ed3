#include "geometry/Flood.h"
#include "terrain/sim/Session.h"

#include <cmath>

namespace lw::terrain {
namespace {

Result<int> wholeOf(const Value &value, std::string_view name, int least, int fallback,
                    int most = 1'000'000)
{
    const double number = value.kind() == Kind::Null ? fallback : numberOf(value, -1);
    if (number < least || number > most || number != std::floor(number))
        return failure("{} takes a whole number from {} to {}.", inQuotes(name), least, most);
    return static_cast<int>(number);
}

Result<> allowOnly(const Value &arguments, const Names &keys)
{
    for (const auto &[key, value] : arguments.members()) {
        if (!contains(keys, key))
            return failure("This takes {}{}.", quotedList(keys, "and"),
                           key.empty() ? "" : ", not " + inQuotes(key));
    }
    return {};
}

/// `[x, y]`, a direction from the player, or `here`.
Result<Square> cellOf(const Session &session, const Value &place)
{
    const Square player = session.game.player().at;
    const std::string word = replaced(replaced(lowered(place.text()), "_", "-"), " ", "-");
    for (std::size_t i = 0; i < directions.size(); ++i) {
        if (isOneOf(word, {directions.at(i), shortDirections.at(i)}) ||
            word == replaced(directions.at(i), "-", ""))
            return player + kingsMoves.at(i);
    }
    if (word == "here" || place.kind() == Kind::Null)
        return player;
    const auto x = wholeOf(place["0"], "x", 0, -1);
    const auto y = wholeOf(place["1"], "y", 0, -1);
    if (!x || !y || place.members().size() != 2)
        return failure("Name a cell as [x, y], or a direction such as north or south-west.");
    return Square{*x, *y};
}

Result<const Sort *> sortOf(const Session &session, Layer layer, const Value &id)
{
    return session.game.model->require(layer, id.text());
}

Result<> move(Session &session, Square to, Events &events)
{
    return kingsDistance(session.game.player().at, to) == 1
               ? session.game.step(to, events)
               : failure("A move goes to a neighbouring cell. To go further, walk.");
}

/// To a cell, or up to it if it is blocked. It stops when the player is hurt or held up.
Result<> walk(Session &session, Square goal, Events &events)
{
    Game &game = session.game;
    const int hp = game.player().hp;
    const auto planWay = [&] {
        Grid<int> costs = game.level.stepCosts();
        costs.set(goal, 1);
        return Plan{goal, game.level.changesToSteps(),
                    costs.bounds().holds(goal) ? Flood(costs, goal).wayFrom(game.player().at)
                                               : std::vector<Square>()};
    };
    Plan plan = planWay();
    if (plan.steps.empty() && game.player().at != goal)
        return failure("There is no way there.");
    // Cells that change under the player's feet could send it to and fro for ever.
    for (std::size_t left = 4 * plan.steps.size(); left > 0 && !plan.steps.empty(); --left) {
        const Square next = plan.steps.back();
        if (game.player().hp < hp || game.level.actorAt(next) || !game.step(next, events))
            break;
        plan.steps.pop_back();
        if (plan.changesToSteps != game.level.changesToSteps())
            plan = planWay();
    }
    if (kingsDistance(game.player().at, goal) > (game.level.stepCosts()[goal] == 0 ? 1 : 0) &&
        !game.isOver())
        events.push_back({static_cast<std::uint64_t>(game.round), "notice",
                          Value::map({{"text", "Player stops on the way."}})});
    return {};
}

/// With no cell named, the first that can be used: a closed door before an open one.
Result<> interact(Session &session, const Value &place, Events &events)
{
    Game &game = session.game;
    Result<Square> cell = cellOf(session, place);
    if (place.kind() == Kind::Null) {
        std::vector<Square> near{game.player().at};
        for (const Square step : kingsMoves)
            near.push_back(game.player().at + step);
        std::erase_if(near, [&game](Square each) { return !game.usableAt(each); });
        std::ranges::stable_partition(
            near, [&game](Square each) { return game.level.stepCosts()[each] == 0; });
        cell = near.empty() ? failure("There is nothing within reach that can be used.")
                            : Result<Square>(near.front());
    }
    return cell ? game.interact(*cell, events) : std::unexpected(cell.error());
}

Result<> wait(Session &session, const Value &count, Events &events)
{
    const auto turns = wholeOf(count, "wait", 1, 1, 10'000);
    Result<> done = turns ? session.game.wait(events) : std::unexpected(turns.error());
    for (int turn = 1; done && turn < *turns && !session.game.isOver(); ++turn)
        done = session.game.wait(events);
    return done;
}

Result<> place(Session &session, const Value &arguments, Events &events)
{
    if (Result<> known = allowOnly(arguments, {"device", "at"}); !known)
        return known;
    const auto device =
        sortOf(session, Layer::Device, arguments.isCollection() ? arguments["device"] : arguments);
    const auto cell = cellOf(session, arguments["at"]);
    if (!device || !cell)
        return std::unexpected(device ? cell.error() : device.error());
    return session.game.place(**device, *cell, events);
}

/// `spell` with whatever the arguments say of it.
Result<Spell> spellOf(const Session &session, const Value &arguments, Spell spell)
{
    for (const auto &[key, number, least] : {std::tuple("power", &spell.power, 0),
                                             {"radius", &spell.radius, 0},
                                             {"turns", &spell.turns, 1}}) {
        const auto given = wholeOf(arguments[key], key, least, *number);
        if (!given)
            return std::unexpected(given.error());
        *number = *given;
    }
    if (const Value &elements = arguments["elements"]; elements.kind() != Kind::Null) {
        spell.elements = elements.text().empty() ? Names() : Names{elements.text()};
        for (const Value::Member &element : elements.members())
            spell.elements.push_back(element.value.text());
    }
    if (const Value &id = arguments["field"]; id.kind() != Kind::Null) {
        const auto field = id.text().empty() ? nullptr : sortOf(session, Layer::Field, id);
        if (!field)
            return std::unexpected(field.error());
        spell.field = *field;
    }
    return spell;
}

Result<> cast(Session &session, const Value &arguments, Events &events)
{
    if (Result<> known =
            allowOnly(arguments, {"at", "elements", "power", "radius", "field", "turns"});
        !known)
        return known;
    if (arguments["at"].kind() == Kind::Null)
        return failure("A spell needs a cell, as in {{at: [3, 1], elements: [fire]}}.");
    const auto spell = spellOf(session, arguments, {});
    const auto cell = cellOf(session, arguments["at"]);
    if (!spell || !cell)
        return std::unexpected(spell ? cell.error() : spell.error());
    return session.game.cast(*spell, *cell, events);
}

/// Changes what the tester has in hand.
Result<> choose(Session &session, const Value &arguments, Events &)
{
    const auto spell = spellOf(session, arguments, session.spell);
    const auto device = arguments["device"].text().empty()
                            ? session.device
                            : sortOf(session, Layer::Device, arguments["device"]);
    if (!spell || !device)
        return std::unexpected(spell ? device.error() : spell.error());
    session.spell = *spell;
    session.device = *device;
    if (isOneOf(arguments["tool"].text(), {"walk", "place", "cast"}))
        session.tool = arguments["tool"].text();
    return {};
}

/// Does what the tool in hand does. Walking, that is whatever suits the cell.
Result<> click(Session &session, Square cell, Events &events)
{
    Game &game = session.game;
    if (session.tool == "cast")
        return game.cast(session.spell, cell, events);
    if (session.tool == "place")
        return session.device ? game.place(*session.device, cell, events)
                              : failure("This game has no devices.");
    const auto isShut = [&] { return !game.mayStep(cell) && game.usableAt(cell); };
    const int distance = kingsDistance(game.player().at, cell);
    if (distance == 0)
        return game.usableAt(cell) ? game.interact(cell, events) : game.wait(events);
    if (distance == 1)
        return isShut() ? game.interact(cell, events) : game.step(cell, events);
    const Result<> walked = walk(session, cell, events);
    return walked && isShut() && !game.isOver() ? game.interact(cell, events) : walked;
}

/// The player's `hp`, and the turns of any status that is simulated.
Result<> set(Session &session, const Value &state, Events &)
{
    Names keys = simulatedStatuses();
    keys.insert(keys.begin(), "hp");
    if (Result<> known = allowOnly(state, keys); !known)
        return known;
    if (session.game.isOver())
        return failure("The player is dead.");
    Actor player = session.game.player();
    for (const auto &[key, value] : state.members()) {
        const auto number = wholeOf(value, key, key == "hp" ? 1 : 0, -1);
        if (!number)
            return std::unexpected(number.error());
        std::erase_if(player.statuses, [&key](const Status &status) { return status.name == key; });
        if (key == "hp")
            player.hp = *number;
        else if (*number > 0)
            player.statuses.push_back({*std::ranges::find(simulatedStatuses(), key), *number});
    }
    session.game.level.actors.front() = std::move(player);
    return {};
}

/// Begins again on a generated floor, or in a painted room, with the same things in hand.
Result<> goTo(Session &session, const Value &place, Events &)
{
    if (Result<> known = allowOnly(place, {"floor", "seed", "room"}); !known)
        return known;
    const SharedModel &model = session.game.model;
    const auto floor = wholeOf(place["floor"], "floor", 1, std::max(session.floor, 1));
    const std::uint64_t seed = toNumber<std::uint64_t>(place["seed"].text()).value_or(session.seed);
    const Record *room = model->index->find("room", place["room"].text());
    if (!floor || (!room && place["room"].kind() != Kind::Null))
        return floor ? failure("There is no room called {}.", inQuotes(place["room"].text()))
                     : std::unexpected(floor.error());
    Result<Session> next = room ? trying(model, seed, *room) : onFloor(model, seed, *floor);
    if (!next)
        return std::unexpected(next.error());
    next->device = session.device;
    next->spell = session.spell;
    session = std::move(*next);
    return {};
}

Result<> look(Session &session, const Value &place, Events &)
{
    const auto cell = cellOf(session, place);
    const bool isOnMap =
        place.kind() != Kind::Null && cell && session.game.level.bounds().holds(*cell);
    session.pointed = isOnMap ? std::optional(*cell) : std::nullopt;
    return {};
}

/// Asks the editor for the record behind one of the recent events.
Result<> open(Session &session, const Value &number, Events &events)
{
    if (const auto index = toNumber<std::size_t>(number.text());
        index && *index < session.recent.size())
        events.push_back({static_cast<std::uint64_t>(session.game.round), "open", Value::map(),
                          session.recent[*index].origin});
    return {};
}

template<Result<> (*verb)(Session &, Square, Events &)>
Result<> atCell(Session &session, const Value &place, Events &events)
{
    const auto cell = cellOf(session, place);
    return cell ? verb(session, *cell, events) : std::unexpected(cell.error());
}

} // namespace

Result<> perform(Session &session, std::string_view verb, const Value &arguments, Events &events)
{
    static const std::map<std::string_view, Result<> (*)(Session &, const Value &, Events &)> verbs{
        {"move", atCell<move>}, {"walk", atCell<walk>}, {"wait", wait}, {"interact", interact},
        {"place", place},       {"cast", cast},         {"set", set},   {"go", goTo},
        {"choose", choose},     {"look", look},         {"open", open}, {"click", atCell<click>}};
    const auto found = verbs.find(verb);
    if (found == verbs.end())
        return failure(
            R"(This game has no action {}. It has "move", "walk", "wait", "interact", "place" and "cast".)",
            inQuotes(verb));
    // A screen has no other way to give no arguments.
    return found->second(session, arguments == Value("") ? Value() : arguments, events);
}

} // namespace lw::terrain
