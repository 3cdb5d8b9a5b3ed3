#pragma once

#include "geometry/Grid.h"

#include <string>

namespace lw {

/// One character of a grid: the bytes of a code point in UTF-8, the first of them lowest.
using Glyph = std::uint32_t;

/// 0 for empty text.
Glyph glyphOf(std::string_view text);
std::string textOf(Glyph glyph);

/// A grid that is written as lines of characters. Short lines read as if padded with spaces, and
/// stay short when written back.
class TextGrid : public Grid<Glyph> {
public:
    static constexpr int longestSide = 1024;

    TextGrid() = default;
    TextGrid(int width, int height, Glyph fill);

    /// Empty if a side is longer than longestSide.
    explicit TextGrid(std::string_view text);

    /// The part `block` of the plane. What lies outside the grid now becomes `fill`.
    TextGrid reframed(Block block, Glyph fill) const;

    std::string text() const;

    /// Where in text() a square is written.
    std::size_t offsetOf(Square square) const;

private:
    std::vector<int> m_lineLengths;
    std::string m_ending = "\n";
};

} // namespace lw
