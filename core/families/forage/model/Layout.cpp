#include "forage/model/Layout.h"

namespace lw::forage {
namespace {

bool isPlaced(const Source &source)
{
    return source.isSound &&
           (source.kind == Source::Kind::Resource || source.kind == Source::Kind::Dig);
}

Land standInFor(const World &world)
{
    std::vector<Plot> slots;
    for (const Source &source : world.sources | std::views::filter(isPlaced)) {
        const NodeRef place = source.body["place"];
        slots.push_back({place["slot"].string(),
                         place["water"].isTrue()            ? "water"
                         : source.kind == Source::Kind::Dig ? "ruin"
                                                            : "resource",
                         {}});
        for (const NodeRef slot : place["scatter"])
            slots.push_back({slot.string(), "resource", {}});
    }
    return Land::standIn(std::move(slots));
}

Square offsetOf(std::string_view side)
{
    constexpr std::array<std::string_view, 4> sides{"above", "right", "below", "left"};
    const auto *found = std::ranges::find(sides, side);
    return found == sides.end() ? Square()
                                : compass.at(static_cast<std::size_t>(found - sides.begin()));
}

} // namespace

Layout::Layout(const World &world)
    : land(world.map ? Land(world.map->value) : standInFor(world)),
      holders(land.tiles.bounds(), -1), m_postsOf(world.sources.size())
{
    place(world);
    std::ranges::sort(posts, {}, &Post::id);
    for (std::size_t i = 0; i < posts.size(); ++i) {
        holders.set(posts[i].at, static_cast<int>(i));
        m_postsOf[posts[i].source].push_back(i);
    }
    addAppearing(world);
}

void Layout::place(const World &world)
{
    std::unordered_map<std::string_view, Block> slots;
    for (const Plot &slot : land.slots)
        slots.emplace(slot.id, slot.block);
    for (std::size_t i = 0; i < world.sources.size(); ++i) {
        const Source &source = world.sources[i];
        if (!isPlaced(source))
            continue;
        int number = 0;
        const auto fill = [&](NodeRef slot, Number count, Footing footing) {
            for (const Square square :
                 spreadOver(land, slots[slot.text()], count, footing, holders)) {
                holders.set(square, 0);
                posts.push_back({fmt::format("{}#{}", source.id, number++), square, i});
            }
        };
        const NodeRef place = source.body["place"];
        fill(place["slot"], source["count"],
             place["water"].isTrue() ? Footing::Shore : Footing::EvenGround);
        for (const NodeRef slot : place["scatter"])
            fill(slot, 1, Footing::AnyGround);
    }
}

std::string Layout::obstacleAt(Square square) const
{
    if (!land.tiles.bounds().holds(square))
        return "off the map";
    if (land.tiles[square].isSolid)
        return "solid";
    if (holders[square] >= 0)
        return "held by " + posts[static_cast<std::size_t>(holders[square])].id;
    const auto isCamp = [square](const Plot &slot) {
        return slot.block.holds(square) && slot.kind == "camp";
    };
    return std::ranges::any_of(land.slots, isCamp) ? "inside a camp" : "";
}

void Layout::addAppearing(const World &world)
{
    for (std::size_t i = 0; i < world.reactions.size(); ++i) {
        const Reaction &reaction = world.reactions[i];
        if (reaction.appears == none || reaction.anchor != Reaction::Anchor::Resource)
            continue;
        for (const Anchor anchor : anchorsOf(world, reaction)) {
            const Square at = anchor.at + offsetOf(reaction.then["appear"]["at"].text());
            if (std::string words = obstacleAt(at); !words.empty()) {
                if (obstacles.empty() || obstacles.back().reaction != i)
                    obstacles.push_back({i, anchor.post, at, std::move(words)});
                continue;
            }
            holders.set(at, static_cast<int>(posts.size()));
            posts.push_back({reaction.record->id + "@" + posts[anchor.post].id, at,
                             reaction.appears, i, anchor.post});
        }
    }
}

std::vector<Anchor> Layout::anchorsOf(const World &world, const Reaction &reaction,
                                      std::optional<Block> near) const
{
    const Block area = near.value_or(land.tiles.bounds()).within(land.tiles.bounds());
    std::vector<Anchor> anchors;
    if (reaction.anchor == Reaction::Anchor::Tag) {
        const Tag tag = tagCalled(reaction.on.text());
        for (const Square square : area) {
            if (land.tiles[square].tag == tag)
                anchors.push_back({square});
        }
        return anchors;
    }
    for (std::size_t source = 0;
         source < world.sources.size() && world.sources[source].kind != Source::Kind::Recipe;
         ++source) {
        if (m_postsOf[source].empty() || !reaction.hangsOn(world.sources[source]))
            continue;
        for (const std::size_t post : m_postsOf[source]) {
            if (area.holds(posts[post].at))
                anchors.push_back({posts[post].at, post});
        }
    }
    std::ranges::sort(anchors, {}, &Anchor::post);
    return anchors;
}

std::string Layout::idOf(Anchor anchor) const
{
    return anchor.post == none ? fmt::format("{},{}", anchor.at.x, anchor.at.y)
                               : posts[anchor.post].id;
}

} // namespace lw::forage
