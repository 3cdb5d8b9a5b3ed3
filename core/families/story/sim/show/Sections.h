#pragma once

// A frame is a map of sections, each a property of qml/story/Game.qml, which says what they hold.
// The functions here take a machine with a copy of the state.

#include "story/sim/engine/Machine.h"

namespace lw::story::sim {

/// What a frame shows that the state does not say.
struct Moment {
    // Each counts up, so that the screen can tell a new one from the last.
    std::uint64_t line = 0;
    std::uint64_t arrival = 0;
    std::uint64_t battle = 0;

    std::string caption;
    std::map<Id, std::string_view> reactions; ///< By fighter.
    Names spoils;                             ///< The lines that end a battle.
    Value march, armies;                      ///< The last cues of those names, while they last.
};

Value sectionsOf(Machine &machine, const Moment &moment);

/// What never changes in a game: its size, fonts, colours, words and title.
Value styleOf(Machine &machine);

// In Places.cpp.
Value peopleOf(Machine &machine);
Value stageOf(Machine &machine);
Value dungeonOf(Machine &machine);

/// Whether an entry of a place's menu is reached on its stage.
bool isOnStage(NodeRef stage, const MenuEntry &entry);

// In Maps.cpp.
Value mapOf(Machine &machine, const Moment &moment);
Value clashOf(Machine &machine, const Moment &moment);
Value leaderOf(const Machine &machine, const Value &band);
Value generalOf(Machine &machine, Id general);
std::string colourOf(const Realm &realm, Id faction);

// In Cards.cpp.
bool showsBattle(const State &state);
Value battleOf(Machine &machine, const Moment &moment);
Value partyOf(Machine &machine, const Moment &moment);
Value memberOf(Machine &machine, Id actor);

/// Those of an actor's card, or with none those of the screen.
Value metersOf(Machine &machine, Id actor);

// In Book.cpp.
Value profileOf(Machine &machine, Id id);

// In Menus.cpp.
Value listOf(Machine &machine);

/// The lists that open over a line without leaving it: save, load and settings.
Value asidesOf(Machine &machine);

// In Style.cpp.

/// As Qt spells it, with the transparency first.
std::string colourOf(std::string_view written, std::string_view fallback);

/// Null for no picture.
Value pictureOf(NodeRef picture);
Value portraitOf(const Model &model, Id actor, std::string_view file);

/// The round face of a doll.
Value iconOf(NodeRef doll, Value portrait);

/// What "Edit this" goes to.
std::string subjectOf(std::string_view kind, const Named &record);

/// The position of the offer about something, or -1 if there is none now.
int offerAbout(const Prompt &prompt, const About &about);

/// A label, and a value with how much it would change.
Value factOf(std::string_view label, std::string_view value, double change = 0);
std::string nameOfStat(const Model &model, std::size_t stat);
std::string nameOfSlot(const Model &model, std::size_t slot);

} // namespace lw::story::sim
