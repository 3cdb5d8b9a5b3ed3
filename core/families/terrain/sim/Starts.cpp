#include "document/Writers.h"
#include "project/PlaytestFile.h"
#include "terrain/model/Files.h"
#include "terrain/sim/Session.h"

namespace lw::terrain {
namespace {

// A trial room has the player on the left, what is tried down the middle, and a creature beyond.
constexpr Block inside{{1, 1}, 15, 7};
constexpr Square start{5, 4};
constexpr Square middle{8, 4};
constexpr Square beyond{11, 4};
constexpr Block wholeColumn{{8, 1}, 1, 7};
constexpr Block shortColumn{{8, 2}, 1, 5};

Session sessionIn(const SharedModel &model, const Room &room, std::string title, std::uint64_t seed)
{
    Session session{Game(model, room), std::move(title), seed};
    const std::vector<const Sort *> devices = model->declared(Layer::Device);
    session.device = devices.empty() ? nullptr : devices.front();
    session.spell.elements = {model->elements().empty() ? "fire" : model->elements().front()};
    return session;
}

Room emptyRoom(const Model &model, const Sort &ground)
{
    Room room(inside.width + 2, inside.height + 2, model);
    for (const Square cell : inside)
        room.put(cell, ground);
    room.put(start, *model.player);
    return room;
}

std::string_view adviceOn(const Sort &sort)
{
    if (sort.layer == Layer::Creature)
        return "Wait for it to come, step into it to attack, or hide behind the pillar and watch "
               "the sound.";
    if (sort.layer == Layer::Device)
        return "One lies in the gap. Wait for the creature to come through, or place another.";
    if (sort.layer == Layer::Field)
        return "It lies across the room. Walk in, wait for the creature to, or cast more of it.";
    if (sort.has("interact"))
        return "Click it, or go to it and press E, to use it.";
    return sort.blocksMovement()
               ? "Walk into it, and see what gets past it with the overlays."
               : "It lies across the room. Walk in and stay, or wait for the creature to.";
}

Session tryingSort(const SharedModel &model, std::uint64_t seed, const Sort &sort)
{
    const auto ground = std::ranges::find_if(model->sorts, [&](const Sort &terrain) {
        return terrain.layer == Layer::Terrain && sort.mayStandOn(terrain);
    });
    Room room = emptyRoom(*model, sort.mayStandOn(*model->floor) || ground == model->sorts.end()
                                      ? *model->floor
                                      : *ground);
    if (sort.layer == Layer::Creature) {
        room.put(start - Square{1, 1}, *model->wall);
        room.put(start + Square{std::clamp(sort.sight, 2, 6), 0}, sort);
    } else {
        const bool isInGap = sort.isDoor() || sort.layer == Layer::Device;
        for (const Square cell : sort.blocksMovement() && !isInGap ? shortColumn : wholeColumn) {
            if (!isInGap || cell == middle)
                room.put(cell, sort);
            else
                room.put(cell, *model->wall);
        }
        room.put(beyond, *model->find(Layer::Creature, "creature"));
    }
    Session session = sessionIn(model, room, sort.name, seed);
    session.advice = adviceOn(sort);
    if (const auto reaction = std::ranges::find_if(
            model->interactions, [&](const Interaction &each) { return sort.has(each.component); });
        reaction != model->interactions.end()) {
        session.spell.elements = {std::string(reaction->element)};
        session.advice += fmt::format(" It reacts to a spell of {}.", reaction->element);
    }
    if (sort.layer == Layer::Device)
        session.device = &sort;
    if (sort.layer == Layer::Field)
        session.spell = {.radius = 1, .field = &sort};
    return session;
}

/// For one interaction, or for all of them.
Session tryingSpell(const SharedModel &model, std::uint64_t seed, const Record &record)
{
    std::vector<Interaction> tried = model->interactions;
    std::erase_if(tried, [&](const Interaction &each) {
        return record.kind() != "magic" && each.record != &record;
    });
    Room room = emptyRoom(*model, *model->floor);
    std::vector<const Sort *> owners;
    for (const Sort &sort : model->sorts) {
        if (std::ranges::any_of(tried,
                                [&](const Interaction &each) { return sort.has(each.component); }))
            owners.push_back(&sort);
    }
    // Each has a row, from the middle outward, and then a second column is begun.
    for (int i = 0; const Sort *owner : owners | std::views::take(2 * inside.height)) {
        const int row = i % inside.height;
        room.put(middle + Square{3 * (i / inside.height), row % 2 == 0 ? row / 2 : -(row + 1) / 2},
                 *owner);
        ++i;
    }
    Session session = sessionIn(model, room, model->index->family().labelOf(record), seed);
    session.tool = "cast";
    if (!tried.empty())
        session.spell.elements = {std::string(tried.front().element)};
    session.advice =
        owners.empty() ? "Nothing has a component that a spell reacts to here."
                       : "These have a component that a spell reacts to. Click one to cast at it.";
    return session;
}

} // namespace

Session onFloor(const SharedModel &model, std::uint64_t seed, int floor)
{
    Session session = sessionIn(model, roomOf(Floor(model->doors, seed, floor), *model),
                                fmt::format("Floor {}, seed {}", floor, seed), seed);
    session.floor = floor;
    return session;
}

Result<Session> inState(const SharedModel &model, std::uint64_t seed, const Value &state)
{
    const auto tree = Tree::parse(toJson(state), Format::Json);
    if (const auto mistake =
            tree && state.kind() != Kind::Null
                ? firstMistakeIn((*tree)->root(), schemaCalled("room").member("state"))
                : std::nullopt)
        return failure("The state cannot be used. {}",
                       replaced(mistake->message, "The file", "It"));
    const auto room =
        state["map"].kind() == Kind::Null ? std::nullopt : std::optional(roomOf(state, *model));
    if (room && !*room)
        return std::unexpected(room->error());
    Session session = room ? sessionIn(model, **room, "Room", seed)
                           : onFloor(model, seed, static_cast<int>(numberOf(state["floor"], 1)));
    session.game.level.actors.front().hp =
        static_cast<int>(numberOf(state["hp"], model->player->hp));
    return session;
}

Result<Session> trying(const SharedModel &model, std::uint64_t seed, const Record &record)
{
    if (const Sort *sort = model->sortOf(record))
        return tryingSort(model, seed, *sort);
    if (record.kind() == "world")
        return onFloor(model, seed, 1);
    if (record.kind() != "room")
        return tryingSpell(model, seed, record);
    Result<Session> session = inState(model, seed, Value(record.value["state"]));
    if (session && session->floor == 0)
        session->title = record.id;
    return session;
}

} // namespace lw::terrain
