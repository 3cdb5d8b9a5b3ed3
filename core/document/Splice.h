#pragma once

#include "base/Span.h"

#include <string>

namespace lw {

/// The one way that text changes: a span is replaced.
struct Splice {
    Span span;
    std::string text;

    /// The smallest splice of whole characters that turns `before` into `after`.
    static Splice between(std::string_view before, std::string_view after);

    bool isEmpty() const { return span.length() == 0 && text.empty(); }
    std::string appliedTo(std::string_view source) const;

    /// The splice that undoes this one, given the text that this one applies to.
    Splice inverse(std::string_view source) const;

    bool operator==(const Splice &) const = default;
};

} // namespace lw
