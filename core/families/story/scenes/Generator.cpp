#include "story/scenes/Generator.h"

#include "expr/Program.h"
#include "story/scenes/Placer.h"

namespace lw::story {
namespace {

/// Digs a floor out of solid wall. The order of the draws is the game's.
class Digger {
public:
    Digger(const FloorPlan &plan, Random &random)
        : m_plan(plan), m_random(random),
          m_cells(plan.drawn.value_or(TextGrid(plan.width, plan.height, '#'))),
          m_interior(m_cells.bounds().grown(-1))
    {
    }

    GeneratedFloor run()
    {
        if (!m_plan.drawn) {
            digRooms();
            for (const Square cell : m_interior) {
                if (cell.x % 2 == 1 && cell.y % 2 == 1 && isWall(cell))
                    digMaze(cell);
            }
            std::ranges::for_each(m_rooms, [this](Block room) { addDoors(room); });
            addLoops();
            fillDeadEnds();
        }
        for (const Placement &placement : m_plan.placements) {
            if (placement.at && !m_interior.isEmpty())
                tunnelFrom(clampedTo(m_interior, *placement.at));
        }
        const Square start = chooseStart();
        return {std::move(m_cells), start, {}};
    }

private:
    bool isWall(Square cell) const { return m_cells[cell] == '#'; }
    int below(int count)
    {
        return static_cast<int>(m_random.below(static_cast<std::uint64_t>(count)));
    }

    void digRooms()
    {
        for (int tries = 0; tries < 6 * m_plan.rooms && std::ssize(m_rooms) < m_plan.rooms;
             ++tries) {
            Block room;
            room.width = 3 + 2 * below(2);
            room.height = 3 + 2 * below(2);
            room.corner.x = 1 + 2 * below(std::max(1, (m_plan.width - room.width - 1) / 2));
            room.corner.y = 1 + 2 * below(std::max(1, (m_plan.height - room.height - 1) / 2));
            const auto isTooNear = [&room](Block other) {
                return !room.grown(1).within(other).isEmpty();
            };
            if (room.corner.x + room.width >= m_plan.width - 1 ||
                room.corner.y + room.height >= m_plan.height - 1 ||
                std::ranges::any_of(m_rooms, isTooNear))
                continue;
            for (const Square cell : m_rooms.emplace_back(room))
                m_cells.set(cell, '.');
        }
    }

    void digMaze(Square start)
    {
        m_cells.set(start, '.');
        std::vector<Square> ways;
        for (std::vector trail{start}; !trail.empty(); ways.clear()) {
            const Square here = trail.back();
            std::ranges::copy_if(compass, std::back_inserter(ways), [&](Square step) {
                return m_interior.holds(here + step * 2) && isWall(here + step * 2);
            });
            if (ways.empty()) {
                trail.pop_back();
                continue;
            }
            const Square step = ways[m_random.below(ways.size())];
            m_cells.set(here + step, '.');
            m_cells.set(trail.emplace_back(here + step * 2), '.');
        }
    }

    void addDoors(Block room)
    {
        std::vector<Square> places;
        for (int x = 0; x < room.width; x += 2)
            places.insert(places.end(), {{x, -1}, {x, room.height}});
        for (int y = 0; y < room.height; y += 2)
            places.insert(places.end(), {{-1, y}, {room.width, y}});
        m_random.shuffle(places);
        for (int doors = 0; const Square place : places) {
            if (doors >= 1 + below(2))
                return;
            if (const Square cell = room.corner + place; m_interior.holds(cell) && isWall(cell)) {
                m_cells.set(cell, 'D');
                ++doors;
            }
        }
    }

    void addLoops()
    {
        const auto hasOnBothSides = [this](Square cell, Square step, Glyph glyph) {
            return m_cells[cell + step] == glyph && m_cells[cell - step] == glyph;
        };
        for (const Square cell : m_interior) {
            if (isWall(cell) && m_random.fraction() < m_plan.loops &&
                ((hasOnBothSides(cell, {1, 0}, '.') && hasOnBothSides(cell, {0, 1}, '#')) ||
                 (hasOnBothSides(cell, {0, 1}, '.') && hasOnBothSides(cell, {1, 0}, '#'))))
                m_cells.set(cell, '.');
        }
    }

    void fillDeadEnds()
    {
        constexpr double kept = 0.35;
        for (int pass = 0; pass < 3; ++pass) {
            for (const Square cell : m_interior) {
                if (m_cells[cell] == '.' && m_random.fraction() >= kept &&
                    openSidesOf(m_cells, cell) <= 1)
                    m_cells.set(cell, '#');
            }
        }
        for (bool hasChanged = true; std::exchange(hasChanged, false);) {
            for (const Square cell : m_interior) {
                if (m_cells[cell] == 'D' && openSidesOf(m_cells, cell) <= 1) {
                    m_cells.set(cell, '#');
                    hasChanged = true;
                }
            }
        }
    }

    void tunnelFrom(Square start)
    {
        constexpr std::array<Square, 4> order{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
        constexpr Square nowhere{-1, -1};
        Grid<Square> cameFrom(m_cells.bounds(), nowhere);
        cameFrom.set(start, start);
        std::vector queue{start};
        std::size_t next = 0;
        for (; next < queue.size() && isWall(queue[next]); ++next) {
            for (const Square step : order) {
                if (const Square cell = queue[next] + step;
                    m_interior.holds(cell) && cameFrom[cell] == nowhere) {
                    cameFrom.set(cell, queue[next]);
                    queue.push_back(cell);
                }
            }
        }
        for (Square cell = next < queue.size() ? queue[next] : start; cell != start;
             cell = cameFrom[cell])
            m_cells.set(cameFrom[cell], '.');
    }

    Square chooseStart()
    {
        std::vector<Square> open;
        for (const Square cell : m_cells.bounds()) {
            if (m_plan.drawn && m_cells[cell] == m_plan.start)
                return cell;
            if (m_cells[cell] == '.')
                open.push_back(cell);
        }
        Square start = open.empty() ? Square{1, 1} : open[m_random.below(open.size())];
        if (!m_rooms.empty()) {
            const Block room = m_rooms[m_random.below(m_rooms.size())];
            start = room.corner + Square{room.width / 2, room.height / 2};
        }
        m_cells.set(start, m_plan.start);
        return start;
    }

    const FloorPlan &m_plan;
    Random &m_random;
    TextGrid m_cells;
    Block m_interior;
    std::vector<Block> m_rooms;
};

class FloorOnly final : public expr::Environment {
public:
    explicit FloorOnly(int floor) : m_floor(floor) {}

    static std::optional<expr::Binding> bind(std::span<const std::string_view> names)
    {
        if (names.size() == 2 && isOneOf(names[0], {"flag", "var"}))
            return expr::Binding{
                {names[0] == "var" && isOneOf(names[1], {"floor", "deepest"}) ? 1 : 0, 0}, 2};
        return names[0] == "floor" ? std::optional(expr::Binding{{1, 0}}) : std::nullopt;
    }

    expr::Datum load(expr::Slot slot) override { return slot.kind == 1 ? m_floor : 0; }

private:
    int m_floor;
};

int truncatedWithin(double number, int least, int most)
{
    return static_cast<int>(std::clamp<std::int64_t>(expr::truncated(number), least, most));
}

Placement placementOf(NodeRef entry, const Evaluator &evaluate, int mostCells)
{
    Placement placement{glyphOf(entry["char"].text())};
    if (entry.has("at"))
        placement.at = squareAt(pointOf(entry["at"]));
    else if (entry.has("count"))
        placement.count = truncatedWithin(evaluate(entry["count"]).value_or(1), 0, mostCells);
    placement.isFar = entry["far"].isTrue();
    placement.isInWall = entry["wall"].isTrue();
    if (entry["steps"].integer() > 0)
        placement.steps = entry["steps"].integer();
    placement.near = glyphOf(entry["near"].text());
    return placement;
}

} // namespace

Evaluator knowingOnlyFloor(int floor)
{
    return [floor](NodeRef expression) -> std::optional<double> {
        FloorOnly environment(floor);
        const auto value =
            expr::Program(expression.writtenText(), FloorOnly::bind).evaluate(environment);
        return value && value->isNumber() ? std::optional(value->toNumber()) : std::nullopt;
    };
}

std::optional<std::uint64_t> seedOf(NodeRef generate, int floor)
{
    const NodeRef own = generate["floors"][std::to_string(floor)]["seed"];
    return toNumber<std::uint64_t>((own.isNull() ? generate["seed"] : own).text());
}

FloorPlan planOf(NodeRef generate, int floor, std::uint64_t diveSeed, const Evaluator &evaluate)
{
    constexpr int shortest = 9;
    constexpr int longest = 255;
    FloorPlan plan{floor,
                   seedOf(generate, floor).value_or(diveSeed),
                   std::clamp(generate["width"].integer(), shortest, longest),
                   std::clamp(generate["height"].integer(), shortest, longest),
                   std::clamp(generate["rooms"].integer(), 0, 1024),
                   generate["loops"].number(0.08),
                   glyphOf(generate["start"].textOr("S"))};
    if (const auto size = generate.has("size") ? evaluate(generate["size"]) : std::nullopt) {
        const int side = truncatedWithin(*size, shortest, longest) / 2 * 2 + 1;
        const int fullArea = plan.width * plan.height;
        plan.width = std::min(plan.width, side);
        plan.height = std::min(plan.height, side);
        plan.rooms =
            std::max(plan.rooms * plan.width * plan.height / fullArea, std::min(plan.rooms, 1));
    }
    if (const NodeRef drawn = generate["floors"][std::to_string(floor)]["map"]; drawn.isSet())
        plan.drawn = TextGrid(drawn.text());
    for (const NodeRef entry : generate["place"])
        plan.placements.push_back(placementOf(entry, evaluate, longest * longest));
    return plan;
}

GeneratedFloor generateFloor(const FloorPlan &plan, const Tileset &tiles)
{
    Random random(plan.seed, static_cast<std::uint64_t>(plan.floor) * 7919 + 1);
    GeneratedFloor floor = Digger(plan, random).run();
    placeTiles(floor, plan, tiles, random);
    return floor;
}

} // namespace lw::story
