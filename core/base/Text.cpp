#include "base/Text.h"

#include "base/Listing.h"

#include <fmt/core.h>

namespace lw {

std::size_t codePointCount(std::string_view text)
{
    return static_cast<std::size_t>(std::ranges::count_if(text, startsCodePoint));
}

std::vector<std::string_view> codePoints(std::string_view text)
{
    std::vector<std::string_view> points;
    for (std::size_t begin = 0, end = 1; begin < text.size(); ++end) {
        if (end == text.size() || startsCodePoint(text[end])) {
            points.push_back(text.substr(begin, end - begin));
            begin = end;
        }
    }
    return points;
}

std::string_view trimmedRight(std::string_view text)
{
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    return trimmedRight(text);
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (std::size_t begin = 0; begin <= text.size();) {
        const std::size_t end = std::min(text.find(separator, begin), text.size());
        parts.push_back(text.substr(begin, end - begin));
        begin = end + 1;
    }
    return parts;
}

std::string replaced(std::string_view text, std::string_view what, std::string_view with)
{
    std::string result;
    for (auto at = text.find(what); at != std::string_view::npos; at = text.find(what)) {
        result.append(text.substr(0, at)).append(with);
        text.remove_prefix(at + what.size());
    }
    return result.append(text);
}

std::string lowered(std::string_view text)
{
    std::string result(text);
    for (char &c : result)
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return result;
}

std::string capitalised(std::string_view text)
{
    std::string result(text);
    if (!result.empty() && result[0] >= 'a' && result[0] <= 'z')
        result[0] = static_cast<char>(result[0] - 'a' + 'A');
    return result;
}

std::string inQuotes(std::string_view text)
{
    constexpr std::size_t longest = 80;
    std::size_t end = std::min({text.find_first_of("\r\n"), text.size(), longest});
    while (end > 0 && end < text.size() && !startsCodePoint(text[end]))
        --end;
    return fmt::format("\"{}{}\"", text.substr(0, end), end < text.size() ? "…" : "");
}

std::string quotedList(const Names &names, std::string_view conjunction)
{
    Names quoted;
    std::ranges::transform(names, std::back_inserter(quoted), inQuotes);
    return listed(quoted, conjunction);
}

std::string withArticle(std::string_view noun)
{
    const bool vowel = !noun.empty() && std::string_view("aeiouAEIO").contains(noun[0]);
    return fmt::format("{} {}", vowel ? "an" : "a", noun);
}

} // namespace lw
