#include "story/scenes/Arrivals.h"

namespace lw::story {

Arrivals::Arrivals(const PartAnalysis &part)
{
    part.forEachUse([&](const Use &use, const Outline &file, Span span) {
        if (use.kind == "wall")
            m_wallTiles.push_back(use.id);
        const Record *target = isOneOf(use.kind, {"point", "spot", "tile"})
                                   ? part.index->find(use.kind, use.id)
                                   : nullptr;
        const Record *place = target ? part.index->find("location", target->ownerId()) : nullptr;
        if (place && !(place->outline == &file && place->value["map"]["roads"] &&
                       place->value["map"]["roads"].span().covers(span)))
            m_byLocation[place->id].emplace_back(target->ownId());
    });
}

Names Arrivals::at(std::string_view location) const
{
    const auto found = m_byLocation.find(location);
    return found == m_byLocation.end() ? Names() : found->second;
}

bool Arrivals::opensWallsIn(NodeRef dungeon) const
{
    return std::ranges::any_of(
        m_wallTiles, [dungeon](const std::string &tile) { return dungeon["tiles"].has(tile); });
}

} // namespace lw::story
