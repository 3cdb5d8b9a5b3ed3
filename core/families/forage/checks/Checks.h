#pragma once

#include "forage/model/Economy.h"
#include "project/RecordCheck.h"

namespace lw::forage {

/// What the project has, which decides what can be judged.
struct Setting {
    explicit Setting(const Index &index);

    /// Whether an ID that is not found is a mistake. A contributor's folder lacks the core's.
    bool judges(std::string_view id) const { return hasCore || !id.starts_with("core/"); }

    Params params;
    std::optional<std::string> contentFolder; ///< From the project's root.
    std::unordered_set<std::string> sprites;
    bool hasCore = false;
    bool hasMap;
    bool hasKit;
    bool hasParams;
    std::uint64_t fingerprint = 0;
};

/// The check of one file, with the phrase that rules are written in.
struct FileCheck {
    RecordCheck &record;
    const Setting &setting;
    NodeRef file;

    template<typename... Arguments>
    Diagnostic &refuse(NodeRef value, std::string_view code,
                       fmt::format_string<Arguments...> format, Arguments &&...arguments) const
    {
        return record.report(value, code,
                             fmt::format(format, std::forward<Arguments>(arguments)...));
    }

    /// Whether nothing in a value has been found to break the schema.
    bool isSound(NodeRef value) const;

    /// Checks that an ID starts with a creator's handle.
    void requireCreator(NodeRef id, std::string_view creator) const;
};

void checkEnvelope(const FileCheck &check);
void checkItem(const FileCheck &check, NodeRef item);
void checkClass(const FileCheck &check, NodeRef itemClass);
void checkReaction(const FileCheck &check, NodeRef reaction);
void checkSource(const FileCheck &check, NodeRef body);
void checkParams(const FileCheck &check, NodeRef params);
void checkMap(const FileCheck &check, NodeRef map);

/// The check of the whole world.
struct WorldCheck {
    ProjectCheck &project;
    const Setting &setting;
    const Survey &survey;
    const World &world = survey.world;

    template<typename... Arguments>
    Diagnostic &refuse(const Record &record, NodeRef value, std::string_view code,
                       fmt::format_string<Arguments...> format, Arguments &&...arguments) const
    {
        return project.report(*record.outline, value, code,
                              fmt::format(format, std::forward<Arguments>(arguments)...));
    }
};

void checkFiles(const WorldCheck &check);
void checkSetsAndGrades(const WorldCheck &check);
void checkReactions(const WorldCheck &check);
void checkSlots(const WorldCheck &check);
void checkEconomy(const WorldCheck &check);

std::unique_ptr<Rules> makeRules(const Index &index);

} // namespace lw::forage
