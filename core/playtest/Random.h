#pragma once

#include <cstdint>
#include <utility>

namespace lw {

/// The 128-bit PCG generator with the DXSM output, draw for draw as in Go's `math/rand/v2`.
class Random {
public:
    Random(std::uint64_t high, std::uint64_t low) : m_high(high), m_low(low) {}

    std::uint64_t next();
    double fraction();                        ///< From 0 to below 1.
    std::uint64_t below(std::uint64_t count); ///< `count` is at least 1.

    template<typename List>
    void shuffle(List &list)
    {
        for (std::size_t count = list.size(); count > 1; --count)
            std::swap(list[count - 1], list[below(count)]);
    }

    std::uint64_t high() const { return m_high; }
    std::uint64_t low() const { return m_low; }

    bool operator==(const Random &) const = default;

private:
    std::uint64_t m_high;
    std::uint64_t m_low;
};

} // namespace lw
