#pragma once

// A story as the simulation runs it: immutable, with every ID resolved to a position in one of the
// tables here, and every expression compiled. Whatever is broken in the content compiles to a
// command that reports it when it is reached.

#include "document/Lines.h"
#include "document/Tree.h"
#include "story/sim/campaign/Realm.h"
#include "story/sim/field/Places.h"
#include "story/sim/party/Roster.h"

namespace lw::story::sim {

struct Variable {
    std::string name; ///< With `flag.` or `var.`.
    Datum initial;
    bool isDeclared = false;
};

struct Model {
    struct File {
        std::string path;
        SharedTree tree; ///< Keeps the definitions below alive.
        LineIndex lines;
    };

    std::vector<File> files;
    Names assets;
    Names standIns; ///< The pictures that keep portraits in view.
    NodeRef game;
    Source source;
    std::string language;
    std::unordered_map<std::string_view, std::string_view> translations;

    Table<Variable> variables;
    Table<std::string> marks; ///< The things that happen only once, but for cells of dungeons.
    std::deque<Script> scripts;

    Table<Location> locations;
    Table<StoryEvent> events;
    std::vector<Id> autoEvents;
    Id gameOverEvent = none;
    std::vector<Aside> asides;
    Table<Named> songs;
    NodeRef music;
    std::array<std::vector<MoodRule>, 2> moodRules; ///< For the field, and for battles.

    Names slots;
    std::size_t mostMembers = defaultPartySize;
    Formula joinExperience;
    Table<ActorClass> classes;
    Table<Actor> actors;
    Table<Item> items;
    Table<Named> shops;
    Table<StoneSet> stoneSets;
    std::vector<Fusion> fusions;
    Table<Profile> profiles;
    std::vector<Task> galleryStates; ///< The `set` of each scene of the gallery.

    BattleSettings battle;
    Table<Named> elements;
    Table<Skill> skills;
    Table<Status> states;
    Table<Enemy> enemies;
    Table<Troop> troops;
    Table<RuleSet> ruleSets;
    Table<TacticPart> tacticConditions, tacticTargets, tacticActions;

    Realm realm;

    std::optional<Origin> originOf(Source place) const;
    std::string_view translated(std::string_view text) const;

    /// One of the game's `terms`: currency, level, hp, mp or exp.
    std::string_view term(std::string_view key) const;

    bool hasAsset(std::string_view name) const { return std::ranges::binary_search(assets, name); }
    Names assetsMatching(const std::string &glob) const;
};

using SharedModel = std::shared_ptr<const Model>;

bool matchesPattern(std::string_view glob, std::string_view name);

} // namespace lw::story::sim
