#pragma once

// The names that stand-ins and the expectations of playtests have in common.

#include "abilities/model/Model.h"

namespace lw::abilities {

/// What a name reads. It is the kind of an expr::Slot, with `ofTarget` added for the target's.
enum class Reading : std::uint8_t {
    Current,
    Base,
    Captured,
    Has,
    Count,
    Stacks,
    Active,
    Refusal,
    Action,
    Level,
    X,
    Clock,
};

inline constexpr int ofTarget = 0x100;

/// Resolves `source.Health`, `target.base.Health`, `target.has` and so on. `player` is the source.
std::optional<expr::Binding> bindName(std::span<const std::string_view> names, const Model &model);

/// Why a formula cannot be read, or names something unknown. Empty if it is sound.
std::string faultOf(std::string_view formula, const Model &model);

/// Why a calculator cannot be played, if it cannot. An execution has formulas by attribute.
std::string objectionToCalculator(std::string_view name, Id standIn, bool isExecution,
                                  const Model &model);

/// Why a magnitude cannot be worked out as the game would, if it needs the game's code.
std::string objectionTo(const Magnitude &magnitude, const Model &model);

/// `written` is a formula, or a map from attributes to formulas.
void compileStandIn(StandIn &standIn, NodeRef written, const Model &model);

} // namespace lw::abilities
