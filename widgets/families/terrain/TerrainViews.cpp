#include "widgets/families/terrain/TerrainViews.h"

#include "project/QtText.h"
#include "terrain/checks/Checks.h"
#include "terrain/model/Sentence.h"
#include "terrain/sim/Report.h"
#include "widgets/canvas/Scene.h"

#include <mutex>

void qml_register_types_Lorewright_Terrain(); // NOLINT(readability-identifier-naming)

namespace lw::terrain {
namespace {

constexpr std::size_t mostShown = 200;

/// The spells that it reacts to, and what turns into it or lays it.
void addRelations(const Model &model, const Sort &sort, Briefing &briefing)
{
    const auto leadsHere = [&sort](const std::vector<Deed> &deeds) {
        return std::ranges::count(deeds, &sort, &Deed::sort) > 0;
    };
    const QString origin = sort.layer == Layer::Field ? tr("lays it") : tr("turns into it");
    for (const Interaction &interaction : model.interactions) {
        if (sort.has(interaction.component))
            briefing.remarks.push_back({tr("A spell of %1").arg(toQt(interaction.element)),
                                        toQt(deedsInWords(interaction.deeds)),
                                        addressOf(*interaction.record)});
        else if (leadsHere(interaction.deeds))
            briefing.remarks.push_back(
                {toQt(capitalised(interaction.name())), origin, addressOf(*interaction.record)});
    }
    for (const Sort &other : model.sorts) {
        if (std::ranges::any_of(other.components, leadsHere, &Component::deeds))
            briefing.remarks.push_back({toQt(other.name), origin, addressOf(*other.record)});
    }
}

Briefing briefInteraction(const Model &model, const Record &record)
{
    const auto interaction = std::ranges::find(model.interactions, &record, &Interaction::record);
    if (interaction == model.interactions.end())
        return {tr("It needs an element and a component.")};
    Briefing briefing{toQt(sentenceOf(*interaction))};
    for (const Sort &sort : model.sorts) {
        if (sort.record && sort.has(interaction->component) && briefing.remarks.size() < mostShown)
            briefing.remarks.push_back({toQt(sort.name),
                                        toQt(model.index->family().kind(sort.record->kind()).noun),
                                        addressOf(*sort.record)});
    }
    return briefing;
}

QString sentenceOf(const DoorRules &doors)
{
    const auto percent = [](double share) { return tr("%L1%").arg(100 * share, 0, 'g', 4); };
    if (!doors.tile)
        return tr("Floors have no doors. Choose one under Door generation.");
    QString sentence = tr("On floor 1, %1 of narrow thresholds get %2.")
                           .arg(percent(doors.chanceOn(1)), toQt(doors.tile->name));
    if (doors.growth > 0 && doors.chance < 1)
        sentence += " " + tr("Each floor adds %1.").arg(percent(doors.growth));
    if (doors.lockedTile && doors.lockedChance > 0)
        sentence += " " + tr("%1 of doors are %2.")
                              .arg(percent(doors.lockedChance), toQt(doors.lockedTile->name));
    return sentence;
}

class TerrainViews final : public FamilyViews {
public:
    std::string_view family() const override { return "terrain"; }
    bool hasBriefings() const override { return true; }

    std::string_view sceneIn(std::string_view kind, NodeRef value) const override
    {
        return kind == "room" && value["state"]["map"].kind() == Kind::String ? "room" : "";
    }

    std::unique_ptr<Scene> makeScene(std::string_view, Drawing &drawing) const override
    {
        return makeRoomScene(drawing);
    }

    void equipScreen(QQmlEngine &, Player &) const override
    {
        static std::once_flag registration;
        std::call_once(registration, qml_register_types_Lorewright_Terrain);
    }

    std::vector<Maker> makers() const override
    {
        return {{tr("door"), ":exit", "terrain",
                 tr("A closed, an open and a locked terrain are made. The ID of the closed one:"),
                 makeDoor}};
    }

    QWidget *makeExhibit(const Record &record, FormDocument &document) const override
    {
        return record.kind() == "world"   ? makeDoorPlot(document)
               : record.kind() == "magic" ? makeSpellGrid(document)
                                          : nullptr;
    }

    Briefing brief(const PartAnalysis &part, const Record &record) const override
    {
        const auto model = modelOf(part);
        const Sort *sort = model->sortOf(record);
        if (sort && sort->record != &record)
            return {tr("A later record has the same ID, and that one counts.")};
        Briefing briefing;
        if (sort) {
            briefing.headline = toQt(terrain::sentenceOf(*sort, *model));
            briefing.emblem = emblemOf(*sort);
            addRelations(*model, *sort, briefing);
        } else if (record.kind() == "interaction") {
            briefing = briefInteraction(*model, record);
        } else {
            briefing.headline = record.kind() == "world" ? sentenceOf(model->doors)
                                : record.kind() == "magic"
                                    ? tr("What a spell of each element does to things that have a "
                                         "component. Click a cell to change that.")
                                    : tr("A playtest that starts in this room.");
        }
        briefing.proposals.push_back(
            {tr("Try this"), {}, {.fromKind = record.kind(), .fromId = record.id}});
        return briefing;
    }

    Briefing balance(const PartAnalysis &part) const override
    {
        constexpr std::uint64_t seeds = 200;
        const auto model = modelOf(part);
        const std::vector<FloorCensus> floors = censusOf(model->doors, 20, 1, seeds);
        const auto most = static_cast<double>(
            std::max<std::uint64_t>(std::ranges::max(floors, {}, &FloorCensus::doors).doors, 1));
        Briefing briefing{
            tr("The mean of %1 seeds for each floor. %2").arg(seeds).arg(toQt(verdictOn(floors)))};
        for (int number = 0; const FloorCensus &floor : floors)
            briefing.remarks.push_back(
                {tr("Floor %1").arg(++number),
                 tr("%L1 doors (%L2 locked), %L3 rooms")
                     .arg(floor.mean(floor.doors), 0, 'f', 1)
                     .arg(floor.mean(floor.lockedDoors), 0, 'f', 1)
                     .arg(floor.mean(floor.rooms), 0, 'f', 1),
                 model->doors.world ? std::optional(addressOf(*model->doors.world)) : std::nullopt,
                 0, std::pair(0.0, static_cast<double>(floor.doors) / most)});
        return briefing;
    }
};

} // namespace

Emblem emblemOf(const Sort &sort)
{
    return {toQt(sort.glyph), QColor(toQt(sort.colour)), QColor(toQt(sort.groundColour()))};
}

const FamilyViews &views()
{
    static const TerrainViews terrain;
    return terrain;
}

} // namespace lw::terrain
