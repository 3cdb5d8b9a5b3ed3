#include "project/SchemaMaking.h"

#include "document/Writers.h"
#include "project/ProjectSettings.h"
#include "project/RecordEdits.h"
#include "schema/Inference.h"
#include "schema/Wording.h"

namespace lw {
namespace {

std::string singularOf(std::string word)
{
    if (word.ends_with("ies"))
        return word.replace(word.size() - 3, 3, "y");
    return word.ends_with('s') && !word.ends_with("ss") ? word.substr(0, word.size() - 1) : word;
}

/// The first of `keys` that every entry has, and where `mustDiffer` with a value of its own.
std::optional<std::string_view>
commonField(NodeRef entries, std::initializer_list<std::string_view> keys, bool mustDiffer)
{
    for (const std::string_view key : keys) {
        std::set<std::string_view> seen;
        if (std::ranges::all_of(entries, [&](NodeRef entry) {
                return !entry[key].text().empty() &&
                       (seen.insert(entry[key].text()).second || !mustDiffer);
            }))
            return key;
    }
    return std::nullopt;
}

/// The `records` of the settings, for a file whose entries can be told apart.
std::optional<Value> recordsIn(NodeRef root, const std::string &kind)
{
    const auto id = root.isList() && root.size() > 0
                        ? commonField(root, {"id", "key", "name"}, true)
                        : std::nullopt;
    if (!id && !isCatalogue(root))
        return std::nullopt;
    Value records = Value::map({{"kind", kind}, {"at", "/*"}});
    if (id)
        records.set("id", *id);
    if (const auto label = commonField(root, {"displayName", "title", "label", "name"}, false))
        records.set("label", *label);
    return records;
}

} // namespace

Result<> ensureSettings(Project &project)
{
    const std::string name(ProjectSettings::fileName);
    return project.openFile(name) ? Result<>() : project.createFile(name, "version: 1\n");
}

Result<std::string> makeSchemaFor(Project &project, const std::string &path)
{
    project.finishChecking();
    const SharedAnalysis analysis = project.analysis();
    const SharedRevision revision = analysis->revisionOf(path);
    if (!revision || revision->error())
        return failure("{} cannot be read as it is. Mend it first.", inQuotes(path));
    const NodeRef root = revision->tree()->root();
    const fs::path name(path);
    Names files{path};
    std::vector<NodeRef> samples{root};
    bool isWholeFolder = name.has_parent_path();
    for (const FileAnalysis &other : analysis->partOf(path)->files) {
        const SourceFile &source = other.outline->source;
        if (source.path == path ||
            !matchesGlob((name.parent_path() / "*").replace_extension(name.extension()).string(),
                         source.path))
            continue;
        const bool isAlike = source.schema == &Schema::anything() && !source.revision->error() &&
                             looksAlike(root, source.revision->tree()->root());
        isWholeFolder = isWholeFolder && isAlike;
        if (isAlike) {
            files.push_back(source.path);
            samples.push_back(source.revision->tree()->root());
        }
    }
    if (isWholeFolder && files.size() > 1)
        files = {(name.parent_path() / "*").replace_extension(name.extension()).string()};
    const std::string subject =
        (isWholeFolder && samples.size() > 1 ? name.parent_path().filename() : name.stem())
            .string();

    Value schema = Value::map(
        {{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", humanised(subject)}});
    std::ranges::copy(inferSchema(samples).members(), std::back_inserter(schema.members()));
    const auto pathOf = [](const std::string &stem) { return "schemas/" + stem + ".schema.json"; };
    const std::string schemaPath = pathOf(numbered(subject, [&](const std::string &stem) {
        return fs::exists(project.root() / pathOf(stem));
    }));
    for (const Result<> &done :
         {ensureSettings(project),
          project.createFile(schemaPath, toJson(schema, JsonLayout::indented()) + "\n")}) {
        if (!done)
            return std::unexpected(done.error());
    }

    const std::string settings(ProjectSettings::fileName);
    std::vector<Edit> edits;
    if (!ProjectSettings(*project.file(settings)->revision).root()["content"].isList())
        edits.push_back(Edit::set({"content"}, Value::list()));
    for (const std::string &glob : files) {
        Value entry = Value::map({{"files", glob}, {"schema", schemaPath}});
        if (const auto records = recordsIn(root, singularOf(subject)))
            entry.set("records", *records);
        edits.push_back(Edit::set({"content", "-"}, entry));
    }
    const auto applied = project.apply({"Make a schema", settings}, edits);
    return applied ? Result<std::string>(schemaPath) : std::unexpected(applied.error());
}

} // namespace lw
