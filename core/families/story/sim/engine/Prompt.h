#pragma once

#include "story/sim/engine/Basics.h"

namespace lw::story::sim {

/// One thing that the player may pick.
struct Offer {
    /// How often a random player takes it.
    enum Weight : std::uint8_t { Never = 0, Rare = 1, Seldom = 3, Usual = 12, Often = 36 };

    std::string label;
    Task take = {};
    Weight weight = Usual;
    std::string_view kind = {}; ///< In a place's menu: talk, do, search, exit or menu.
    std::string_view id = {};   ///< What a playtest may call it, besides its label.
    std::string_view shortcut = {};
    bool isDefault = false;
    bool isNew = false;
    bool isMarked = false;
    std::uint64_t readKey = 0;
};

using Offers = std::vector<Offer>;

/// What the game is showing while it waits for the player. It is worked out once, since conditions
/// may draw random numbers.
struct Prompt {
    enum class Kind : std::uint8_t { None, Line, Choice, Menu, Screen, Battle };

    Kind kind = Kind::None;
    std::string speaker = {};
    std::string text = {};
    Offers offers = {};
    std::string face = {};
    bool isFaceOnLeft = false;
    std::uint64_t readKey = 0; ///< 0 for the engine's own lines.
    Source source = {};
    bool showsBattle = false; ///< The one that has just ended.
};

} // namespace lw::story::sim
