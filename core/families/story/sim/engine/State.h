#pragma once

#include "story/sim/battle/Battle.h"
#include "story/sim/dungeon/Dungeon.h"
#include "story/sim/engine/Model.h"
#include "story/sim/engine/Prompt.h"

#include <map>
#include <set>

namespace lw::story::sim {

template<typename T>
using ByName = std::map<std::string, T, std::less<>>;

/// How to get back to the line on screen: from the start of its scene, by the answers given since.
struct Scene {
    std::shared_ptr<const State> start; ///< Null where the scene cannot be replayed.
    Id event = none;                    ///< None for an arrival.
    int line = 0;
    std::vector<std::size_t> answers;
    std::uint64_t number = 0;   ///< Counts the scenes.
    std::uint64_t barriers = 0; ///< Counts the things that rollback cannot cross.
};

/// What is shown besides the prompt.
struct Staging {
    struct Portrait {
        std::string who;
        std::string face;
        double at;
        Id actor = none;
    };

    std::string area, description, notice;
    std::string picture;
    NodeRef cue;                     ///< That showed the picture.
    bool keepsFaces = false;         ///< Over that picture.
    std::vector<Portrait> portraits; ///< The one who spoke last is last.
    bool isPlacedByHand = false;     ///< So portraits no longer come with their speakers.
    Id road = none;                  ///< Of the map, while the party is on it.
};

struct Playing {
    std::string_view song, mood;
    std::string_view forcedMood;
    std::uint64_t since = 0;
    std::string_view nextMood; ///< Waits until `nextAt`, the end of a module.
    std::uint64_t nextAt = 0;
    std::string_view fieldSong, fieldMood; ///< To go back to after a battle.
};

/// The outcomes that a playtest has assumed, each for the next roll of its kind.
struct Forced {
    Verdict battle = Verdict::Undecided;
    Verdict march = Verdict::Undecided;
    std::optional<bool> encounter;
};

/// Something that loading a save had to change.
struct Repair {
    std::string path, id, reason;

    auto operator<=>(const Repair &) const = default;
};

/// A game in progress, as a plain value.
struct State {
    struct Runs {
        std::int64_t count = 0;
        std::int64_t order = 0;
    };

    Random random{0, 0};
    std::uint64_t tick = 0;
    Outcome outcome = Outcome::Playing;
    bool isAtTitle = false; ///< No game has begun, so the title comes back when nothing runs.
    NodeRef recollection;   ///< The scene of the gallery that is being replayed.

    std::vector<Datum> variables;
    ByName<Datum> otherVariables; ///< Those that the content never names.
    ByName<std::string> answers;
    std::vector<bool> spent;
    std::set<std::string, std::less<>> done; ///< The marks that the model has no place for.
    std::vector<Runs> runs;
    std::int64_t runCount = 0;

    double gold = 0;
    std::vector<double> bag;
    std::vector<Id> party;
    std::vector<std::optional<Member>> members; ///< For each actor who has ever joined.

    Id location = none;
    std::string spot;
    std::int64_t steps = 0;
    bool isCalm = false;
    bool isArriving = false;
    bool mayMeetFoes = false; ///< On that arrival.
    bool hasMoved = false;    ///< By the last step in a dungeon.
    Crawl crawl;
    ByName<std::string> mapped; ///< A byte for each cell of a floor or point of a map: 1 if seen.
    ByName<Glyph> put;          ///< By cell, what `open_wall` has put there.

    Battle battle;
    bool isAfterHookDue = false;
    bool isWinHookDue = false;
    std::vector<PlannedMove> plannedMoves;
    Forced forced;

    Running running;
    Task whenIdle;              ///< The rest of what the player asked for, such as a walk.
    Names messages;             ///< The engine's own lines, shown before the next command.
    int startsInARow = 0;       ///< Of events, since the player last decided anything.
    bool isInterrupted = false; ///< By a problem. `auto` events wait for the player's next move.

    std::uint64_t linesTold = 0;
    Scene scene;
    Prompt prompt;
    Staging staging;
    Playing music;
    std::vector<Repair> repairs;
};

/// What the player keeps from one game to the next.
struct Shelf {
    std::array<Value, 3> saves;
    std::set<std::uint64_t> readKeys;
    std::set<std::string> unlocked; ///< `cg:FILE`, `flag:NAME`, `scene:ID` and `profile:ID`.
    ByName<std::size_t> settings;   ///< The option of each that has been changed.
    std::string language;           ///< Empty until the player chooses.
    Names languages;                ///< Those that can be chosen.
};

} // namespace lw::story::sim
