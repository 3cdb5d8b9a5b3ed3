#include "terrain/sim/Level.h"

#include "geometry/Sight.h"

namespace lw::terrain {
namespace {

constexpr int nobody = -1;
constexpr int mufflingOfDoors = 3;

} // namespace

Level::Level(const Room &room)
    : m_grounds(room.terrain.bounds(), {room.terrain[{-1, -1}]}), m_actors(bounds(), nobody),
      m_stepCosts(bounds(), 0), m_soundCosts(bounds(), 0), m_hides(bounds(), 1)
{
    for (const Square cell : bounds())
        m_grounds.set(cell, {room.terrain[cell]});
    for (const auto &[cell, sort] : room.occupants) {
        if (sort->layer > Layer::Creature) {
            lay(*sort, cell, sort->turns);
        } else {
            m_actors.set(cell, static_cast<int>(actors.size()));
            actors.push_back({sort, cell, sort->hp});
        }
    }
    for (const Square cell : bounds())
        survey(cell);
}

std::optional<std::size_t> Level::actorAt(Square cell) const
{
    return m_actors[cell] == nobody ? std::nullopt : std::optional<std::size_t>(m_actors[cell]);
}

std::vector<Occupant> Level::occupantsAt(Square cell) const
{
    std::vector<Occupant> occupants;
    if (const auto index = actorAt(cell))
        occupants.push_back(actor(*index));
    for (auto each = m_things.lower_bound({cell.y, cell.x, Layer::Player, 0});
         each != m_things.end() && each->second.self.at == cell; ++each)
        occupants.push_back(each->second.self);
    occupants.push_back({m_grounds[cell].sort, cell, m_grounds[cell].serial});
    return occupants;
}

bool Level::isThere(const Occupant &occupant) const
{
    if (occupant.sort->layer == Layer::Terrain)
        return m_grounds[occupant.at].serial == occupant.serial;
    return occupant.isActor() ? actors[occupant.serial].hp > 0 : m_things.contains(keyOf(occupant));
}

const Thing *Level::thing(const Occupant &occupant) const
{
    const auto found = m_things.find(keyOf(occupant));
    return found == m_things.end() ? nullptr : &found->second;
}

Thing *Level::thing(const Occupant &occupant)
{
    return const_cast<Thing *>(std::as_const(*this).thing(occupant));
}

std::vector<Occupant> Level::oldestFirst(Layer layer) const
{
    std::vector<Occupant> found;
    for (const Thing &thing : m_things | std::views::values) {
        if (thing.self.sort->layer == layer)
            found.push_back(thing.self);
    }
    std::ranges::sort(found, {}, &Occupant::serial);
    return found;
}

bool Level::sees(const Actor &actor, Square cell) const
{
    return bounds().holds(cell) && kingsDistance(actor.at, cell) <= actor.sort->sight &&
           hasClearLine(actor.at, cell, [this](Square between) { return m_hides[between] != 0; });
}

std::vector<Square> Level::inSightOf(Square centre, int radius) const
{
    return squaresInSight(bounds(), centre, radius,
                          [this](Square between) { return m_hides[between] != 0; });
}

void Level::setTerrain(Square cell, const Sort &terrain)
{
    m_grounds.set(cell, {&terrain, ++m_serial});
    survey(cell);
}

int Level::countAttempt(Square cell)
{
    Ground ground = m_grounds[cell];
    ++ground.attempts;
    m_grounds.set(cell, ground);
    return ground.attempts;
}

void Level::moveActor(std::size_t index, Square to)
{
    const Square from = std::exchange(actors[index].at, to);
    m_actors.set(from, nobody);
    m_actors.set(to, static_cast<int>(index));
    survey(from);
    survey(to);
}

Thing &Level::lay(const Sort &sort, Square cell, int turns)
{
    const std::vector<Occupant> occupants = occupantsAt(cell);
    const auto same = std::ranges::find(occupants, &sort, &Occupant::sort);
    const Occupant self = same == occupants.end() ? Occupant{&sort, cell, ++m_serial} : *same;
    Thing &thing =
        m_things.insert_or_assign(keyOf(self), Thing{self, turns, sort.charges}).first->second;
    survey(cell);
    return thing;
}

void Level::remove(const Occupant &occupant)
{
    const Square cell = occupant.isActor() ? actors[occupant.serial].at : occupant.at;
    if (occupant.isActor()) {
        actors[occupant.serial].hp = 0;
        m_actors.set(cell, nobody);
    } else {
        m_things.erase(keyOf(occupant));
    }
    survey(cell);
}

void Level::survey(Square cell)
{
    int step = 1;
    int muffling = 0;
    bool isBlocked = false;
    bool hides = false;
    for (const Occupant &occupant : occupantsAt(cell)) {
        for (const Component &component : occupant.sort->components) {
            hides |= component.name == "blocksSight";
            isBlocked |= component.name == "blocksMovement" && !occupant.isActor();
            if (component.name == "slowsMovement" && !occupant.isActor())
                step = std::max(step, component.amount);
            if (component.name == "dampensSound")
                muffling = std::max(muffling, component.amount);
        }
    }
    const Sort &terrain = *m_grounds[cell].sort;
    const bool isClosedDoor = terrain.blocksMovement() && terrain.isDoor();
    if (isClosedDoor && !terrain.has("dampensSound"))
        muffling = std::max(muffling, mufflingOfDoors);
    const bool stopsSound = !isClosedDoor && terrain.blocksMovement() && terrain.has("blocksSight");
    step = isBlocked ? 0 : step;
    m_changesToSteps += m_stepCosts[cell] != step ? 1U : 0U;
    m_stepCosts.set(cell, step);
    m_soundCosts.set(cell, stopsSound ? 0 : 1 + muffling);
    m_hides.set(cell, hides);
}

} // namespace lw::terrain
