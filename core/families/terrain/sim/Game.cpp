#include "terrain/sim/Game.h"

#include "terrain/model/Sentence.h"
#include "terrain/sim/Round.h"

namespace lw::terrain {
namespace {

/// A cost or a status of a million turns must not hold the editor up.
constexpr int mostTurnsLost = 1000;

Result<> play(Game &game, Events &events, const std::function<void(Round &)> &command)
{
    if (game.isOver())
        return failure("The player is dead.");
    const auto losesTurn = [&game] {
        return !game.isOver() && (game.player().delay > 0 || game.player().holds("frozen"));
    };
    Round(game, events).play(command);
    for (int lost = 0; lost < mostTurnsLost && losesTurn(); ++lost)
        Round(game, events).play({});
    if (losesTurn()) {
        Actor &player = game.level.actors.front();
        player.delay = 0;
        std::erase_if(player.statuses,
                      [](const Status &status) { return status.name == "frozen"; });
        events.push_back(
            problemEvent(static_cast<std::uint64_t>(game.round),
                         "The player has lost 1,000 turns in a row, and was set free."));
    }
    return {};
}

Result<> isOpen(const Level &level, Square cell)
{
    if (!level.bounds().holds(cell))
        return failure("That is beyond the edge.");
    for (const Occupant &occupant : level.occupantsAt(cell)) {
        if (occupant.sort->blocksMovement())
            return failure("{} blocks walking.", occupant.sort->name);
    }
    return {};
}

} // namespace

Result<> Game::mayStep(Square to) const
{
    return level.actorAt(to) ? Result<>() : isOpen(level, to);
}

Result<Occupant> Game::usableAt(Square cell) const
{
    const int distance = kingsDistance(player().at, cell);
    for (const Occupant &occupant :
         level.bounds().holds(cell) ? level.occupantsAt(cell) : std::vector<Occupant>()) {
        const Component *interact = occupant.sort->find("interact");
        if (!interact || distance != (interact->isAdjacent ? 1 : 0))
            continue;
        const auto closes = [](const Deed &deed) {
            return deed.kind == "operateDoor" &&
                   (deed.operation == "close" || deed.sort->blocksMovement());
        };
        if (level.actorAt(cell) && std::ranges::any_of(interact->deeds, closes))
            return failure("{} is in the doorway.", level.actors[*level.actorAt(cell)].sort->name);
        return occupant;
    }
    return failure("There is nothing there that can be used from here.");
}

Result<> Game::mayPlace(const Sort &device, Square cell) const
{
    if (kingsDistance(player().at, cell) > 1)
        return failure("A device goes on the player's cell, or next to it.");
    if (Result<> open = isOpen(level, cell); !open)
        return open;
    for (const Occupant &occupant : level.occupantsAt(cell)) {
        if (occupant.sort->layer == Layer::Device)
            return failure("{} is there already.", occupant.sort->name);
    }
    const Sort &terrain = *level.groundAt(cell).sort;
    return device.mayStandOn(terrain)
               ? Result<>()
               : failure("{} is not allowed on {}.", device.name, terrain.name);
}

Result<> Game::step(Square to, Events &events)
{
    if (Result<> may = mayStep(to); !may)
        return may;
    return play(*this, events, [&](Round &turn) {
        const auto foe = level.actorAt(to);
        turn.makeNoise(foe ? BlowLoudness : StepLoudness);
        foe ? turn.attack(0, *foe) : turn.enter(0, to);
    });
}

Result<> Game::wait(Events &events) { return play(*this, events, {}); }

Result<> Game::interact(Square cell, Events &events)
{
    const auto owner = usableAt(cell);
    if (!owner)
        return std::unexpected(owner.error());
    return play(*this, events, [&](Round &turn) { turn.use(*owner); });
}

Result<> Game::place(const Sort &device, Square cell, Events &events)
{
    if (Result<> may = mayPlace(device, cell); !may)
        return may;
    return play(*this, events, [&](Round &turn) {
        level.lay(device, cell, device.turns);
        turn.tell("placed", cell, {device.record}, fmt::format("{} is placed.", device.name));
    });
}

Result<> Game::cast(const Spell &spell, Square centre, Events &events)
{
    if (!level.sees(player(), centre))
        return failure("A spell needs a cell that the player sees.");
    return play(*this, events, [&](Round &turn) {
        turn.makeNoise(BlowLoudness);
        const std::vector<Square> covered = level.inSightOf(centre, spell.radius);
        for (const Square cell : covered)
            turn.touch(cell, spell.elements, spell.power);
        std::int64_t laid = 0;
        for (const Square cell : spell.field ? covered : std::vector<Square>()) {
            if (!level.groundAt(cell).sort->blocksMovement()) {
                level.lay(*spell.field, cell, spell.turns);
                ++laid;
            }
        }
        if (spell.field)
            turn.tell("field", centre, {spell.field->record},
                      fmt::format("The spell leaves {} on {} for {}.", spell.field->name,
                                  countOf(laid, "cell"), countOf(spell.turns, "turn")));
    });
}

} // namespace lw::terrain
