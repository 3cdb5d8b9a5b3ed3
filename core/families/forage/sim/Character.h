#pragma once

#include "forage/model/World.h"

namespace lw::forage {

/// The player's character, with what they carry and wear.
struct Character {
    explicit Character(const World &world) : m_world(&world), health(healthCap()) {}

    Number count(std::size_t item) const;
    void add(std::size_t item, Number units);

    Number healthCap() const;

    /// How near a dig spot must be to be sensed.
    Number reach() const;

    Number load() const;
    Number loadLimit() const;
    Number places() const;
    Number capacity() const;

    /// 0 is light, 1 steady and 2 heavy.
    std::size_t pace() const;

    /// Why the bag as it is now is too much to carry. Empty if it is not.
    std::string overload() const;

    /// The sum of one effect over the work clothes, with the bonuses of whole sets.
    Number effect(std::string_view name) const;

    /// The best tool of a kind in the bag.
    std::size_t toolOf(std::string_view kind) const;

    /// Spends a use of a tool. Returns whether it broke.
    bool use(std::size_t tool);

    /// How long work takes, with a tool or none, and the effect that speeds it.
    Number durationOf(Number work, std::size_t tool, std::string_view speedEffect) const;

    /// Puts an item on, and takes off what is in its way.
    void wear(std::size_t item);

private:
    NodeRef wornBag() const;

    const World *m_world;

public:
    Number level = 1;
    Number skill = 1; ///< The level in every profession.
    Number might = 1;
    Number senses = 1;
    Number luck = 0;
    Number stamina = 0;
    bool hasSecondHint = false;
    std::string pocket;
    Number health;
    std::map<std::size_t, Number> bag; ///< What is worn is in it too.
    std::map<std::size_t, Number> spentUses;
    std::vector<std::size_t> worn; ///< Both layers, in the order in which they were put on.
    std::set<std::string, std::less<>> learnt;
};

} // namespace lw::forage
