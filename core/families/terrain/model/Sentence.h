#pragma once

#include "terrain/model/Model.h"

namespace lw::terrain {

/// What it does as a whole: "Blocks walking and sight. Opens from the next cell into Open door."
std::string sentenceOf(const Sort &sort, const Model &model);

std::string sentenceOf(const Interaction &interaction);

/// "destroys it and lays Smoke for 4 turns"
std::string deedsInWords(const std::vector<Deed> &deeds);

/// "1 turn", "3 turns"
std::string countOf(std::int64_t count, std::string_view noun);

} // namespace lw::terrain
