#pragma once

#include "base/Span.h"
#include "base/Text.h"

#include <expected>

namespace lw::expr {

enum class Op : std::uint8_t {
    // Leaves
    Nil,
    True,
    False,
    Number,
    Text,
    Name,
    // The first operand is the owner or the function
    Member,
    Index,
    Call,
    Not,
    Negate,
    Conditional,
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
};

/// One node of a parsed expression.
struct Term {
    Op op = Op::Nil;
    Span span = {};
    std::string text = {}; ///< Of a Text, a Name or a Member.
    double number = 0;
    std::vector<Term> operands = {};

    /// Where the name of a Name or a Member stands.
    Span nameSpan() const { return {span.end - text.size(), span.end}; }
};

/// Something wrong in an expression. Spans count bytes of the text that was parsed.
struct Problem {
    Span span;
    std::string message;
    std::string suggestion = {}; ///< What should stand in the span.
    bool isWarning = false;
};

/// Parses the part `range` of `text`.
std::expected<Term, Problem> parse(std::string_view text, Span range);
std::expected<Term, Problem> parse(std::string_view text);

/// A stretch of a line of text: words, or an expression between braces.
struct Piece {
    enum class Kind : std::uint8_t { Words, Expression, Unclosed };

    Kind kind;
    Span span; ///< An Expression's leaves out the braces.
};

/// Splits text at its `{...}`. `{{` gives Words that hold one brace.
std::vector<Piece> piecesOf(std::string_view text);

} // namespace lw::expr
