#pragma once

#include "story/sim/battle/Fighter.h"

namespace lw::story::sim {

/// Something that the engine says itself. Both wordings take the same values, as Go's `fmt` does.
struct Phrase {
    std::string_view english;
    std::string_view japanese;
};

/// A phrase in the language that is played, or as the game's `text` words it.
std::string wording(const Model &model, const Phrase &phrase, const Names &values);

/// Fills `%s`, `%d`, `%[2]d`, `%-5s`, `%03d`, `%.1f` and their like.
std::string fillGaps(std::string_view pattern, const Names &values);

inline std::string asWords(std::string_view text) { return std::string(text); }
inline std::string asWords(const Named &record) { return std::string(record.name); }
inline std::string asWords(const Fighter &fighter) { return fighter.fullName(); }
template<typename Number>
    requires std::is_arithmetic_v<Number>
std::string asWords(Number number)
{
    return Datum(number).toText();
}

std::string joined(const Names &parts, std::string_view separator);

/// "atk+3 agi-1"
std::string bonusesOf(const Stats &stats);

/// "HP 12/30 · MP 4/4 · Poison"
std::string conditionOf(const Model &model, const Fighter &fighter);

/// What identifies a line or an option as read: the FNV-1a hash of its parts, with zeros between.
std::uint64_t readKeyOf(std::initializer_list<std::string_view> parts);

} // namespace lw::story::sim
