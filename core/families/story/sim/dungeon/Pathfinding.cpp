// Walks of more than one step. Each step runs what it sets off before the next is taken.

#include "story/scenes/Striding.h"
#include "story/sim/dungeon/Floor.h"
#include "story/sim/dungeon/Walking.h"

namespace lw::story::sim {
namespace {

constexpr int longestWalk = 5000;

/// What a path keeps away from, from the most careful to the least.
enum class Care : std::uint8_t { AnyCommands, LeadingAstray, Carrying };

struct Pace {
    Square from;
    int facing;
};

using Path = std::vector<Pace>; ///< The first pace is last.
using Goal = std::function<bool(Machine &, Square, const Form &)>;

/// Goes on with a walk: within its command, or else as the player would, after any `auto` event.
void later(Machine &machine, bool isCommand, Task rest)
{
    Task onThisFloor = [key = machine.state.crawl.key, rest = std::move(rest)](Machine &self) {
        if (self.state.crawl.key == key)
            rest(self);
    };
    if (isCommand)
        machine.pushTask(std::move(onThisFloor));
    else
        machine.state.whenIdle = std::move(onThisFloor);
}

Path pathTo(Machine &machine, const Goal &isGoal, Care care)
{
    const Crawl &crawl = machine.state.crawl;
    const Peek peek(machine);
    const auto isShunned = [&](const Form &form) {
        return form.firesOnStep() &&
               (care == Care::AnyCommands ||
                (care == Care::LeadingAstray ? form.tile->mayLeadAstray
                                             : machine.here().dungeon->facts[form.glyph].carries));
    };
    Grid<Pace> cameBy(crawl.cells->bounds(), {{}, unreached});
    std::vector<Square> trail;
    std::vector queue{crawl.at};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (int facing = 0; facing < 4; ++facing) {
            const Square from = queue[next];
            stride(trail, from, facing,
                   [&machine](Square cell) { return formAt(machine, cell).footing(); });
            const Square end = trail.empty() ? from + stepToward(facing) : trail.back();
            const auto reaches = [&](Square cell) {
                return isGoal(machine, cell, formAt(machine, cell));
            };
            if (reaches(end) || std::ranges::any_of(trail, reaches)) {
                Path path{{from, facing}};
                while (path.back().from != crawl.at)
                    path.push_back(cameBy[path.back().from]);
                return path;
            }
            if (!trail.empty() && end != crawl.at && cameBy[end].facing == unreached &&
                !isShunned(formAt(machine, end))) {
                cameBy.set(end, {from, facing});
                queue.push_back(end);
            }
        }
    }
    return {};
}

struct Walk {
    Goal isGoal;
    Care leastCare;
    bool isCommand;
    bool roams = false; ///< It goes on from goal to goal, until something happens.
    int movesLeft = longestWalk;
    Path path = {};

    /// False if there is no way.
    bool operator()(Machine &machine)
    {
        Crawl &crawl = machine.state.crawl;
        if (!path.empty() && (path.back().from != crawl.at ||
                              (path.size() > 1 &&
                               formAt(machine, crawl.at + stepToward(path.back().facing)).isSolid)))
            path.clear();
        for (const Care care : {Care::AnyCommands, Care::LeadingAstray, Care::Carrying}) {
            if (path.empty() && care <= leastCare)
                path = pathTo(machine, isGoal, care);
        }
        if (path.empty())
            return false;
        crawl.facing = path.back().facing;
        path.pop_back();
        if ((roams || !path.empty()) && --movesLeft > 0)
            later(machine, isCommand, [rest = *this](Machine &self) {
                Walk copy = rest;
                copy(self);
            });
        if (stepForward(machine) && roams)
            machine.state.whenIdle = {};
        return true;
    }
};

bool isInCommand(const Machine &machine) { return !machine.state.running.stack.empty(); }

void takeSteps(Machine &machine, int count, bool isCommand)
{
    if (count > 1) {
        later(machine, isCommand, [=](Machine &self) {
            if (self.state.hasMoved)
                takeSteps(self, count - 1, isCommand);
        });
    }
    stepForward(machine);
}

} // namespace

void stepOn(Machine &machine, int count)
{
    takeSteps(machine, std::min(count, longestWalk), isInCommand(machine));
}

bool walkTo(Machine &machine, Glyph tile, bool isPlayers)
{
    if (!isPlayers && formAt(machine, machine.state.crawl.at).glyph == tile)
        return true;
    const auto isGoal = [tile, isPlayers](Machine &, Square, const Form &form) {
        return form.glyph == tile && (form.isLive || !isPlayers);
    };
    return Walk{isGoal, isPlayers ? Care::Carrying : Care::LeadingAstray,
                isInCommand(machine)}(machine);
}

bool explore(Machine &machine)
{
    constexpr int longestStroll = 25;
    const auto isGoal = [](Machine &self, Square cell, const Form &form) {
        return !form.isSolid && !isSeen(self.state, cell);
    };
    return Walk{isGoal, Care::Carrying, false, true, longestStroll}(machine);
}

Result<> openWall(Machine &machine, Glyph tile)
{
    Crawl &crawl = machine.state.crawl;
    if (!crawl.cells || !machine.here().dungeon->tiles.contains(tile))
        return failure("There is no tile {} here to put in a wall.", inQuotes(textOf(tile)));
    const auto isWall = [](Machine &self, Square cell, const Form &) {
        return (*self.state.crawl.cells)[cell] == '#';
    };
    Path path;
    for (const int quarters : {0, 1, 3, 2}) {
        if (path.empty() && (*crawl.cells)[crawl.at + stepToward(crawl.facing + quarters)] == '#')
            path = {{crawl.at, (crawl.facing + quarters) & 3}};
    }
    if (path.empty())
        path = pathTo(machine, isWall, Care::Carrying);
    if (path.empty())
        return failure("There is no wall that the party can reach.");
    crawl.at = path.front().from;
    crawl.facing = path.front().facing;
    const Square wall = crawl.at + stepToward(crawl.facing);
    TextGrid cells = *crawl.cells;
    cells.set(wall, tile);
    crawl.cells = std::make_shared<const TextGrid>(std::move(cells));
    machine.state.put[cellKey(crawl, wall)] = tile;
    reveal(machine, crawl.at);
    return {};
}

} // namespace lw::story::sim
