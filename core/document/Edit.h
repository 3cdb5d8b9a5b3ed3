#pragma once

#include "document/Tree.h"
#include "document/Value.h"

namespace lw {

/// A change to one value of a document, said by path.
struct Edit {
    enum class Verb : std::uint8_t { Set, Insert, Remove, Move, RenameKey };

    Verb verb = Verb::Set;
    Path path;
    Value value = {};
    std::string key = {};     ///< RenameKey: the new key.
    std::size_t position = 0; ///< Move: the entry's index afterwards.
    std::size_t document = 0;

    /// Replaces a value or adds a key. In a list, the step `-` appends.
    static Edit set(Path path, Value value);
    /// Inserts before the list index that `path` ends in.
    static Edit insert(Path path, Value value);
    static Edit remove(Path path);
    static Edit move(Path path, std::size_t position);
    static Edit renameKey(Path path, std::string key);

    /// Where the value that was at `other` is after this edit, if it is still there.
    std::optional<Path> follow(const Path &other, bool inList) const;

    bool operator==(const Edit &) const = default;
};

/// Applies an edit to a free value.
Result<> applyEdit(Value &root, const Edit &edit);

/// An edit worked out as a change of text.
struct Spliced {
    Splice splice; ///< Empty when the edit changes nothing.
    SharedTree tree;
};

/// Works out the splice that makes the edit and imitates the text around it. The result is parsed
/// again, and the edit is refused unless that shows the intended change and no other.
Result<Spliced> spliceEdit(const SharedTree &tree, const Edit &edit);

/// The same for edits that follow one another.
Result<Spliced> spliceEdits(const SharedTree &tree, std::span<const Edit> edits);

} // namespace lw
