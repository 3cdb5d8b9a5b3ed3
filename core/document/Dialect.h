#pragma once

#include "document/Node.h"

namespace lw {

enum class Format : std::uint8_t { Json, Yaml };

/// The format that a file name's ending stands for, in any case.
std::optional<Format> formatOf(std::string_view fileName);

/// Where one game's YAML reader departs from YAML 1.2, which is the default.
struct Dialect {
    bool goNumbers = false;      ///< `010` is 8, `1_000` and `0b11` are numbers, `1e3` is text.
    bool laterMergeWins = false; ///< In `<<: [*a, *b]`.
    bool hasTags = true;         ///< Otherwise `!word` is kept as text, in Style::Tagged.
    bool readsLaterDocuments = true;
    bool needsPlainUtf8 = false; ///< Neither UTF-16 nor a byte order mark.
    bool listsDocuments = false; ///< A file of several documents reads as a list of them.

    bool operator==(const Dialect &) const = default;
};

/// What an unquoted YAML scalar is.
struct PlainScalar {
    Kind kind = Kind::String;
    std::optional<std::string> respelling; ///< Its spelling in JSON, where that differs.
};

PlainScalar readPlainScalar(std::string_view text, Dialect dialect);

} // namespace lw
