#include "widgets/families/kit/KitViews.h"

#include "kit/checks/Checks.h"
#include "kit/sim/Bench.h"
#include "kit/sim/Sweep.h"
#include "project/QtText.h"

namespace lw::kit {
namespace {

constexpr std::size_t mostShown = 200;

Address addressOf(const Merged &record) { return lw::addressOf(record.where("id")).parent(); }

QString sentenceOf(const Rule &rule, const Catalogue &catalogue)
{
    QStringList conditions;
    for (const Condition &condition : rule.when)
        conditions << toQt(replaced(kit::sentenceOf(condition, catalogue), "The ", "the "));
    const std::string effects = effectsInWords(rule.effects);
    return tr("When %1: %2.")
        .arg(conditions.join(tr(", and ")), rule.isBlock()    ? tr("one part takes the other off")
                                            : effects.empty() ? tr("no lever moves")
                                                              : toQt(effects));
}

void briefRule(const Catalogue &catalogue, const Rule &rule, Briefing &briefing)
{
    const Stock stock(catalogue);
    briefing.headline = sentenceOf(rule, catalogue);
    const auto example = exampleOf(rule, stock);
    briefing.remarks.push_back(
        {tr("For example"),
         !example ? tr("No loadout was found that fires it.")
                  : toQt(namesOf(example->equipped)) +
                        (rule.isBlock() || example->isLegal() ? "" : tr(" (illegal)"))});
    if (example)
        briefing.proposals.push_back(
            {tr("Try the example"), {}, {.fromKind = "kit_rule", .fromId = rule.record->id}});
    for (const Fit &fit : catalogue.items.empty() ? std::vector<Fit>() : fitsOf(rule, stock)) {
        const Slot &slot = catalogue.slots[fit.slot];
        briefing.remarks.push_back(
            Remark::heading(tr("%1 that satisfy it: %2 of %3")
                                .arg(toQt(slot.name), QString::number(fit.pieces.size()),
                                     QString::number(slot.items.size()))));
        for (const Piece *item : fit.pieces | std::views::take(mostShown))
            briefing.remarks.push_back({toQt(item->name), toQt(effectsInWords(item->effects)),
                                        addressOf(*item->record), 1});
    }
}

void briefItem(const Catalogue &catalogue, const Piece &item, Briefing &briefing)
{
    const Stock stock(catalogue);
    const std::size_t heading = briefing.remarks.size();
    for (const Rule &rule : catalogue.rules) {
        if (std::ranges::any_of(fitsOf(rule, stock),
                                [&](const Fit &fit) { return contains(fit.pieces, &item); }))
            briefing.remarks.push_back(
                {toQt(rule.name()), sentenceOf(rule, catalogue), addressOf(*rule.record), 1});
    }
    briefing.headline =
        tr("Rules that it can help to fire: %1.").arg(briefing.remarks.size() - heading);
}

void addLevers(const Sweep &sweep, Briefing &briefing)
{
    double reach = 1;
    for (const Sweep::Range &range : sweep.sums.ranges)
        reach = std::max({reach, -range.least, range.most});
    briefing.remarks.push_back(Remark::heading(tr("Levers, and the best loadout for each")));
    for (std::size_t lever = 0; const auto &[least, most, best] : sweep.sums.ranges) {
        if (++lever; least < 0 || most > 0)
            briefing.remarks.push_back(
                {toQt(capitalised(leverNames.at(lever - 1))),
                 tr("%1 to %2: %3")
                     .arg(toQt(signedText(least)), toQt(signedText(most)), toQt(namesOf(best))),
                 {},
                 1,
                 std::pair(0.5 + least / reach / 2, 0.5 + most / reach / 2)});
    }
}

class KitViews final : public FamilyViews {
public:
    std::string_view family() const override { return "kit"; }
    bool hasBriefings() const override { return true; }

    FieldEditor *makeEditor(std::string_view widget, FormDocument &document, const Cell &cell,
                            QWidget *parent) const override
    {
        return makeConditionField(widget, document, cell, parent);
    }

    std::optional<Address> divert(Project &project, const std::string &file,
                                  const std::vector<Edit> &edits) const override
    {
        return divertToPack(project, file, edits);
    }

    Briefing brief(const PartAnalysis &part, const Record &record) const override
    {
        const auto catalogue = catalogueOf(part);
        const Merger &merger = catalogue->merger;
        if (record.kind() == "pack")
            return briefPack(merger, *record.outline);
        const auto merged = std::ranges::find_if(merger.records, [&](const Merged &each) {
            return std::ranges::any_of(
                each.touches, [&](const Touch &touch) { return touch.by.value == record.value; });
        });
        if (merged == merger.records.end())
            return {record.kind() == "kit_settings" ? QString() : tr("This is left out of play.")};
        Briefing briefing{merged->value ? QString() : tr("A pack has removed this.")};
        addHistory(merger, *merged, briefing);
        if (merged->value && merged->role == Role::Rules)
            briefRule(*catalogue, *catalogue->ruleCalled(merged->id), briefing);
        else if (merged->value && merged->role == Role::Items)
            briefItem(*catalogue, *catalogue->itemCalled(merged->id), briefing);
        return briefing;
    }

    Briefing balance(const PartAnalysis &part) const override
    {
        constexpr std::uint64_t mostLoadouts = 300'000;
        const auto catalogue = catalogueOf(part);
        const Stock stock(*catalogue);
        const Sweep sweep(stock, stock.bare, mostLoadouts, 1);
        Briefing briefing{toQt(sweep.extent()) + " " +
                          (catalogue->items.empty()
                               ? tr("The slots hold the values that the rules tell apart.")
                               : tr("The player has no sponsor and no signature item."))};
        if (!sweep.outclassed.empty())
            briefing.remarks.push_back(Remark::heading(tr("Never worth taking")));
        for (const Sweep::Outclassed &each : sweep.outclassed)
            briefing.remarks.push_back(
                {toQt(each.item->name), toQt(reasonOf(each)), addressOf(*each.item->record), 1});
        briefing.remarks.push_back(Remark::heading(tr("How often each rule fires")));
        for (std::size_t i = 0; const Rule &rule : catalogue->rules) {
            const double share = sweep.shareOf(rule, i++);
            briefing.remarks.push_back(
                {toQt(rule.name()),
                 tr("%L1%, %2").arg(100 * share, 0, 'f', 1).arg(toQt(rule.kindName())),
                 addressOf(*rule.record), 1, std::pair(0.0, share)});
        }
        addLevers(sweep, briefing);
        return briefing;
    }
};

} // namespace

const FamilyViews &views()
{
    static const KitViews kit;
    return kit;
}

} // namespace lw::kit
