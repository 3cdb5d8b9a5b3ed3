#pragma once

#include "story/scenes/Stage.h"

#include <set>

namespace lw::story {

/// The party and the people of a stage, as they walk about it. The rules know none of this: they
/// only hear of what the party reaches.
class Stroll {
public:
    struct Walker {
        Point at;
        int facing = 2;
        double metres = 0; ///< Walked since it last stood still, which decides how the legs are.
        Polygon route = {};
    };

    /// An entry of one of the stage's lists.
    struct Target {
        enum class List : std::uint8_t { People, Things, Exits, Spots };

        List list;
        std::size_t index;

        auto operator<=>(const Target &) const = default;
    };

    /// `stage` must outlive it.
    Stroll(NodeRef stage, std::string_view spot);

    NodeRef stage() const { return m_stage; }
    const Perspective &perspective() const { return m_perspective; }
    const Walker &party() const { return m_party; }
    const Walker &person(std::size_t index) const { return m_people.at(index); }

    /// The people, things and exits that are there now. Every spot always is.
    void setPresent(std::set<Target> targets) { m_present = std::move(targets); }

    /// Has the party walk one way, until it is given no way.
    void steer(Point direction);

    /// Has the party walk to a point, or as near as it can. If a target is shown there, it walks up
    /// to that and uses it.
    void walkTo(Point point);
    void approach(Target target);

    /// Lets time pass. It stops early where the party reaches something, and gives that.
    std::optional<Target> advance(double seconds);

    /// The nearest person or thing within reach.
    std::optional<Target> nearest() const;

    /// Stops the party, and has it and a person look at each other.
    void face(Target target);

    std::optional<Target> targetAt(Point point) const;
    double metresTo(Target target) const;

    /// The middle of a thing or an exit, and the feet of a person.
    Point placeOf(Target target) const;

private:
    NodeRef entryOf(Target target) const;
    Point nearestPartOf(Target target) const;
    Point onGround(Point point) const;
    Point stepFrom(Point from, Point direction, double metres) const;
    void follow(Walker &walker, double metres) const;
    void push(double metres);
    void movePeople(double seconds);
    std::set<Target> underfoot() const;

    NodeRef m_stage;
    Perspective m_perspective;
    double m_camera;
    std::optional<Area> m_ground; ///< The piece that the party is on.
    Walker m_party;
    std::vector<Walker> m_people;
    std::set<Target> m_present;
    std::set<Target> m_underfoot; ///< Each is set off again only after it has been left.
    Point m_direction;
    std::optional<Target> m_goal;
};

} // namespace lw::story
