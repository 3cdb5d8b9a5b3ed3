#pragma once

#include "base/Span.h"

#include <optional>
#include <string>

namespace lw {

struct BlockScalar {
    std::string text;
    Span span; ///< From its header to the end of the last line that is part of its text.
};

/// Reads the `|` or `>` scalar whose header is at `header`, in an entry at `column` or else at the
/// top of a document. libfyaml 0.7 finds these, but drops some of their line ends and spaces.
BlockScalar readBlockScalar(std::string_view source, std::size_t header,
                            std::optional<std::size_t> column);

} // namespace lw
