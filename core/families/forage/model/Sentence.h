#pragma once

#include "project/Index.h"

namespace lw::forage {

/// A reaction as one sentence. It reads as far as it can in one that is broken.
std::string sentenceOf(NodeRef reaction, const Index &index);

/// One condition as a phrase: "it rains".
std::string phraseOf(NodeRef condition);

/// "birds lift" for `birds_lift`.
std::string cueInWords(std::string_view cue);

/// Why a reaction on `anchor`, the key under `on`, cannot have a condition or an effect. Empty if
/// it can.
std::string_view objectionOf(std::string_view anchor, std::string_view key);

} // namespace lw::forage
