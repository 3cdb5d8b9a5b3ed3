#pragma once

#include "base/Text.h"

namespace lw {

/// Finds the name that a misspelt word was most likely meant to be: at most two slips away (a swap
/// of neighbours is one slip), or differing only in case. The first offered wins a tie.
class NearestName {
public:
    explicit NearestName(std::string_view word);

    void offer(std::string_view name);
    const std::string &name() const { return m_name; } ///< Empty when nothing was near.

private:
    std::string m_word;
    std::string m_lowerWord;
    std::string m_name;
    std::size_t m_distance;
    std::vector<std::size_t> m_rows;
};

std::string nearestName(std::string_view word, const Names &names);

/// ` Did you mean "plaza"?`, or nothing for an empty suggestion.
std::string didYouMean(std::string_view suggestion);

} // namespace lw
