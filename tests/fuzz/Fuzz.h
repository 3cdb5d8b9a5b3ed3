#pragma once

#include "document/Tree.h"

#include <cstdlib>

namespace lw::test {

inline void require(bool holds, std::string_view what)
{
    if (!holds) {
        fmt::print(stderr, "Broken promise: {}\n", what);
        std::abort();
    }
}

/// The input as text. Nothing if it is not UTF-8, since files are decoded before they are parsed.
inline std::optional<std::string> textOf(const std::uint8_t *data, std::size_t size)
{
    std::string text(data, data + size);
    std::setlocale(LC_CTYPE, "C.UTF-8");
    const bool isUtf8 =
        !text.contains('\0') && std::mbstowcs(nullptr, text.c_str(), 0) != SIZE_MAX &&
        std::ranges::all_of(codePoints(text), [](std::string_view c) { return c < "\xF4\x90"; });
    return isUtf8 ? std::optional(text) : std::nullopt;
}

} // namespace lw::test
