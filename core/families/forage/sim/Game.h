#pragma once

#include "forage/model/Economy.h"
#include "forage/model/Sky.h"
#include "forage/sim/Character.h"

namespace lw::forage {

/// What a post remembers.
struct PostState {
    Number readyAt = 0;
    Number draws = 0;
};

/// One condition as it stands for one anchor.
struct Verdict {
    bool holds;
    std::string actual = {}; ///< "it is 14:00". Only if it was asked for.
};

/// A cue, where it shows.
struct Sign {
    std::size_t reaction;
    Anchor anchor;
    Square at;
    Number tick;
};

/// The state of a gathering game, and the questions that reactions ask of it. A copy is cheap.
struct Game {
    Game(std::shared_ptr<const Survey> survey, std::uint64_t seed);

    const World &world() const { return survey->world; }
    const Layout &layout() const { return survey->layout(); }
    const Source &sourceOf(std::size_t post) const
    {
        return world().sources[layout().posts[post].source];
    }
    Clock clock() const { return {tick, world().params.dayLength}; }
    PostState stateOf(std::size_t post) const;
    std::string_view weatherAt(Square square) const;

    Verdict judge(const Reaction &reaction, NodeRef condition, Anchor anchor,
                  bool explains = false) const;
    bool holds(const Reaction &reaction, Anchor anchor) const;

    /// Whether it is there to be seen. One that appears is there only while it is ready.
    bool isPresent(std::size_t post) const;
    bool isOpen(std::size_t post) const;
    bool isWalkable(Square square) const;

    /// The respawn time of a post now, in thousandths of the usual.
    Number waitOf(std::size_t post) const;

    /// The signs that show as the player comes from a tile to the present one.
    std::vector<Sign> signsAfter(Square from) const;

    std::shared_ptr<const Survey> survey;
    Dice dice;
    Number tick = 0;
    Square player;
    Character character;
    std::map<std::size_t, PostState> posts;
    std::string forcedWeather;
};

/// The share of a reaction's anchors at which it holds, for each hour from noon of some days. The
/// player is taken to be wherever it needs, and each node to have been left alone.
std::vector<std::array<double, 24>> outlookOf(Game game, const Reaction &reaction,
                                              std::span<const Anchor> anchors, Number firstDay,
                                              Number days);

/// At most so many of some anchors, evenly spread.
std::vector<Anchor> sampleOf(std::vector<Anchor> anchors, std::size_t most);

} // namespace lw::forage
