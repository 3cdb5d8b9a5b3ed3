#include "story/scenes/Placer.h"

#include "story/scenes/Striding.h"

namespace lw::story {
namespace {

bool isOpen(Glyph glyph) { return glyph != '#' && glyph != ' '; }

/// How a tile bears on getting about. Doors count as floor.
Footing footingOf(const TileFacts &tile)
{
    if (tile.hasSolidField || tile.carries)
        return {};
    return {tile.definition ? Footing::Tile : Footing::Floor, tile.footing.slide};
}

bool hinders(Footing footing)
{
    return footing.kind == Footing::Solid || footing.slide != Footing::noSlide;
}

/// The cells joined to `from` by those that `isPassable`, if they are no more than `most`.
template<typename IsPassable>
std::optional<std::vector<Square>> pocketAround(Square from, std::size_t most,
                                                IsPassable isPassable)
{
    std::vector pocket{from};
    for (std::size_t next = 0; next < pocket.size() && pocket.size() <= most; ++next) {
        for (const Square step : compass) {
            if (const Square cell = pocket[next] + step;
                isPassable(cell) && !contains(pocket, cell))
                pocket.push_back(cell);
        }
    }
    return pocket.size() <= most ? std::optional(pocket) : std::nullopt;
}

class Placer {
public:
    Placer(GeneratedFloor &floor, const Tileset &tiles, Random &random, bool isDrawn)
        : m_cells(floor.cells), m_start(floor.start), m_tiles(tiles), m_random(random),
          m_distances(stepsFrom(m_cells.bounds(), m_start,
                                [this](Square cell) { return isOpen(m_cells[cell]); })),
          m_footings(m_cells.bounds(), {}), m_isKeptEmpty(m_cells.bounds(), 0),
          m_isVital(m_isKeptEmpty)
    {
        for (const Square cell : m_cells.bounds()) {
            if (m_distances[cell] == unreached && !isDrawn)
                m_cells.set(cell, '#');
            put(cell, m_cells[cell]);
            if (m_distances[cell] > 0 && m_cells[cell] == '.')
                m_candidates.push_back(cell);
        }
        m_random.shuffle(m_candidates);
    }

    /// False if no cell fits.
    bool place(const Placement &placement)
    {
        const std::optional<Square> cell = placement.near       ? guardPost(placement.near)
                                           : placement.isInWall ? cellInWall(placement)
                                                                : cellOnFloor(placement);
        if (cell)
            put(*cell, placement.glyph);
        return cell.has_value();
    }

private:
    void put(Square cell, Glyph glyph)
    {
        m_cells.set(cell, glyph);
        m_footings.set(cell, footingOf(m_tiles[glyph]));
        m_hasSlides |= m_footings[cell].slide != Footing::noSlide;
        m_latest[glyph] = cell;
    }

    bool isFree(Square cell) const { return m_cells[cell] == '.' && m_isKeptEmpty[cell] == 0; }

    bool canAlwaysReturn(const Exploration &reach) const
    {
        std::map<std::pair<int, int>, std::vector<Square>> comesFrom;
        std::vector<Square> trail;
        for (const Square cell : m_cells.bounds()) {
            for (int facing = 0; facing < 4 && reach.moves[cell] != unreached; ++facing) {
                stride(trail, cell, facing, [this](Square other) { return m_footings[other]; });
                if (!trail.empty())
                    comesFrom[{trail.back().x, trail.back().y}].push_back(cell);
            }
        }
        const Grid<int> back =
            movesFrom(m_cells.bounds(), {&m_start, 1}, [&](Square to, const auto &visit) {
                std::ranges::for_each(comesFrom[{to.x, to.y}], visit);
            });
        return std::ranges::all_of(m_cells.bounds(), [&](Square cell) {
            return reach.moves[cell] == unreached || back[cell] != unreached;
        });
    }

    /// Whether all that can be got to now still could, with `footing` in a cell.
    bool keepsTheWayOpen(Square cell, Footing footing)
    {
        const Exploration before = explore(m_footings, {&m_start, 1});
        const Footing old = m_footings[cell];
        m_footings.set(cell, footing);
        const Exploration after = explore(m_footings, {&m_start, 1});
        const auto isKept = [&](Square other) {
            if (!isOpen(m_cells[other]))
                return true;
            return hinders(m_footings[other])
                       ? after.canApproach(other) || (other != cell && !before.canApproach(other))
                       : after.isPassed[other] >= before.isPassed[other];
        };
        const bool isFine =
            std::ranges::all_of(m_cells.bounds(), isKept) &&
            ((!m_hasSlides && footing.slide == Footing::noSlide) || canAlwaysReturn(after));
        m_footings.set(cell, old);
        return isFine;
    }

    /// Settles most cells of a maze by looking only around them.
    std::optional<bool> canPlainlyBeBlocked(Square cell) const
    {
        constexpr std::size_t largestPocket = 64;
        const auto isPassable = [&](Square other) {
            return other != cell && m_footings[other].kind != Footing::Solid;
        };
        for (const Square step : compass) {
            if (!isPassable(cell + step))
                continue;
            if (const auto pocket = pocketAround(cell + step, largestPocket, isPassable);
                pocket && !contains(*pocket, m_start))
                return false;
            if (openSidesOf(m_cells, cell) == 1)
                return true;
        }
        return std::nullopt;
    }

    bool fits(Square cell, const TileFacts &tile)
    {
        const auto isDoor = [&](Square step) { return m_cells[cell + step] == 'D'; };
        if (!isFree(cell) || (tile.hasSolidField && std::ranges::any_of(compass, isDoor)))
            return false;
        const Footing footing = footingOf(tile);
        if (!hinders(footing))
            return true;
        if (m_hasSlides || footing.kind != Footing::Solid)
            return keepsTheWayOpen(cell, footing);
        if (m_isVital[cell] != 0)
            return false;
        const auto plainly = canPlainlyBeBlocked(cell);
        m_isVital.set(cell, (plainly ? *plainly : keepsTheWayOpen(cell, footing)) ? 0 : 1);
        return m_isVital[cell] == 0;
    }

    std::optional<Square> cellOnFloor(const Placement &placement)
    {
        const TileFacts &tile = m_tiles[placement.glyph];
        const auto rankOf = [&](Square cell) {
            if (placement.at)
                return walkingDistance(cell, clampedTo(m_cells.bounds().grown(-1), *placement.at));
            if (placement.isFar || placement.steps)
                return placement.isFar ? -m_distances[cell]
                                       : std::abs(m_distances[cell] - *placement.steps);
            if (m_distances[cell] < 3)
                return 2;
            return tile.hasSolidField && openSidesOf(m_cells, cell) > 1 ? 1 : 0;
        };
        std::map<int, std::vector<Square>> ranked;
        const bool isPlain = !placement.at && !placement.isFar && !placement.steps;
        for (const Square cell : m_candidates) {
            if (!isFree(cell))
                continue;
            if (const int rank = rankOf(cell); !isPlain || rank > 0)
                ranked[rank].push_back(cell);
            else if (fits(cell, tile))
                return cell;
        }
        for (const Square cell : ranked | std::views::values | std::views::join) {
            if (fits(cell, tile))
                return cell;
        }
        return std::nullopt;
    }

    /// A cell that stands between the start and the last `guarded` to be placed.
    std::optional<Square> guardPost(Glyph guarded)
    {
        constexpr int farthest = 6;
        constexpr std::size_t mostBehind = 5;
        if (!m_latest.contains(guarded))
            return std::nullopt;
        const Square target = m_latest[guarded];
        std::vector<Square> outward;
        const Grid<int> steps =
            movesFrom(m_cells.bounds(), {&target, 1}, [&](Square from, const auto &visit) {
                outward.push_back(from);
                for (const Square step : compass) {
                    if (isOpen(m_cells[from + step]) &&
                        walkingDistance(from + step, target) <= farthest)
                        visit(from + step);
                }
            });
        std::erase_if(outward,
                      [&](Square cell) { return !isFree(cell) || steps[cell] > farthest; });
        for (const Square post : outward) {
            const auto pocket = pocketAround(target, mostBehind + 1, [&](Square cell) {
                return cell != post && isOpen(m_cells[cell]);
            });
            if (pocket && !contains(*pocket, m_start)) {
                for (const Square cell : *pocket)
                    m_isKeptEmpty.set(cell, 1);
                return post;
            }
        }
        std::erase_if(outward, [&](Square cell) { return steps[cell] != 1; });
        if (outward.empty())
            return std::nullopt;
        return std::ranges::min(outward, {}, [this](Square cell) { return m_distances[cell]; });
    }

    /// A cell that can be faced from one side only.
    struct Niche {
        Square cell;
        Square inward; ///< The step from where the party stands to it.
        int distance;  ///< Of where the party stands.
        bool endsPassage;
    };

    std::vector<Niche> niches() const
    {
        std::vector<Niche> found;
        for (const Square cell : m_cells.bounds().grown(-1)) {
            if ((m_cells[cell] != '#' && !isFree(cell)) || openSidesOf(m_cells, cell) != 1)
                continue;
            const Square inward = *std::ranges::find_if(
                compass, [&](Square step) { return isOpen(m_cells[cell - step]); });
            const Square stand = cell - inward;
            if (m_distances[stand] == unreached || m_cells[stand] == 'D' ||
                hinders(m_footings[stand]))
                continue;
            const int otherWays = openSidesOf(m_cells, stand) - (isFree(cell) ? 1 : 0);
            found.push_back({cell, inward, m_distances[stand],
                             otherWays == 1 && isOpen(m_cells[stand - inward])});
        }
        return found;
    }

    std::optional<Square> cellInWall(const Placement &placement)
    {
        std::vector<Niche> all = niches();
        if (all.empty())
            return std::nullopt;
        if (placement.isFar) {
            const int greatest = std::ranges::max(all, {}, &Niche::distance).distance;
            return std::ranges::max(all, {},
                                    [greatest](const Niche &niche) {
                                        return std::pair(niche.endsPassage &&
                                                             niche.distance >= greatest - 3,
                                                         niche.distance);
                                    })
                .cell;
        }
        if (placement.steps) {
            return std::ranges::min(all, {},
                                    [&](const Niche &niche) {
                                        return std::pair(
                                            std::abs(niche.distance + 1 - *placement.steps),
                                            !niche.endsPassage);
                                    })
                .cell;
        }
        m_random.shuffle(all);
        const auto canBeRecess = [this](const Niche &niche) {
            const Square behind = niche.cell + niche.inward;
            return !niche.endsPassage && m_cells[niche.cell] == '#' && m_cells[behind] == '#' &&
                   m_cells.bounds().grown(-1).holds(behind) && openSidesOf(m_cells, behind) == 0;
        };
        const Niche best = std::ranges::min(all, {}, [&](const Niche &niche) {
            return std::tuple(!niche.endsPassage, !canBeRecess(niche), niche.distance < 3);
        });
        if (!canBeRecess(best))
            return best.cell;
        put(best.cell, '.');
        m_distances.set(best.cell, best.distance + 1);
        m_isKeptEmpty.set(best.cell, 1);
        return best.cell + best.inward;
    }

    TextGrid &m_cells;
    Square m_start;
    const Tileset &m_tiles;
    Random &m_random;
    Grid<int> m_distances;
    Grid<Footing> m_footings;
    Grid<char> m_isKeptEmpty;
    Grid<char> m_isVital; ///< Blocking it is known to cut something off, and always will.
    std::vector<Square> m_candidates;
    std::unordered_map<Glyph, Square> m_latest;
    bool m_hasSlides = false;
};

} // namespace

int openSidesOf(const TextGrid &cells, Square cell)
{
    return static_cast<int>(
        std::ranges::count_if(compass, [&](Square step) { return isOpen(cells[cell + step]); }));
}

Square clampedTo(Block block, Square cell)
{
    return {std::max(block.corner.x, std::min(cell.x, block.corner.x + block.width - 1)),
            std::max(block.corner.y, std::min(cell.y, block.corner.y + block.height - 1))};
}

void placeTiles(GeneratedFloor &floor, const FloorPlan &plan, const Tileset &tiles, Random &random)
{
    std::unordered_map<Glyph, int> drawn;
    for (const Square cell : plan.drawn ? floor.cells.bounds() : Block())
        ++drawn[floor.cells[cell]];
    Placer placer(floor, tiles, random, plan.drawn.has_value());
    for (std::size_t entry = 0; entry < plan.placements.size(); ++entry) {
        const Placement &placement = plan.placements[entry];
        int done = std::min(drawn[placement.glyph], placement.count);
        drawn[placement.glyph] -= done;
        while (done < placement.count && placement.glyph != 0 && placer.place(placement))
            ++done;
        if (done < placement.count)
            floor.leftOut.push_back(entry);
    }
}

} // namespace lw::story
