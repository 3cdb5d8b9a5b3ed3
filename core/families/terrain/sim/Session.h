#pragma once

#include "project/Family.h"
#include "terrain/sim/Game.h"

namespace lw::terrain {

inline constexpr std::array<std::string_view, 8> directions{
    "north", "east", "south", "west", "north-east", "south-east", "south-west", "north-west"};
inline constexpr std::array<std::string_view, 8> shortDirections{"n",  "e",  "s",  "w",
                                                                 "ne", "se", "sw", "nw"};

/// A game, with what its tester has in hand and is looking at.
struct Session {
    Game game;
    std::string title;
    std::uint64_t seed = 1;
    int floor = 0;             ///< 0 unless it is a generated one.
    std::string tool = "walk"; ///< What a click does: `walk`, `place` or `cast`.
    const Sort *device = nullptr;
    Spell spell = {};
    std::optional<Square> pointed = {};
    std::string advice = {};  ///< What to try here.
    std::string refusal = {}; ///< Of the last action.
    Events recent = {};       ///< What has happened lately.
};

using SharedModel = std::shared_ptr<const Model>;

Session onFloor(const SharedModel &model, std::uint64_t seed, int floor);

/// From a playtest's `state`.
Result<Session> inState(const SharedModel &model, std::uint64_t seed, const Value &state);

/// A painted room, or a small one that shows any other record at work.
Result<Session> trying(const SharedModel &model, std::uint64_t seed, const Record &record);

Result<> perform(Session &session, std::string_view verb, const Value &arguments, Events &events);

/// The properties of `qml/terrain/Screen.qml`.
Value screenOf(const Session &session);

/// What the player sees, as characters.
std::string sketchOf(const Game &game);

/// "4 of 6 hp, frozen for 2 turns"
std::string conditionOf(const Actor &actor);

Result<std::string> evaluateIn(const Session &session, std::string_view expression);

Result<std::unique_ptr<Simulation>> startSimulation(const PartAnalysis &part,
                                                    const PlayOptions &options);

} // namespace lw::terrain
