#pragma once

#include "project/Coordinates.h"
#include "project/Index.h"

namespace lw::story {

inline bool isBuiltIn(Glyph glyph)
{
    return glyph == '#' || glyph == '.' || glyph == 'D' || glyph == ' ';
}

/// What a cell does to a party that steps on it.
struct Footing {
    enum Kind : std::uint8_t {
        Solid,
        Floor,       ///< Plain floor, which a slide carries over.
        Doorway,     ///< A door with no commands, which carries the party through.
        GuardedDoor, ///< A door with commands.
        Tile,
    };

    static constexpr int noSlide = -1;
    static constexpr int asFacing = 4;

    Kind kind = Solid;
    int slide = noSlide; ///< Or a facing.

    bool operator==(const Footing &) const = default;
};

/// What is known of a tile without playing.
struct TileFacts {
    NodeRef definition;
    Footing footing; ///< While it is itself, and as passable as it ever is.
    bool hasSolidField = false;
    bool hasCommands = false;
    bool isStepped = false;        ///< Its commands run on stepping on it.
    bool carries = false;          ///< And they take the party elsewhere without asking.
    std::vector<Glyph> forms = {}; ///< It, and all that it may become.
};

/// The tiles of a dungeon, the built-in ones too. A character with no tile is plain floor.
class Tileset {
public:
    /// `lookup` finds the events that tiles call.
    Tileset(NodeRef dungeon, Lookup &lookup);

    bool has(Glyph glyph) const { return m_tiles.contains(glyph); }
    const TileFacts &operator[](Glyph glyph) const;

private:
    std::unordered_map<Glyph, TileFacts> m_tiles;
};

/// Calls `visit` with each command of a list, of its branches and of the events that it calls, and
/// with whether the player must choose it. Each event is gone through once.
void forEachCommand(NodeRef commands, Lookup &lookup,
                    const std::function<void(NodeRef command, bool isChosen)> &visit);

} // namespace lw::story
