#pragma once

// What can be put in the slots, and which of it suits a rule.

#include "kit/model/Loadout.h"

#include <deque>

namespace lw::kit {

/// One value of a slot's field from each set that the rules cannot tell apart.
std::vector<Scalar> valuesToldApart(const Catalogue &catalogue, std::size_t slot,
                                    std::size_t field);

/// The pieces for each slot: its items, or where none are loaded a stand-in for each combination of
/// values that the rules tell apart.
struct Stock {
    explicit Stock(const Catalogue &catalogue);
    Stock(const Stock &) = delete;
    Stock &operator=(const Stock &) = delete;

    std::vector<std::vector<const Piece *>> pieces;
    Loadout bare;        ///< With the sponsor and the signature item of the stand-ins.
    bool isWhole = true; ///< False if a slot has only a sample of its stand-ins.

private:
    void addStandIns(const Catalogue &catalogue, std::size_t slot);

    std::deque<Piece> m_standIns;
};

/// The pieces with which a slot that a rule needs can play its part.
struct Fit {
    std::size_t slot;
    std::vector<const Piece *> pieces;
    std::size_t brandGroup = none; ///< Slots with the same one must share a brand.
    std::size_t emptiedBy = none;  ///< The condition that left no piece.
};

std::vector<Fit> fitsOf(const Rule &rule, const Stock &stock);

/// A loadout that fires a rule. It is legal where a short search finds one that is.
std::optional<Loadout> exampleOf(const Rule &rule, const Stock &stock);

} // namespace lw::kit
