#pragma once

#include "playtest/Random.h"
#include "story/sim/Model.h"

namespace lw::story {

struct Member {
    int level = 1;
    std::int64_t experience = 0;
    std::int64_t hp = 0;
    std::int64_t mp = 0;
    std::int64_t skillPoints = 0;
    std::vector<Id> gear; ///< An item for each slot.
    Names learnt;
    std::string tactics = "auto";
};

/// One thing that the player may pick.
struct Offer {
    enum class Kind : std::uint8_t { Entry, Point, LockedPoint, Option, Buy, Sell, Leave };

    Kind kind;
    std::string label;
    Id target = none; ///< The entry, point, option's script or item.
    std::string answer = {};
    std::vector<Id> journey = {}; ///< The scripts of the roads to a point.
};

/// What the game is showing while it waits for the player. It is worked out once, since conditions
/// may draw random numbers.
struct Prompt {
    enum class Kind : std::uint8_t { None, Line, Choice, Menu, Shop };

    Kind kind = Kind::None;
    Source source = {};
    std::string speaker = {};
    std::string text = {};
    std::string face = {};
    bool isFaceOnLeft = false;
    std::vector<Offer> offers = {};
    Id choice = none;
    NodeRef shop = {};
};

/// A game in progress, as a plain value.
struct State {
    struct Frame {
        Id script;
        std::size_t next = 0;
    };

    struct Runs {
        std::int64_t count = 0;
        std::int64_t order = 0;
    };

    Random random{0, 0};
    std::uint64_t tick = 0;
    Outcome outcome = Outcome::Playing;

    std::vector<expr::Datum> variables;
    Names answers;
    std::vector<bool> spent;
    std::vector<Runs> runs;
    std::int64_t runCount = 0;

    std::int64_t gold = 0;
    std::vector<std::int64_t> bag;
    std::vector<Id> party;
    std::vector<std::optional<Member>> members; ///< For each actor who has ever joined.

    Id location = none;
    std::string spot;
    std::int64_t steps = 0;
    bool isCalm = false;
    bool isArriving = false;
    bool mayMeetFoes = false; ///< On that arrival.

    std::vector<Frame> stack;
    std::deque<Id> queue;             ///< Scripts to run once the stack is empty.
    std::deque<std::string> messages; ///< The engine's own lines, shown before the next command.
    bool isInterrupted = false; ///< By a problem. `auto` events wait for the player's next move.

    Prompt prompt;
    std::string area;
    std::string description;
    std::string picture;
    std::string notice;
};

} // namespace lw::story
