#include "document/Dialect.h"

namespace lw {
namespace {

using Spelling = std::optional<std::string>;

bool allDigits(std::string_view text) { return std::ranges::all_of(text, isDigit); }

Spelling integerIn(std::string_view digits, int base)
{
    std::uint64_t number = 0;
    const char *end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, number, base);
    return error == std::errc() && stop == end ? Spelling(std::to_string(number)) : std::nullopt;
}

Spelling decimal(std::string_view text, Dialect dialect)
{
    const std::string_view mantissa = text.substr(0, text.find_first_of("eE"));
    const std::string_view exponent = text.substr(mantissa.size());
    std::string_view whole = mantissa.substr(0, mantissa.find('.'));
    const bool hasPoint = whole.size() < mantissa.size();
    const std::string_view fraction = mantissa.substr(whole.size() + (hasPoint ? 1 : 0));
    if (!allDigits(whole) || !allDigits(fraction) || (whole.empty() && fraction.empty()))
        return std::nullopt;
    if (!exponent.empty()) {
        const bool hasSign = exponent.size() > 1 && (exponent[1] == '+' || exponent[1] == '-');
        const std::string_view power = exponent.substr(hasSign ? 2 : 1);
        if (power.empty() || !allDigits(power) || (dialect.goNumbers && !hasPoint))
            return std::nullopt;
    }
    if (dialect.goNumbers && !hasPoint && whole.size() > 1 && whole[0] == '0')
        return integerIn(whole, 8);
    while (whole.size() > 1 && whole[0] == '0')
        whole.remove_prefix(1);
    std::string spelling(whole.empty() ? "0" : whole);
    if (hasPoint)
        spelling.append(".").append(fraction.empty() ? "0" : fraction);
    return spelling.append(exponent);
}

Spelling unsignedNumber(std::string_view text, Dialect dialect)
{
    if (isOneOf(text, {".inf", ".Inf", ".INF"}))
        return "inf";
    if (isOneOf(text, {".nan", ".NaN", ".NAN"}))
        return "nan";
    if (dialect.goNumbers && text.contains('_') && isDigit(text[0]))
        return unsignedNumber(replaced(text, "_", ""), dialect);
    if (text.starts_with("0x"))
        return integerIn(text.substr(2), 16);
    if (text.starts_with("0o"))
        return integerIn(text.substr(2), 8);
    if (dialect.goNumbers && text.starts_with("0b"))
        return integerIn(text.substr(2), 2);
    return decimal(text, dialect);
}

PlainScalar spelt(Kind kind, std::string spelling, std::string_view text)
{
    return {kind, spelling == text ? std::nullopt : Spelling(std::move(spelling))};
}

} // namespace

std::optional<Format> formatOf(std::string_view fileName)
{
    const std::string ending =
        lowered(fileName.substr(std::min(fileName.rfind('.'), fileName.size())));
    if (isOneOf(ending, {".json", ".jsonc"}))
        return Format::Json;
    if (isOneOf(ending, {".yaml", ".yml"}))
        return Format::Yaml;
    return std::nullopt;
}

PlainScalar readPlainScalar(std::string_view text, Dialect dialect)
{
    if (isOneOf(text, {"", "~", "null", "Null", "NULL"}))
        return spelt(Kind::Null, "", text);
    if (isOneOf(text, {"true", "True", "TRUE", "false", "False", "FALSE"}))
        return spelt(Kind::Bool, lowered(text), text);
    const std::string_view digits = text.substr(text[0] == '-' || text[0] == '+' ? 1 : 0);
    if (digits.empty() || (!isDigit(digits[0]) && digits[0] != '.'))
        return {};
    const Spelling number = unsignedNumber(digits, dialect);
    if (!number)
        return {};
    return spelt(Kind::Number, text[0] == '-' ? "-" + *number : *number, text);
}

} // namespace lw
