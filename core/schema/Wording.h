#pragma once

#include "schema/Mistakes.h"

namespace lw {

/// The message for a keyword that the value at `site` breaks in its declared schema.
Mistake describeMistake(const Site &site, Keyword keyword);

std::string unknownKeyMessage(const Site &map, std::string_view key);

/// `"abc"`, `5`, "a list".
std::string describeValue(NodeRef value);

/// "from 0 to 1", "above 0", or nothing for a schema without bounds.
std::string describeRange(const Schema &schema);

/// A key as a label: "Battle background" for `battle_background` or `battleBackground`.
std::string humanised(std::string_view key);

} // namespace lw
