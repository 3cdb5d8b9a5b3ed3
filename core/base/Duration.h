#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace lw {

/// "1 min 30 s" for 90000.
std::string durationInWords(std::int64_t milliseconds);

/// The milliseconds of "1 min 30 s", "1.5h" and the like. Each number needs its unit.
std::optional<std::int64_t> durationOf(std::string_view words);

} // namespace lw
