#pragma once

#include "kit/model/Stock.h"
#include "project/Analysis.h"

namespace lw::kit {

/// The check of all packs together.
struct KitCheck {
    ProjectCheck &project;
    const Catalogue &catalogue;
    const Stock *stock; ///< Null unless all the items are at hand.

    template<typename... Arguments>
    Diagnostic &warn(Written at, std::string_view code, fmt::format_string<Arguments...> format,
                     Arguments &&...arguments) const
    {
        return project.report(*at.file, at.value, code,
                              fmt::format(format, std::forward<Arguments>(arguments)...),
                              Severity::Warning);
    }

    std::string said(const Condition &condition) const
    {
        return "“" + sentenceOf(condition, catalogue) + "”";
    }
};

/// Checks how the conditions are written. Returns whether all that they name exists.
bool checkWriting(const KitCheck &check, const Rule &rule);

/// Checks IDs and keys, and notes what later packs do.
void checkRecord(const KitCheck &check, const Merged &record);

/// What the rules mean, alone and together.
void checkLogic(const KitCheck &check);

std::unique_ptr<Rules> makeRules();

/// The one catalogue of a checked part.
std::shared_ptr<const Catalogue> catalogueOf(const PartAnalysis &part);

} // namespace lw::kit
