#include "story/Content.h"
#include "story/scenes/Stage.h"
#include "story/scenes/WorldMap.h"
#include "widgets/canvas/tools/SelectTool.h"
#include "widgets/canvas/tools/ShapeTools.h"
#include "widgets/common/Parts.h"
#include "widgets/families/story/StageEdits.h"
#include "widgets/families/story/StageSurvey.h"
#include "widgets/families/story/StoryViews.h"

#include <QImageReader>

namespace lw::story {
namespace {

enum : std::uint8_t { Depth, Shading, Walk, Blocks, Fronts, Exits, Things, Scale, Spots, People };

Knob facingKnob(NodeRef entry)
{
    return {Knob::Kind::Facing, "facing", 1.0 * facingOf(entry["facing"].text()).value_or(-1),
            [](double facing) { return Value(facingName(static_cast<int>(facing))); }};
}

NodeRef withId(NodeRef list, std::string_view id)
{
    const auto found =
        std::ranges::find(list, id, [](NodeRef entry) { return entry["id"].text(); });
    return found == list.end() || id.empty() ? NodeRef() : *found;
}

class StageScene final : public Scene {
public:
    using Scene::Scene;

    Sketch sketch() override
    {
        const NodeRef place = m_drawing.value(m_drawing.record());
        Sketch sketch{
            mainField(place["background"], "file").string(),
            {{.name = tr("Depth picture"), .noun = {}, .colour = 0x9aa3b2, .startsHidden = true},
             {tr("Walkable and cut off"), {}, 0x3cdc78},
             {.name = tr("Ground"),
              .noun = tr("Ground"),
              .colour = 0x3cdc78,
              .collection = m_stage / "walk",
              .isGround = true},
             {tr("Blocks"), tr("Block"), 0xff5a52, m_stage / "blocks"},
             {tr("Fronts"), tr("Front"), 0xb584ff, m_stage / "fronts"},
             {tr("Exits"), tr("Exit"), 0x45b5ff, m_stage / "exits"},
             {tr("Things"), tr("Thing"), 0xffd24a, m_stage / "things"},
             {tr("Scale marks"), tr("Scale mark"), 0xdfe4ec, m_stage / "scale"},
             {tr("Spots"), tr("Spot"), 0x2f7df6, m_stage / "spots", true},
             {tr("People"), tr("Person"), 0xff9440, m_stage / "people"}},
            {},
            {},
            {}};
        const Perspective perspective(place["stage"]["scale"]);
        for (std::size_t layer = Walk; layer <= People; ++layer) {
            const Address &collection = *sketch.layers[layer].collection;
            const NodeRef entries = m_drawing.value(collection);
            sketch.figures.reserve(sketch.figures.size() + entries.size());
            for (const NodeRef entry : entries)
                describe(sketch.figures.emplace_back(Figure::Shape::Area, layer,
                                                     collection / entries.stepTo(entry)),
                         entry, place, perspective);
        }
        return sketch;
    }

    std::vector<ToolEntry> tools() override
    {
        const auto area = [this](std::size_t layer, const QString &hint,
                                 const std::function<void(const Polygon &)> &add) {
            return areaTool(m_drawing, layer, hint, add);
        };
        const auto adding = [this](auto add) { return std::bind_front(add, std::ref(m_drawing)); };
        return {
            selectTool(m_drawing),
            {":ground", tr("Ground"), Qt::Key_G,
             area(Walk, tr("Where the party can walk."),
                  [this](const Polygon &outline) {
                      addToStage(m_drawing, "walk", toValue(outline));
                  })},
            {":block", tr("Block"), Qt::Key_B,
             area(Blocks, tr("What the party must walk around."),
                  [this](const Polygon &outline) {
                      addToStage(m_drawing, "blocks", toValue(outline));
                  })},
            {":front", tr("Front"), Qt::Key_F,
             area(Fronts, tr("What hides whoever stands behind it."),
                  [this](const Polygon &outline) {
                      addToStage(
                          m_drawing, "fronts",
                          Value::map({{"area", toValue(outline)},
                                      {"base", coordinateValue(boundsOf(outline).bottom())}}));
                  })},
            {":exit", tr("Exit"), Qt::Key_E,
             area(Exits, tr("Where the party leaves."), adding(addExit))},
            {":thing", tr("Thing"), Qt::Key_T,
             area(Things, tr("Something to examine."), adding(addThing))},
            {":point", tr("Spot"), Qt::Key_S,
             pointTool(m_drawing, Spots, tr("Click where the party may arrive. F2 names the spot."),
                       adding(addSpot))},
            {":person", tr("Person"), Qt::Key_P,
             pointTool(m_drawing, People, tr("Click where someone stands."),
                       [this](Point at) { addPerson(m_drawing, {at}); })},
            {":walker", tr("Walking person"), Qt::Key_H,
             lineTool(m_drawing, People, tr("A path for someone new, or begin on a person."),
                      std::bind_front(&StageScene::addPath, this))},
            {":scale", tr("Scale mark"), Qt::Key_M,
             pointTool(m_drawing, Scale,
                       tr("Click to stand a figure there, then stretch it to a person's height."),
                       adding(addScaleMark))},
            {":test-figure", tr("Test figure"), Qt::Key_U, testFigureTool(m_drawing, m_depth)},
            {":route", tr("Walk"), Qt::Key_W,
             probeTool(m_drawing, {}, tr("Click two places to see the walk between them."),
                       walkFinder(m_drawing))},
        };
    }

    void survey(const SharedAnalysis &analysis) override
    {
        m_shading.start(
            [analysis, place = m_drawing.record()] {
                return shadeGround(*analysis, place, Shading);
            },
            [this](Tint ground) { show(m_ground = std::move(ground)); });
        const Assets &assets = m_drawing.part().index->assets();
        const std::string name = m_drawing.value(m_stage / "depth").string();
        if (const std::pair source(name, assets.fingerprint());
            std::exchange(m_depthSource, source) != source) {
            m_reading.start(
                [file = assets.has(name) && !assets.isTooLarge(name)
                            ? assets.folder() / name
                            : fs::path()] { return file.empty() ? QImage() : readDepth(file); },
                [this](QImage depth) {
                    m_depth = std::move(depth);
                    show(m_ground);
                });
        }
    }

    void remove(const Figure &figure, Transaction &transaction) override
    {
        transaction.remove(figure.entry);
        if (figure.layer == Exits || figure.layer == People)
            removeBareEntry(transaction, m_drawing.record(), figure.entry.path.parent().last(),
                            transaction.value(figure.entry));
    }

    bool preparePaste(Copy &copy, const TextMap<std::string> &, Transaction &transaction) override
    {
        const NodeRef place = transaction.value(m_drawing.record());
        const std::string id = copy.value["id"].text();
        erase(copy.value, "start");
        if (copy.layer == Exits)
            ensureExit(transaction, m_drawing.record(), copy.value["to"].text());
        if (copy.layer == Things && !id.empty())
            copy.value.set("id", transaction.claim(id, [place](const std::string &each) {
                return withId(place["stage"]["things"], each).isMap();
            }));
        const NodeRef own = withId(place["people"], id);
        if (copy.layer == People && (!own || withId(place["stage"]["people"], id)))
            copy.value.set("id",
                           addOwnPerson(transaction, m_drawing.record(),
                                        own ? Value(own) : Value::map({{"id", id}, {"name", id}})));
        return true;
    }

    const Record *targetOf(const Figure &figure) const override
    {
        return m_drawing.part().index->find("location", m_drawing.value(figure.entry)["to"].text());
    }

    void addActions(QMenu &menu) override
    {
        const Figure *figure = m_drawing.selectedFigure();
        if (figure && figure->layer == Spots)
            addStartAction(m_drawing, menu, figure->entry);
        if (figure && figure->layer == People && figure->shape == Figure::Shape::Line)
            menu.addAction(tr("Stand Still"), &m_drawing,
                           [this, person = figure->entry, at = figure->anchor()] {
                               placePerson(m_drawing, person, {at});
                           });
    }

    void usePicture(const std::string &asset) override
    {
        const bool isDepth =
            QImageReader(pathToQt(m_drawing.part().index->assets().folder() / asset))
                .imageFormat() == QImage::Format_Grayscale16;
        setPicture(m_drawing, isDepth ? m_stage / "depth" : m_drawing.record() / "background",
                   asset);
    }

private:
    void describe(Figure &figure, NodeRef entry, NodeRef place,
                  const Perspective &perspective) const
    {
        figure.key = figure.layer <= Blocks          ? ""
                     : figure.layer <= Things        ? "area"
                     : entry["at"] || !entry["path"] ? "at"
                                                     : "path";
        figure.shape = figure.key == "at"     ? Figure::Shape::Point
                       : figure.key == "path" ? Figure::Shape::Line
                                              : Figure::Shape::Area;
        figure.vertices = figure.key == "at"
                              ? Polygon{pointOf(entry["at"])}
                              : polygonOf(figure.key.empty() ? entry : entry[figure.key]);
        if (figure.layer == Fronts) {
            figure.knob = {Knob::Kind::Level, "base", entry["base"].number()};
        } else if (figure.layer == Exits) {
            figure.label = "→ " + placeName(m_drawing, entry["to"]);
        } else if (figure.layer == Things) {
            figure.label = toQt(entry["name"].textOr(
                withId(place["actions"], entry["action"].text())["label"].textOr(
                    entry["id"].text())));
            figure.note = conditionOf(entry);
        } else if (figure.layer == Scale) {
            figure.knob = {Knob::Kind::Height, "height", entry["height"].number()};
        } else if (figure.layer == Spots) {
            figure.knob = facingKnob(entry);
            figure.label = toQt(entry["name"].textOr(entry.key()));
            figure.isStart = entry == startOf(place["stage"]["spots"]);
        } else if (figure.layer == People) {
            figure.knob = facingKnob(entry);
            figure.label = toQt(
                withId(place["people"], entry["id"].text())["name"].textOr(entry["id"].text()));
            figure.stature = perspective.heightAt(figure.anchor().y);
            figure.isDashed = true;
        }
    }

    void addPath(const Polygon &path)
    {
        for (const Figure &figure : m_drawing.sketch().figures) {
            if (figure.layer == People && figure.bounds().contains(toQt(path.front())) &&
                distance(figure.anchor(), path.front()) <= figure.stature / 4)
                return placePerson(m_drawing, Address(figure.entry), path);
        }
        addPerson(m_drawing, path);
    }

    void show(const Tint &ground)
    {
        m_drawing.setTints(
            {{Depth, m_depth, QRectF({}, m_drawing.pictureSize().value_or(m_depth.size()))},
             ground});
    }

    Address m_stage = m_drawing.record() / "stage";
    Tint m_ground{Shading, {}, {}};
    QImage m_depth;
    std::pair<std::string, std::uint64_t> m_depthSource;
    LatestJob m_shading;
    LatestJob m_reading;
};

} // namespace

std::unique_ptr<Scene> makeStageScene(Drawing &drawing)
{
    return std::make_unique<StageScene>(drawing);
}

} // namespace lw::story
