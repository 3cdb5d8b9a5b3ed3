#pragma once

#include "project/Project.h"
#include "schema/FieldEdits.h"

namespace lw {

/// Offers the first record or asset that a new value could refer to.
ValueSource valuesFrom(const Index &index);

/// Whether createRecord() can make one of this kind.
bool canCreateRecord(const Index &index, std::string_view kind);

/// Whether it can be deleted, and duplicated. A record that is a whole file goes to the trash.
bool canRemoveRecord(const Index &index, const Record &record);

/// Whether records of this kind are told apart by an ID that the user chooses.
bool takesId(const Index &index, std::string_view kind);

/// `wanted`, or else `wanted_2` and so on.
std::string numbered(std::string_view wanted,
                     const std::function<bool(const std::string &)> &isTaken);

struct Duplication {
    Path copy;
    std::vector<Edit> edits;
};

/// The edits that put a copy of the entry at `path` just after it. `id` is the copy's key, or its
/// ID where `notes` say that it is a record.
Duplication editsDuplicating(NodeRef siblings, const Path &path,
                             const std::optional<RecordAnnotation> &notes, const std::string &id);

/// An ID like `wanted` that no record of the kind has.
std::string freeId(const Index &index, std::string_view kind, std::string_view wanted);

/// Adds a record with a valid starting value, in `nearFile` if that has others of its kind.
Result<Address> createRecord(Project &project, const Index &index, std::string_view kind,
                             const std::string &id, std::string_view nearFile = {});

/// Adds a copy just after the record.
Result<Address> duplicateRecord(Project &project, const Index &index, const Record &record,
                                const std::string &id);

Result<> deleteRecord(Project &project, const Record &record);

/// Gives a record another ID, and so too each value or key that is that ID and nothing else.
Result<> renameRecord(Transaction &transaction, const PartAnalysis &part, const Record &record,
                      const std::string &id);

/// How many places outside a record refer to it.
std::size_t countUses(const PartAnalysis &part, const Record &record);

} // namespace lw
