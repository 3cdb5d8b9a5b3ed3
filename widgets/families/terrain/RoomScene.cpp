#include "base/Listing.h"
#include "terrain/checks/Checks.h"
#include "terrain/model/Room.h"
#include "widgets/canvas/Palette.h"
#include "widgets/canvas/tools/GridTools.h"
#include "widgets/common/Parts.h"
#include "widgets/families/terrain/TerrainViews.h"

namespace lw::terrain {
namespace {

/// `legend`, with an entry for each record that it lacks: under its own glyph, if that is free.
Value completed(Value legend, const Model &model)
{
    std::set<std::string> taken{"#", ".", "@", " "};
    std::set<const Sort *> listed{model.floor, model.wall, model.player};
    for (const Value::Member &entry : legend.members()) {
        taken.insert(entry.key);
        if (const auto meaning = meaningOf(glyphOf(entry.key), legend, model);
            meaning && entry.value.members().size() == 1)
            listed.insert(meaning->front());
    }
    char16_t spare = 'A';
    for (const Sort &sort : model.sorts) {
        if (listed.contains(&sort) || (!sort.record && !model.declared(sort.layer).empty()))
            continue;
        std::string character = sort.glyph;
        for (; trimmed(character).empty() || !taken.insert(character).second; ++spare) {
            if (spare < 0xD800 && QChar(spare).isLetter())
                character = QString(QChar(spare)).toStdString();
        }
        legend.members().push_back(
            {character,
             Value::map({{std::string(layerNouns.at(std::to_underlying(sort.layer))), sort.id}})});
    }
    return legend;
}

/// A room of a playtest. The palette has every record, and the legend gains those that are painted.
class RoomScene final : public Scene {
public:
    using Scene::Scene;

    Sketch sketch() override
    {
        const auto model = modelOf(m_drawing.part());
        const NodeRef written = m_drawing.value(m_state / "legend");
        m_legend = completed(written.isMap() ? Value(written) : Value::map(), *model);
        Sketch sketch;
        const Board &board = sketch.boards.emplace_back(
            Square(), TextGrid(m_drawing.value(m_state / "map").text()), m_state / "map");
        std::vector<Glyph> glyphs{'.', '#', '@'};
        for (const Value::Member &entry : m_legend.members()) {
            if (!isOneOf(entry.key, {".", "#", "@", " "}))
                glyphs.push_back(glyphOf(entry.key));
        }
        if (std::ranges::any_of(board.block(),
                                [&board](Square cell) { return board.cells[cell] == ' '; }))
            glyphs.push_back(' ');
        for (const Glyph glyph : glyphs) {
            if (const auto meaning = meaningOf(glyph, m_legend, *model))
                sketch.palette.push_back(swatchOf(glyph, *meaning, *model));
        }
        return sketch;
    }

    std::vector<ToolEntry> tools() override { return gridTools(m_drawing); }
    bool usesPictures() const override { return false; }

    QWidget *makePanel() override
    {
        QFrame *panel = frame("footer");
        column(panel, {6, 4, 4, 0})->addWidget(new Palette(m_drawing));
        return panel;
    }

    /// Painting the player moves it.
    void write(const Board &board, const TextGrid &painted, Transaction &transaction) override
    {
        const TextGrid before(transaction.value(*board.text).text());
        TextGrid cells = painted;
        std::optional<Square> player;
        std::set<Glyph> used;
        for (const Square cell : cells.bounds()) {
            if (cells[cell] != '@')
                used.insert(cells[cell]);
            else if (!player)
                player = cell;
            else
                cells.set(before[cell] == '@' ? cell : *std::exchange(player, cell), '.');
        }
        Scene::write(board, cells, transaction);
        for (const auto &[character, meaning] : m_legend.members()) {
            if (used.contains(glyphOf(character)) &&
                !transaction.has(m_state / "legend" / character))
                transaction.set(m_state / "legend" / character, meaning);
        }
    }

private:
    static Swatch swatchOf(Glyph glyph, const std::vector<const Sort *> &sorts, const Model &model)
    {
        Names names;
        for (const Sort *sort : sorts) {
            if (names.empty() || sort != model.floor)
                names.push_back(sort->name);
        }
        const Sort &top = *sorts.front();
        const Emblem emblem = emblemOf(top);
        return {.glyph = glyph,
                .name = toQt(listed(names, "on")),
                .colour = emblem.ground,
                .symbol = emblem.symbol,
                .ink = emblem.ink,
                .definition = top.record ? std::optional(addressOf(*top.record)) : std::nullopt};
    }

    Address m_state = m_drawing.record() / "state";
    Value m_legend;
};

} // namespace

std::unique_ptr<Scene> makeRoomScene(Drawing &drawing)
{
    return std::make_unique<RoomScene>(drawing);
}

} // namespace lw::terrain
