#pragma once

#include "abilities/model/Model.h"

namespace lw::abilities {

/// A magnitude as a formula: `(Source.Might + 2) × 1.5 + 10`, `caller(Data.Damage)`.
std::string formulaOf(NodeRef magnitude);

/// The magnitude that such a formula stands for. `*` may be typed for `×`.
std::optional<Value> magnitudeFrom(std::string_view formula);

/// What a modifier makes of its attribute: `Health − 25`, `Might × (1 + 0.5)`.
std::string formulaOfModifier(NodeRef modifier);

/// "Wait 0.4 s"
std::string sentenceOf(const Task &task);

/// "Left shift + 1", "W, A, S, D"
std::string captionOf(const Binding &binding, const Model &model);

} // namespace lw::abilities
