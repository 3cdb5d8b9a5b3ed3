#include "story/scenes/Tileset.h"

#include "story/scenes/Stage.h"

namespace lw::story {
namespace {

TileFacts factsOf(NodeRef tile, Lookup &lookup)
{
    const std::string_view look = tile["look"].text();
    const NodeRef solid = tile["solid"];
    const bool isAlwaysSolid = look == "wall" || solid.text() == "true" || solid.number() != 0;
    TileFacts facts{tile, {}, look == "wall" || !solid.isNull(), tile["do"].isSet()};
    facts.footing.kind = isAlwaysSolid       ? Footing::Solid
                         : look != "door"    ? Footing::Tile
                         : facts.hasCommands ? Footing::GuardedDoor
                                             : Footing::Doorway;
    if (facts.footing.kind == Footing::Tile && tile["slide"].isSet())
        facts.footing.slide = facingOf(tile["slide"].text()).value_or(Footing::asFacing);
    facts.isStepped = tile["trigger"].textOr(isAlwaysSolid ? "bump" : "step") == "step";
    forEachCommand(facts.isStepped ? tile["do"] : NodeRef(), lookup,
                   [&](NodeRef command, bool isChosen) {
                       facts.carries |= !isChosen && (command["move"] || command["dive"]);
                   });
    return facts;
}

} // namespace

Tileset::Tileset(NodeRef dungeon, Lookup &lookup)
    : m_tiles{{'#', {{}, {Footing::Solid}, true}},
              {' ', {{}, {Footing::Solid}, true}},
              {'.', {{}, {Footing::Floor}}},
              {'D', {{}, {Footing::Doorway}}}}
{
    for (const NodeRef tile : dungeon["tiles"])
        m_tiles.emplace(glyphOf(tile.key()), factsOf(tile, lookup));
    for (auto &[glyph, facts] : m_tiles) {
        facts.forms = {glyph};
        for (std::size_t i = 0; i < facts.forms.size(); ++i) {
            const NodeRef form = (*this)[facts.forms[i]].definition;
            for (const Glyph next : {form.has("when") ? glyphOf(form["else"].textOr(".")) : 0,
                                     form["once"].isTrue() ? glyphOf(form["after"].text()) : 0}) {
                if (next != 0 && !contains(facts.forms, next))
                    facts.forms.push_back(next);
            }
        }
    }
}

const TileFacts &Tileset::operator[](Glyph glyph) const
{
    const auto found = m_tiles.find(glyph);
    return found == m_tiles.end() ? m_tiles.at('.') : found->second;
}

void forEachCommand(NodeRef commands, Lookup &lookup,
                    const std::function<void(NodeRef command, bool isChosen)> &visit)
{
    std::set<std::pair<std::string_view, bool>> called;
    for (std::vector<std::pair<NodeRef, bool>> open{{commands, false}}; !open.empty();) {
        const auto [value, isChosen] = open.back();
        open.pop_back();
        if (value.isMap())
            visit(value, isChosen);
        if (value["call"].isSet() && called.emplace(value["call"].text(), isChosen).second)
            open.emplace_back(lookup.record("event", value["call"].text())["do"], isChosen);
        for (const NodeRef inner : value) {
            if (inner.isCollection() && inner.key() != "set")
                open.emplace_back(inner, isChosen || inner.key() == "choice");
        }
    }
}

} // namespace lw::story
