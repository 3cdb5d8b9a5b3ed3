#include "kit/model/Stock.h"

#include "playtest/Random.h"

#include <cmath>

namespace lw::kit {
namespace {

using enum Condition::Shape;

constexpr auto sponsor = "a sponsor";
constexpr auto signatureItem = "a signature item";

auto conditionsOf(const Catalogue &catalogue)
{
    return catalogue.rules | std::views::transform(&Rule::when) | std::views::join;
}

bool asks(const Catalogue &catalogue, Condition::Shape shape, std::size_t slot)
{
    return std::ranges::any_of(conditionsOf(catalogue), [&](const Condition &each) {
        return each.shape == shape && (shape == Balanced || contains(each.slots, slot));
    });
}

/// Those that are written, then a number in each gap between them, or else another word.
std::vector<Scalar> candidatesFrom(std::vector<Scalar> values)
{
    std::vector<double> numbers;
    for (const Scalar &value : values) {
        if (const double *number = std::get_if<double>(&value))
            numbers.push_back(*number);
    }
    for (std::size_t i = 0; i < numbers.size(); ++i)
        values.emplace_back(i + 1 == numbers.size()
                                ? numbers[i] + 1
                                : std::min(numbers[i] + 1, (numbers[i] + numbers[i + 1]) / 2));
    if (!numbers.empty())
        values.emplace_back(numbers.front() - 1);
    else if (!values.empty() && std::holds_alternative<bool>(values.back()))
        values.insert(values.end(), {false, true});
    else
        values.emplace_back("another");
    return values;
}

Fit &fitFor(std::vector<Fit> &fits, std::size_t slot, const Stock &stock)
{
    const auto found = std::ranges::find(fits, slot, &Fit::slot);
    return found != fits.end() ? *found : fits.emplace_back(slot, stock.pieces[slot]);
}

template<typename Test>
void keep(Fit &fit, std::size_t condition, Test test)
{
    std::erase_if(fit.pieces, [&](const Piece *piece) { return !test(*piece); });
    if (fit.pieces.empty() && fit.emptiedBy == none)
        fit.emptiedBy = condition;
}

bool hasBrand(const Fit &fit, const Scalar &brand)
{
    return std::ranges::any_of(fit.pieces,
                               [&](const Piece *piece) { return piece->brand() == brand; });
}

/// Fills the slots that a rule needs, at random, and grants the circumstances that it asks for.
Loadout attemptAt(const Rule &rule, const Stock &stock, const std::vector<Fit> &fits,
                  Random &random)
{
    Loadout loadout(*stock.bare.catalogue);
    std::map<std::size_t, Scalar> brands;
    for (const Fit &fit : fits) {
        std::vector<const Piece *> pieces = fit.pieces;
        if (brands.contains(fit.brandGroup))
            std::erase_if(pieces, [&](const Piece *piece) {
                return piece->brand() != brands[fit.brandGroup];
            });
        loadout.equipped[fit.slot] = pieces.at(random.below(pieces.size()));
        if (fit.brandGroup != none)
            brands[fit.brandGroup] = loadout.equipped[fit.slot]->brand();
    }
    for (const Condition &condition : rule.when) {
        if (condition.shape == Sponsored)
            loadout.sponsors.insert(loadout.equipped[condition.slots.front()]->brand());
        if (condition.shape == Signature)
            loadout.signatureItems.insert(
                loadout.equipped[condition.slots.front()]->fields[itemField]);
        for (std::size_t slot = 0;
             slot < stock.pieces.size() && condition.shape == Balanced && !loadout.holds(condition);
             ++slot) {
            const auto tips = [](const Piece *piece) {
                return piece->tilt != 0 || piece->stability != 0;
            };
            const std::vector<const Piece *> &pieces = stock.pieces[slot];
            if (!loadout.equipped[slot] && !pieces.empty() &&
                (slot == loadout.catalogue->darts ||
                 (std::ranges::any_of(pieces, tips) && random.below(2) == 0)))
                loadout.equipped[slot] = pieces[random.below(pieces.size())];
        }
    }
    return loadout;
}

} // namespace

std::vector<Scalar> valuesToldApart(const Catalogue &catalogue, std::size_t slot, std::size_t field)
{
    std::vector<const Condition *> tests;
    for (const Condition &condition : conditionsOf(catalogue)) {
        if (condition.shape == Field && condition.slots.front() == slot && condition.field == field)
            tests.push_back(&condition);
    }
    const bool isCompared = field == brandField && asks(catalogue, SameBrand, slot);
    std::vector<Scalar> values;
    if (field == brandField &&
        (isCompared ? std::ranges::count(conditionsOf(catalogue), Sponsored, &Condition::shape) > 0
                    : asks(catalogue, Sponsored, slot)))
        values.emplace_back(sponsor);
    if (field == itemField && asks(catalogue, Signature, slot))
        values.emplace_back(signatureItem);
    if (isCompared)
        values.emplace_back("yet another");
    std::set<std::vector<bool>> seen;
    for (Scalar &value :
         tests.empty() && values.empty()
             ? std::vector<Scalar>()
             : candidatesFrom(catalogue.valuesOf(catalogue.slots[slot].id, fieldNames.at(field)))) {
        std::vector<bool> outcomes;
        outcomes.reserve(tests.size());
        for (const Condition *test : tests)
            outcomes.push_back(test->admits(value));
        if (seen.insert(std::move(outcomes)).second || isCompared)
            values.push_back(std::move(value));
    }
    std::ranges::sort(values, std::less());
    return values;
}

Stock::Stock(const Catalogue &catalogue) : bare(catalogue)
{
    for (std::size_t slot = 0; slot < catalogue.slots.size(); ++slot) {
        pieces.push_back(catalogue.slots[slot].items);
        if (catalogue.items.empty() && catalogue.slots[slot].isDeclared)
            addStandIns(catalogue, slot);
    }
    if (catalogue.items.empty()) {
        bare.sponsors = {sponsor};
        bare.signatureItems = {signatureItem};
    }
}

void Stock::addStandIns(const Catalogue &catalogue, std::size_t slot)
{
    constexpr std::size_t mostStandIns = 4096;
    const double far = std::abs(catalogue.balanceTolerance) + 1;
    const std::array<std::pair<double, double>, 4> leanings{{{0, 0}, {far, 0}, {-far, 0}, {0, -1}}};
    const std::size_t leaningCount =
        slot == catalogue.darts && asks(catalogue, Balanced, slot) ? leanings.size() : 1;
    std::array<std::vector<Scalar>, fieldNames.size()> values;
    auto count = static_cast<double>(leaningCount);
    for (std::size_t field = 0; field < values.size(); ++field) {
        values.at(field) = valuesToldApart(catalogue, slot, field);
        values.at(field).resize(std::max<std::size_t>(values.at(field).size(), 1));
        count *= static_cast<double>(values.at(field).size());
    }
    isWhole = isWhole && count <= mostStandIns;
    Random random(1, slot);
    for (std::size_t index = 0; static_cast<double>(index) < count && index < mostStandIns;
         ++index) {
        std::size_t rest = index;
        const auto next = [&](std::size_t among) {
            return count > mostStandIns ? random.below(among)
                                        : std::exchange(rest, rest / among) % among;
        };
        Piece &piece = m_standIns.emplace_back(catalogue.slots[slot].name, slot);

        for (std::size_t field = 0; field < values.size(); ++field) {
            if ((piece.fields.at(field) = values.at(field)[next(values.at(field).size())])
                    .index() != 0)
                piece.name += fmt::format(", {} {}", fieldNames.at(field),
                                          toValue(piece.fields.at(field)).text());
        }
        std::tie(piece.tilt, piece.stability) = leanings.at(next(leaningCount));
        pieces[slot].push_back(&piece);
    }
}

std::vector<Fit> fitsOf(const Rule &rule, const Stock &stock)
{
    std::vector<Fit> fits;
    for (std::size_t i = 0; i < rule.when.size(); ++i) {
        const Condition &condition = rule.when[i];
        for (const std::size_t slot : condition.needsItsSlots() ? std::span(condition.slots)
                                                                : std::span<const std::size_t>()) {
            Fit &fit = fitFor(fits, slot, stock);
            keep(fit, i, [&](const Piece &piece) {
                return condition.shape == Field
                           ? condition.admits(piece.fields.at(condition.field))
                           : piece.hasBrand() ||
                                 (condition.shape != SameBrand && condition.shape != Sponsored);
            });
            for (const std::size_t joined = fit.brandGroup; Fit & other : fits) {
                if (condition.shape == SameBrand &&
                    (&other == &fit || (joined != none && other.brandGroup == joined)))
                    other.brandGroup = i;
            }
        }
    }
    if (std::ranges::any_of(fits, [](const Fit &fit) { return fit.pieces.empty(); }))
        return fits;
    for (Fit &fit : fits) {
        for (const Fit &other : fits) {
            if (fit.brandGroup != none && other.brandGroup == fit.brandGroup && &other != &fit)
                keep(fit, fit.brandGroup,
                     [&](const Piece &piece) { return hasBrand(other, piece.brand()); });
        }
    }
    return fits;
}

std::optional<Loadout> exampleOf(const Rule &rule, const Stock &stock)
{
    constexpr int attempts = 200;
    const std::vector<Fit> fits = fitsOf(rule, stock);
    if (std::ranges::any_of(fits, [](const Fit &fit) { return fit.pieces.empty(); }))
        return std::nullopt;
    const auto balance = std::ranges::find(rule.when, Balanced, &Condition::shape);
    std::optional<Loadout> best;
    std::tuple<bool, bool, std::size_t> leastFlaws;
    Random random(1, 1);
    for (int attempt = 0; attempt < attempts; ++attempt) {
        Loadout loadout = attemptAt(rule, stock, fits, random);
        if (balance != rule.when.end() && !loadout.holds(*balance))
            loadout.forcedBalance = balance->balance;
        const std::vector<const Rule *> firing = loadout.firing();
        const std::tuple flaws(std::ranges::count_if(firing, &Rule::isBlock) >
                                   (rule.isBlock() ? 1 : 0),
                               loadout.forcedBalance.has_value(), firing.size());
        if (contains(firing, &rule) && (!best || flaws < leastFlaws)) {
            best = std::move(loadout);
            leastFlaws = flaws;
        }
    }
    return best;
}

} // namespace lw::kit
