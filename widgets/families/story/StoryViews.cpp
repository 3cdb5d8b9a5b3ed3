#include "widgets/families/story/StoryViews.h"

#include "play/Theatre.h"
#include "story/Content.h"
#include "widgets/common/Parts.h"

namespace lw::story {
namespace {

void beginMap(Transaction &transaction, const Address &place, const Index &)
{
    const NodeRef background = mainField(transaction.value(place / "background"), "file");
    transaction.set(place / "map", Value::map({{"picture", background.text()}}));
}

void beginStage(Transaction &transaction, const Address &place, const Index &index)
{
    const PictureSize size =
        index.assets()
            .pictureSize(mainField(transaction.value(place / "background"), "file").text())
            .value_or(PictureSize{1280, 720});
    const auto mark = [size](int down, int height) {
        return Value::map({{"at", Value::list({size.width / 8, size.height * down / 100})},
                           {"height", std::max(size.height * height / 100, 1)}});
    };
    transaction.set(place / "stage",
                    Value::map({{"scale", Value::list({mark(95, 24), mark(60, 12)})}}));
}

Value startTile() { return Value::map({{"S", Value::map({{"start", true}})}}); }

void beginDungeon(Transaction &transaction, const Address &place, const Index &)
{
    TextGrid cells(15, 11, '#');
    cells.set({1, 1}, 'S');
    transaction.set(place / "dungeon", Value::map({{"map", cells.text()}, {"tiles", startTile()}}));
}

void beginGeneratedDungeon(Transaction &transaction, const Address &place, const Index &)
{
    const Value generate =
        Value::map({{"width", 21}, {"height", 15}, {"rooms", 3}, {"start", "S"}});
    transaction.set(place / "dungeon",
                    Value::map({{"generate", generate}, {"tiles", startTile()}}));
}

class StoryViews final : public FamilyViews {
public:
    std::string_view family() const override { return "story"; }

    std::string_view sceneIn(std::string_view kind, NodeRef record) const override
    {
        for (const std::string_view layout : {"map", "stage", "dungeon"}) {
            if (kind == "location" && record[layout].isMap())
                return record[layout].has("generate") ? "generated" : layout;
        }
        return {};
    }

    std::unique_ptr<Scene> makeScene(std::string_view kind, Drawing &drawing) const override
    {
        return kind == "map"     ? makeMapScene(drawing)
               : kind == "stage" ? makeStageScene(drawing)
                                 : makeDungeonScene(drawing);
    }

    void equipScreen(QQmlEngine &engine, Player &player) const override
    {
        Theatre::equip(engine, player);
    }

    std::string_view titleRecord() const override { return "game"; }

    QWidget *makeStartForm(const PartAnalysis &part, PlayOptions &start) const override
    {
        return story::makeStartForm(*part.index, start);
    }

    std::vector<Starter> starters(std::string_view kind) const override
    {
        if (kind != "location")
            return {};
        return {
            {":road", Scene::tr("Draw a map"), Scene::tr("Points on a picture, joined by roads."),
             beginMap},
            {":ground", Scene::tr("Draw a stage"),
             Scene::tr("A painting that the party walks about in."), beginStage},
            {"view-grid", Scene::tr("Draw a dungeon"),
             Scene::tr("A floor of cells, seen in the first person."), beginDungeon},
            {"roll", Scene::tr("Generate a dungeon"),
             Scene::tr("Floors that the game makes from a seed."), beginGeneratedDungeon},
        };
    }
};

} // namespace

const FamilyViews &views()
{
    static const StoryViews story;
    return story;
}

QString placeName(const Drawing &drawing, NodeRef id)
{
    const Record *place = drawing.part().index->find("location", id.text());
    return toQt(place ? place->label() : id.text());
}

QString conditionOf(NodeRef entry)
{
    return entry.has("when") ? Scene::tr("if %1").arg(toQt(entry["when"].writtenText()))
                             : QString();
}

QColor colourOf(NodeRef colour)
{
    const std::string_view digits =
        colour.writtenText().substr(colour.writtenText().starts_with('#') ? 1 : 0);
    return digits.size() < 6 ? QColor() : QColor::fromString('#' + toQt(digits.substr(0, 6)));
}

Choices placeChoices(const Drawing &drawing, const std::function<void(const std::string &id)> &take)
{
    Choices choices;
    for (const Record *place : drawing.part().index->ofKind("location")) {
        if (place->id != drawing.record().path.last())
            choices.push_back({toQt(place->label()), toQt(place->id),
                               [take, id = place->id] { take(id); }, icon("mark-location")});
    }
    return choices;
}

void setPicture(Drawing &drawing, const Address &field, const std::string &asset)
{
    drawing.set(Scene::tr("Use a picture"), drawing.value(field).isMap() ? field / "file" : field,
                asset);
}

void addStartAction(Drawing &drawing, QMenu &menu, const Address &entry)
{
    QAction *action =
        menu.addAction(icon("flag"), Scene::tr("Make It the Start"), &drawing, [&drawing, entry] {
            drawing.edit(Scene::tr("Mark the start"), [&](Transaction &transaction) {
                for (const NodeRef other : transaction.value(entry.parent())) {
                    if (other.key() != entry.path.last() && other["start"].isTrue())
                        transaction.remove(entry.parent() / other.key() / "start");
                }
                transaction.set(entry / "start", true);
                return std::vector{entry};
            });
        });
    action->setEnabled(!drawing.value(entry)["start"].isTrue());
}

void erase(Value &map, std::string_view key)
{
    std::erase_if(map.members(), [key](const Value::Member &member) { return member.key == key; });
}

} // namespace lw::story
