#pragma once

#include "base/Text.h"

namespace lw {

/// `a, b or c`, with the given word before the last.
inline std::string listed(const Names &words, std::string_view conjunction)
{
    std::string list;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i > 0)
            list += i + 1 == words.size() ? " " + std::string(conjunction) + " " : ", ";
        list += words[i];
    }
    return list;
}

} // namespace lw
