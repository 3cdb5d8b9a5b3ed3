#pragma once

#include "abilities/sim/Controls.h"

namespace lw::abilities {

inline constexpr Id player = 0;

/// Who stands in the arena. What is empty is taken from `lorewright.yaml`, or else chosen.
struct Cast {
    std::string player = {};
    std::string target = {};
    std::size_t targets = 0;
    Value saved = {}; ///< A controller's document, to be the player.
    std::uint64_t seed = 1;
};

/// A player with controls, and the targets around them.
class Arena {
public:
    /// `observer` is told only of what is wrong with the controllers.
    static Result<Arena> open(std::shared_ptr<const Model> model, const Cast &cast,
                              Observer *observer);

    const Model &model() const { return *m_model; }
    Id target() const { return world.controllers[player].target; }

    /// The shortest radius of the pack, by which the arena is laid out.
    double reach() const { return m_reach; }

    /// Finds `player`, `target`, a name or a target's number.
    Result<Id> whoIs(std::string_view name) const;

    void advanceTo(Time time);

    /// Lets abilities and the controls go on after something has been done to either.
    void catchUp();

    World world;
    Controls controls;

private:
    Arena(std::shared_ptr<const Model> model, std::uint64_t seed);

    void placeTargets();
    void equipStandIn();
    void walk(Time duration);

    std::shared_ptr<const Model> m_model;
    SharedTree m_saved;
    double m_reach = 500;
    Id m_move;
};

/// Does what a verb of a playtest says.
Result<> perform(Arena &arena, std::string_view verb, const Value &arguments);

} // namespace lw::abilities
