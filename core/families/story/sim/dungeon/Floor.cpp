#include "story/sim/dungeon/Floor.h"

#include "story/scenes/Stage.h"
#include "story/sim/dungeon/Roamers.h"

namespace lw::story::sim {
namespace {

constexpr int deepestFloor = 1'000'000;

std::size_t indexOf(const TextGrid &cells, Square cell)
{
    return static_cast<std::size_t>(cell.y * cells.width() + cell.x);
}

bool isOpen(Glyph glyph) { return glyph != '#' && glyph != ' '; }

int floorNumber(double written)
{
    return static_cast<int>(std::clamp<double>(written, 1, deepestFloor));
}

/// The open cells that have been seen, and all open cells.
std::pair<int, int> countSeen(const State &state)
{
    const TextGrid &cells = *state.crawl.cells;
    const std::string &seen = state.mapped.find(state.crawl.key)->second;
    std::pair<int, int> counts;
    for (const Square cell : cells.bounds()) {
        counts.first += isOpen(cells[cell]) && seen[indexOf(cells, cell)] != 0 ? 1 : 0;
        counts.second += isOpen(cells[cell]) ? 1 : 0;
    }
    return counts;
}

void noteExplored(Machine &machine)
{
    const auto [seen, all] = countSeen(machine.state);
    machine.write("var.explored", all == 0 ? 0 : 100 * seen / all);
}

/// Forgets what was seen, spent and opened on a floor that has come out otherwise than before.
void forgetIfChanged(State &state, const TextGrid &cells)
{
    const std::string &key = state.crawl.key;
    const std::string stem = key + "#map:";
    const std::string mark = fmt::format("{}{:x}", stem, readKeyOf({cells.text()}));
    const auto last = state.done.lower_bound(stem);
    if (last != state.done.end() && last->starts_with(stem) && *last != mark) {
        state.done.erase(last);
        std::erase_if(state.done, [cell = key + "@"](const std::string &name) {
            return name.starts_with(cell);
        });
        std::erase_if(state.put, [cell = key + "@"](const auto &entry) {
            return entry.first.starts_with(cell);
        });
        state.mapped.erase(key);
    }
    state.done.insert(mark);
}

template<typename Test>
std::optional<Square> firstCell(const TextGrid &cells, Test holds)
{
    const Block bounds = cells.bounds();
    const auto found =
        std::ranges::find_if(bounds, [&](Square cell) { return holds(cells[cell]); });
    return found == bounds.end() ? std::nullopt : std::optional(*found);
}

} // namespace

Tile::Trigger Form::trigger() const
{
    using Trigger = Tile::Trigger;
    return tile->trigger.value_or(tile->look == Tile::Look::Wall ? Trigger::Look
                                  : isSolid                      ? Trigger::Bump
                                                                 : Trigger::Step);
}

Footing Form::footing() const
{
    if (isSolid || glyph == '.')
        return {isSolid ? Footing::Solid : Footing::Floor};
    if (tile->look == Tile::Look::Door)
        return {tile->script == none ? Footing::Doorway : Footing::GuardedDoor};
    return {Footing::Tile, tile->slide};
}

std::string cellKey(const Crawl &crawl, Square cell)
{
    return fmt::format("{}@{},{}", crawl.key, cell.x, cell.y);
}

Form formAt(Machine &machine, Square cell)
{
    constexpr int mostChanges = 8;
    const Dungeon &dungeon = *machine.here().dungeon;
    const State &state = machine.state;
    const auto isSpent = [&](const Tile &tile) {
        return tile.isOnce && state.done.contains(cellKey(state.crawl, cell));
    };
    Glyph glyph = state.crawl.cells->bounds().holds(cell) ? (*state.crawl.cells)[cell] : ' ';
    const Tile *tile = &dungeon.tile(glyph);
    for (int changes = 0; changes < mostChanges; ++changes) {
        if (tile->after != 0 && isSpent(*tile))
            glyph = tile->after;
        else if (!machine.holds(tile->when))
            glyph = tile->otherwise;
        else
            break;
        tile = &dungeon.tile(glyph);
    }
    return {glyph, tile, tile->look == Tile::Look::Wall || machine.holds(tile->solid, false),
            tile->script != none && !isSpent(*tile)};
}

Grid<Footing> footingsOf(Machine &machine)
{
    const Peek peek(machine);
    Grid<Footing> footings(machine.state.crawl.cells->bounds(), {});
    for (const Square cell : footings.bounds())
        footings.set(cell, formAt(machine, cell).footing());
    return footings;
}

bool isSeen(const State &state, Square cell)
{
    const TextGrid &cells = *state.crawl.cells;
    return cells.bounds().holds(cell) &&
           state.mapped.find(state.crawl.key)->second[indexOf(cells, cell)] != 0;
}

void reveal(Machine &machine, Square cell)
{
    const TextGrid &cells = *machine.state.crawl.cells;
    std::string &seen = machine.state.mapped.find(machine.state.crawl.key)->second;
    const Peek peek(machine);
    bool isNews = false;
    for (const Square near : Block{cell, 1, 1}.grown(1).within(cells.bounds())) {
        if (seen[indexOf(cells, near)] != 0)
            continue;
        const Form form = formAt(machine, near);
        if (near == cell || form.isSolid ||
            (form.isLive && machine.here().dungeon->facts[form.glyph].carries)) {
            seen[indexOf(cells, near)] = 1;
            isNews = true;
        }
    }
    if (isNews)
        noteExplored(machine);
}

bool isFullySeen(const State &state)
{
    const auto [seen, all] = countSeen(state);
    return seen == all;
}

GeneratedFloor generated(Machine &machine, const Dungeon &dungeon, int floor,
                         std::optional<std::uint64_t> seed)
{
    const Peek peek(machine);
    const auto evaluate = [&](NodeRef expression) {
        const Id written =
            positionOf(dungeon.formulas, expression, &std::pair<NodeRef, Formula>::first);
        return std::optional(machine.numberWith(dungeon.formulas.at(written).second, {floor}));
    };
    const auto diveSeed =
        static_cast<std::uint64_t>(std::max(machine.amount("var.dive_seed"), 0.0));
    FloorPlan plan = planOf(dungeon.definition["generate"], floor, diveSeed, evaluate);
    plan.seed = seed.value_or(plan.seed);
    return generateFloor(plan, dungeon.facts);
}

void layFloor(Machine &machine)
{
    State &state = machine.state;
    Crawl &crawl = state.crawl;
    const Dungeon &dungeon = *machine.here().dungeon;
    TextGrid cells;
    crawl.cells = std::make_shared<const TextGrid>();
    crawl.key = machine.here().id;
    if (dungeon.drawn) {
        cells = *dungeon.drawn;
        crawl.start = firstCell(cells, [&](Glyph glyph) {
                          return dungeon.tile(glyph).definition["start"].isTrue();
                      }).value_or(firstCell(cells, isOpen).value_or(Square()));
    } else {
        const int floor = floorNumber(machine.amount("var.floor"));
        GeneratedFloor made = generated(machine, dungeon, floor);
        cells = std::move(made.cells);
        crawl.start = made.start;
        crawl.key += fmt::format("/{}", floor);
        forgetIfChanged(state, cells);
    }
    const std::string stem = crawl.key + "@";
    for (auto put = state.put.lower_bound(stem);
         put != state.put.end() && put->first.starts_with(stem); ++put) {
        const auto numbers = split(std::string_view(put->first).substr(stem.size()), ',');
        if (numbers.size() == 2)
            cells.set(
                {toNumber<int>(numbers[0]).value_or(-1), toNumber<int>(numbers[1]).value_or(-1)},
                put->second);
    }
    if (std::string &seen = state.mapped[crawl.key];
        seen.size() != indexOf(cells, {0, cells.height()}))
        seen.assign(indexOf(cells, {0, cells.height()}), 0);
    crawl.cells = std::make_shared<const TextGrid>(std::move(cells));
}

void standAtEntrance(Machine &machine, std::string_view at, std::optional<int> facing)
{
    const Crawl &crawl = machine.state.crawl;
    const auto isWanted = [wanted = glyphOf(at)](Glyph glyph) { return glyph == wanted; };
    standAtCell(machine, firstCell(*crawl.cells, isWanted).value_or(crawl.start), facing);
}

void standAtCell(Machine &machine, Square cell, std::optional<int> facing)
{
    Crawl &crawl = machine.state.crawl;
    crawl.at = cell;
    const Form form = formAt(machine, crawl.at);
    const bool standsBefore =
        form.isSolid || form.tile->look != Tile::Look::Floor || form.firesOnStep();
    int open = 0;
    while (open < 4 &&
           formAt(machine, crawl.at + stepToward(open) * (standsBefore ? -1 : 1)).isSolid)
        ++open;
    if (standsBefore && open < 4) {
        crawl.at = crawl.at - stepToward(open);
        crawl.facing = open;
    } else {
        crawl.facing =
            facing.value_or(facingOf(form.tile->definition["facing"].text()).value_or(open % 4));
    }
    reveal(machine, crawl.at);
    noteExplored(machine);
}

void enterDungeon(Machine &machine, const Destination &destination)
{
    const bool isDive = !machine.here().dungeon->drawn;
    if (isDive) {
        const double deepest = machine.amount("var.deepest");
        const int floor = floorNumber(destination.floor.value_or(
            deepest == 0 ? 1 : floorNumber(machine.amount("var.floor"))));
        machine.write("var.floor", floor);
        machine.write("var.deepest", std::max<double>(deepest, floor));
        machine.write("var.gauge", 0);
        if (machine.amount("var.dive_seed") == 0)
            machine.write("var.dive_seed", machine.state.random.next() >> 32U);
    }
    layFloor(machine);
    standAtEntrance(machine, destination.at, destination.facing);
    if (isDive)
        placeRoamers(machine);
}

Id walkedScript(Machine &machine)
{
    const Crawl &crawl = machine.state.crawl;
    const Id script = machine.here().dungeon->walked;
    if (script == none || crawl.at != crawl.start || !isFullySeen(machine.state))
        return none;
    machine.write(
        "var.floor_left", std::ranges::count_if(crawl.cells->bounds(), [&machine](Square cell) {
            const Form form = formAt(machine, cell);
            return form.isLive && form.tile->isOnce && form.tile->definition["mark"].isSet() &&
                   form.trigger() != Tile::Trigger::Step;
        }));
    return script;
}

NodeRef lookOf(Machine &machine)
{
    if (!machine.here().dungeon || machine.manner.isQuiet)
        return {};
    const Peek peek(machine);
    for (const auto &[look, when] : machine.here().dungeon->looks) {
        if (machine.holds(when))
            return look;
    }
    return {};
}

} // namespace lw::story::sim
