#pragma once

#include "document/Edit.h"
#include "document/Lines.h"
#include "geometry/Point.h"

namespace lw {

enum class Severity : std::uint8_t { Error, Warning, Info };

/// A way to mend a diagnostic in its file: edits, or a splice where no edit can say it.
struct Fix {
    std::string title;
    std::vector<Edit> edits = {};
    std::optional<Splice> splice = {};

    bool operator==(const Fix &) const = default;
};

/// A stretch of a file. Files are named by their path from the project's root.
struct Place {
    std::string file;
    Span span;

    bool operator==(const Place &) const = default;
};

struct Diagnostic {
    std::string_view code; ///< A literal.
    Severity severity = Severity::Error;
    std::string message;
    std::string file = {};
    Span span = {};
    Path path = {};
    std::size_t line = 1;
    std::size_t column = 1;
    std::vector<Place> related = {};
    std::vector<Fix> fixes = {};
    std::optional<Point> spot = {};           ///< Where it is on a picture, or the cell of a grid.
    std::optional<std::size_t> document = {}; ///< Set in reports, where `path` starts in one.

    bool operator==(const Diagnostic &) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

std::string_view nameOf(Severity severity);

/// `file:line:col: severity: message [code]`
std::string toText(const Diagnostic &diagnostic);

Value toValue(const Diagnostic &diagnostic);

/// Where to point for something that is wrong with `value`: a scalar itself, a collection's key.
Span focusOf(NodeRef value, std::string_view text);

} // namespace lw
