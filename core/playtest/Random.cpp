#include "playtest/Random.h"

#include <bit>

namespace lw {
namespace {

__extension__ using Wide = unsigned __int128;

constexpr Wide wide(std::uint64_t high, std::uint64_t low) { return Wide(high) << 64U | low; }

} // namespace

std::uint64_t Random::next()
{
    const Wide state = wide(m_high, m_low) * wide(2549297995355413924U, 4865540595714422341U) +
                       wide(6364136223846793005U, 1442695040888963407U);
    m_high = static_cast<std::uint64_t>(state >> 64U);
    m_low = static_cast<std::uint64_t>(state);
    const std::uint64_t mixed = (m_high ^ (m_high >> 32U)) * 0xda942042e4dd58b5U;
    return (mixed ^ (mixed >> 48U)) * (m_low | 1U);
}

double Random::fraction() { return static_cast<double>(next() << 11U >> 11U) * 0x1p-53; }

std::uint64_t Random::below(std::uint64_t count)
{
    if (std::has_single_bit(count))
        return next() & (count - 1);
    Wide product = Wide(next()) * count;
    while (static_cast<std::uint64_t>(product) < -count % count)
        product = Wide(next()) * count;
    return static_cast<std::uint64_t>(product >> 64U);
}

} // namespace lw
