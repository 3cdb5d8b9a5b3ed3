#include "document/Lines.h"

#include "base/Text.h"

namespace lw {

std::size_t lineStart(std::string_view text, std::size_t offset)
{
    const std::size_t newline = text.substr(0, offset).rfind('\n');
    if (newline != std::string_view::npos)
        return newline + 1;
    return text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
}

std::size_t lineEnd(std::string_view text, std::size_t offset)
{
    const std::size_t end = std::min(text.find('\n', offset), text.size());
    return end > offset && end < text.size() && text[end - 1] == '\r' ? end - 1 : end;
}

std::size_t nextLineStart(std::string_view text, std::size_t offset)
{
    const std::size_t newline = text.find('\n', offset);
    return newline == std::string_view::npos ? text.size() : newline + 1;
}

std::size_t columnOf(std::string_view text, std::size_t offset)
{
    return offset - std::min(offset, lineStart(text, offset));
}

std::string_view indentationAt(std::string_view text, std::size_t offset)
{
    const std::string_view rest = text.substr(lineStart(text, offset));
    return rest.substr(0, rest.find_first_not_of(" \t"));
}

bool opensLine(std::string_view text, std::size_t offset)
{
    return indentationAt(text, offset).size() >= columnOf(text, offset);
}

std::string_view newlineOf(std::string_view text)
{
    return text.substr(lineEnd(text, 0)).starts_with("\r\n") ? "\r\n" : "\n";
}

LineIndex::LineIndex(std::string_view text) : m_text(text), m_starts{lineStart(text, 0)}
{
    for (auto at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1))
        m_starts.push_back(at + 1);
}

Position LineIndex::position(std::size_t offset) const
{
    offset = std::clamp(offset, m_starts.front(), m_text.size());
    const auto line =
        static_cast<std::size_t>(std::ranges::upper_bound(m_starts, offset) - m_starts.begin());
    return {line, codePointCount(Span{m_starts[line - 1], offset}.in(m_text)) + 1};
}

std::size_t LineIndex::startOfLine(std::size_t line) const
{
    return line <= m_starts.size() ? m_starts[std::max<std::size_t>(line, 1) - 1] : m_text.size();
}

} // namespace lw
