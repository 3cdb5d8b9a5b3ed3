#pragma once

#include "base/Span.h"

#include <vector>

namespace lw {

/// Where the line that holds `offset` starts. A byte order mark is not part of the first line.
std::size_t lineStart(std::string_view text, std::size_t offset);

/// Where the line that holds `offset` ends, before its `\n` or `\r\n`.
std::size_t lineEnd(std::string_view text, std::size_t offset);

/// Where the next line starts, or the end of the text.
std::size_t nextLineStart(std::string_view text, std::size_t offset);

std::size_t columnOf(std::string_view text, std::size_t offset);

/// The spaces and tabs that open the line that holds `offset`.
std::string_view indentationAt(std::string_view text, std::size_t offset);

/// Whether only indentation stands before `offset` on its line.
bool opensLine(std::string_view text, std::size_t offset);

/// The line end that the text uses.
std::string_view newlineOf(std::string_view text);

/// A place as people count it: lines and code points, from 1.
struct Position {
    std::size_t line = 1;
    std::size_t column = 1;
};

/// Turns byte offsets into positions. It refers to the text, which must outlive it.
class LineIndex {
public:
    explicit LineIndex(std::string_view text);

    Position position(std::size_t offset) const;
    std::size_t startOfLine(std::size_t line) const; ///< Counting from 1.

private:
    std::string_view m_text;
    std::vector<std::size_t> m_starts;
};

} // namespace lw
