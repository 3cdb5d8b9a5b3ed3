#pragma once

#include "forage/sim/Deeds.h"

#include <deque>

namespace lw::forage {

/// A game, with what its tester is doing and looking at.
struct Session {
    /// Where the player is going, and what they will work at there.
    struct Errand {
        std::deque<Square> way;
        std::size_t post = none;
        Number timeSaved = 0; ///< Toward the next step.
    };

    Game game;
    Errand errand = {};
    std::optional<Square> inspected = {};
    std::size_t watched = none; ///< A reaction.
    std::vector<Sign> signs = {};
    std::string message = {};
};

/// The recipes that the bag holds some input of.
std::vector<std::size_t> recipesAtHand(const Game &game);

/// What a post is called: its resource, or the item that appears.
std::string nameOfPost(const Game &game, std::size_t post);

/// The properties of `qml/forage/Screen.qml`.
Value screenOf(const Session &session);

/// The ground around the player, as characters.
std::string sketchOf(const Game &game);

/// Sets what a playtest's `state` names.
Result<> setState(Game &game, const Value &state);

Result<std::string> evaluateIn(const Game &game, std::string_view expression);

/// The picture of a sprite, as Family::pictureFor() gives it.
std::string pictureOfSprite(std::string_view sprite, const Index &index);

Result<std::unique_ptr<Simulation>> startSimulation(const PartAnalysis &part,
                                                    const PlayOptions &options);

} // namespace lw::forage
