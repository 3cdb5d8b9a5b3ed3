#include "expr/Datum.h"

#include <fmt/core.h>

#include <array>
#include <cmath>

namespace lw::expr {
namespace {

/// Whole numbers plainly, and others in their shortest digits as Go's `%g` sets them out.
std::string numberText(double number)
{
    if (!std::isfinite(number))
        return std::isnan(number) ? "NaN" : number > 0 ? "+Inf" : "-Inf";
    const double size = std::abs(number);
    if (number == std::trunc(number) && size < 1e15)
        return std::to_string(truncated(number));
    const auto format =
        size < 1e-4 || size >= 1e6 ? std::chars_format::scientific : std::chars_format::fixed;
    std::array<char, 40> digits{};
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), number, format).ptr};
}

} // namespace

Datum Datum::list(List elements)
{
    Datum datum;
    datum.m_value = std::make_shared<const List>(std::move(elements));
    return datum;
}

Datum Datum::object(Object fields)
{
    Datum datum;
    datum.m_value = std::make_shared<const Object>(std::move(fields));
    return datum;
}

Datum Datum::objectWith(std::vector<std::pair<std::string, Datum>> fields)
{
    return object([fields = std::move(fields)](std::string_view name) -> std::optional<Datum> {
        const auto found = std::ranges::find(fields, name, &std::pair<std::string, Datum>::first);
        return found == fields.end() ? std::nullopt : std::optional(found->second);
    });
}

const Datum::List *Datum::asList() const
{
    const auto *list = std::get_if<std::shared_ptr<const List>>(&m_value);
    return list ? list->get() : nullptr;
}

std::optional<Datum> Datum::field(std::string_view name) const
{
    const auto *object = std::get_if<std::shared_ptr<const Object>>(&m_value);
    return object ? (**object)(name) : std::nullopt;
}

bool Datum::isTruthy() const
{
    if (isNil() || isSwitch() || isNumber())
        return toNumber() != 0;
    return !asText() || !asText()->empty();
}

double Datum::toNumber() const
{
    if (const auto *number = std::get_if<double>(&m_value))
        return *number;
    if (isNil() || isSwitch())
        return *this == Datum(true) ? 1 : 0;
    if (asText())
        throw Failure(fmt::format("The text {} is not a number.", inQuotes(*asText())));
    throw Failure(asList() ? "A list is not a number." : "A group of fields is not a number.");
}

std::string Datum::toText() const
{
    if (asText())
        return *asText();
    if (isNumber())
        return numberText(toNumber());
    if (isSwitch())
        return isTruthy() ? "true" : "false";
    if (!asList())
        return isNil() ? "" : "<object>";
    std::string text = "[";
    for (const Datum &element : *asList())
        text.append(text.size() > 1 ? " " : "").append(element.toText());
    return text + "]";
}

std::int64_t truncated(double number)
{
    return std::isnan(number) ? 0 : static_cast<std::int64_t>(std::clamp(number, -9e18, 9e18));
}

} // namespace lw::expr
