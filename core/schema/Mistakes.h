#pragma once

#include "schema/Site.h"
#include "schema/Validation.h"

namespace lw {

/// One way in which a value breaks its schema, in words for a writer.
struct Mistake {
    Keyword keyword; ///< Keyword::False for a key that its map does not have.
    std::string message;
    std::string suggestion = {}; ///< What the key or the word was probably meant to be.
};

class MistakeListener {
public:
    virtual ~MistakeListener() = default;

    virtual void found(const Site &site, Mistake mistake) = 0;

    /// The IDs that `x-more-keys` adds to a map's fields.
    virtual Names idsOf(std::string_view kind) = 0;
};

/// Reports each mistake in a value once, from the branch of each union that its author meant.
void findMistakes(const Site &site, MistakeListener &listener);

/// The same for a collection itself and its keys, leaving out the values in it.
void findOwnMistakes(const Site &site, MistakeListener &listener);

/// How a message names a value: `"count"`, `Entry 2 of "party"`.
std::string nameOf(const Site &site);

} // namespace lw
