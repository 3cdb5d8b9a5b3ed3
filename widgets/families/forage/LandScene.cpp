#include "forage/model/Economy.h"
#include "project/QtText.h"
#include "widgets/canvas/Drawing.h"
#include "widgets/canvas/tools/SelectTool.h"
#include "widgets/canvas/tools/ShapeTools.h"
#include "widgets/families/forage/ForageViews.h"

namespace lw::forage {
namespace {

enum : std::uint8_t { Nodes, Regions, Slots };

constexpr std::array<QRgb, tagNames.size() + 1> tagColours{
    0x5d9459, 0x9cc46c, 0xcdc58e, 0xa39a92, 0xd3b48f, 0x5c9fd4, 0xdfcfa4, 0x9b7b5d, 0x555b66};

/// A tag as a digit, or from `a` on where the tile is solid.
Glyph glyphFor(Tile tile) { return Glyph{tile.isSolid ? 97U : 48U} + tile.tag; }

class LandScene final : public Scene {
public:
    using Scene::Scene;

    Sketch sketch() override
    {
        Sketch sketch{{},
                      {{tr("Nodes and dig spots"), {}, 0xd6336c},
                       {.name = tr("Regions"),
                        .noun = tr("Region"),
                        .colour = 0xffffff,
                        .collection = m_map / "regions",
                        .isGround = true},
                       {tr("Slots"), tr("Slot"), 0xffd24a, m_map / "slots"}},
                      {},
                      {},
                      {}};
        for (Tag tag = 0; tag < tagColours.size(); ++tag) {
            sketch.palette.push_back({glyphFor({tag, false}), {}, tagColours.at(tag)});
            sketch.palette.push_back(
                {glyphFor({tag, true}),
                 {},
                 QColor(tagColours.at(tag)).darker(tag == tagCalled("water") ? 100 : 160)});
        }
        const Land land(m_drawing.value(m_drawing.record()));
        Board &board = sketch.boards.emplace_back(
            Square(), TextGrid(land.tiles.width(), land.tiles.height(), ' '));
        for (const Square square : land.tiles.bounds())
            board.cells.set(square, glyphFor(land.tiles[square]));
        for (const std::size_t layer : {Regions, Slots}) {
            const Address &list = *sketch.layers[layer].collection;
            for (std::size_t i = 0; const Plot &plot : layer == Regions ? land.regions : land.slots)
                sketch.figures.push_back(
                    {.shape = Figure::Shape::Box,
                     .layer = layer,
                     .entry = list / i++,
                     .key = {},
                     .vertices = cornersOf(toQt(plot.block)),
                     .label = toQt(plot.id.substr(plot.id.find('/') + 1)),
                     .colour = plot.kind == "ruin" ? QColor(0xb584ff) : QColor(),
                     .isDashed = layer == Regions});
        }
        return sketch;
    }

    std::vector<ToolEntry> tools() override
    {
        return {selectTool(m_drawing),
                {":block", tr("Slot"), Qt::Key_S,
                 boxTool(m_drawing, Slots, tr("Drag out a slot for a resource or a treasure."),
                         std::bind_front(&LandScene::addSlot, this))},
                {"draw-rectangle", tr("Region"), Qt::Key_R,
                 boxTool(m_drawing, Regions, tr("Drag out a region, which has weather of its own."),
                         [this](Block block) { add("regions", "region", {}, block); })}};
    }

    void survey(const SharedAnalysis &analysis) override
    {
        m_placing.start(
            [analysis, file = m_drawing.record().file] {
                return nodesOf(*surveyOf(*analysis->partOf(file)));
            },
            [this](Tint nodes) { m_drawing.setTints({std::move(nodes)}); });
    }

    bool usesPictures() const override { return false; }

    bool preparePaste(Copy &copy, const TextMap<std::string> &, Transaction &transaction) override
    {
        copy.value.set("id", freeId(transaction, copy.layer == Slots ? "slots" : "regions",
                                    copy.value["id"].text()));
        return true;
    }

    const Record *targetOf(const Figure &figure) const override
    {
        const auto survey = surveyOf(m_drawing.part());
        const std::string_view id = m_drawing.value(figure.entry)["id"].text();
        const auto user = std::ranges::find_if(survey->world.sources, [id](const Source &source) {
            return contains(slotsOf(source), id);
        });
        return user == survey->world.sources.end() ? nullptr : user->record;
    }

private:
    static Names slotsOf(const Source &source)
    {
        Names slots = source.body["place"]["scatter"].texts();
        if (source.body["place"])
            slots.push_back(source.body["place"]["slot"].string());
        return slots;
    }

    /// A dot where the game puts each node, three pixels to a tile.
    static Tint nodesOf(const Survey &survey)
    {
        const Block bounds =
            survey.world.map ? survey.layout().land.tiles.bounds() : Block{{}, 1, 1};
        Tint nodes{Nodes, QImage(3 * bounds.width, 3 * bounds.height, QImage::Format_ARGB32),
                   toQt(bounds)};
        nodes.image.fill(Qt::transparent);
        for (const Post &post :
             survey.world.map ? std::span(survey.layout().posts) : std::span<const Post>())
            nodes.image.setPixel(3 * post.at.x + 1, 3 * post.at.y + 1,
                                 post.reaction == none ? 0xffb0154f : 0xffffffff);
        return nodes;
    }

    std::string freeId(Transaction &transaction, std::string_view list,
                       std::string_view wanted) const
    {
        return transaction.claim(wanted, [&](const std::string &id) {
            return std::ranges::any_of(transaction.value(m_map / list),
                                       [&id](NodeRef plot) { return plot["id"].text() == id; });
        });
    }

    void add(std::string_view list, std::string_view id, std::string_view kind, Block block)
    {
        m_drawing.edit(tr("Add to the map"), [&](Transaction &transaction) {
            Value plot = Value::map({{"id", freeId(transaction, list, id)},
                                     {"x", std::max(block.corner.x, 0)},
                                     {"y", std::max(block.corner.y, 0)},
                                     {"w", block.width},
                                     {"h", block.height}});
            if (!kind.empty())
                plot.members().insert(plot.members().begin() + 1, {"kind", kind});
            return std::vector{transaction.append(m_map / list, std::move(plot))};
        });
    }

    /// Offers the slots that something asks for and the map lacks, and then new ones.
    void addSlot(Block block)
    {
        const auto choice = [this, block](const QString &title, const QString &detail,
                                          const std::string &id, const char *kind) {
            return Choice{title, detail, [=, this] { add("slots", id, kind, block); }};
        };
        Choices wanted;
        for (const auto survey = surveyOf(m_drawing.part());
             const Source &source : survey->world.sources) {
            for (const std::string &id : slotsOf(source)) {
                if (!survey->world.index->find("slot", id))
                    wanted.push_back(
                        choice(toQt(id), tr("for %1").arg(toQt(source.record->label())), id,
                               source.kind == Source::Kind::Dig ? "ruin" : "resource"));
            }
        }
        Q_EMIT m_drawing.choiceWanted(wanted, [this, choice](const QString &typed) {
            const std::string id = m_drawing.part().family().idFor(
                "slot", typed.isEmpty() ? "slot" : typed.toStdString(), *m_drawing.part().index);
            return Choices{choice(toQt(id), tr("new, for a resource"), id, "resource"),
                           choice(toQt(id), tr("new, for a treasure"), id, "ruin")};
        });
    }

    Address m_map = m_drawing.record() / "map";
    LatestJob m_placing;
};

} // namespace

std::unique_ptr<Scene> makeLandScene(Drawing &drawing)
{
    return std::make_unique<LandScene>(drawing);
}

} // namespace lw::forage
