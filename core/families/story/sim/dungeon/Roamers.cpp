#include "story/sim/dungeon/Roamers.h"

#include "story/scenes/Placer.h"
#include "story/sim/dungeon/Floor.h"

#include <cmath>

namespace lw::story::sim {
namespace {

using Gait = RoamerKind::Gait;

constexpr int graceSteps = 30;
constexpr int calmSteps = 8;
constexpr int nobodyNear = 999;

double ofFloor(Machine &machine, const Formula &formula, double fallback)
{
    return machine.numberWith(formula, {machine.amount("var.floor")}, fallback);
}

bool canCross(Footing footing, bool hunts)
{
    return hunts ? footing.kind != Footing::Solid : footing.kind == Footing::Floor;
}

Grid<int> distancesFrom(const Grid<Footing> &floor, Square start, bool hunts)
{
    return stepsFrom(floor.bounds(), start,
                     [&](Square cell) { return canCross(floor[cell], hunts); });
}

bool isTaken(const Crawl &crawl, Square cell)
{
    return cell == crawl.at || positionOf(crawl.roamers, cell, &Roamer::at) != none;
}

std::vector<Square> freeCells(const Crawl &crawl, const Grid<int> &distances, int least)
{
    std::vector<Square> cells;
    for (const Square cell : distances.bounds()) {
        if ((*crawl.cells)[cell] == '.' && distances[cell] >= std::max(least, 1) &&
            !isTaken(crawl, cell))
            cells.push_back(cell);
    }
    return cells;
}

template<typename ScoreOf>
void keepBest(std::vector<Square> &cells, ScoreOf scoreOf)
{
    const int best = cells.empty() ? 0 : scoreOf(std::ranges::max(cells, {}, scoreOf));
    std::erase_if(cells, [&](Square cell) { return scoreOf(cell) < best; });
}

void addRoamer(Machine &machine, Id kind, std::vector<Square> &cells)
{
    const auto cell =
        cells.begin() + static_cast<std::ptrdiff_t>(machine.state.random.below(cells.size()));
    const Id troop = pickTroop(machine, machine.here().dungeon->roamers[kind].troops);
    machine.state.crawl.roamers.push_back({kind, troop, *cell});
    cells.erase(cell);
}

void noteHunters(Machine &machine, const Grid<int> &distances)
{
    int nearest = nobodyNear;
    for (const Roamer &roamer : machine.state.crawl.roamers) {
        if (machine.here().dungeon->roamers[roamer.kind].gait == Gait::Hunt &&
            distances[roamer.at] != unreached)
            nearest = std::min(nearest, distances[roamer.at]);
    }
    machine.write("var.hunt_near", nearest);
}

/// One cell of a roamer's way. `distances` are to the party, over what this roamer can cross.
void moveOnce(Machine &machine, Roamer &roamer, const Grid<Footing> &floor,
              const Grid<int> &distances, std::optional<Square> before)
{
    constexpr double wanderChance = 0.7;
    const Crawl &crawl = machine.state.crawl;
    const RoamerKind &kind = machine.here().dungeon->roamers[roamer.kind];
    const bool hunts = kind.gait == Gait::Hunt;
    const int distance = distances[roamer.at];
    const bool chases = kind.gait == Gait::Chase && distance != unreached &&
                        distance <= kind.definition["sight"].integer(4) &&
                        static_cast<double>(machine.state.steps) > machine.amount("var.roam_calm");
    std::vector<Square> ways;
    for (const Square step : compass) {
        if (canCross(floor[roamer.at + step], hunts) && !isTaken(crawl, roamer.at + step))
            ways.push_back(roamer.at + step);
    }
    if (roamer.calm == 0 && (hunts || chases)) {
        const auto closer = std::ranges::find_if(ways, [&](Square way) {
            return distances[way] != unreached && distances[way] < distance;
        });
        if (before && walkingDistance(roamer.at, *before) == 1 && distance != unreached &&
            distance <= 2)
            roamer.at = crawl.at;
        else if (closer != ways.end())
            roamer.at = *closer;
        if (hunts || distance <= 2 || closer != ways.end())
            return;
    }
    if (machine.chance(wanderChance) && !ways.empty())
        roamer.at = ways[machine.state.random.below(ways.size())];
}

/// How many cells a roamer moves for this step of the party's.
int paceOf(Machine &machine, Roamer &roamer)
{
    constexpr double fastest = 64;
    const RoamerKind &kind = machine.here().dungeon->roamers[roamer.kind];
    if (kind.gait == Gait::Guard)
        return 0;
    const double every = ofFloor(machine, kind.every, 1);
    if (every > 0 && every < 1)
        return static_cast<int>(std::min(std::round(1 / every), fastest));
    roamer.walk = roamer.walk + 1 < every ? roamer.walk + 1 : 0;
    return roamer.walk == 0 ? 1 : 0;
}

} // namespace

void placeRoamers(Machine &machine)
{
    const std::vector<RoamerKind> &kinds = machine.here().dungeon->roamers;
    const Crawl &crawl = machine.state.crawl;
    if (kinds.empty())
        return;
    machine.write("var.roamer_beaten", 0);
    machine.write("var.roamer_fled", 0);
    machine.write("var.roam_calm", machine.state.steps + graceSteps);
    machine.write("var.hunt_from", machine.state.steps);
    const Grid<int> distances = distancesFrom(footingsOf(machine), crawl.at, true);
    int greatest = 0;
    for (const Square cell : distances.bounds())
        greatest = std::max(greatest, distances[cell]);
    for (Id kind = 0; kind < kinds.size(); ++kind) {
        if (kinds[kind].appear)
            continue;
        const int written = std::min(kinds[kind].definition["far"].integer(), greatest + 2);
        std::vector<Square> cells;
        for (int far = written > 0 ? written : std::max(6, 3 * greatest / 5);
             cells.empty() && far > -2; far -= 2)
            cells = freeCells(crawl, distances, far);
        for (double count = std::trunc(ofFloor(machine, kinds[kind].count, 1));
             count > 0 && !cells.empty(); --count) {
            std::vector<Square> preferred = cells;
            if (kinds[kind].gait == Gait::Guard)
                keepBest(preferred,
                         [&crawl](Square cell) { return openSidesOf(*crawl.cells, cell); });
            addRoamer(machine, kind, preferred);
            std::erase(cells, crawl.roamers.back().at);
        }
    }
    noteHunters(machine, distances);
}

std::vector<Roamer> roamersInSight(const Machine &machine)
{
    std::vector<Roamer> roamers = machine.state.crawl.roamers;
    if (const double beaten = machine.amount("var.roamer_beaten");
        beaten >= 1 && beaten <= static_cast<double>(roamers.size()))
        roamers.erase(roamers.begin() + static_cast<std::ptrdiff_t>(beaten) - 1);
    return roamers;
}

void settleRoamers(Machine &machine)
{
    std::vector<Roamer> &roamers = machine.state.crawl.roamers;
    if (roamers.empty())
        return;
    if (const double fled = machine.amount("var.roamer_fled");
        fled >= 1 && fled <= static_cast<double>(roamers.size()))
        roamers[static_cast<std::size_t>(fled) - 1].calm = calmSteps;
    roamers = roamersInSight(machine);
    machine.write("var.roamer_beaten", 0);
    machine.write("var.roamer_fled", 0);
}

bool meetRoamer(Machine &machine)
{
    Crawl &crawl = machine.state.crawl;
    const Id met = positionOf(crawl.roamers, true, [&crawl](const Roamer &each) {
        return each.at == crawl.at && each.calm == 0;
    });
    if (met == none)
        return false;
    const Roamer roamer = crawl.roamers[met];
    machine.write("var.hunt_from", machine.state.steps);
    if (const Id script = machine.here().dungeon->roamers[roamer.kind].meet;
        script != none || roamer.troop == none) {
        crawl.roamers.erase(crawl.roamers.begin() + static_cast<std::ptrdiff_t>(met));
        machine.push(script);
        return true;
    }
    fight(machine, {.troop = roamer.troop, .afterwards = [met](Machine &self) {
                        self.write(self.state.battle.verdict == Verdict::Win ? "var.roamer_beaten"
                                                                             : "var.roamer_fled",
                                   met + 1);
                    }});
    return true;
}

void moveRoamers(Machine &machine, Square before)
{
    Crawl &crawl = machine.state.crawl;
    if (crawl.roamers.empty())
        return;
    const Grid<Footing> floor = footingsOf(machine);
    const std::array distances{distancesFrom(floor, crawl.at, false),
                               distancesFrom(floor, crawl.at, true)};
    for (Roamer &roamer : crawl.roamers) {
        const bool hunts = machine.here().dungeon->roamers[roamer.kind].gait == Gait::Hunt;
        for (int cell = 0, pace = paceOf(machine, roamer);
             cell < pace && (roamer.at != crawl.at || roamer.calm > 0); ++cell)
            moveOnce(machine, roamer, floor, distances.at(hunts ? 1 : 0),
                     cell == 0 ? std::optional(before) : std::nullopt);
        roamer.calm -= roamer.calm > 0 ? 1 : 0;
    }
    noteHunters(machine, distances[1]);
}

bool letRoamersComeAndGo(Machine &machine)
{
    const Dungeon *dungeon = machine.here().dungeon.get();
    Crawl &crawl = machine.state.crawl;
    for (Id id = 0; dungeon && id < dungeon->roamers.size(); ++id) {
        const RoamerKind &kind = dungeon->roamers[id];
        if (!kind.appear)
            continue;
        settleRoamers(machine);
        const bool isWanted = machine.holdsWith(kind.appear, {machine.amount("var.floor")});
        const bool isThere = positionOf(crawl.roamers, id, &Roamer::kind) != none;
        if (isWanted == isThere || (isWanted && static_cast<double>(machine.state.steps) -
                                                        machine.amount("var.hunt_from") <
                                                    ofFloor(machine, kind.wait, 0)))
            continue;
        const Grid<Footing> floor = footingsOf(machine);
        const Grid<int> distances = distancesFrom(floor, crawl.at, true);
        std::vector<Square> cells = freeCells(crawl, distancesFrom(floor, crawl.start, true),
                                              kind.definition["far"].integer());
        keepBest(cells, [&distances](Square cell) { return distances[cell]; });
        if (isWanted && cells.empty())
            continue;
        if (isWanted)
            addRoamer(machine, id, cells);
        else
            std::erase_if(crawl.roamers, [id](const Roamer &each) { return each.kind == id; });
        noteHunters(machine, distances);
        machine.push(isWanted ? kind.onAppear : kind.onLeave);
        return true;
    }
    return false;
}

} // namespace lw::story::sim
