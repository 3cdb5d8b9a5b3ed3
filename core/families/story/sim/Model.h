#pragma once

// A story as the simulation runs it: immutable, with every ID resolved to a position in one of the
// tables here, and every expression compiled. Whatever is broken in the content compiles to a
// command that reports it when it is reached.

#include "document/Lines.h"
#include "document/Tree.h"
#include "expr/Program.h"
#include "playtest/Simulation.h"
#include "story/Content.h"

namespace lw::story {

class Machine;

/// A position in one of the model's tables.
using Id = std::size_t;
inline constexpr Id none = SIZE_MAX;

/// Where something is written.
struct Source {
    std::size_t file = none;
    std::size_t offset = 0;
};

struct Formula {
    std::optional<expr::Program> program; ///< None where the field is left out.
    Source source;
};

struct Text {
    expr::Template words;
    Source source;
};

struct Command {
    std::function<void(Machine &)> run;
    Source source;
};

using Script = std::vector<Command>;
using Stats = std::array<std::int64_t, statNames.size()>;

/// Something that a place's menu may offer.
struct MenuEntry {
    std::string_view kind; ///< talk, do, search or exit.
    Text label;
    Formula when = {};
    Formula isNew = {};
    Formula mark = {};
    Id script = none;
    Id once = none;        ///< Among the things that happen only once.
    std::string spot = {}; ///< Where on a stage the party then stands.
};

struct MapPoint {
    std::string id;
    Text label;
    Formula when;
    Text locked;
    Id destination = none;
    Id script = none; ///< Its commands.
    Id once = none;
    Id goal = none; ///< The script for arriving here as the end of a journey.
};

struct Road {
    std::array<Id, 2> ends;
    std::array<Id, 2> walks; ///< The scripts for walking it toward each end.
    Formula when;
    int steps = 1;
};

struct Encounters {
    Formula rate;
    Source source;
};

struct Location {
    std::string id;
    std::string name;
    Source source;
    Text area;
    Text description;
    std::string background;
    std::string outfit;
    std::vector<MenuEntry> entries; ///< In menu order, without the points of a map.
    std::vector<MapPoint> points;
    std::vector<Road> roads;
    std::string startSpot;
    Names spots;
    Encounters encounters;
    Id onEnter = none;
    std::vector<Id> enterEvents;
    Id talkTurn = none; ///< The variable that takes turns, with `talk_on_enter`.
    bool isDungeon = false;
    bool isCampaign = false;
};

struct StoryEvent {
    Id script = none;
    Id location = none;
    Formula when;
    Id once = none;
};

struct ActorClass {
    NodeRef definition;
    std::array<Formula, statNames.size()> stats;
    Formula experience;
    int highestLevel = 99;
};

struct Variable {
    std::string name; ///< With `flag.` or `var.`.
    expr::Datum initial;
    bool isDeclared = false;
};

/// Gives each ID of a kind its position.
class IdTable {
public:
    Id add(std::string_view id);
    Id find(std::string_view id) const;
    const Names &ids() const { return m_ids; }

private:
    Names m_ids;
    TextMap<Id> m_positions;
};

struct Model {
    struct File {
        std::string path;
        SharedTree tree; ///< Keeps the definitions below alive.
        LineIndex lines;
    };

    std::vector<File> files;
    Names assets;
    NodeRef game;
    Names slots;
    Formula joinExperience;
    Id gameOverEvent = none;

    IdTable locationIds, eventIds, actorIds, itemIds, variableIds, choiceIds, onceIds;
    std::vector<Location> locations;
    std::vector<StoryEvent> events;
    std::vector<Id> autoEvents;
    std::vector<NodeRef> actors;
    std::vector<ActorClass> classes; ///< Of each actor.
    std::vector<NodeRef> items;
    std::vector<Variable> variables;
    std::deque<Script> scripts;

    std::optional<Origin> originOf(Source source) const;
};

} // namespace lw::story
