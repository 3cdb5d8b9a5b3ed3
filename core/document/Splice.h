#pragma once

#include "base/Span.h"

#include <cstdint>
#include <string>

namespace lw {

struct Splice;

/// How many bytes at the start and at the end of a text a series of splices has left alone.
struct Untouched {
    std::size_t head = SIZE_MAX;
    std::size_t tail = SIZE_MAX;

    /// Takes in one more splice, of the text `source`.
    void add(const Splice &splice, std::string_view source);
};

/// The one way that text changes: a span is replaced.
struct Splice {
    Span span;
    std::string text;

    /// The smallest splice of whole characters that turns `before` into `after`.
    static Splice between(std::string_view before, std::string_view after,
                          Untouched known = {0, 0});

    bool isEmpty() const { return span.length() == 0 && text.empty(); }
    std::string appliedTo(std::string_view source) const;

    /// The splice that undoes this one, given the text that this one applies to.
    Splice inverse(std::string_view source) const;

    bool operator==(const Splice &) const = default;
};

} // namespace lw
