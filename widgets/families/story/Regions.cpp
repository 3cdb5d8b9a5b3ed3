#include "widgets/families/story/Regions.h"

#include "project/RecordEdits.h"
#include "story/Content.h"
#include "widgets/canvas/FigureEdits.h"
#include "widgets/common/Parts.h"
#include "widgets/families/story/StoryViews.h"

namespace lw::story {
namespace {

Records regionsOf(const Drawing &drawing)
{
    return isCampaignMap(drawing) ? drawing.part().index->ofKind("region") : Records();
}

std::optional<Address> regionCalled(const Drawing &drawing, std::string_view id)
{
    const Record *region =
        isCampaignMap(drawing) ? drawing.part().index->find("region", id) : nullptr;
    return region ? std::optional(Address{region->file(), region->path}) : std::nullopt;
}

QColor colourOfOwner(const Index &index, NodeRef owner)
{
    const Record *faction = index.find("faction", owner.text());
    if (!faction)
        return {0xc8, 0xcd, 0xd6};
    const QColor own = colourOf(faction->value["color"]);
    return own.isValid() ? own : QColor::fromHsv(static_cast<int>(faction->key % 360), 170, 230);
}

/// A region comes with its point, since the game needs both.
void giveArea(Drawing &drawing, const Address &region, const Polygon &area,
              const QString &newName = {})
{
    drawing.edit(Scene::tr("Draw a region"), [&](Transaction &transaction) {
        if (!newName.isEmpty())
            transaction.set(region / "name", newName.toStdString());
        transaction.set(region / "area", toValue(area));
        const Point middle = centreOf(area);
        if (const Address point = drawing.record() / "map" / "points" / region.path.last();
            !transaction.has(point))
            transaction.set(point / "at",
                            toValue(Point{std::round(middle.x), std::round(middle.y)}));
        return std::vector{region};
    });
}

} // namespace

bool isCampaignMap(const Drawing &drawing)
{
    Lookup lookup(*drawing.part().index);
    return gameOf(lookup)["campaign"]["location"].text() == drawing.record().path.last();
}

void sketchRegions(const Drawing &drawing, Sketch &sketch, std::size_t layer)
{
    for (const Record *record : regionsOf(drawing)) {
        const Address address{record->file(), record->path};
        if (const NodeRef region = drawing.value(address); region["area"].isSet())
            sketch.figures.push_back(
                {.shape = Figure::Shape::Area,
                 .layer = layer,
                 .entry = address,
                 .key = "area",
                 .vertices = polygonOf(region["area"]),
                 .colour = colourOfOwner(*drawing.part().index, region["owner"])});
    }
}

void sketchBorders(const Drawing &drawing, Sketch &sketch, std::size_t layer,
                   std::size_t pointLayer)
{
    TextMap<Figure::Tie> points;
    for (std::size_t i = 0; i < sketch.figures.size(); ++i) {
        if (sketch.figures[i].layer == pointLayer)
            points.emplace(sketch.figures[i].entry.path.last(),
                           Figure::Tie{i, sketch.figures[i].anchor()});
    }
    std::set<std::pair<std::string_view, std::string_view>> drawn;
    for (const Record *record : regionsOf(drawing)) {
        const Address borders = Address{record->file(), record->path} / "next";
        for (std::size_t i = 0; const NodeRef next : drawing.value(borders)) {
            const auto from = points.find(record->id);
            const auto to = points.find(next.text());
            if (from != points.end() && to != points.end() &&
                drawn.insert(std::minmax<std::string_view>({record->id, next.text()})).second)
                sketch.figures.push_back({.shape = Figure::Shape::Line,
                                          .layer = layer,
                                          .entry = borders / i,
                                          .key = {},
                                          .vertices = {},
                                          .ties = {{from->second, to->second}},
                                          .isDashed = true});
            ++i;
        }
    }
}

void addRegionArea(Drawing &drawing, const Polygon &area)
{
    const Records regions = regionsOf(drawing);
    const Address home = regions.empty()
                             ? Address{drawing.record().file, {"regions"}}
                             : Address{regions.back()->file(), regions.back()->path.parent()};
    Choices choices;
    for (const Record *region : regions) {
        const Address address{region->file(), region->path};
        const bool isDrawn = drawing.value(address)["area"].isSet();
        const bool isItsPoint =
            sideOf(pointOf(drawing.value(drawing.record() / "map" / "points" / region->id / "at")),
                   area) == Side::Inside;
        choices.insert(
            isItsPoint ? choices.begin() : choices.end(),
            {toQt(region->label()), isDrawn ? Scene::tr("in place of its area") : toQt(region->id),
             [&drawing, address, area] { giveArea(drawing, address, area); }, icon("globe")});
    }
    Q_EMIT drawing.choiceWanted(choices, [&drawing, home, area](const QString &typed) {
        const QString name = typed.isEmpty() ? Scene::tr("New region") : typed;
        const Address region =
            home / freeId(*drawing.part().index, "region", idFrom(name.toStdString(), "region"));
        return Choices{{Scene::tr("Add the region “%1”").arg(name),
                        {},
                        [=, &drawing] { giveArea(drawing, region, area, name); },
                        icon("list-add")}};
    });
}

void addBorder(const Drawing &drawing, Transaction &transaction, const std::string &a,
               const std::string &b)
{
    for (const auto &[own, other] : {std::pair(a, b), {b, a}}) {
        const auto region = regionCalled(drawing, own);
        if (region && regionCalled(drawing, other) &&
            !contains(transaction.value(*region / "next").texts(), other))
            transaction.append(*region / "next", other);
    }
}

void removeBorder(const Drawing &drawing, Transaction &transaction, const std::string &a,
                  const std::string &b)
{
    for (const auto &[own, other] : {std::pair(a, b), {b, a}}) {
        const auto region = regionCalled(drawing, own);
        const NodeRef borders = region ? transaction.value(*region / "next") : NodeRef();
        if (const auto found = std::ranges::find(borders, other, &NodeRef::text);
            found != borders.end())
            transaction.remove(*region / "next" / borders.indexOf(*found));
    }
}

} // namespace lw::story
