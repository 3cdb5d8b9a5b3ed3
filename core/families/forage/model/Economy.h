#pragma once

#include "forage/model/Layout.h"

namespace lw::forage {

/// No value is higher, so that each is exact as a JSON number.
inline constexpr Number greatestValue = 1'000'000'000'000'000;

/// What is worked out about one item.
struct Worth {
    std::optional<Number> value;
    std::size_t source = none; ///< The cheapest.
    std::optional<std::size_t> rarity;
    std::size_t raritySource = none;
    bool isInDoubt = false; ///< Something broken, or not covered here, may give it too.
};

/// The value table, and how rare each item turns out.
struct Economy {
    explicit Economy(const World &world);

    /// The bonus that a source's rarest output earns, in milliseconds.
    static Number bonusOf(const World &world, const Source &source);

    /// What a trader pays for one, in milli-gold.
    Number priceOf(const World &world, std::size_t item) const;

    std::vector<Worth> worths;                    ///< By item. A grade has its plain item's value.
    std::vector<std::vector<std::size_t>> makers; ///< The sources of each item.
    std::vector<std::vector<std::size_t>> loops;  ///< Recipes that feed each other at a profit.
};

/// What a source takes of the rarity budget. `layout` is that of a real map, or null.
Number budgetOf(const World &world, const Source &source, const Layout *layout);

/// A world with what follows from it, each part worked out when it is first asked for. Any thread
/// may use it.
class Survey {
public:
    explicit Survey(const PartAnalysis &part) : world(part) {}

    const Economy &economy() const;
    const Layout &layout() const;

    const World world;

private:
    mutable std::once_flag m_hasEconomy;
    mutable std::once_flag m_hasLayout;
    mutable std::optional<Economy> m_economy;
    mutable std::optional<Layout> m_layout;
};

/// The one survey of a checked part.
std::shared_ptr<const Survey> surveyOf(const PartAnalysis &part);

} // namespace lw::forage
