#include "forage/model/Sky.h"

#include <sodium/crypto_shorthash_siphash24.h>

namespace lw::forage {
namespace {

std::uint32_t drawA(std::uint32_t hash, std::string_view key, std::uint32_t counter)
{
    for (const char character : key)
        hash = (hash ^ static_cast<unsigned char>(character)) * 0x01000193U;
    hash = (hash ^ counter) * 0x9E3779B1U;
    hash = (hash ^ hash >> 16U) * 0x85EBCA6BU;
    hash = (hash ^ hash >> 13U) * 0xC2B2AE35U;
    return hash ^ hash >> 16U;
}

/// Keys are made of IDs, so each of their characters is one byte and a zero in UTF-16.
std::uint32_t drawB(std::uint64_t seed, std::string_view key, std::uint32_t counter)
{
    std::array<unsigned char, crypto_shorthash_siphash24_KEYBYTES> secret{};
    for (std::size_t i = 0; i < sizeof seed; ++i)
        secret.at(i) = static_cast<unsigned char>(seed >> (8 * i));
    std::vector<unsigned char> message(sizeof counter + 2 * key.size());
    for (std::size_t i = 0; i < sizeof counter; ++i)
        message[i] = static_cast<unsigned char>(counter >> (8 * i));
    for (std::size_t i = 0; i < key.size(); ++i)
        message[sizeof counter + 2 * i] = static_cast<unsigned char>(key[i]);
    std::array<unsigned char, crypto_shorthash_siphash24_BYTES> hash{};
    crypto_shorthash_siphash24(hash.data(), message.data(), message.size(), secret.data());
    return hash[0] | std::uint32_t{hash[1]} << 8U | std::uint32_t{hash[2]} << 16U |
           std::uint32_t{hash[3]} << 24U;
}

} // namespace

bool holdsHour(NodeRef hours, Number hour)
{
    const Number from = wholeOf(hours.at(0));
    const Number to = wholeOf(hours.at(1));
    return from < to ? from <= hour && hour < to : hour >= from || hour < to;
}

std::uint32_t Dice::draw(std::string_view key, Number counter) const
{
    const auto count = static_cast<std::uint32_t>(counter);
    return usesA ? drawA(static_cast<std::uint32_t>(seed), key, count) : drawB(seed, key, count);
}

std::string_view Dice::weather(std::string_view region, Number day) const
{
    const Number rolled = roll(fmt::format("weather@{}", region), day);
    return rolled < 2000 ? "rain" : rolled < 3000 ? "fog" : "clear";
}

} // namespace lw::forage
