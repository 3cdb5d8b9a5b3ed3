#pragma once

#include "expr/Type.h"

#include <functional>

namespace lw::expr {

/// The names that could stand where the caret is.
struct Completion {
    Span span; ///< The part of a name already typed.
    Names names;
};

/// `idsOf` lists the IDs of one kind of thing in the content.
Completion complete(std::string_view text, std::size_t caret, const Type &context,
                    const std::function<Names(std::string_view kind)> &idsOf);

} // namespace lw::expr
