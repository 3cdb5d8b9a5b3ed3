#include "widgets/families/forage/ForageViews.h"

#include "base/Duration.h"
#include "forage/model/Lock.h"
#include "forage/model/Sentence.h"
#include "forage/sim/Tally.h"
#include "project/QtText.h"
#include "widgets/canvas/Scene.h"

#include <QLocale>

namespace lw::forage {
namespace {

QString tr(const char *text) { return QCoreApplication::translate("Forage", text); }

QString figure(Number amount) { return QLocale().toString(qlonglong{amount}); }

QString percent(double share) { return tr("%L1%").arg(100 * share, 0, 'f', 1); }

/// "2 Reed → 1 Cord, in 3 s"
QString summaryOf(const World &world, const Source &source)
{
    QStringList taken;
    QStringList made;
    for (const Source::Input &input : source.inputs)
        taken << QString("%1 %2")
                     .arg(input.count)
                     .arg(toQt(input.item == none ? input.written.text()
                                                  : world.nameOf(input.item)));
    for (const Source::Output &output : source.outputs)
        made << QString(output.tries == 1 ? "%1 %2" : "%1% %2")
                    .arg(output.count)
                    .arg(toQt(world.nameOf(output.item)));
    return tr("%1, in %2")
        .arg(taken.empty() ? made.join(", ") : taken.join(" + ") + " → " + made.join(", "),
             toQt(durationInWords(source["active_ms"])));
}

Remark remarkOn(const World &world, const Source &source, int depth = 1)
{
    return {toQt(source.record->label()), summaryOf(world, source), addressOf(*source.record),
            depth};
}

void addSection(Briefing &briefing, const QString &heading, const std::vector<Remark> &remarks)
{
    constexpr std::size_t mostShown = 200;
    if (!remarks.empty())
        briefing.remarks.push_back(Remark::heading(heading));
    std::ranges::copy(remarks | std::views::take(mostShown), std::back_inserter(briefing.remarks));
}

/// The cheapest source of an item, and under it those of its inputs.
void addChain(const Survey &survey, std::size_t item, int depth, std::set<std::size_t> &seen,
              std::vector<Remark> &remarks)
{
    constexpr int deepest = 8;
    const Worth &worth = survey.economy().worths[item];
    if (worth.source == none || depth > deepest || !seen.insert(item).second)
        return;
    const Source &source = survey.world.sources[worth.source];
    remarks.push_back(remarkOn(survey.world, source, depth));
    remarks.back().text += tr(": worth %1").arg(figure(*worth.value));
    for (const Source::Input &input : source.inputs)
        addChain(survey, input.item, depth + 1, seen, remarks);
}

QString worthInWords(const Survey &survey, std::size_t item)
{
    const Worth &worth = survey.economy().worths[item];
    if (!worth.value)
        return tr("Nothing here gives it, so it has no value.");
    QString words =
        tr("It is worth %1, and a trader pays %L2 gold.")
            .arg(figure(*worth.value))
            .arg(static_cast<double>(survey.economy().priceOf(survey.world, item)) / 1000);
    if (worth.rarity)
        words += " " + tr("“%1” makes it %2.")
                           .arg(toQt(survey.world.sources[worth.raritySource].record->label()),
                                toQt(rarityNames.at(*worth.rarity)));
    for (const Drift &drift : driftsOf(survey)) {
        if (drift.item == item && drift.locked)
            words += " " + tr("The lock has %1.").arg(figure(*drift.locked));
    }
    return words;
}

Briefing briefItem(const Survey &survey, std::size_t index)
{
    const World &world = survey.world;
    const Item &item = world.items[index];
    Briefing briefing{worthInWords(survey, index)};
    std::set<std::size_t> seen;
    std::array<std::vector<Remark>, 5> lists;
    auto &[chain, makers, users, pieces, grades] = lists;
    addChain(survey, index, 1, seen, chain);
    for (const std::size_t source : survey.economy().makers[index]) {
        if (source != survey.economy().worths[index].source)
            makers.push_back(remarkOn(world, world.sources[source]));
    }
    for (const Source &source : world.sources) {
        if (std::ranges::count(source.inputs, index, &Source::Input::item) > 0)
            users.push_back(remarkOn(world, source));
    }
    const std::string_view set = item["wear"]["set"].text();
    for (const Item &other : world.items) {
        if (!set.empty() && other["wear"]["set"].text() == set)
            pieces.push_back({toQt(other.record->label()), toQt(other["wear"]["slot"].text()),
                              addressOf(*other.record), 1});
        if (other.plain == item.plain && &other != &item)
            grades.push_back({toQt(other.record->label()),
                              !other["grade"]                        ? tr("plain")
                              : wholeOf(other["grade"]["step"]) == 2 ? tr("fine")
                                                                     : tr("true"),
                              addressOf(*other.record), 1});
    }
    for (std::size_t i = 0;
         const QString &heading : {tr("Its value comes from"), tr("Also made by"), tr("Used in"),
                                   tr("Its set"), tr("Its other grades")})
        addSection(briefing, heading, lists.at(i++));
    return briefing;
}

/// What the items of a file's sources are worth, and whether it is these that set that.
void addYields(const Survey &survey, const Record &record, Briefing &briefing)
{
    const World &world = survey.world;
    std::set<std::size_t> items;
    for (const Source &source : world.sources) {
        for (const Source::Output &output :
             source.record == &record ? source.outputs : std::vector<Source::Output>())
            items.insert(output.item);
    }
    for (const std::size_t item : items) {
        const Worth &worth = survey.economy().worths[item];
        const Record *cheapest =
            worth.source == none ? nullptr : world.sources[worth.source].record;
        briefing.remarks.push_back(
            {toQt(world.nameOf(item)),
             !cheapest             ? tr("has no value")
             : cheapest == &record ? tr("is worth %1, because of this").arg(figure(*worth.value))
                                   : tr("is worth %1, because of “%2”")
                                         .arg(figure(*worth.value), toQt(cheapest->label())),
             addressOf(*world.items[item].record)});
    }
}

Remark frequencyRemark(const std::shared_ptr<const Survey> &survey, const Reaction &reaction)
{
    const Frequency frequency = frequencyOf(survey, reaction, 1, 4, 50);
    const bool needsMore =
        reaction.when["ready_for_ms"] || reaction.when["player_within"] || reaction.when["unseen"];
    return {toQt(reaction.record->label()),
            (needsMore ? tr("can hold %1 of the time (places: %2)")
                       : tr("holds %1 of the time (places: %2)"))
                .arg(percent(frequency.share))
                .arg(frequency.anchors),
            addressOf(*reaction.record), 1, std::pair(0.0, frequency.share)};
}

class ForageViews final : public FamilyViews {
public:
    std::string_view family() const override { return "forage"; }
    std::string_view sceneIn(std::string_view kind, NodeRef record) const override
    {
        return kind == "map" && record["map"].isMap() ? "land" : "";
    }
    std::unique_ptr<Scene> makeScene(std::string_view, Drawing &drawing) const override
    {
        return makeLandScene(drawing);
    }
    bool hasBriefings() const override { return true; }

    Briefing brief(const PartAnalysis &part, const Record &record) const override
    {
        const auto survey = surveyOf(part);
        if (record.kind() == "item")
            return briefItem(*survey, survey->world.itemCalled(record.id));
        Briefing briefing{record.kind() == "reaction"
                              ? toQt(sentenceOf(record.value["reaction"], *part.index))
                              : QString()};
        for (const Reaction &reaction : survey->world.reactions) {
            if (reaction.record == &record)
                briefing.remarks.push_back(
                    {tr("How often"), frequencyRemark(survey, reaction).text});
            else if (reaction.on.key() == record.kind() &&
                     isOneOf(reaction.on.text(), {"*", record.id}))
                briefing.remarks.push_back(
                    {toQt(reaction.record->label()),
                     toQt(sentenceOf(reaction.record->value["reaction"], *part.index)),
                     addressOf(*reaction.record)});
        }
        addYields(*survey, record, briefing);
        return briefing;
    }

    Briefing balance(const PartAnalysis &part) const override
    {
        constexpr std::size_t mostReactions = 200;
        const auto survey = surveyOf(part);
        const World &world = survey->world;
        const std::vector<Worth> &worths = survey->economy().worths;
        std::vector<Remark> drifts;
        for (const Drift &drift : driftsOf(*survey)) {
            const QString now = figure(*worths[drift.item].value);
            drifts.push_back(
                {toQt(world.nameOf(drift.item)),
                 !drift.locked ? tr("%1, and not in the lock").arg(now)
                               : (drift.isTooFar ? tr("%1 → %2, which is too far") : tr("%1 → %2"))
                                     .arg(figure(*drift.locked), now),
                 addressOf(*world.items[drift.item].record), 1});
        }
        Briefing briefing{
            drifts.empty()
                ? tr("Every value is as values.lock.json has it.")
                : tr("Values that differ from values.lock.json: %1.").arg(drifts.size())};
        if (!drifts.empty())
            briefing.proposals.push_back({tr("Update the lock"), updateLock});
        addSection(briefing, tr("Differs from the lock"), drifts);
        std::vector<Remark> frequencies;
        for (const Reaction &reaction : world.reactions | std::views::take(mostReactions))
            frequencies.push_back(frequencyRemark(survey, reaction));
        addSection(briefing, world.map ? tr("Reactions") : tr("Reactions, on a stand-in map"),
                   frequencies);
        std::multimap<Number, std::size_t, std::greater<>> byValue;
        for (std::size_t item = 0; item < worths.size(); ++item) {
            if (worths[item].value)
                byValue.emplace(*worths[item].value, item);
        }
        briefing.remarks.push_back(Remark::heading(tr("Values")));
        for (const auto &[value, item] : byValue)
            briefing.remarks.push_back(
                {toQt(world.nameOf(item)),
                 tr("%1, from “%2”")
                     .arg(figure(value), toQt(world.sources[worths[item].source].record->label())),
                 addressOf(*world.items[item].record), 1,
                 std::pair(0.0, static_cast<double>(value) / static_cast<double>(std::max<Number>(
                                                                 byValue.begin()->first, 1)))});
        return briefing;
    }
};

} // namespace

const FamilyViews &views()
{
    static const ForageViews forage;
    return forage;
}

} // namespace lw::forage
