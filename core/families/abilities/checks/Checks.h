#pragma once

// The numbers in this folder's comments are those of docs/abilities.md.

#include "abilities/model/Layout.h"
#include "project/Analysis.h"
#include "project/RecordCheck.h"

namespace lw::abilities {

/// The check of a whole pack.
struct PackCheck {
    ProjectCheck &project;
    const Model &model;

    template<typename... Arguments>
    Diagnostic &say(Severity severity, Written at, std::string_view code,
                    fmt::format_string<Arguments...> format, Arguments &&...arguments) const
    {
        return project.report(*at.file, at.value, code,
                              fmt::format(format, std::forward<Arguments>(arguments)...), severity);
    }

    /// Reports the second of two things that may not both be.
    void repeat(Written again, Written first, std::string message,
                Severity severity = Severity::Error, std::string_view code = "duplicate-id") const
    {
        project.report(*again.file, again.value, code, std::move(message), severity)
            .related.push_back({first.file->source.path, first.value.span()});
    }
};

/// The element of a list that is this text.
inline Written entryOf(Written list, std::string_view text)
{
    const auto found = std::ranges::find(list.value, text, &NodeRef::text);
    return found == list.value.end() ? list : list.with(*found);
}

/// What can be told of one value by itself.
void checkWriting(const Site &site, RecordCheck &check);
void checkValues(const Site &site, RecordCheck &check);

void checkAttributes(const PackCheck &check);
void checkControllers(const PackCheck &check);
void checkEffects(const PackCheck &check);
void checkAbilities(const PackCheck &check);
void checkTags(const PackCheck &check);
void checkInput(const PackCheck &check);

/// Whether a tag is spelt as the format asks.
bool isWellFormed(std::string_view tag);

/// For each binding, an earlier one that takes the same input at the same time, or none.
Ids conflictsOf(const Model &model);

std::unique_ptr<Rules> makeRules();

/// The one model of a part.
std::shared_ptr<const Model> modelOf(const PartAnalysis &part);

} // namespace lw::abilities
