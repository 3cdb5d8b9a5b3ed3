#include "geometry/TextGrid.h"

#include "base/Text.h"

#include <utility>

namespace lw {

namespace {

void append(std::string &text, Glyph glyph)
{
    for (; glyph != 0; glyph >>= 8U)
        text += static_cast<char>(glyph & 0xFFU);
}

} // namespace

Glyph glyphOf(std::string_view text)
{
    Glyph glyph = 0;
    for (std::size_t i = 0;
         i < std::min(text.size(), sizeof glyph) && (i == 0 || !startsCodePoint(text[i])); ++i)
        glyph |= Glyph{static_cast<unsigned char>(text[i])} << (8 * i);
    return glyph;
}

std::string textOf(Glyph glyph)
{
    std::string text;
    append(text, glyph);
    return text;
}

TextGrid::TextGrid(int width, int height, Glyph fill)
    : Grid(width, height, ' '), m_lineLengths(static_cast<std::size_t>(height))
{
    for (const Square square : bounds())
        set(square, fill);
}

TextGrid::TextGrid(std::string_view text)
{
    const std::size_t end = text.find_last_not_of('\n') + 1;
    const std::vector<std::string_view> lines = split(text.substr(0, end), '\n');
    if (end == 0 || lines.size() > longestSide ||
        std::ranges::max(lines | std::views::transform(codePointCount)) > longestSide)
        return;
    m_ending = text.substr(end);
    for (const std::string_view line : lines)
        m_lineLengths.push_back(static_cast<int>(codePointCount(line)));
    Grid::operator=({std::ranges::max(m_lineLengths), static_cast<int>(lines.size()), ' '});
    for (Square square; const std::string_view line : lines) {
        for (std::size_t at = 0; at < line.size(); ++at) {
            if (startsCodePoint(line[at]))
                set(std::exchange(square, square + Square{1, 0}), glyphOf(line.substr(at)));
        }
        square = {0, square.y + 1};
    }
}

TextGrid TextGrid::reframed(Block block, Glyph fill) const
{
    TextGrid grid(block.width, block.height, fill);
    grid.m_ending = m_ending;
    for (const Square square : block.within(bounds()))
        grid.set(square - block.corner, (*this)[square]);
    return grid;
}

std::string TextGrid::text() const
{
    std::string text;
    for (int y = 0; y < height(); ++y) {
        int length = width();
        while (length > m_lineLengths[static_cast<std::size_t>(y)] &&
               (*this)[{length - 1, y}] == ' ')
            --length;
        for (int x = 0; x < length; ++x)
            append(text, (*this)[{x, y}]);
        text += y + 1 < height() ? "\n" : m_ending;
    }
    return text;
}

std::size_t TextGrid::offsetOf(Square square) const
{
    std::size_t offset = 0;
    for (int y = 0; y <= square.y; ++y) {
        const int length = y < square.y ? m_lineLengths[static_cast<std::size_t>(y)] : square.x;
        for (int x = 0; x < length; ++x)
            offset += textOf((*this)[{x, y}]).size();
        offset += y < square.y ? 1U : 0U;
    }
    return offset;
}

} // namespace lw
