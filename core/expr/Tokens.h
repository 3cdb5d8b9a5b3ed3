#pragma once

#include "base/Span.h"
#include "base/Text.h"

namespace lw::expr {

struct Token {
    enum class Kind : std::uint8_t { Number, Text, Name, Keyword, Sign, Unclosed, Stray, End };

    Kind kind;
    Span span;
};

/// The tokens of the part `range` of `text`, and an End. Any text has tokens, however broken.
std::vector<Token> tokensOf(std::string_view text, Span range);

bool isNameCharacter(char c);

/// Whether `text` can stand after a dot.
bool isName(std::string_view text);

} // namespace lw::expr
