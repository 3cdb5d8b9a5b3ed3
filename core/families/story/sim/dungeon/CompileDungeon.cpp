#include "story/sim/engine/Compiler.h"

namespace lw::story::sim {
namespace {

Tile tileOf(Compiler &compiler, NodeRef written, const TileFacts &facts)
{
    Tile tile{written, {compiler.sourceOf(written).file, written.keySpan().begin}};
    tile.look = wordAs<Tile::Look>(written["look"].text(), {"floor", "wall", "door"});
    if (written["trigger"].isSet())
        tile.trigger = wordAs<Tile::Trigger>(written["trigger"].text(), {"step", "look", "bump"});
    tile.solid = compiler.formula(written["solid"]);
    tile.when = compiler.formula(written["when"]);
    tile.otherwise = glyphOf(written["else"].textOr("."));
    tile.after = glyphOf(written["after"].text());
    tile.script = compiler.script(written["do"]);
    tile.isOnce = written["once"].isTrue();
    tile.slide = facts.footing.slide;
    for (const NodeRef command : written["do"])
        tile.mayLeadAstray |= command["move"] || command["dive"] || command["call"] ||
                              command["if"] || command["choice"];
    return tile;
}

RoamerKind roamerOf(Compiler &compiler, NodeRef written)
{
    const auto ofFloor = [&](std::string_view key) {
        return compiler.formula(written[key], {"floor"});
    };
    return {written,
            wordAs<RoamerKind::Gait>(written["move"].text(), {"wander", "chase", "guard", "hunt"}),
            compileTroopPicks(compiler, written["troops"]),
            ofFloor("count"),
            ofFloor("every"),
            ofFloor("wait"),
            ofFloor("appear"),
            compiler.script(written["meet"]),
            compiler.script(written["on_appear"]),
            compiler.script(written["on_leave"])};
}

} // namespace

std::shared_ptr<const Dungeon> compileDungeon(Compiler &compiler, NodeRef definition)
{
    Dungeon dungeon{definition, Tileset(definition, compiler.lookup)};
    dungeon.tiles = {{'#', {.look = Tile::Look::Wall}},
                     {' ', {.look = Tile::Look::Wall}},
                     {'.', {}},
                     {'D', {.look = Tile::Look::Door}}};
    for (const NodeRef tile : definition["tiles"])
        dungeon.tiles.emplace(glyphOf(tile.key()),
                              tileOf(compiler, tile, dungeon.facts[glyphOf(tile.key())]));
    const NodeRef generate = definition["generate"];
    if (!generate.isSet())
        dungeon.drawn = std::make_shared<const TextGrid>(definition["map"].text());
    dungeon.formulas.emplace_back(generate["size"], compiler.formula(generate["size"], {"floor"}));
    for (const NodeRef entry : generate["place"])
        dungeon.formulas.emplace_back(entry["count"], compiler.formula(entry["count"], {"floor"}));
    for (const NodeRef look : definition["looks"])
        dungeon.looks.emplace_back(look, compiler.formula(look["when"]));
    for (const NodeRef roamer : definition["roamers"])
        dungeon.roamers.push_back(roamerOf(compiler, roamer));
    dungeon.complete = compiler.script(definition["complete"]);
    dungeon.walked = compiler.script(definition["walked"]);
    return std::make_shared<const Dungeon>(std::move(dungeon));
}

} // namespace lw::story::sim
