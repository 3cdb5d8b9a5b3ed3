#pragma once

#include "kit/model/Catalogue.h"

namespace lw::kit {

/// What is equipped, and the circumstances.
struct Loadout {
    explicit Loadout(const Catalogue &source) : catalogue(&source), equipped(source.slots.size()) {}

    Balance balance() const;
    bool holds(const Condition &condition) const;
    bool fires(const Rule &rule) const;
    std::vector<const Rule *> firing() const;
    bool isLegal() const;

    /// The levers, given the rules that fire.
    Effects totals(std::span<const Rule *const> rules) const;

    double eyesightWith(const Effects &totals) const;
    double composureWith(const Effects &totals) const;

    /// Something that a block took off.
    struct Removal {
        const Piece *piece;
        const Rule *rule;
    };

    /// Puts a piece on. If a block refuses that, nothing changes.
    std::expected<std::vector<Removal>, const Rule *> equip(const Piece &piece);

    /// The game's text for it.
    std::string readout() const;

    const Catalogue *catalogue;
    std::vector<const Piece *> equipped; ///< By slot.
    std::set<Scalar> sponsors;
    std::set<Scalar> signatureItems;
    std::optional<Balance> forcedBalance;
    double eyesight = 50;
    double composure = 50;
    bool hasTvLights = false;
};

/// "+1.5"
std::string signedText(double amount);

/// "scoring +2, bounce -1"
std::string effectsInWords(const Effects &effects);

/// "Darts' weight is at least 26"
std::string sentenceOf(const Condition &condition, const Catalogue &catalogue);

} // namespace lw::kit
