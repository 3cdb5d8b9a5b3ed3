#include "base/Cycles.h"

#include <cstdint>

namespace lw {

std::vector<std::vector<std::size_t>>
findCycles(std::size_t count, const std::function<std::vector<std::size_t>(std::size_t)> &next)
{
    enum class State : std::uint8_t { New, Open, Done };
    std::vector<State> states(count);
    std::vector<std::size_t> trail;
    std::vector<std::vector<std::size_t>> ahead; // Of each on the trail.
    std::vector<std::vector<std::size_t>> cycles;
    const auto enter = [&](std::size_t thing) {
        if (states[thing] == State::Open)
            cycles.emplace_back(std::ranges::find(trail, thing), trail.end());
        if (states[thing] != State::New)
            return;
        states[thing] = State::Open;
        trail.push_back(thing);
        ahead.push_back(next(thing));
    };
    for (std::size_t start = 0; start < count; ++start) {
        for (enter(start); !trail.empty();) {
            if (ahead.back().empty()) {
                states[trail.back()] = State::Done;
                trail.pop_back();
                ahead.pop_back();
                continue;
            }
            const std::size_t following = ahead.back().back();
            ahead.back().pop_back();
            enter(following);
        }
    }
    return cycles;
}

} // namespace lw
