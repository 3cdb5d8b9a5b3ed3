#pragma once

// Places and events.

#include "story/sim/battle/Bestiary.h"

namespace lw::story::sim {

struct Dungeon;

/// Something that a place's menu may offer.
struct MenuEntry {
    std::string_view kind; ///< talk, do, search or exit.
    std::string_view id;
    Text label;
    Formula when, isNew, mark;
    Id script = none;
    Id once = none;             ///< Among the things that happen only once.
    std::string_view spot = {}; ///< Where on a stage the party then stands.
    NodeRef definition = {};
};

struct Encounters {
    Formula rate;
    double gauge = 0;
    std::vector<TroopPick> troops;
};

struct MapPoint {
    std::string_view id;
    Text label;
    Formula when;
    Text locked;
    Task leave; ///< Moves to its `to`.
    Id destination = none;
    Id script = none;
    Id once = none;
};

struct Road {
    std::array<Id, 2> ends;
    Formula when;
    int steps;
    Encounters encounters;
    Id script;
};

struct Location : Named {
    Text area;
    Text description;
    std::vector<MenuEntry> entries; ///< In menu order, without the points of a map.
    std::vector<MapPoint> points;
    std::vector<Road> roads;
    std::string_view startSpot;
    Names spots;
    Encounters encounters;
    Id onEnter = none;
    std::vector<Id> enterEvents;
    Id talkTurn = none; ///< The variable that takes turns, with `talk_on_enter`.
    std::shared_ptr<const Dungeon> dungeon;
};

struct StoryEvent : Named {
    Id script = none;
    Id location = none;
    Formula when;
    Id once = none;
    std::vector<std::uint64_t> readKeys; ///< Of its lines, in every branch.
    std::vector<Id> calls;
};

/// An event that follows the lines of a speaker.
struct Aside {
    NodeRef definition;
    Formula when;
    Id event;
};

struct MoodRule {
    NodeRef definition;
    Formula when;
};

} // namespace lw::story::sim
