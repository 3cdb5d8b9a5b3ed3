#include "project/Batch.h"
#include "story/sim/Views.h"
#include "story/sim/campaign/Campaign.h"
#include "story/sim/dungeon/Floor.h"
#include "story/sim/dungeon/Roamers.h"
#include "story/sim/novel/Phrases.h"

namespace lw::story::sim {
namespace {

std::string battleBoard(Machine &machine)
{
    Battle &battle = machine.state.battle;
    std::vector<Names> rows;
    for (const bool ofEnemies : {true, false}) {
        for (const Fighter &fighter : battle.side(ofEnemies)) {
            if (fighter.isAlive() || !ofEnemies)
                rows.push_back({fighter.fullName(), conditionOf(machine.model, fighter)});
        }
    }
    return fmt::format("{}\n{}", machine.words(phrase::turn, battle.turn), asTable(rows));
}

std::string markOf(Machine &machine, Square cell, const std::vector<Roamer> &roamers, bool hasMap)
{
    constexpr std::array arrows{"↑", "→", "↓", "←"};
    const Crawl &crawl = machine.state.crawl;
    const bool isNear = kingsDistance(cell, crawl.at) <= 1;
    if (cell == crawl.at)
        return arrows.at(static_cast<std::size_t>(crawl.facing));
    if (kingsDistance(cell, crawl.at) <= 3 && positionOf(roamers, cell, &Roamer::at) != none)
        return "&";
    if (!isNear && !(hasMap && isSeen(machine.state, cell)))
        return " ";
    const Form form = formAt(machine, cell);
    const NodeRef tile = form.tile->definition;
    if (tile["symbol"].isSet())
        return std::string(codePoints(tile["symbol"].text()).front());
    if (form.tile->look == Tile::Look::Wall)
        return "#";
    return form.isLive || form.isSolid || isBuiltIn(form.glyph) ? textOf(form.glyph)
           : form.tile->look == Tile::Look::Door                ? "D"
                                                                : ".";
}

std::string dungeonBoard(Machine &machine)
{
    const Crawl &crawl = machine.state.crawl;
    const NodeRef look = lookOf(machine);
    const bool hasMap =
        !(look["no_map"] ? look : machine.here().dungeon->definition)["no_map"].isTrue();
    const Block window = Block{crawl.at - Square{10, 5}, 21, 11}.within(crawl.cells->bounds());
    const std::vector<Roamer> roamers = roamersInSight(machine);
    Names rows;
    for (int y = 0; y < window.height; ++y) {
        std::string row;
        for (int x = 0; x < window.width; ++x)
            row += markOf(machine, window.corner + Square{x, y}, roamers, hasMap) + " ";
        if (!trimmed(row).empty())
            rows.emplace_back(trimmedRight(row));
    }
    const NodeRef ahead = formAt(machine, crawl.at + stepToward(crawl.facing)).tile->definition;
    if (const std::string_view about = ahead["hint"].textOr(ahead["name"].text()); !about.empty())
        rows.emplace_back(machine.model.translated(about));
    return joined(rows, "\n");
}

std::string campaignBoard(Machine &machine)
{
    const Board board(machine);
    const Realm &realm = board.realm;
    std::string heading = machine.words(phrase::turn, board.amount(realm.turn));
    if (const int last = realm.definition["turns"].integer(); last > 0)
        heading += fmt::format("/{}", last);
    if (!realm.countsOrders)
        heading += " · " + machine.words(phrase::actionsLeft, board.amount(realm.actions));
    std::vector<Names> rows;
    for (Id id = 0; id < realm.regions.size(); ++id) {
        const Id owner = board.ownerOf(id);
        rows.push_back({asWords(realm.regions[id]), asWords(board.troopsIn(id)),
                        owner == none ? "-" : asWords(realm.factions[owner])});
    }
    for (const General &general : realm.generals) {
        if (board.hasJoined(general))
            rows.push_back({asWords(machine.model.actors[general.actor]),
                            asWords(board.amount(general.troops)),
                            board.isReady(general) ? "●" : "○"});
    }
    return fmt::format("{}\n{}", heading, asTable(rows));
}

std::string boardOf(Machine &machine)
{
    const State &state = machine.state;
    if (state.battle.isOn() || state.prompt.showsBattle)
        return battleBoard(machine);
    if (state.prompt.kind != Prompt::Kind::Menu)
        return {};
    if (state.crawl.cells)
        return dungeonBoard(machine);
    return state.location == machine.model.realm.location ? campaignBoard(machine) : "";
}

} // namespace

std::string sketchOf(Machine &machine)
{
    const Prompt &prompt = machine.state.prompt;
    Names parts{boardOf(machine)};
    if (prompt.kind == Prompt::Kind::Screen || prompt.kind == Prompt::Kind::Battle)
        parts.insert(
            parts.end(),
            {prompt.speaker.empty() ? "" : fmt::format("-- {} --", prompt.speaker), prompt.text});
    std::erase(parts, "");
    return joined(parts, "\n");
}

} // namespace lw::story::sim
