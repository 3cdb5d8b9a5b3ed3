#pragma once

#include <fmt/core.h>

#include <expected>
#include <string>

namespace lw {

/// A value, or a sentence for the user that says why there is none.
template<typename T = void>
using Result = std::expected<T, std::string>;

template<typename... Arguments>
std::unexpected<std::string> failure(fmt::format_string<Arguments...> format,
                                     Arguments &&...arguments)
{
    return std::unexpected(fmt::format(format, std::forward<Arguments>(arguments)...));
}

} // namespace lw
