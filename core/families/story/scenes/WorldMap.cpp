#include "story/scenes/WorldMap.h"

namespace lw::story {

NodeRef startOf(NodeRef spots)
{
    const auto start =
        std::ranges::find_if(spots, [](NodeRef spot) { return spot["start"].isTrue(); });
    return start == spots.end() ? spots.at(0) : *start;
}

int stepsOf(NodeRef road) { return std::clamp(road["steps"].integer(), 1, 10'000); }

WorldMap::WorldMap(NodeRef map) : points(map["points"].isMap() ? map["points"] : NodeRef())
{
    for (const NodeRef point : points)
        m_indices.emplace(point.key(), points.indexOf(point));
    for (const NodeRef road : map["roads"]) {
        const auto from = indexOf(road["between"].at(0).text());
        const auto to = indexOf(road["between"].at(1).text());
        if (from && to) {
            roads.push_back(road);
            links.push_back({{*from, *to}, stepsOf(road)});
        }
    }
}

std::optional<std::size_t> WorldMap::indexOf(std::string_view point) const
{
    const auto found = m_indices.find(point);
    return found == m_indices.end() ? std::nullopt : std::optional(found->second);
}

Polygon WorldMap::lineOf(Routes::Leg leg) const
{
    Polygon line = polygonOf(roads[leg.link]["via"]);
    line.insert(line.begin(), pointOf(points.at(links[leg.link].ends[0])["at"]));
    line.push_back(pointOf(points.at(links[leg.link].ends[1])["at"]));
    if (leg.end == 0)
        std::ranges::reverse(line);
    return line;
}

} // namespace lw::story
