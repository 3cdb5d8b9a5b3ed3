#include "story/Content.h"
#include "story/scenes/Tileset.h"
#include "widgets/canvas/Palette.h"
#include "widgets/canvas/tools/GridTools.h"
#include "widgets/common/Dialogs.h"
#include "widgets/common/Parts.h"
#include "widgets/families/story/FloorSurvey.h"
#include "widgets/families/story/StoryViews.h"

namespace lw::story {
namespace {

const QColor wallColour(0x3d4656);
const QColor floorColour(0xece7db);
const QColor doorColour(0xb5793c);

/// A character that no tile has, and that recalls the name if it can.
std::optional<std::string> freeCharacter(NodeRef tiles, const QString &name)
{
    const QString letters = name.toUpper().left(1) + name.toLower().left(1) + name.toUpper();
    for (const QChar letter : letters + "ABCEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz") {
        const std::string character = QString(letter).toStdString();
        if (letter.unicode() < 128 && letter.isLetter() && !isBuiltIn(glyphOf(character)) &&
            !tiles[character])
            return character;
    }
    return std::nullopt;
}

class DungeonScene final : public Scene {
public:
    using Scene::Scene;

    Path playablePathAt(Point point) const override
    {
        const Square cell = squareAt(point);
        return isGenerated()
                   ? Path()
                   : Path{"dungeon", "map", std::to_string(cell.x), std::to_string(cell.y)};
    }

    Sketch sketch() override
    {
        const NodeRef dungeon = m_drawing.value(m_dungeon);
        Sketch sketch{{},
                      {{.name = tr("Distance from the start"),
                        .noun = {},
                        .colour = 0x69e6ff,
                        .startsHidden = true},
                       {tr("Cannot be reached"), {}, 0xff3cbe},
                       {tr("Where slides carry"), {}, 0x2fb5f0}},
                      m_survey.slides,
                      {},
                      paletteOf(dungeon)};
        if (!isGenerated())
            m_survey.sheets = {{{{}, {}, m_dungeon / "map"}}};
        for (const Sheet &sheet : m_survey.sheets) {
            // What is drawn is read from the text, which may be ahead of the survey.
            if (Board &board = sketch.boards.emplace_back(sheet.board); board.text)
                board.cells = TextGrid(m_drawing.value(*board.text).text());
        }
        return sketch;
    }

    std::vector<ToolEntry> tools() override { return gridTools(m_drawing); }

    void survey(const SharedAnalysis &analysis) override
    {
        m_surveying.start([analysis, place = m_drawing.record(),
                           view = m_view] { return surveyFloors(*analysis, place, view); },
                          [this](FloorSurvey survey) {
                              const bool looksTheSame =
                                  !isGenerated() &&
                                  std::ranges::equal(survey.slides, m_survey.slides,
                                                     &Figure::looksLike);
                              m_survey = std::move(survey);
                              m_drawing.setTints(std::move(m_survey.tints));
                              if (!looksTheSame)
                                  m_drawing.resketch();
                          });
    }

    std::optional<Address> settings() const override
    {
        return isGenerated() ? std::optional(m_dungeon / "generate") : std::nullopt;
    }

    QWidget *makePanel() override
    {
        QFrame *panel = frame("footer");
        QBoxLayout *layout = column(panel, {6, 4, 4, 0}, 2);
        if (isGenerated())
            layout->addLayout(makeSheetBar());
        QToolButton *add = iconButton("list-add", tr("New tile"));
        QObject::connect(add, &QToolButton::clicked, add, [this, add] {
            askForName(add, tr("New tile"), tr("Its name, such as Chest or Stairs down:"), "",
                       std::bind_front(&DungeonScene::addTile, this));
        });
        QBoxLayout *tiles = row(nullptr);
        tiles->addWidget(new Palette(m_drawing), 1);
        tiles->addWidget(add, 0, Qt::AlignTop);
        layout->addLayout(tiles);
        return panel;
    }

    void usePicture(const std::string &asset) override
    {
        const Glyph brush = m_drawing.brush;
        setPicture(m_drawing,
                   brush == 'D'       ? m_dungeon / "door"
                   : brush == '.'     ? m_dungeon / "floor_texture"
                   : isBuiltIn(brush) ? m_dungeon / "wall"
                                      : m_dungeon / "tiles" / textOf(brush) / "picture",
                   asset);
    }

private:
    bool isGenerated() const { return m_drawing.kind() == "generated"; }

    fs::path pictureOf(NodeRef field) const
    {
        const Assets &assets = m_drawing.part().index->assets();
        const std::string_view name = mainField(field, "file").text();
        return assets.has(name) ? assets.folder() / name : fs::path();
    }

    std::vector<Swatch> paletteOf(NodeRef dungeon) const
    {
        std::vector<Swatch> palette{
            {.glyph = '#',
             .name = tr("Wall"),
             .colour = wallColour,
             .sample = pictureOf(dungeon["wall"])},
            {.glyph = '.',
             .name = tr("Floor"),
             .colour = floorColour,
             .sample = pictureOf(dungeon["floor_texture"])},
            {'D', tr("Door"), doorColour, "D", Qt::white, pictureOf(dungeon["door"])},
            {' ', tr("Void"), QColor(0x161a21)}};
        for (const NodeRef tile : dungeon["tiles"]) {
            if (isBuiltIn(glyphOf(tile.key())))
                continue;
            const std::string_view look = tile["look"].text();
            const QColor mark = colourOf(tile["mark"]);
            const QColor colour = mark.isValid()           ? mark
                                  : look == "wall"         ? wallColour.lighter(150)
                                  : look == "door"         ? doorColour
                                  : tile["start"].isTrue() ? QColor(0x5fe08b)
                                                           : QColor(0xbcd3f5);
            palette.push_back({glyphOf(tile.key()),
                               tile["name"].isSet()     ? toQt(tile["name"].text())
                               : tile["start"].isTrue() ? tr("Start")
                                                        : tr("Tile %1").arg(toQt(tile.key())),
                               colour,
                               toQt(tile.key()),
                               qGray(colour.rgb()) > 135 ? QColor(0x10141c) : QColor(Qt::white),
                               pictureOf(tile["picture"]),
                               {},
                               m_dungeon / "tiles" / tile.key()});
        }
        return palette;
    }

    Result<> addTile(const std::string &name)
    {
        const auto character = freeCharacter(m_drawing.value(m_dungeon / "tiles"), toQt(name));
        if (trimmed(name).empty() || !character)
            return character ? failure("It needs a name.")
                             : failure("Every letter is taken. Add the tile in the form, under "
                                       "another character.");
        m_drawing.edit(tr("New tile"), [&](Transaction &transaction) {
            transaction.set(m_dungeon / "tiles" / *character,
                            Value::map({{"name", trimmed(name)}}));
            if (isGenerated())
                transaction.append(m_dungeon / "generate" / "place",
                                   Value::map({{"char", *character}}));
            return std::vector<Address>();
        });
        m_drawing.brush = glyphOf(*character);
        Q_EMIT m_drawing.brushChanged();
        return {};
    }

    const Sheet *chosenSheet() const
    {
        return m_drawing.currentBoard < m_survey.sheets.size() && m_drawing.currentBoard
                   ? &m_survey.sheets[*m_drawing.currentBoard]
                   : nullptr;
    }

    /// Gives the chosen floor a seed or a map, in place of the other. With no key, it loses both.
    void fixFloor(const QString &label, std::string_view key, const Value &value)
    {
        const Address floors = m_dungeon / "generate" / "floors";
        const Address floor = floors / std::to_string(chosenSheet()->floor);
        m_drawing.edit(label, [&](Transaction &transaction) {
            if (key.empty()) {
                transaction.remove(transaction.value(floors).size() == 1 ? floors : floor);
            } else {
                transaction.remove(floor / (key == "seed" ? "map" : "seed"));
                transaction.set(floor / key, value);
            }
            return std::vector<Address>();
        });
        // The seed in use, or the drawing, comes first in its row.
        const auto first = std::ranges::find(m_survey.sheets, chosenSheet()->floor, &Sheet::floor);
        m_drawing.currentBoard = first - m_survey.sheets.begin();
    }

    QBoxLayout *makeSheetBar()
    {
        QBoxLayout *bar = row(nullptr, {}, 2);
        const auto add = [&](QToolButton *button, const std::function<bool()> &isPossible,
                             const std::function<void()> &run) {
            bar->addWidget(button);
            QObject::connect(button, &QToolButton::clicked, button, run);
            for (const auto signal : {&Drawing::sketched, &Drawing::boardChosen})
                QObject::connect(&m_drawing, signal, button,
                                 [=] { button->setEnabled(isPossible()); });
        };
        const auto turnTo = [this](SheetView view) {
            m_view = view;
            m_drawing.catchUp();
        };
        const auto fixed = [this] {
            return chosenSheet() ? m_drawing.value(m_dungeon / "generate" / "floors" /
                                                   std::to_string(chosenSheet()->floor))
                                 : NodeRef();
        };
        const auto isMade = [this, fixed] {
            return chosenSheet() && chosenSheet()->seed && !fixed().has("map");
        };
        add(
            iconButton("go-up", tr("Earlier floors")), [this] { return m_view.firstFloor > 1; },
            [=, this] { turnTo({m_view.firstFloor - SheetView::floors, m_view.firstSeed}); });
        add(
            iconButton("go-down", tr("Deeper floors")), [] { return true; },
            [=, this] { turnTo({m_view.firstFloor + SheetView::floors, m_view.firstSeed}); });
        add(
            iconButton("roll", tr("Other seeds")), [] { return true; },
            [=, this] { turnTo({m_view.firstFloor, m_view.firstSeed + SheetView::seeds}); });
        bar->addStretch();
        add(linkButton(tr("Pin this seed")), isMade,
            [this] { fixFloor(tr("Pin a seed"), "seed", *chosenSheet()->seed); });
        add(linkButton(tr("Draw on this floor")), isMade,
            [this] { fixFloor(tr("Draw a floor"), "map", chosenSheet()->board.cells.text()); });
        add(
            linkButton(tr("Let it vary")), [fixed] { return fixed().isMap(); },
            [this] { fixFloor(tr("Let a floor vary"), {}, {}); });
        return bar;
    }

    Address m_dungeon = m_drawing.record() / "dungeon";
    SheetView m_view;
    FloorSurvey m_survey;
    LatestJob m_surveying;
};

} // namespace

std::unique_ptr<Scene> makeDungeonScene(Drawing &drawing)
{
    return std::make_unique<DungeonScene>(drawing);
}

} // namespace lw::story
