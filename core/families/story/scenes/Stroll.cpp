#include "story/scenes/Stroll.h"

#include "geometry/Walking.h"
#include "story/scenes/WorldMap.h"

#include <cmath>

namespace lw::story {
namespace {

using List = Stroll::Target::List;

constexpr std::array<std::string_view, 4> listNames{"people", "things", "exits", "spots"};
constexpr double spotMetres = 0.6;
constexpr double talkingMetres = 1.1;
constexpr double longestMoment = 1.0 / 30;

int facingToward(Point way)
{
    return std::abs(way.x) >= std::abs(way.y) ? (way.x > 0 ? 1 : 3) : (way.y < 0 ? 0 : 2);
}

Point nearestOn(const std::vector<Polygon> &outlines, Point point)
{
    std::optional<Point> nearest;
    for (const Polygon &outline : outlines) {
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Point near =
                nearestOnSegment(point, outline[i], outline[(i + 1) % outline.size()]);
            if (!nearest || distance(near, point) < distance(*nearest, point))
                nearest = near;
        }
    }
    return nearest.value_or(point);
}

} // namespace

Stroll::Stroll(NodeRef stage, std::string_view spot)
    : m_stage(stage), m_perspective(stage["scale"]), m_camera(stage["camera"].number(30))
{
    const NodeRef start = stage["spots"][spot] ? stage["spots"][spot] : startOf(stage["spots"]);
    m_party = {pointOf(start["at"]), facingOf(start["facing"].text()).value_or(2)};
    if (const auto ground = Ground::of(stage); !ground->pieces.empty())
        m_ground = std::ranges::min(ground->pieces, {}, [this](const Area &piece) {
            return piece.touches(m_party.at)
                       ? 0
                       : distance(nearestOn(piece.edges(), m_party.at), m_party.at);
        });
    m_party.at = onGround(m_party.at);
    for (const NodeRef person : stage["people"]) {
        const std::vector<NodeRef> places = placesOf(person);
        m_people.push_back({places.empty() ? Point() : pointOf(places.front()),
                            facingOf(person["facing"].text()).value_or(2)});
    }
    m_underfoot = underfoot();
}

NodeRef Stroll::entryOf(Target target) const
{
    return m_stage[listNames.at(std::to_underlying(target.list))].at(target.index);
}

Point Stroll::placeOf(Target target) const
{
    return target.list == List::People  ? m_people.at(target.index).at
           : target.list == List::Spots ? pointOf(entryOf(target)["at"])
                                        : centreOf(polygonOf(entryOf(target)["area"]));
}

Point Stroll::nearestPartOf(Target target) const
{
    const Polygon area = polygonOf(entryOf(target)["area"]);
    if (area.empty())
        return placeOf(target);
    return sideOf(m_party.at, area) == Side::Outside ? nearestOn({area}, m_party.at) : m_party.at;
}

double Stroll::metresTo(Target target) const
{
    return m_perspective.metresOf({m_party.at, nearestPartOf(target)}, m_camera);
}

Point Stroll::onGround(Point point) const
{
    if (!m_ground || m_ground->holdsLine(point, point))
        return point;
    const Point edge = nearestOn(m_ground->edges(), point);
    for (const Point nudge :
         {Point{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
        if (const Point inside = edge + nudge * 0.5; m_ground->holdsLine(inside, inside))
            return inside;
    }
    return edge;
}

void Stroll::steer(Point direction)
{
    m_direction = direction;
    if (direction == Point())
        return;
    m_party.route.clear();
    m_goal.reset();
}

std::optional<Stroll::Target> Stroll::targetAt(Point point) const
{
    for (const Target target : m_present) {
        const Point feet = placeOf(target);
        const double height = m_perspective.heightAt(feet.y);
        if (target.list == List::People
                ? std::abs(point.x - feet.x) < height / 4 &&
                      std::abs(point.y - feet.y + height / 2) < height * 0.55
                : sideOf(point, polygonOf(entryOf(target)["area"])) != Side::Outside)
            return target;
    }
    return std::nullopt;
}

void Stroll::walkTo(Point point)
{
    if (const auto target = targetAt(point))
        return approach(*target);
    m_goal.reset();
    m_party.route = m_ground ? shortestWalk(*m_ground, m_party.at, onGround(point)) : Polygon();
}

void Stroll::approach(Target target)
{
    m_goal = target;
    m_party.route =
        m_ground ? shortestWalk(*m_ground, m_party.at, onGround(placeOf(target))) : Polygon();
}

Point Stroll::stepFrom(Point from, Point direction, double metres) const
{
    const Point pixel = direction * (1 / distance({}, direction));
    return from + pixel * (metres / m_perspective.metresOf({from, from + pixel}, m_camera));
}

void Stroll::follow(Walker &walker, double metres) const
{
    Polygon &route = walker.route;
    while (!route.empty() && route.front() == walker.at)
        route.erase(route.begin());
    if (route.empty()) {
        walker.metres = 0;
        return;
    }
    const Point way = route.front() - walker.at;
    const Point next = stepFrom(walker.at, way, metres);
    walker.at = distance(walker.at, next) < distance({}, way) ? next : route.front();
    walker.facing = facingToward(way);
    walker.metres += metres;
}

/// Where the way is blocked, the party slides along the edge.
void Stroll::push(double metres)
{
    m_party.facing = facingToward(m_direction);
    for (const double angle : {0.0, 0.5, -0.5, 0.8, -0.8, 1.2, -1.2}) {
        const Point way{m_direction.x * std::cos(angle) - m_direction.y * std::sin(angle),
                        m_direction.x * std::sin(angle) + m_direction.y * std::cos(angle)};
        const Point next = stepFrom(m_party.at, way, metres * std::cos(angle));
        if (m_ground && m_ground->holdsLine(m_party.at, next)) {
            m_party.at = next;
            m_party.metres += metres;
            return;
        }
    }
    m_party.metres = 0;
}

void Stroll::movePeople(double seconds)
{
    for (const Target target : m_present) {
        if (target.list != List::People)
            continue;
        Walker &person = m_people.at(target.index);
        const NodeRef written = entryOf(target);
        if (target == m_goal || metresTo(target) < talkingMetres) {
            person.metres = 0;
            continue;
        }
        if (person.route.size() < 2)
            std::ranges::copy(polygonOf(written["path"]), std::back_inserter(person.route));
        follow(person, seconds * written["speed"].number(1.1));
    }
}

std::set<Stroll::Target> Stroll::underfoot() const
{
    std::set<Target> targets;
    for (const List list : {List::Things, List::Exits, List::Spots}) {
        for (std::size_t index = 0; index < m_stage[listNames.at(std::to_underlying(list))].size();
             ++index) {
            const Target target{list, index};
            const bool isStepped =
                list != List::Things || entryOf(target)["trigger"].text() == "step";
            if (isStepped && metresTo(target) <= (list == List::Spots ? spotMetres : 0))
                targets.insert(target);
        }
    }
    return targets;
}

std::optional<Stroll::Target> Stroll::advance(double seconds)
{
    const double speed = std::clamp(m_stage["walk_speed"].number(walkingSpeed), 0.1, 20.0);
    const auto moments = static_cast<int>(std::ceil(seconds / longestMoment));
    for (int moment = 0; moment < moments; ++moment) {
        const Point before = m_party.at;
        movePeople(seconds / moments);
        if (m_direction == Point())
            follow(m_party, speed * seconds / moments);
        else
            push(speed * seconds / moments);
        if (m_party.at != before) {
            const std::set<Target> earlier = std::exchange(m_underfoot, underfoot());
            for (const Target target : m_underfoot) {
                if (!earlier.contains(target) &&
                    (target.list == List::Spots || m_present.contains(target)))
                    return m_goal == target ? std::exchange(m_goal, {}) : target;
            }
        }
        // What the ground does not quite reach is used from as near as the party gets.
        if (m_goal && metresTo(*m_goal) <= (m_party.route.empty()          ? reachMetres
                                            : m_goal->list == List::People ? talkingMetres
                                                                           : -1))
            return std::exchange(m_goal, {});
    }
    return std::nullopt;
}

std::optional<Stroll::Target> Stroll::nearest() const
{
    std::optional<Target> nearest;
    for (const Target target : m_present) {
        const bool answers =
            target.list == List::People ||
            (target.list == List::Things && entryOf(target)["trigger"].text() != "step");
        if (answers && metresTo(target) <= (nearest ? metresTo(*nearest) : reachMetres))
            nearest = target;
    }
    return nearest;
}

void Stroll::face(Target target)
{
    m_party.route.clear();
    m_party.metres = 0;
    m_goal.reset();
    if (const Point way = placeOf(target) - m_party.at; way != Point())
        m_party.facing = facingToward(way);
    if (target.list == List::People)
        m_people.at(target.index).facing = (m_party.facing + 2) % 4;
}

} // namespace lw::story
