#pragma once

#include "kit/model/Rule.h"

namespace lw::kit {

struct Slot {
    std::string id;
    std::string name;
    bool isDeclared; ///< Otherwise it is only mentioned, and always empty.
    std::vector<const Piece *> items = {};
};

/// The slots, items and rules that are in play. Immutable.
struct Catalogue {
    explicit Catalogue(std::shared_ptr<const Index> index);
    Catalogue(const Catalogue &) = delete;
    Catalogue &operator=(const Catalogue &) = delete;

    std::size_t slotCalled(std::string_view id) const;
    const Piece *itemCalled(std::string_view id) const;
    const Rule *ruleCalled(std::string_view id) const;

    /// What a field holds in the items of a slot, or with no items in the rules. Sorted.
    std::vector<Scalar> valuesOf(std::string_view slot, std::string_view field) const;

    Merger merger;
    std::vector<Slot> slots; ///< The declared ones first, in their order.
    std::vector<Piece> items;
    std::vector<Rule> rules; ///< In their order.
    std::size_t darts = none;
    double eyesightCeiling;
    double balanceTolerance;

private:
    std::vector<const Merged *> inOrder(Role role) const;
};

} // namespace lw::kit
