#pragma once

#include "kit/model/Stock.h"
#include "project/Batch.h"

#include <cmath>

namespace lw::kit {

/// What all legal loadouts come to, or a sample of them.
struct Sweep {
    /// Tries every way to fill the slots of `start`, or `most` at random if there are more.
    Sweep(const Stock &stock, const Loadout &start, std::uint64_t most, std::uint64_t seed,
          const BatchRequest &threads = {});

    struct Range {
        double least = HUGE_VAL;
        double most = -HUGE_VAL;
        std::vector<const Piece *> best = {}; ///< By slot.
    };

    /// An item that something else equals on every lever, and beats on one, whatever is with it.
    struct Outclassed {
        const Piece *item;
        const Piece *better; ///< Null for an empty slot.
        bool isEverLegal;
    };

    struct Sums {
        std::uint64_t legal = 0;
        std::vector<std::uint64_t> firings; ///< By rule. A block's are among all loadouts.
        std::array<Range, leverNames.size()> ranges = {};
    };

    /// How often a rule fires: among the legal loadouts, or for a block among all.
    double shareOf(const Rule &rule, std::size_t index) const;

    /// "All 1200 loadouts, of which 900 are legal."
    std::string extent() const;

    double possible = 1;
    std::uint64_t tried = 0;
    bool isSample = false;
    Sums sums;
    std::vector<Outclassed> outclassed;
};

std::string reasonOf(const Sweep::Outclassed &outclassed);

/// The names of some pieces, with commas between.
std::string namesOf(std::span<const Piece *const> pieces);

/// `lorewright sim kit`
const Batch &batch();

} // namespace lw::kit
