#include "kit/checks/Checks.h"
#include "kit/sim/Bench.h"
#include "kit/sim/Sweep.h"

namespace lw::kit {
namespace {

void addRules(const Sweep &sweep, const Catalogue &catalogue, BatchReport &report)
{
    std::vector<Names> rows{{"Rule", "Kind", "Fires in", "Share"}};
    Value rules = Value::list();
    for (std::size_t i = 0; i < catalogue.rules.size(); ++i) {
        const Rule &rule = catalogue.rules[i];
        rows.push_back({rule.record->id, std::string(rule.kindName()),
                        std::to_string(sweep.sums.firings[i]),
                        fmt::format("{:.2f}%", 100 * sweep.shareOf(rule, i))});
        rules.append(Value::map({{"id", rule.record->id},
                                 {"kind", rule.kindName()},
                                 {"fires", sweep.sums.firings[i]},
                                 {"share", sweep.shareOf(rule, i)}}));
    }
    report.text +=
        "\nA block is counted among all loadouts, and any other rule among the legal ones.\n\n" +
        asTable(rows);
    report.json.set("rules", std::move(rules));
}

void addLevers(const Sweep &sweep, Loadout loadout, BatchReport &report)
{
    std::vector<Names> rows{{"Lever", "Least", "Most", "Best loadout"}};
    Value levers = Value::list();
    for (std::size_t lever = 0; lever < leverNames.size() && sweep.sums.legal > 0; ++lever) {
        const auto &[least, most, best] = sweep.sums.ranges.at(lever);
        loadout.equipped = best;
        rows.push_back({std::string(leverNames.at(lever)), signedText(least), signedText(most),
                        namesOf(best)});
        levers.append(Value::map({{"lever", leverNames.at(lever)},
                                  {"least", least},
                                  {"most", most},
                                  {"best", stateOf(loadout)}}));
    }
    report.text += "\n\n" + asTable(rows);
    report.json.set("levers", std::move(levers));
}

Result<BatchReport> run(const PartAnalysis &part, const BatchRequest &request)
{
    const auto catalogue = catalogueOf(part);
    const Stock stock(*catalogue);
    Loadout start = stock.bare;
    for (const std::string &brand : request.list("--sponsors"))
        start.sponsors.insert(brand);
    for (const std::string &id : request.list("--signature")) {
        if (!catalogue->items.empty() && !catalogue->itemCalled(id))
            return failure("There is no item called {}.", inQuotes(id));
        start.signatureItems.insert(id);
    }
    start.hasTvLights = request.has("--tv-lights");
    const Sweep sweep(stock, start, request.whole("--most"), request.whole("--seed"), request);
    BatchReport report{
        sweep.extent() +
            (catalogue->items.empty()
                 ? " There are no items, so the slots hold the values that the rules tell apart."
                 : ""),
        Value::map({{"loadouts", sweep.tried},
                    {"legal", sweep.sums.legal},
                    {"sampled", sweep.isSample},
                    {"stand_in_items", catalogue->items.empty()}})};
    addRules(sweep, *catalogue, report);
    addLevers(sweep, start, report);
    std::vector<Names> rows{{"Never worth taking", "Why"}};
    Value items = Value::list();
    for (const Sweep::Outclassed &each : sweep.outclassed) {
        rows.push_back({each.item->record->id, reasonOf(each)});
        items.append(Value::map({{"id", each.item->record->id},
                                 {"better", each.better ? Value(each.better->record->id) : Value()},
                                 {"ever_legal", each.isEverLegal}}));
    }
    report.text += rows.size() > 1 ? "\n\n" + asTable(rows) : "";
    report.json.set("never_worth_taking", std::move(items));
    for (const Written &rule : catalogue->merger.leftOut)
        report.problems.push_back(
            fmt::format("{} in {} has errors, and is left out. See lorewright check.",
                        inQuotes(rule.value["id"].textOr("A rule")), rule.file->source.path));
    return report;
}

} // namespace

const Batch &batch()
{
    using enum BatchOption::Kind;
    static const Batch kit{
        "kit",
        "How often each kit rule fires, each lever's range, and what is never worth taking",
        {{"--sponsors", "Brands that sponsor the player, with commas between"},
         {"--signature", "The player's signature items, with commas between"},
         {"--tv-lights", "Play under TV lights", Switch},
         {"--most", "Take a sample where there are more loadouts than this", Whole, "10000000", 1,
          1e12},
         {"--seed", "The seed of a sample", Whole, "1"}},
        run};
    return kit;
}

} // namespace lw::kit
