#include "story/scenes/Stage.h"

#include "story/scenes/WorldMap.h"

#include <cmath>
#include <deque>
#include <mutex>
#include <numbers>

namespace lw::story {
namespace {

constexpr auto facingWords = std::to_array<std::string_view>(
    {"north", "east", "south", "west", "n", "e", "s", "w", "up", "right", "down", "left"});

} // namespace

std::optional<int> facingOf(std::string_view word)
{
    const auto *found = std::ranges::find(facingWords, word);
    return found == facingWords.end()
               ? std::nullopt
               : std::optional(static_cast<int>(found - facingWords.begin()) % 4);
}

std::string_view facingName(int facing) { return facingWords.at(static_cast<std::size_t>(facing)); }

Perspective::Perspective(NodeRef scaleMarks)
{
    for (const NodeRef mark : scaleMarks) {
        if (const double height = mark["height"].number(); height > 0 && std::isfinite(height))
            m_heights.emplace(pointOf(mark["at"]).y, height);
    }
}

double Perspective::heightAt(double y) const
{
    if (m_heights.size() < 2)
        return m_heights.empty() ? 100 : m_heights.begin()->second;
    auto below = m_heights.lower_bound(y);
    if (below == m_heights.begin())
        ++below;
    else if (below == m_heights.end())
        --below;
    const auto above = std::prev(below);
    return std::max(
        std::lerp(above->second, below->second, (y - above->first) / (below->first - above->first)),
        1.0);
}

double Perspective::metresOf(const Polygon &walk, double camera) const
{
    constexpr int parts = 16;
    const double foreshortening = std::sin(std::clamp(camera, 5.0, 90.0) * std::numbers::pi / 180);
    double metres = 0;
    for (std::size_t i = 1; i < walk.size(); ++i) {
        const Point part = (walk[i] - walk[i - 1]) * (1.0 / parts);
        for (int step = 0; step < parts; ++step)
            metres += std::hypot(part.x, part.y / foreshortening) /
                      pixelsPerMetre(walk[i - 1].y + part.y * (step + 0.5));
    }
    return metres;
}

std::shared_ptr<const Ground> Ground::of(NodeRef stage)
{
    struct Known {
        std::vector<Polygon> walk;
        std::vector<Polygon> blocks;
        std::shared_ptr<const Ground> ground;
    };
    constexpr std::size_t mostRemembered = 8;
    // Never freed, since a check may still be running as the program ends.
    static auto &recent = *new std::deque<Known>;
    static std::mutex mutex;
    Known wanted{polygonsOf(stage["walk"]), polygonsOf(stage["blocks"]), nullptr};
    const std::scoped_lock lock(mutex);
    for (const Known &known : recent) {
        if (known.walk == wanted.walk && known.blocks == wanted.blocks)
            return known.ground;
    }
    wanted.ground = std::make_shared<const Ground>(Area(wanted.walk, wanted.blocks).pieces());
    recent.resize(std::min(recent.size(), mostRemembered - 1));
    return recent.emplace_front(std::move(wanted)).ground;
}

std::optional<std::size_t> Ground::pieceAt(Point point) const
{
    const auto found =
        std::ranges::find_if(pieces, [point](const Area &piece) { return piece.touches(point); });
    return found == pieces.end() ? std::nullopt
                                 : std::optional<std::size_t>(found - pieces.begin());
}

std::vector<bool> Ground::reached(NodeRef stage, const Names &arrivals) const
{
    std::vector<bool> isReached(pieces.size());
    const NodeRef start = startOf(stage["spots"]);
    for (const NodeRef spot : stage["spots"]) {
        if (spot != start && !contains(arrivals, spot.key()))
            continue;
        const auto piece = pieceAt(pointOf(spot["at"]));
        // An arrival off the ground is a mistake of its own, and says nothing of the rest.
        if (!piece)
            return std::vector(pieces.size(), true);
        isReached[*piece] = true;
    }
    return start ? isReached : std::vector(pieces.size(), true);
}

std::vector<NodeRef> placesOf(NodeRef person)
{
    return person["at"] ? std::vector{person["at"]}
                        : std::vector(person["path"].begin(), person["path"].end());
}

} // namespace lw::story
