#pragma once

#include "document/Tree.h"

namespace lw {

/// Restates a parser's complaint for a writer, naming its cause where that is a common slip.
SyntaxError withLikelyCause(SyntaxError error, std::string_view text);

/// What is wrong with `!flag.met` written without quotes.
std::string tagSlipMessage(std::string_view value);

/// What is wrong with `#ff8800` written without quotes.
std::string colourSlipMessage(std::string_view colour);

/// The `#rrggbb` or `#rrggbbaa` that follows `offset` on its line, after blanks only.
std::optional<Span> colourCommentAt(std::string_view text, std::size_t offset);

} // namespace lw
