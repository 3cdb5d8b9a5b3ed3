// What can be told of a drawing from its own record and its picture.

#include "story/checks/Check.h"
#include "story/scenes/Stage.h"

namespace lw::story {
namespace {

void polygon(Check &check)
{
    if (!std::ranges::all_of(check.value, isPoint))
        return;
    const Polygon corners = polygonOf(check.value);
    if (const auto repeat = repeatedCorner(corners)) {
        Diagnostic &diagnostic =
            check.record.warn(check.value.at(*repeat), "repeated-point",
                              "This outline has the point {} twice.", toText(corners[*repeat]));
        diagnostic.spot = corners[*repeat];
        const bool isNextToTwin = corners[*repeat] == corners[*repeat - 1] ||
                                  corners[*repeat] == corners[(*repeat + 1) % corners.size()];
        if (isNextToTwin && corners.size() > 3)
            diagnostic.fixes.push_back({"Remove the second", {Edit::remove(diagnostic.path)}});
    } else if (const auto crossing = crossingOf(corners)) {
        check.record
            .warn(check.value, "self-crossing", "This outline crosses itself at {}.",
                  toText(*crossing))
            .spot = crossing;
    }
}

/// Reports the first point of each line or outline that lies off a picture.
class PictureBounds {
public:
    PictureBounds(Check &check, NodeRef picture)
        : m_check(check), m_name(picture.text()), m_size(check.record.assets().pictureSize(m_name))
    {
    }

    const std::optional<PictureSize> &size() const { return m_size; }

    bool holds(NodeRef pair) const
    {
        const Point point = pointOf(pair);
        return !m_size || !isPoint(pair) ||
               (point.x >= 0 && point.y >= 0 && point.x <= m_size->width &&
                point.y <= m_size->height);
    }

    void checkPoint(NodeRef pair) const
    {
        if (holds(pair))
            return;
        const Point point = pointOf(pair);
        Diagnostic &diagnostic = m_check.record.report(
            pair, "off-picture",
            fmt::format("{} lies outside {}, which is {} by {}.", toText(point), inQuotes(m_name),
                        m_size->width, m_size->height));
        diagnostic.spot = point;
        const Point onEdge{std::clamp<double>(point.x, 0, m_size->width),
                           std::clamp<double>(point.y, 0, m_size->height)};
        diagnostic.fixes.push_back(
            {"Move it to the edge", {Edit::set(diagnostic.path, toValue(onEdge))}});
    }

    void checkPoints(NodeRef points) const
    {
        if (const auto off =
                std::ranges::find_if_not(points, [this](NodeRef pair) { return holds(pair); });
            off != points.end())
            checkPoint(*off);
    }

    /// Checks each entry of a collection: an outline, or something that has a place or an outline.
    void checkEach(NodeRef entries) const
    {
        for (const NodeRef entry : m_size ? entries : NodeRef()) {
            if (entry.isList())
                checkPoints(entry);
            checkPoint(entry["at"]);
            for (const std::string_view key : {"area", "via", "path"})
                checkPoints(entry[key]);
        }
    }

private:
    Check &m_check;
    std::string_view m_name;
    std::optional<PictureSize> m_size;
};

void checkScale(Check &check, NodeRef marks)
{
    std::set<double> heights;
    for (const NodeRef mark : marks) {
        if (const Point at = pointOf(mark["at"]);
            isPoint(mark["at"]) && !heights.insert(at.y).second)
            check.record
                .report(
                    mark["at"], "scale-marks",
                    fmt::format(
                        "Another scale mark stands at y = {:g} too. Move one of them up or down.",
                        at.y))
                .spot = at;
    }
}

void checkFooting(Check &check, NodeRef stage, const PictureBounds &picture)
{
    const std::vector<Polygon> walk = polygonsOf(stage["walk"]);
    const std::vector<Polygon> blocks = polygonsOf(stage["blocks"]);
    const auto isBroken = [](NodeRef outline) {
        return outline.size() < 3 || !std::ranges::all_of(outline, isPoint);
    };
    if (walk.empty() || std::ranges::any_of(stage["walk"], isBroken))
        return;
    const auto isOff = [&](NodeRef pair, const std::string &who, Severity severity) {
        const Point point = pointOf(pair);
        const bool isOutside = std::ranges::all_of(
            walk, [point](const Polygon &each) { return sideOf(point, each) == Side::Outside; });
        const bool isBlocked = std::ranges::any_of(
            blocks, [point](const Polygon &each) { return sideOf(point, each) == Side::Inside; });
        if (!isPoint(pair) || !picture.holds(pair) || (!isOutside && !isBlocked))
            return false;
        check.record
            .report(pair, "off-ground",
                    fmt::format("{} is {}.", who,
                                isOutside ? "off the walkable ground" : "inside a block"),
                    severity)
            .spot = point;
        return true;
    };
    for (const NodeRef spot : stage["spots"])
        isOff(spot["at"], "The spot " + inQuotes(spot.key()), Severity::Error);
    for (const NodeRef person : stage["people"]) {
        const std::string who =
            (person["at"] ? "" : "The path of ") + inQuotes(person["id"].text());
        for (const NodeRef place : placesOf(person)) {
            if (isOff(place, who, Severity::Warning))
                break;
        }
    }
}

void checkDepth(Check &check, NodeRef depth, const PictureBounds &background)
{
    const auto size = check.record.assets().pictureSize(depth.text());
    if (size && background.size() && size != background.size())
        check.record.report(
            depth, "picture-size",
            fmt::format("The depth picture is {} by {}, and must be {} by {} like the background.",
                        size->width, size->height, background.size()->width,
                        background.size()->height));
}

} // namespace

void checkLayout(Check &location)
{
    if (const NodeRef map = location["map"]) {
        const PictureBounds picture(location, map["picture"]);
        picture.checkEach(map["points"]);
        picture.checkEach(map["roads"]);
    }
    if (const NodeRef stage = location["stage"]) {
        const PictureBounds picture(location, mainField(location["background"], "file"));
        for (const std::string_view key :
             {"walk", "blocks", "scale", "spots", "fronts", "exits", "people", "things"})
            picture.checkEach(stage[key]);
        checkScale(location, stage["scale"]);
        checkFooting(location, stage, picture);
        checkDepth(location, stage["depth"], picture);
    }
}

void checkOnCampaignMap(Check &region)
{
    if (!region["area"].isSet())
        return;
    const NodeRef place =
        region.record.record("location", gameOf(region.record)["campaign"]["location"].text());
    PictureBounds(region, place["map"]["picture"]).checkPoints(region["area"]);
}

RuleTable geometryRules() { return {{"polygon", polygon}}; }

} // namespace lw::story
