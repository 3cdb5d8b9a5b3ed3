// What expressions can read of a dungeon.

#include "story/sim/dungeon/Floor.h"
#include "story/sim/dungeon/Roamers.h"

namespace lw::story::sim {

Datum mapRows(Machine &machine)
{
    const std::shared_ptr<const TextGrid> &cells = machine.state.crawl.cells;
    Datum::List rows;
    for (int y = 0; cells && y < cells->height(); ++y) {
        std::string row;
        for (int x = 0; x < cells->width(); ++x)
            row += textOf((*cells)[{x, y}]);
        rows.emplace_back(std::move(row));
    }
    return Datum::list(std::move(rows));
}

Datum roamerObjects(Machine &machine)
{
    Datum::List all;
    for (const Roamer &roamer : roamersInSight(machine)) {
        all.push_back(Datum::objectWith(
            {{"kind", roamer.kind},
             {"name", machine.here().dungeon->roamers[roamer.kind].definition["name"].text()},
             {"troop", machine.model.troops.idOf(roamer.troop)},
             {"x", roamer.at.x},
             {"y", roamer.at.y}}));
    }
    return Datum::list(std::move(all));
}

Datum cellObject(Machine &machine, std::span<const Datum> arguments)
{
    const Crawl &crawl = machine.state.crawl;
    if (!crawl.cells || !machine.state.mapped.contains(crawl.key))
        return {};
    const auto coordinate = [](const Datum &written) {
        return static_cast<int>(std::clamp<std::int64_t>(expr::truncated(written.toNumber()), -1,
                                                         TextGrid::longestSide));
    };
    const Square cell{coordinate(arguments[0]), coordinate(arguments[1])};
    const Scope::Nesting nesting(machine.scope);
    const Form form = formAt(machine, cell);
    constexpr std::array looks{"floor", "wall", "door"};
    return Datum::objectWith(
        {{"char", textOf(form.glyph)},
         {"raw", crawl.cells->bounds().holds(cell) ? textOf((*crawl.cells)[cell]) : " "},
         {"passable", !form.isSolid},
         {"solid", form.isSolid},
         {"look", looks.at(std::to_underlying(form.tile->look))},
         {"seen", isSeen(machine.state, cell)},
         {"shown", form.glyph == (*crawl.cells)[cell]},
         {"spent", machine.state.done.contains(cellKey(crawl, cell))}});
}

} // namespace lw::story::sim
