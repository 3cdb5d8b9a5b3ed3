#pragma once

// The content of a dungeon, and where the party is in it.

#include "story/scenes/Tileset.h"
#include "story/sim/battle/Bestiary.h"

namespace lw::story::sim {

struct Tile {
    enum class Look : std::uint8_t { Floor, Wall, Door };
    enum class Trigger : std::uint8_t { Step, Look, Bump };

    NodeRef definition = {};
    Source source = {};
    Look look = Look::Floor;
    std::optional<Trigger> trigger = {}; ///< Left out, it depends on whether the tile is solid.
    Formula solid = {};
    Formula when = {};
    Glyph otherwise = '.';
    Glyph after = 0;
    Id script = none;
    bool isOnce = false;
    bool mayLeadAstray = false; ///< Its commands move, dive, call, branch or ask.
    int slide = Footing::noSlide;
};

struct RoamerKind {
    enum class Gait : std::uint8_t { Wander, Chase, Guard, Hunt };

    NodeRef definition;
    Gait gait;
    std::vector<TroopPick> troops;
    Formula count, every, wait, appear;
    Id meet, onAppear, onLeave;
};

struct Dungeon {
    NodeRef definition;
    Tileset facts;
    std::unordered_map<Glyph, Tile> tiles = {};             ///< The built-in ones too.
    std::shared_ptr<const TextGrid> drawn = {};             ///< Null where floors are generated.
    std::vector<std::pair<NodeRef, Formula>> formulas = {}; ///< Those of `generate`.
    std::vector<std::pair<NodeRef, Formula>> looks = {};
    std::vector<RoamerKind> roamers = {};
    Id complete = none;
    Id walked = none;

    const Tile &tile(Glyph glyph) const
    {
        const auto found = tiles.find(glyph);
        return found == tiles.end() ? tiles.at('.') : found->second;
    }
};

struct Roamer {
    Id kind;
    Id troop;
    Square at;
    int calm = 0; ///< For how many more steps it leaves the party alone.
    int walk = 0; ///< The party's steps since it last moved.
};

/// The floor that the party is on.
struct Crawl {
    std::shared_ptr<const TextGrid> cells; ///< With what `open_wall` put there. Null outside.
    std::string key;                       ///< `LOCATION`, or `LOCATION/FLOOR`.
    Square start;
    Square at;
    int facing = 0;
    std::vector<Roamer> roamers;
    bool wasJustCompleted = false;
};

std::shared_ptr<const Dungeon> compileDungeon(Compiler &compiler, NodeRef definition);

} // namespace lw::story::sim
