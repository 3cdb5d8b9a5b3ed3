#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace lw {

using Names = std::vector<std::string>;

inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

struct TextHash {
    using is_transparent = void;
    std::size_t operator()(std::string_view text) const
    {
        return std::hash<std::string_view>()(text);
    }
};

/// A hash map from text that can be searched with a `string_view`.
template<typename T>
using TextMap = std::unordered_map<std::string, T, TextHash, std::equal_to<>>;

inline std::uint64_t mixHash(std::uint64_t seed, std::uint64_t value)
{
    return (seed ^ (seed >> 29U) ^ value) * 0x9E3779B97F4A7C15U + 1;
}

inline std::uint64_t mixHash(std::uint64_t seed, std::string_view text)
{
    return mixHash(seed, TextHash()(text));
}

template<typename Range, typename T>
bool contains(const Range &range, const T &value)
{
    return std::ranges::find(range, value) != std::ranges::end(range);
}

inline bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words)
{
    return contains(words, word);
}

inline bool isDigit(char c) { return c >= '0' && c <= '9'; }
inline bool isBlank(char c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r'; }
inline bool startsCodePoint(char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80U; }

/// The number that the whole of `text` spells.
template<typename Number>
std::optional<Number> toNumber(std::string_view text)
{
    Number number{};
    const char *end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    return error == std::errc() && stop == end ? std::optional(number) : std::nullopt;
}

std::size_t codePointCount(std::string_view text);
std::vector<std::string_view> codePoints(std::string_view text);
std::string_view trimmed(std::string_view text);
std::string_view trimmedRight(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string replaced(std::string_view text, std::string_view what, std::string_view with);
std::string lowered(std::string_view text);
std::string capitalised(std::string_view text);

/// `text` in double quotes, cut short and on one line, to stand in a message.
std::string inQuotes(std::string_view text);

/// `"a", "b" or "c"`, with the given word before the last.
std::string quotedList(const Names &names, std::string_view conjunction = "or");

/// "a place", "an item".
std::string withArticle(std::string_view noun);

} // namespace lw
