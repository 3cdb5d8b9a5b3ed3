#pragma once

#include "support/Changes.h"

namespace lw::test {

/// A small pack of abilities, written in few words. It has the attributes `V` (100), `Backing`
/// (20), `MaxHealth` (100), `Health` (100) and `Mana` (100), and no controller.
class Pack : public Sandbox {
public:
    /// `documents` are YAML maps, and `settings` the inside of a map.
    explicit Pack(const Names &documents, std::string_view settings = {});

    /// Follows steps with `;` between. A step without a colon is expected to hold, and `on X`
    /// applies the effect X to the player. Gives the problems, one to a line.
    std::string play(std::string_view steps) const;

    Events eventsOf(std::string_view steps) const;

    /// `modifiers` is `ATTRIBUTE OPERATION AMOUNT [CHANNEL], ...`, where an amount is a formula
    /// without spaces. `lasts` is `Instant`, `Infinite` or seconds.
    static std::string effect(std::string_view name, std::string_view lasts,
                              std::string_view modifiers, std::string_view more = {});
};

} // namespace lw::test
