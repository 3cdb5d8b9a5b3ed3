#include "kit/sim/Sweep.h"

#include "playtest/Random.h"

#include <bit>

namespace lw::kit {
namespace {

/// For each way to fill each slot, the rules that it does not rule out by itself.
struct Sieve {
    Sieve(const Stock &stock, const Loadout &start)
        : words((start.catalogue->rules.size() + 63) / 64)
    {
        const std::vector<Rule> &rules = start.catalogue->rules;
        const auto isAbout = [](const Condition &condition, std::size_t slot) {
            return condition.slots.size() == 1 && condition.slots.front() == slot;
        };
        Loadout loadout = start;
        for (std::size_t slot = 0; slot < stock.pieces.size(); ++slot) {
            options.push_back({nullptr});
            std::ranges::copy(stock.pieces[slot], std::back_inserter(options.back()));
            std::vector<std::uint64_t> &mask = masks.emplace_back(options.back().size() * words);
            for (std::size_t option = 0; option < options.back().size(); ++option) {
                loadout.equipped[slot] = options.back()[option];
                for (std::size_t rule = 0; rule < rules.size(); ++rule) {
                    const bool passes =
                        std::ranges::all_of(rules[rule].when, [&](const Condition &each) {
                            return !isAbout(each, slot) || loadout.holds(each);
                        });
                    mask[option * words + rule / 64] |= std::uint64_t{passes} << rule % 64;
                }
            }
        }
    }

    std::size_t words;
    std::vector<std::vector<const Piece *>> options; ///< By slot. The first leaves it empty.
    std::vector<std::vector<std::uint64_t>> masks;
};

/// Goes from loadout to loadout.
class Cursor {
public:
    Cursor(const Sieve &sieve, Loadout start)
        : loadout(std::move(start)), m_sieve(sieve), m_picks(sieve.options.size())
    {
    }

    void pick(std::size_t slot, std::size_t option)
    {
        loadout.equipped[slot] = m_sieve.options[slot][m_picks[slot] = option];
    }

    /// The loadout of a number, or with `random` any. The slot `fixed` plays no part.
    void go(std::uint64_t number, Random *random, std::size_t fixed = none)
    {
        for (std::size_t slot = 0; slot < m_picks.size(); ++slot) {
            if (const std::size_t count = m_sieve.options[slot].size(); slot != fixed)
                pick(slot,
                     random ? random->below(count) : std::exchange(number, number / count) % count);
        }
    }

    /// Fills `firing`. Returns whether the loadout is legal.
    bool evaluate()
    {
        firing.clear();
        for (std::size_t word = 0; word < m_sieve.words; ++word) {
            std::uint64_t left = UINT64_MAX;
            for (std::size_t slot = 0; slot < m_picks.size(); ++slot)
                left &= m_sieve.masks[slot][m_picks[slot] * m_sieve.words + word];
            for (; left != 0; left &= left - 1) {
                const Rule &rule =
                    loadout.catalogue
                        ->rules[word * 64 + static_cast<std::size_t>(std::countr_zero(left))];
                if (std::ranges::all_of(rule.when, [this](const Condition &each) {
                        return each.slots.size() == 1 || loadout.holds(each);
                    }))
                    firing.push_back(&rule);
            }
        }
        return std::ranges::none_of(firing, &Rule::isBlock);
    }

    Loadout loadout;
    std::vector<const Rule *> firing;

private:
    const Sieve &m_sieve;
    std::vector<std::size_t> m_picks;
};

void widen(Sweep::Range &range, double least, double most, const std::vector<const Piece *> &best)
{
    range.least = std::min(range.least, least);
    if (most > range.most) {
        range.most = most;
        range.best = best;
    }
}

void count(Cursor &cursor, Sweep::Sums &sums)
{
    const bool isLegal = cursor.evaluate();
    for (const Rule *rule : cursor.firing)
        sums.firings[static_cast<std::size_t>(rule - cursor.loadout.catalogue->rules.data())] +=
            isLegal || rule->isBlock() ? 1U : 0U;
    if (!isLegal)
        return;
    ++sums.legal;
    const Effects totals = cursor.loadout.totals(cursor.firing);
    for (std::size_t lever = 0; lever < totals.size(); ++lever)
        widen(sums.ranges.at(lever), totals.at(lever), totals.at(lever), cursor.loadout.equipped);
}

/// Sets an item against the other options for its slot, until none is left that is never worse.
std::optional<Sweep::Outclassed> outclassing(const Sieve &sieve, Cursor cursor, const Piece &item,
                                             const Sweep &sweep, std::uint64_t seed)
{
    constexpr std::uint64_t quickTries = 500;
    const std::vector<const Piece *> &options = sieve.options[item.slot];
    const auto own = static_cast<std::size_t>(std::ranges::find(options, &item) - options.begin());
    std::map<std::size_t, bool> rivals; // To whether it has been better.
    for (std::size_t option = 0; option < options.size(); ++option)
        rivals.emplace(option, false);
    rivals.erase(own);
    bool isEverLegal = false;
    Random random(seed, own);
    for (std::uint64_t i = 0; i < quickTries + sweep.tried / options.size() && !rivals.empty();
         ++i) {
        cursor.go(i - quickTries, i < quickTries || sweep.isSample ? &random : nullptr, item.slot);
        cursor.pick(item.slot, own);
        if (!cursor.evaluate())
            continue;
        isEverLegal = true;
        const Effects mine = cursor.loadout.totals(cursor.firing);
        for (auto rival = rivals.begin(); rival != rivals.end();) {
            cursor.pick(item.slot, rival->first);
            const bool isLegal = cursor.evaluate();
            const Effects theirs = cursor.loadout.totals(cursor.firing);
            rival->second = rival->second || theirs != mine;
            rival = isLegal && std::ranges::equal(theirs, mine, std::greater_equal())
                        ? std::next(rival)
                        : rivals.erase(rival);
        }
    }
    const auto better =
        std::ranges::find_if(rivals, [](const auto &rival) { return rival.second; });
    if (isEverLegal && better == rivals.end())
        return std::nullopt;
    return Sweep::Outclassed{&item, isEverLegal ? options[better->first] : nullptr, isEverLegal};
}

} // namespace

Sweep::Sweep(const Stock &stock, const Loadout &start, std::uint64_t most, std::uint64_t seed,
             const BatchRequest &threads)
{
    constexpr std::size_t shares = 64;
    const Catalogue &catalogue = *start.catalogue;
    const Sieve sieve(stock, start);
    for (const std::vector<const Piece *> &options : sieve.options)
        possible *= static_cast<double>(options.size());
    isSample = possible > static_cast<double>(most);
    tried = isSample ? most : static_cast<std::uint64_t>(possible);
    sums.firings.resize(catalogue.rules.size());
    std::vector<Sums> parts(shares, sums);
    threads.forEach(shares, [&](std::size_t share) {
        Cursor cursor(sieve, start);
        Sums own = sums;
        Random random(seed, share);
        for (std::uint64_t i = tried * share / shares; i < tried * (share + 1) / shares; ++i) {
            cursor.go(i, isSample ? &random : nullptr);
            count(cursor, own);
        }
        parts[share] = std::move(own);
    });
    for (const Sums &part : parts) {
        sums.legal += part.legal;
        std::ranges::transform(sums.firings, part.firings, sums.firings.begin(), std::plus());
        for (std::size_t lever = 0; const Range &range : part.ranges)
            widen(sums.ranges.at(lever++), range.least, range.most, range.best);
    }
    std::vector<std::optional<Outclassed>> verdicts(catalogue.items.size());
    threads.forEach(verdicts.size(), [&](std::size_t item) {
        if (catalogue.slots[catalogue.items[item].slot].isDeclared)
            verdicts[item] =
                outclassing(sieve, Cursor(sieve, start), catalogue.items[item], *this, seed);
    });
    for (const std::optional<Outclassed> &verdict : verdicts) {
        if (verdict)
            outclassed.push_back(*verdict);
    }
    isSample = isSample || !stock.isWhole;
}

double Sweep::shareOf(const Rule &rule, std::size_t index) const
{
    return static_cast<double>(sums.firings[index]) /
           static_cast<double>(std::max<std::uint64_t>(rule.isBlock() ? tried : sums.legal, 1));
}

std::string Sweep::extent() const
{
    return fmt::format("{} {} loadouts, of which {} are legal.",
                       isSample ? "A seeded sample of" : "All", tried, sums.legal);
}

std::string reasonOf(const Sweep::Outclassed &outclassed)
{
    return !outclassed.isEverLegal
               ? "It is in no legal loadout."
               : fmt::format("{} is never worse, and sometimes better.",
                             outclassed.better ? outclassed.better->name : "An empty slot");
}

std::string namesOf(std::span<const Piece *const> pieces)
{
    std::string names;
    for (const Piece *piece : pieces)
        names += !piece ? "" : (names.empty() ? "" : piece->record ? ", " : "; ") + piece->name;
    return names.empty() ? "nothing" : names;
}

} // namespace lw::kit
