#pragma once

#include "kit/model/Stock.h"

namespace lw::kit {

/// A loadout that a tester is working on.
struct Bench {
    explicit Bench(std::shared_ptr<const Catalogue> source)
        : catalogue(std::move(source)), loadout(*catalogue), handmade(catalogue->slots.size())
    {
    }

    /// A piece whose fields are set by hand, which the bench keeps until it makes another for the
    /// slot.
    const Piece &make(std::size_t slot, const Value &fields);

    /// Sets what a playtest's `state` names. It may leave the loadout illegal.
    Result<> set(const Value &state);

    std::shared_ptr<const Catalogue> catalogue;
    Loadout loadout;
    std::vector<std::shared_ptr<const Piece>> handmade;
    std::vector<std::size_t> emptied; ///< The slots that a block has just emptied.
    const Rule *watched = nullptr;
    std::string message;
};

Value fieldsOf(const Piece &piece);

/// What Bench::set() takes to give this loadout.
Value stateOf(const Loadout &loadout);

/// The properties of `qml/kit/Screen.qml`.
Value screenOf(const Bench &bench);

Result<std::unique_ptr<Simulation>> startSimulation(std::shared_ptr<const Catalogue> catalogue,
                                                    const PlayOptions &options);

} // namespace lw::kit
