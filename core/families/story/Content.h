#pragma once

// Facts about story content that checks, suggestions and the simulation all need.

#include "project/Index.h"

#include <array>

namespace lw::story {

inline constexpr int latestVersion = 5;
inline constexpr int defaultPartySize = 4;
inline constexpr std::array<std::string_view, 8> statNames{"mhp", "mmp", "atk", "def",
                                                           "mat", "mdf", "agi", "luk"};

NodeRef gameOf(Lookup &lookup);
Names builtInIds(std::string_view kind, Lookup &lookup);

/// The equipment slots of a game, in order.
Names slotsOf(NodeRef game);

/// Whether an item's `slot` fits a slot: `stone` fits `stone`, `stone1` and `stone2`.
bool fitsSlot(std::string_view itemSlot, std::string_view slot);

bool canWear(NodeRef actorClass, NodeRef item);
bool canBeSold(NodeRef item);
bool isUsable(NodeRef item, std::string_view where);
Names equipmentIds(Lookup &lookup);

/// The ID of a node of a skill tree.
std::string_view nodeId(NodeRef node);

/// A value with a short form, as the main field of its long form.
NodeRef mainField(NodeRef value, std::string_view key);

/// The asset that holds one of an actor's faces, or their usual one. Empty if they have no faces.
std::string facePicture(NodeRef actor, std::string_view face);

/// The scope of a skill, or of an item's `use`.
std::string_view scopeOf(NodeRef usage, bool isItem);
bool aimsAtOne(std::string_view scope);
bool serves(std::string_view targetScope, std::string_view actionScope);

/// The tactic targets that suit a skill.
Names targetsFor(NodeRef skill, Lookup &lookup);

/// Whether the engine itself writes `var.NAME`.
bool isEngineVariable(std::string_view name);

/// What the left side of a `set` names.
struct Target {
    enum class Kind : std::uint8_t {
        Unknown,
        Flag,
        Variable,
        Gold,
        Item,
        Calm,
        Party,
        Location,
        Tactics,
        ActorForDevelopment,
        ForDevelopment,
        Region,
        General,
    };

    Kind kind = Kind::Unknown;
    Span id = {};    ///< Of the flag, item, actor, region or general. Empty for a bound one.
    Span field = {}; ///< What follows that.

    static Target of(std::string_view key);
    int version() const;
};

} // namespace lw::story
