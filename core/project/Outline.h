#pragma once

#include "project/Snapshot.h"

namespace lw {

struct Outline;

/// Something that the content defines and people navigate by: a place, an item, a point of a map.
struct Record {
    const Outline *outline;
    const Schema *schema;
    std::string id;        ///< `owner/name` for a scoped record.
    std::size_t ownLength; ///< Of the name alone.
    Path path;
    NodeRef value;
    Span idSpan;
    std::uint64_t key;  ///< Of its kind and ID.
    std::uint64_t hash; ///< Changes whenever its text does.

    const RecordAnnotation &notes() const { return *schema->notes.record; }
    const std::string &kind() const { return notes().kind; }
    const std::string &file() const;

    std::string_view ownId() const { return std::string_view(id).substr(id.size() - ownLength); }
    std::string_view ownerId() const
    {
        return std::string_view(id).substr(0, notes().isScoped ? id.size() - ownLength - 1 : 0);
    }

    /// Its name, or else its ID.
    std::string_view label() const;

    static std::uint64_t keyOf(std::string_view kind, std::string_view id)
    {
        return mixHash(mixHash(0, kind), id);
    }
};

/// The part of a file that is checked, and checked again, as one: an outermost record, or a value
/// with no records in it. A collection that holds records is a unit too, without its values.
struct Unit {
    Path path;
    Site site;
    bool isShallow;
    std::uint64_t hash; ///< Of its path and its text. 0 when that cannot vouch for it.
};

/// The records and units of one revision of a file.
struct Outline {
    explicit Outline(SourceFile source);
    Outline(const Outline &) = delete;
    Outline &operator=(const Outline &) = delete;

    SourceFile source;
    std::deque<Unit> units; ///< The site of each refers to that of an earlier one.
    std::vector<Record> records;
};

/// The ID of the record that `site` defines, without its owner's. Empty if it has none.
std::string_view ownIdOf(const Site &site);

} // namespace lw
