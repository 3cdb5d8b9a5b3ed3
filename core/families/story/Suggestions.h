#pragma once

#include "project/Analysis.h"

namespace lw::story {

/// What to offer in a field whose `x-suggest` is `topic`.
Names suggest(std::string_view topic, const Site &site, const PartAnalysis &part);

/// The asset that `face` would stand for in the field at `site`. Empty for other fields.
std::string facePictureAt(std::string_view face, const Site &site, Lookup &lookup);

/// The faces that an actor's folder holds.
Names facesOf(NodeRef actor, Lookup &lookup);

/// The moods of all songs.
Names allMoods(Lookup &lookup);

} // namespace lw::story
