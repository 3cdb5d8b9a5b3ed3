#pragma once

#include <cstddef>
#include <string_view>

namespace lw {

/// A half-open range of bytes in some text.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::size_t length() const { return end - begin; }
    bool covers(Span other) const { return begin <= other.begin && other.end <= end; }
    std::string_view in(std::string_view text) const { return text.substr(begin, length()); }

    /// Moves the span as its surroundings moved, in either direction.
    Span rebased(std::size_t from, std::size_t to) const
    {
        return {begin - from + to, end - from + to};
    }

    auto operator<=>(const Span &) const = default;
};

} // namespace lw
