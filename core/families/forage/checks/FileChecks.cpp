#include "forage/checks/Checks.h"
#include "forage/model/Folders.h"
#include "project/SchemaFiles.h"

namespace lw::forage {
namespace {

constexpr auto fileKinds = std::to_array<std::string_view>(
    {"file", "reaction", "resource", "treasure", "recipe", "template", "params", "map", "art_kit"});

/// The handle that a file's folder calls for. Empty where any will do.
std::string_view creatorByFolder(const FileCheck &check)
{
    const std::string_view path = check.record.file();
    if (!check.setting.contentFolder || !path.starts_with(*check.setting.contentFolder))
        return {};
    const auto folders = split(path.substr(check.setting.contentFolder->size()), '/');
    if (folders.size() > 1 && folders[0] == "core")
        return folders[0];
    return folders.size() > 2 && folders[0] == "extensions" ? folders[1] : "";
}

void checkFolder(const FileCheck &check)
{
    const NodeRef type = check.file["type"];
    const std::string_view path =
        std::string_view(check.record.file()).substr(check.setting.contentFolder->size());
    const bool isKit = type.text() == "kit";
    if (isKit != path.starts_with("kit/"))
        check.refuse(
            type, "wrong-folder", "{}",
            isKit ? "An art kit belongs under kit/."
                  : "Only art kits belong under kit/. Move this file to core/ or extensions/.");
    else if (!isKit && creatorByFolder(check).empty())
        check.refuse(type, "wrong-folder",
                     "This file must be under core/, or under extensions/ in a folder with its "
                     "creator's handle.");
    else if (path.starts_with("extensions/") &&
             isOneOf(type.text(), {"shop", "profession", "params", "map", "pocket"}))
        check.refuse(type, "wrong-folder", "Only the core may have a file of the type {}.",
                     inQuotes(type.text()));
}

void checkSettings(const FileCheck &check, NodeRef value)
{
    const NodeRef chosen = value["value"];
    if (chosen && value["min"] && value["max"] &&
        (chosen.number() < value["min"].number() || chosen.number() > value["max"].number()))
        check.refuse(chosen, "out-of-range", "{} must be from {} to {}.", inQuotes(value.key()),
                     value["min"].text(), value["max"].text());
    for (const NodeRef inner : value)
        checkSettings(check, inner);
}

/// Says once what the project lacks, on its first file.
void noteWhatIsAbsent(const WorldCheck &check)
{
    const Index &index = *check.world.index;
    const Setting &setting = check.setting;
    std::string words;
    for (const auto &[isThere, consequence] :
         {std::pair(setting.hasParams, " There are no params, so the shipped ones are used."),
          {setting.hasMap,
           " There is no map, so slots and tiles are not checked, and play is on a stand-in."},
          {setting.hasKit, " There is no art kit, so sprites are not checked."},
          {setting.hasCore,
           " The core's files are not here, so what is named from them is not checked."}})
        words += isThere ? "" : consequence;
    const auto first = std::ranges::find_if(index.outlines(), [](const SharedOutline &file) {
        return !file->source.revision->error();
    });
    if (const NodeRef schema = first == index.outlines().end()
                                   ? NodeRef()
                                   : (*first)->source.revision->tree()->root()["$schema"];
        schema.isSet() &&
        !loadSchema(schemaUri((index.root() / (*first)->source.path).parent_path(), schema.text()),
                    {}))
        words += " The schemas that the files name are not here, so Lorewright's own are used.";
    if (!words.empty() && first != index.outlines().end())
        check.project.report(**first, Span(), "incomplete-world", words.substr(1), Severity::Info);
    const auto isLock = [](const SharedOutline &file) {
        return file->source.path.ends_with(lockName);
    };
    if (setting.hasParams && std::ranges::none_of(index.outlines(), isLock))
        check.project.report(*index.ofKind("params").front()->outline, Span(), "no-lock",
                             "There is no values.lock.json, so nothing keeps values from drifting. "
                             "Balance can write one.",
                             Severity::Warning);
}

} // namespace

void checkEnvelope(const FileCheck &check)
{
    const NodeRef creator = check.file["creator"];
    if (!check.file["type"] || check.record.isFaulty(creator) ||
        check.record.isFaulty(check.file["type"]))
        return;
    if (check.setting.contentFolder &&
        check.record.file().starts_with(*check.setting.contentFolder))
        checkFolder(check);
    const std::string_view handle = creatorByFolder(check);
    if (!handle.empty() && creator.text() != handle) {
        Diagnostic &diagnostic = check.refuse(
            creator, "wrong-creator", "In this folder the creator must be {}.", inQuotes(handle));
        diagnostic.fixes.push_back(
            {"Change to " + inQuotes(handle), {Edit::set(diagnostic.path, handle)}});
        return;
    }
    check.requireCreator(check.file["id"], creator.text());
    for (const NodeRef entry :
         std::array{check.file["items"], check.file["classes"]} | std::views::join)
        check.requireCreator(entry["id"], creator.text());
}

void checkParams(const FileCheck &check, NodeRef params)
{
    checkSettings(check, params);
    for (const NodeRef table : {params["wear_effect_max_pct"], params["power_cap_permille"]}) {
        if (const auto fall = std::ranges::is_sorted_until(
                table, {}, [](NodeRef entry) { return entry.number(); });
            fall != table.end())
            check.refuse(*fall, "out-of-range", "The entries of {} may rise, but never fall.",
                         inQuotes(table.key()));
    }
}

void checkMap(const FileCheck &check, NodeRef map)
{
    if (std::ssize(map["ground"]) != wholeOf(map["height"]))
        check.refuse(map["ground"], "map-rule", "The map is {} high, and its ground has {} rows.",
                     map["height"].text(), map["ground"].size());
    const auto isAsWide = [map](NodeRef row) {
        return static_cast<Number>(codePointCount(row.text())) == wholeOf(map["width"]);
    };
    if (const auto odd = std::ranges::find_if_not(map["ground"], isAsWide);
        odd != map["ground"].end())
        check.refuse(*odd, "map-rule", "The map is {} wide, and this row has {} tiles.",
                     map["width"].text(), codePointCount((*odd).text()));
    const Block whole{{}, map["width"].integer(), map["height"].integer()};
    for (const NodeRef plot : std::array{map["slots"], map["regions"]} | std::views::join) {
        if (blockOf(plot).within(whole) != blockOf(plot))
            check.record.warn(plot["id"], "off-map", "{} reaches beyond the edge of the map.",
                              inQuotes(plot["id"].text()));
    }
}

void checkFiles(const WorldCheck &check)
{
    const Index &index = *check.world.index;
    std::unordered_map<std::string_view, const Record *> firsts;
    std::unordered_map<std::string_view, const Record *> singles;
    for (const SharedOutline &file : index.outlines()) {
        const Record *record = file->records.empty() || file->source.revision->error()
                                   ? nullptr
                                   : &file->records.front();
        if (!record || !contains(fileKinds, record->kind()))
            continue;
        const Record &first = *firsts.emplace(record->id, record).first->second;
        // The index reports an ID that is there twice in one kind.
        if (index.find(record->kind(), record->id) != record)
            continue;
        if (&first != record)
            check
                .refuse(*record, record->value["id"], "duplicate-id",
                        "There is already a file with the ID {}.", inQuotes(record->id))
                .related.push_back({first.file(), first.idSpan});
        if (const Record &only = *singles.emplace(record->kind(), record).first->second;
            &only != record && isOneOf(record->kind(), {"params", "map"}))
            check
                .refuse(*record, record->value["type"], "duplicate-id",
                        "A game has only one file of the type {}.", inQuotes(record->kind()))
                .related.push_back({only.file(), only.idSpan});
    }
    noteWhatIsAbsent(check);
}

} // namespace lw::forage
