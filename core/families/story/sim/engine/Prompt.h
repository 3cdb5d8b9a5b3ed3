#pragma once

#include "story/sim/engine/Basics.h"

namespace lw::story::sim {

/// What an offer or a prompt is about, for a screen that shows more than words.
struct About {
    std::string_view role = {};
    Id id = none;     ///< In the table that the role implies.
    Id detail = none; ///< A second such thing, like the slot for an item.

    bool operator==(const About &) const = default;
};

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
    About about = {};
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
    About about = {};         ///< Which screen it is and whose, or the actor who speaks.
    Task again = {};          ///< Makes a screen anew, after the state has been changed under it.

    /// What a screen lists without offering it, each before the offer of that position.
    std::vector<std::pair<std::size_t, About>> closed = {};

    void offer(About subject, Offer added)
    {
        added.about = subject;
        offers.push_back(std::move(added));
    }
    void list(About subject) { closed.emplace_back(offers.size(), subject); }
};

} // namespace lw::story::sim
