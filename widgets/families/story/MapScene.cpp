#include "story/scenes/WorldMap.h"
#include "widgets/canvas/FigureEdits.h"
#include "widgets/canvas/tools/ProbeTool.h"
#include "widgets/canvas/tools/SelectTool.h"
#include "widgets/canvas/tools/ShapeTools.h"
#include "widgets/common/Parts.h"
#include "widgets/families/story/Regions.h"
#include "widgets/families/story/StoryViews.h"

namespace lw::story {
namespace {

enum : std::uint8_t { Regions, Borders, Roads, Points };

QString stepsText(std::int64_t steps)
{
    return steps == 1 ? Scene::tr("1 step") : Scene::tr("%1 steps").arg(steps);
}

QString factsOf(NodeRef road)
{
    QStringList facts;
    if (stepsOf(road) > 1)
        facts << stepsText(stepsOf(road));
    if (const NodeRef rate = road["encounters"]["rate"]; rate.isSet())
        facts << (toNumber<double>(rate.text()) ? Scene::tr("battles %1%").arg(rate.number() * 100)
                                                : Scene::tr("battles"));
    if (road["do"].isSet())
        facts << Scene::tr("event");
    return facts.join(" · ");
}

/// The route that the game takes while every condition holds, and the one while none does.
Way wayBetween(const WorldMap &map, std::size_t from, std::size_t to)
{
    const auto isConditional = [&](std::size_t road) {
        return map.roads[road].has("when") ||
               std::ranges::any_of(map.links[road].ends, [&](std::size_t end) {
                   return end != from && map.points.at(end).has("when");
               });
    };
    const auto lineAlong = [&](const Routes &routes) {
        Polygon line;
        for (const Routes::Leg leg : routes.legsTo(to))
            std::ranges::copy(map.lineOf(leg), std::back_inserter(line));
        return line;
    };
    const Routes open(map.points.size(), map.links, {&from, 1});
    if (!open.reaches(to))
        return {Scene::tr("No chain of roads joins these two.")};
    Way way{Scene::tr("The game takes this route: %1.").arg(stepsText(open.costTo(to))),
            lineAlong(open)};
    if (std::ranges::none_of(open.legsTo(to), isConditional, &Routes::Leg::link))
        return way;
    std::vector<Link> links = map.links;
    for (std::size_t road = 0; road < links.size(); ++road)
        links[road].isOpen = !isConditional(road);
    const Routes closed(map.points.size(), std::move(links), {&from, 1});
    way.otherLine = lineAlong(closed);
    way.words += " " + (closed.reaches(to)
                            ? Scene::tr("While its conditions fail, it takes the dashed one: %1.")
                                  .arg(stepsText(closed.costTo(to)))
                            : Scene::tr("While its conditions fail, there is no way."));
    return way;
}

class MapScene final : public Scene {
public:
    using Scene::Scene;

    Sketch sketch() override
    {
        const NodeRef value = m_drawing.value(m_map);
        Sketch sketch{value["picture"].string(),
                      {{.name = tr("Regions"),
                        .noun = tr("Region"),
                        .colour = 0xc8cdd6,
                        .isGround = true,
                        .sharesCorners = true},
                       {.name = tr("Borders"),
                        .noun = tr("Border"),
                        .colour = 0xff8fa3,
                        .startsHidden = true},
                       {tr("Roads"), tr("Road"), 0xf5deab, m_map / "roads"},
                       {tr("Points"), tr("Point"), 0x2f7df6, m_map / "points", true}},
                      {},
                      {},
                      {}};
        sketchRegions(m_drawing, sketch, Regions);
        const WorldMap map(value);
        const std::size_t firstPoint = sketch.figures.size() + map.roads.size();
        for (std::size_t i = 0; i < map.roads.size(); ++i) {
            const NodeRef road = map.roads[i];
            const auto tieAt = [&](std::size_t end) {
                const std::size_t point = map.links[i].ends.at(end);
                return Figure::Tie{firstPoint + point, pointOf(map.points.at(point)["at"])};
            };
            sketch.figures.push_back({.shape = Figure::Shape::Line,
                                      .layer = Roads,
                                      .entry = m_map / "roads" / value["roads"].indexOf(road),
                                      .key = "via",
                                      .vertices = polygonOf(road["via"]),
                                      .ties = {{tieAt(0), tieAt(1)}},
                                      .label = factsOf(road),
                                      .note = conditionOf(road),
                                      .isDashed = road.has("when")});
        }
        const NodeRef start = startOf(map.points);
        for (const NodeRef point : map.points) {
            const bool isPlace =
                point["to"].isSet() || point["do"].isSet() || regionOf(point.key());
            sketch.figures.push_back({.shape = Figure::Shape::Point,
                                      .layer = Points,
                                      .entry = m_map / "points" / point.key(),
                                      .key = "at",
                                      .vertices = {pointOf(point["at"])},
                                      .label = labelOf(point),
                                      .note = conditionOf(point),
                                      .icon = point["locked"].isSet() ? ":locked" : "",
                                      .colour = point.has("when") ? QColor(0xe88a00)
                                                : isPlace         ? QColor()
                                                                  : QColor(0x7d8796),
                                      .isStart = point == start});
        }
        sketchBorders(m_drawing, sketch, Borders, Points);
        return sketch;
    }

    std::vector<ToolEntry> tools() override
    {
        std::vector<ToolEntry> tools{
            selectTool(m_drawing),
            {":point", tr("Point"), Qt::Key_P,
             pointTool(
                 m_drawing, Points,
                 tr("Click to place a point, or drag a place here from Content. F2 names it."),
                 [this](Point at) { addPoint(at, {}); })},
            {":road", tr("Road"), Qt::Key_R,
             linkTool(m_drawing, Points, Roads,
                      tr("Drag from one point to another to make a road."),
                      std::bind_front(&MapScene::addRoad, this))},
            {":route", tr("Route"), Qt::Key_W,
             probeTool(m_drawing, Points,
                       tr("Click two points to see the route that the game would take."),
                       std::bind_front(&MapScene::findWay, this))},
        };
        if (!isCampaignMap(m_drawing))
            return tools;
        tools.push_back(
            {"draw-polygon", tr("Region"), Qt::Key_A,
             areaTool(m_drawing, Regions, tr("The area of a region."),
                      [this](const Polygon &area) { addRegionArea(m_drawing, area); })});
        tools.push_back(
            {"draw-connector", tr("Border"), Qt::Key_B,
             linkTool(
                 m_drawing, Points, Borders,
                 tr("Drag between the points of two regions. The border is written on both sides."),
                 [this](const Address &from, const Address &to, const Polygon &) {
                     drawBorder(from.path.last(), to.path.last());
                 })});
        return tools;
    }

    void remove(const Figure &figure, Transaction &transaction) override
    {
        const std::vector<Figure> &figures = m_drawing.sketch().figures;
        transaction.remove(figure.layer == Regions ? figure.verticesAddress() : figure.entry);
        if (figure.ties)
            removeBorder(m_drawing, transaction,
                         figures[figure.ties->front().figure].entry.path.last(),
                         figures[figure.ties->back().figure].entry.path.last());
        const NodeRef roads =
            figure.layer == Points ? transaction.value(m_map / "roads") : NodeRef();
        for (const NodeRef road : roads) {
            if (contains(road["between"].texts(), figure.entry.path.last()))
                transaction.remove(m_map / "roads" / roads.indexOf(road));
        }
    }

    bool preparePaste(Copy &copy, const TextMap<std::string> &renamed, Transaction &) override
    {
        erase(copy.value, "start");
        if (Value *ends = copy.value.child("between")) {
            for (Value::Member &end : ends->members())
                end.value = renamed.contains(end.value.text()) ? renamed.at(end.value.text())
                                                               : end.value.text();
        }
        return true;
    }

    const Record *targetOf(const Figure &figure) const override
    {
        const Record *place =
            m_drawing.part().index->find("location", m_drawing.value(figure.entry)["to"].text());
        return place ? place : regionOf(figure.entry.path.last());
    }

    void addActions(QMenu &menu) override
    {
        const Figure *point = m_drawing.selectedFigure();
        if (!point || point->layer != Points)
            return;
        addStartAction(m_drawing, menu, point->entry);
        menu.addAction(icon("link"), tr("Lead To…"), &m_drawing, [this, entry = point->entry] {
            Q_EMIT m_drawing.choiceWanted(
                placeChoices(m_drawing, [this, entry](const std::string &id) { link(entry, id); }),
                {});
        });
    }

    bool takes(const Record &record) const override
    {
        return record.kind() == "location" && record.id != m_drawing.record().path.last();
    }

    void take(const Record &place, Point at, const Figure *under) override
    {
        under && under->layer == Points ? link(Address(under->entry), place.id)
                                        : addPoint(at, place.id);
    }

    void usePicture(const std::string &asset) override
    {
        setPicture(m_drawing, m_map / "picture", asset);
    }

private:
    const Record *regionOf(std::string_view id) const
    {
        return isCampaignMap(m_drawing) ? m_drawing.part().index->find("region", id) : nullptr;
    }

    QString labelOf(NodeRef point) const
    {
        if (point["label"].isSet() || point["to"].isSet())
            return point["label"].isSet() ? toQt(point["label"].text())
                                          : placeName(m_drawing, point["to"]);
        return toQt(regionOf(point.key()) ? regionOf(point.key())->label() : point.key());
    }

    void addPoint(Point at, const std::string &place)
    {
        m_drawing.edit(tr("Add a point"), [&](Transaction &transaction) {
            const Address point =
                m_map / "points" /
                freeKey(transaction, m_map / "points", place.empty() ? "point" : place);
            Value value = Value::map({{"at", toValue(at)}});
            if (!place.empty())
                value.set("to", place);
            if (transaction.value(m_map / "points").size() == 0)
                value.set("start", true);
            transaction.set(point, std::move(value));
            return std::vector{point};
        });
    }

    void link(const Address &point, const std::string &place)
    {
        m_drawing.edit(tr("Link a place"), [&](Transaction &transaction) {
            if (transaction.value(point / "to").text() != place)
                transaction.remove(point / "at_point");
            transaction.set(point / "to", place);
            return std::vector{point};
        });
    }

    void addRoad(const Address &from, const Address &to, const Polygon &via)
    {
        const Names ends{from.path.last(), to.path.last()};
        const auto joinsThem = [&ends](NodeRef road) {
            return std::ranges::is_permutation(road["between"].texts(), ends);
        };
        if (std::ranges::any_of(m_drawing.value(m_map / "roads"), joinsThem)) {
            Q_EMIT m_drawing.refused(tr("There is already a road between these two."));
            return;
        }
        m_drawing.edit(tr("Add a road"), [&](Transaction &transaction) {
            Value road = Value::map({{"between", Value::list({ends[0], ends[1]})}});
            if (!via.empty())
                road.set("via", toValue(via));
            addBorder(m_drawing, transaction, ends[0], ends[1]);
            return std::vector{transaction.append(m_map / "roads", std::move(road))};
        });
    }

    void drawBorder(const std::string &a, const std::string &b)
    {
        m_drawing.edit(tr("Add a border"), [&](Transaction &transaction) {
            addBorder(m_drawing, transaction, a, b);
            return std::vector<Address>();
        });
        if (!regionOf(a) || !regionOf(b))
            Q_EMIT m_drawing.refused(tr(
                "Only two regions can have a border, and a region's point has the region's ID."));
    }

    std::function<Way()> findWay(Point from, Point to) const
    {
        const WorldMap map(m_drawing.value(m_map));
        const auto indexAt = [&map](Point place) {
            return map.points.indexOf(std::ranges::min(map.points, {}, [place](NodeRef point) {
                return distance(pointOf(point["at"]), place);
            }));
        };
        return
            [way = map.points.size() == 0 ? Way() : wayBetween(map, indexAt(from), indexAt(to))] {
                return way;
            };
    }

    Address m_map = m_drawing.record() / "map";
};

} // namespace

std::unique_ptr<Scene> makeMapScene(Drawing &drawing)
{
    return std::make_unique<MapScene>(drawing);
}

} // namespace lw::story
