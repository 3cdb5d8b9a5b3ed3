#include "playtest/Trace.h"

#include <cmath>

namespace lw {
namespace {

Result<Event> eventOf(std::string_view line)
{
    auto value = Value::fromJson(line);
    if (!value || value->kind() != Kind::Map)
        return failure("This line is not a JSON object.");
    const Value &kind = (*value)["t"];
    if (kind.kind() != Kind::String || kind.text().empty())
        return failure(R"(This line has no kind in "t".)");
    const double tick = (*value)["tick"].kind() == Kind::Number ? numberOf((*value)["tick"]) : -1;
    if (tick < 0 || tick > 1e15 || tick != std::floor(tick))
        return failure(R"("tick" must be a whole number, 0 or more.)");
    Event event{static_cast<std::uint64_t>(tick), kind.text(), std::move(*value)};
    std::erase_if(event.details.members(),
                  [](const Value::Member &member) { return isOneOf(member.key, {"t", "tick"}); });
    return event;
}

} // namespace

Trace Trace::read(std::string_view text)
{
    text.remove_prefix(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    Trace trace;
    for (std::size_t number = 0; const std::string_view line : split(text, '\n')) {
        ++number;
        if (trimmed(line).empty())
            continue;
        if (auto event = eventOf(line))
            trace.events.emplace_back(std::move(*event)).origin = Origin{{}, number, {}};
        else
            trace.unreadable.push_back({number, "trace-line", event.error()});
    }
    return trace;
}

std::string clockOf(std::uint64_t tick)
{
    constexpr std::uint64_t minute = 60 * ticksPerSecond;
    return fmt::format("{:02}:{:05.2f}", tick / minute,
                       static_cast<double>(tick % minute) / ticksPerSecond);
}

std::optional<std::uint64_t> tickAt(std::string_view clock)
{
    double seconds = 0;
    for (const std::string_view part : split(clock, ':')) {
        const double count = toNumber<double>(part).value_or(-1);
        if (!(count >= 0 && count < 1e9 && seconds < 1e9))
            return std::nullopt;
        seconds = seconds * 60 + count;
    }
    return std::llround(seconds * ticksPerSecond);
}

} // namespace lw
