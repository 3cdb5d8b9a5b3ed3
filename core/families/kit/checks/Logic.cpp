#include "kit/checks/Checks.h"

#include <cmath>

namespace lw::kit {
namespace {

using enum Condition::Shape;
using enum Condition::Op;

/// Whether some value passes all of some conditions on one field.
bool canBeMet(std::span<const Condition *const> tests)
{
    const auto passes = [tests](const Scalar &value) {
        return std::ranges::all_of(tests,
                                   [&](const Condition *test) { return test->admits(value); });
    };
    double least = -HUGE_VAL;
    double most = HUGE_VAL;
    for (const Condition *test : tests) {
        if (test->op <= In)
            return std::ranges::any_of(test->values, passes);
        if (test->op == Gte || test->op == Gt)
            least = std::max(least, std::get<double>(test->values.front()));
        else if (test->orders())
            most = std::min(most, std::get<double>(test->values.front()));
    }
    return least < most || passes(least);
}

bool excludes(const Condition &empty, const Condition &other)
{
    return !empty.needsItsSlots() && other.needsItsSlots() &&
           contains(other.slots, empty.slots.front());
}

/// Reports the first condition that cannot hold with those before it. Returns whether there is one.
bool checkContradictions(const KitCheck &check, const Rule &rule)
{
    for (const Condition &own : rule.when) {
        if (own.orders() && own.values.empty()) {
            check.warn(rule.conditionAt(static_cast<std::size_t>(&own - rule.when.data()))["value"],
                       "never-fires",
                       "{} compares with something that is no number, so this rule never fires.",
                       check.said(own));
            return true;
        }
    }
    for (std::size_t i = 0; i < rule.when.size(); ++i) {
        const Condition &own = rule.when[i];
        std::vector<const Condition *> tests{&own};
        std::string others;
        bool isDead = false;
        for (const Condition &other : std::span(rule.when).first(i)) {
            const bool isOpposite =
                excludes(own, other) || excludes(other, own) ||
                (own.shape == Balanced && other.shape == Balanced && own.balance != other.balance);
            const bool isAlike = own.shape == Field && other.shape == Field &&
                                 own.slots == other.slots && own.field == other.field;
            if (isAlike)
                tests.push_back(&other);
            if (isOpposite || isAlike)
                others += (others.empty() ? " together with " : " and ") + check.said(other);
            isDead = isDead || isOpposite;
        }
        if (isDead || (own.shape == Field && !canBeMet(tests))) {
            check.warn(rule.conditionAt(i), "never-fires",
                       "{} cannot hold{}, so this rule never fires.", check.said(own), others);
            return true;
        }
    }
    return false;
}

void checkItems(const KitCheck &check, const Rule &rule)
{
    const std::vector<Fit> fits = fitsOf(rule, *check.stock);
    if (const auto fit = std::ranges::min_element(fits, {}, &Fit::emptiedBy);
        fit != fits.end() && fit->emptiedBy != none)
        check.warn(rule.conditionAt(fit->emptiedBy), "no-items",
                   "No item for {} meets {}{}, so this rule cannot fire.",
                   check.catalogue.slots[fit->slot].name, check.said(rule.when[fit->emptiedBy]),
                   rule.when.size() > 1 ? " and the other conditions" : "");
}

void checkEffects(const KitCheck &check, const Rule &rule)
{
    const auto [least, most] = std::ranges::minmax(rule.effects);
    const Merged &record = *rule.record;
    std::set<std::size_t> needed;
    for (const Condition &condition : rule.when | std::views::filter(&Condition::needsItsSlots))
        needed.insert(condition.slots.begin(), condition.slots.end());
    if (rule.isBlock() && (least != 0 || most != 0))
        check.warn(record.where("effects"), "odd-block", "The effects of a block never count.");
    if (rule.isBlock() && needed.size() < 2)
        check.warn(record.where("when"), "odd-block",
                   "This block needs fewer than two slots, so it has nothing to take off and can "
                   "only refuse.");
    if (rule.isBlock())
        return;
    if (least == 0 && most == 0)
        check.warn(record.where("kind"), "no-effect", "This {} moves no lever.", rule.kindName())
            .severity = Severity::Info;
    else if (rule.kind == Rule::Kind::Synergy ? most <= 0 : least >= 0)
        check.warn(record.where("effects"), "wrong-sign",
                   "This {} only {} the player: {}. Effects count with the signs that they are "
                   "written with.",
                   rule.kindName(), most <= 0 ? "harms" : "helps", effectsInWords(rule.effects));
}

/// A rule's conditions as sorted numbers, which are equal where the conditions mean the same.
using Form = std::vector<std::size_t>;

class Forms {
public:
    Form of(const KitCheck &check, const Rule &rule)
    {
        Form form;
        for (const Condition &each : rule.when) {
            const Key key{each.shape,  {each.slots.begin(), each.slots.end()},
                          each.field,  each.op == Eq ? In : each.op == Ne ? NotIn : each.op,
                          each.values, each.isEquipped,
                          each.balance};
            const std::size_t number = m_numbers.try_emplace(key, m_numbers.size()).first->second;
            if (contains(form, number))
                check
                    .warn(rule.conditionAt(static_cast<std::size_t>(&each - rule.when.data())),
                          "repeated-condition", "{} is in this rule twice.", check.said(each))
                    .severity = Severity::Info;
            else
                form.push_back(number);
        }
        std::ranges::sort(form);
        return form;
    }

private:
    using Key = std::tuple<Condition::Shape, std::set<std::size_t>, std::size_t, Condition::Op,
                           std::vector<Scalar>, bool, Balance>;

    std::map<Key, std::size_t> m_numbers;
};

std::string nameOf(const Rule &rule)
{
    return fmt::format("{} ({})", inQuotes(rule.name()), rule.record->id);
}

void checkTogether(const KitCheck &check, const std::vector<Form> &forms)
{
    const std::vector<Rule> &rules = check.catalogue.rules;
    std::map<Form, std::array<const Rule *, 3>> firsts;
    std::multimap<std::size_t, std::size_t>
        blocks; // By their last conditions, which are the rarest.
    for (std::size_t i = 0; i < rules.size(); ++i) {
        if (rules[i].isBlock())
            blocks.emplace(forms[i].back(), i);
    }
    for (std::size_t i = 0; i < rules.size(); ++i) {
        const Rule &rule = rules[i];
        std::array<const Rule *, 3> &alike = firsts[forms[i]];
        if (const Rule *twin = alike.at(std::to_underlying(rule.kind)))
            check.warn(rule.record->where("when"), "duplicate-rule",
                       "The {} {} has the same conditions. Both count.", rule.kindName(),
                       nameOf(*twin));
        else
            alike.at(std::to_underlying(rule.kind)) = &rule;
        if (rule.isBlock())
            continue;
        if (const Rule *opposite = alike.at(3U - std::to_underlying(rule.kind)))
            check.warn(rule.record->where("when"), "contradiction",
                       "The {} {} has the same conditions as this {}.", opposite->kindName(),
                       nameOf(*opposite), rule.kindName());
        std::size_t shadow = none;
        for (const std::size_t condition : forms[i]) {
            for (auto [block, end] = blocks.equal_range(condition); block != end; ++block)
                shadow =
                    block->second < shadow && std::ranges::includes(forms[i], forms[block->second])
                        ? block->second
                        : shadow;
        }
        if (shadow != none)
            check.warn(rule.record->where("when"), "shadowed",
                       "Whenever this fires, so does the block {}. No legal loadout has it.",
                       nameOf(rules[shadow]));
    }
}

} // namespace

void checkLogic(const KitCheck &check)
{
    Forms numbering;
    std::vector<Form> forms;
    for (const Rule &rule : check.catalogue.rules) {
        const bool isKnown = checkWriting(check, rule);
        if (!checkContradictions(check, rule) && isKnown && check.stock)
            checkItems(check, rule);
        checkEffects(check, rule);
        forms.push_back(numbering.of(check, rule));
    }
    checkTogether(check, forms);
}

} // namespace lw::kit
