#include "forage/sim/Tally.h"

#include "forage/model/Lock.h"
#include "forage/sim/Game.h"

#include <numeric>

namespace lw::forage {
namespace {

void addValues(const Survey &survey, BatchReport &report)
{
    const World &world = survey.world;
    std::map<std::size_t, Number> locked;
    for (const Drift &drift : driftsOf(survey)) {
        if (drift.locked)
            locked.emplace(drift.item, *drift.locked);
    }
    std::vector<std::size_t> order(world.items.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t item) -> const std::string & {
        return world.items[item].record->id;
    });
    std::vector<Names> rows{
        {"Item", "Value", "Trader pays", "Rarity", "Cheapest source", "Was locked at"}};
    Value values = Value::list();
    for (const std::size_t item : order) {
        const Worth &worth = survey.economy().worths[item];
        const Value line = Value::map(
            {{"item", world.items[item].record->id},
             {"value", worth.value ? Value(*worth.value) : Value()},
             {"price_mg", worth.value ? Value(survey.economy().priceOf(world, item)) : Value()},
             {"rarity", worth.rarity ? Value(rarityNames.at(*worth.rarity)) : Value()},
             {"source", worth.source == none ? Value() : Value(world.sources[worth.source].id)},
             {"locked", locked.contains(item) ? Value(locked[item]) : Value()}});
        std::ranges::transform(line.members(), std::back_inserter(rows.emplace_back()),
                               [](const Value::Member &member) { return member.value.text(); });
        values.append(line);
    }
    report.text += "\n\n" + asTable(rows);
    report.json.set("values", std::move(values));
}

Result<BatchReport> run(const PartAnalysis &part, const BatchRequest &request)
{
    const auto survey = surveyOf(part);
    const std::vector<Reaction> &reactions = survey->world.reactions;
    const auto days = static_cast<Number>(request.whole("--days"));
    std::vector<Frequency> frequencies(reactions.size());
    request.forEach(reactions.size(), [&](std::size_t i) {
        frequencies[i] = frequencyOf(survey, reactions[i], request.whole("--seed"),
                                     request.whole("--seeds"), days);
    });
    std::vector<Names> rows{{"Reaction", "Anchors", "Of the time", "Of the days", "Also needs"}};
    Value lines = Value::list();
    for (std::size_t i = 0; i < reactions.size(); ++i) {
        const auto &[anchors, share, dayShare] = frequencies[i];
        Value assumed = Value::list();
        Names needs;
        for (const std::string key : {"ready_for_ms", "player_within", "unseen"}) {
            if (reactions[i].when[key])
                assumed.append(needs.emplace_back(key));
        }
        rows.push_back({reactions[i].record->id, std::to_string(anchors),
                        fmt::format("{:.1f}%", 100 * share), fmt::format("{:.1f}%", 100 * dayShare),
                        quotedList(needs, "and")});
        lines.append(Value::map({{"id", reactions[i].record->id},
                                 {"anchors", anchors},
                                 {"share", share},
                                 {"day_share", dayShare},
                                 {"assumed", std::move(assumed)}}));
    }
    const bool isStandIn = survey->layout().land.isStandIn;
    BatchReport report{fmt::format("{} days on each of {} seeds{}.\n\n{}", days,
                                   request.whole("--seeds"), isStandIn ? ", on a stand-in map" : "",
                                   asTable(rows)),
                       Value::map({{"days", days},
                                   {"seeds", request.whole("--seeds")},
                                   {"stand_in_map", isStandIn},
                                   {"reactions", std::move(lines)}})};
    addValues(*survey, report);
    for (const Record *reaction : part.index->ofKind("reaction")) {
        if (!survey->world.isSound(*reaction))
            report.problems.push_back(fmt::format(
                "{} has errors, and is left out. See lorewright check.", inQuotes(reaction->id)));
    }
    return report;
}

} // namespace

Frequency frequencyOf(const std::shared_ptr<const Survey> &survey, const Reaction &reaction,
                      std::uint64_t firstSeed, std::uint64_t seeds, Number days)
{
    const std::vector<Anchor> all = survey->layout().anchorsOf(survey->world, reaction);
    const std::vector<Anchor> anchors = sampleOf(all, 256);
    Frequency frequency{all.size()};
    const double weight = 1 / (static_cast<double>(seeds) * static_cast<double>(days));
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        for (const auto &hours :
             outlookOf(Game(survey, firstSeed + seed), reaction, anchors, 0, days)) {
            const double sum = std::accumulate(hours.begin(), hours.end(), 0.0);
            frequency.share += sum / 24;
            frequency.dayShare += sum > 0 ? 1 : 0;
        }
    }
    return {frequency.anchors, frequency.share * weight, frequency.dayShare * weight};
}

const Batch &batch()
{
    using enum BatchOption::Kind;
    static const Batch forage{"forage",
                              "How often each reaction holds, and the value table",
                              {{"--days", "Days for each seed", Whole, "60", 1, 100'000},
                               {"--seeds", "How many seeds", Whole, "20", 1, 100'000},
                               {"--seed", "The first seed", Whole, "1"}},
                              run};
    return forage;
}

} // namespace lw::forage
