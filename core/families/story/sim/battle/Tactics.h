#pragma once

#include "story/sim/battle/Bestiary.h"

namespace lw::story::sim {

/// The names that a battle's messages have besides those of the battle.
inline const std::initializer_list<std::string_view> messageNames{"user", "target", "skill",
                                                                  "amount"};

void compileTactics(Compiler &compiler);

/// From `auto`, `manual`, a preset's ID, or a map with `mode`, `preset` and `rows`.
Result<Tactics> tacticsFrom(const Model &model, Id actor, const Value &written);

Value valueOf(const Model &model, const Tactics &tactics);

/// "Ally hurt → Mend"
std::string labelOf(const Model &model, const TacticRow &row);

} // namespace lw::story::sim
