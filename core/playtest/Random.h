#pragma once

#include <cstdint>

namespace lw {

/// The 128-bit PCG generator with the DXSM output, draw for draw as in Go's `math/rand/v2`.
class Random {
public:
    Random(std::uint64_t high, std::uint64_t low) : m_high(high), m_low(low) {}

    std::uint64_t next();
    double fraction();                        ///< From 0 to below 1.
    std::uint64_t below(std::uint64_t count); ///< `count` is at least 1.

    bool operator==(const Random &) const = default;

private:
    std::uint64_t m_high;
    std::uint64_t m_low;
};

} // namespace lw
