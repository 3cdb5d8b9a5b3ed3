#include "base/Duration.h"

#include "base/Text.h"

#include <cmath>

namespace lw {
namespace {

constexpr std::int64_t second = 1000;
constexpr std::int64_t minute = 60 * second;
constexpr std::int64_t hour = 60 * minute;

std::optional<std::int64_t> unitCalled(std::string_view word)
{
    if (isOneOf(word, {"h", "hour", "hours"}))
        return hour;
    if (isOneOf(word, {"m", "min", "minute", "minutes"}))
        return minute;
    if (isOneOf(word, {"s", "sec", "second", "seconds"}))
        return second;
    return word == "ms" ? std::optional(1) : std::nullopt;
}

} // namespace

std::string durationInWords(std::int64_t milliseconds)
{
    std::string words;
    if (milliseconds >= hour)
        words += fmt::format("{} h ", milliseconds / hour);
    if (milliseconds % hour >= minute)
        words += fmt::format("{} min ", milliseconds % hour / minute);
    if (milliseconds % minute != 0 || words.empty())
        words += fmt::format("{} s ", static_cast<double>(milliseconds % minute) / second);
    words.pop_back();
    return words;
}

std::optional<std::int64_t> durationOf(std::string_view words)
{
    const std::string text = replaced(lowered(words), " ", "");
    double total = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t digits = std::min(rest.find_first_not_of("0123456789."), rest.size());
        const std::size_t end = std::min(rest.find_first_of("0123456789.", digits), rest.size());
        const auto number = toNumber<double>(rest.substr(0, digits));
        const auto unit = unitCalled(rest.substr(digits, end - digits));
        if (!number || !unit)
            return std::nullopt;
        total += *number * static_cast<double>(*unit);
        rest.remove_prefix(end);
    }
    return text.empty() || total > 1e15 ? std::nullopt : std::optional(std::llround(total));
}

} // namespace lw
