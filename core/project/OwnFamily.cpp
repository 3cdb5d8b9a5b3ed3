#include "project/OwnFamily.h"

#include "base/Spelling.h"
#include "document/Writers.h"
#include "project/Parallel.h"
#include "project/Rules.h"
#include "schema/Overlay.h"
#include "schema/Wording.h"

#include <ranges>

namespace lw {

/// A schema with the records and references that the settings lay over it.
struct OwnFamily::Loaded {
    std::vector<std::pair<fs::path, SharedRevision>> files;
    SchemaSet::Loaded set;
    SchemaCopies copies;
    const Schema *root = &Schema::anything();
};

namespace {

class OwnRules final : public Rules {
    std::optional<Severity> severityOf(const Site &site, const Mistake &,
                                       std::string_view) const override
    {
        // A schema need not list the key by which files name it.
        const bool namesSchema = site.key == "$schema" && site.parent && !site.parent->parent;
        return namesSchema ? std::nullopt : std::optional(Severity::Error);
    }
};

/// Where a file names its own schema, by a comment at its top or by a key.
std::pair<std::string_view, Span> schemaNamedBy(const Tree &tree)
{
    constexpr std::string_view modeline = "yaml-language-server:";
    constexpr std::string_view setting = "$schema=";
    const std::string_view head =
        tree.text().substr(0, tree.root() ? tree.root().start() : tree.text().size());
    if (const std::size_t at = head.find(setting, head.find(modeline));
        at != std::string_view::npos) {
        const Span span{at + setting.size(), lineEnd(head, at)};
        return {trimmed(span.in(head)), span};
    }
    const NodeRef key = tree.root()["$schema"];
    return {key.kind() == Kind::String ? key.text() : "", key.span()};
}

std::optional<Path> patternOf(NodeRef at)
{
    const auto path = Path::fromPointer(at.text() == "/" ? "" : at.text());
    return path && path->size() <= 32 ? std::optional(*path) : std::nullopt;
}

const Schema &annotated(const Schema &schema, NodeRef entry, SchemaCopies &copies)
{
    const Schema *result = &schema;
    for (const NodeRef reference : entry["refs"]) {
        const auto refer = [reference](Annotations &notes) {
            notes.reference = {{reference["kind"].string()}, {}, {}, reference["also"].texts()};
        };
        if (const auto at = patternOf(reference["at"]);
            at && !at->empty() && reference["kind"].isSet())
            result = &overlaid(*result, *at, refer, copies);
    }
    const NodeRef records = entry["records"];
    const auto define = [records](Annotations &notes) {
        notes.record = {records["kind"].string(),
                        records["id"].isSet() ? Names{records["id"].string()} : Names(),
                        records["label"].string()};
    };
    const auto at = patternOf(records["at"]);
    return at && records["kind"].isSet() ? overlaid(*result, *at, define, copies) : *result;
}

std::string pluralOf(std::string noun)
{
    if (noun.size() > 1 && noun.ends_with('y') &&
        !std::string_view("aeiou").contains(noun[noun.size() - 2]))
        return noun.replace(noun.size() - 1, 1, "ies");
    return noun + (noun.ends_with("ss") || noun.ends_with('x') || noun.ends_with("sh") ||
                           noun.ends_with("ch")
                       ? "es"
                   : noun.ends_with('s') ? ""
                                         : "s");
}

} // namespace

OwnFamily::OwnFamily(Part &part, const OwnFamily *last) : m_part(&part)
{
    forEachInParallel(part.files.size(),
                      [&part](std::size_t i) { part.files[i].revision->tree(); });
    if (const auto found =
            std::ranges::find(part.files, ProjectSettings::fileName, &SourceFile::path);
        found != part.files.end()) {
        m_settingsFile = &*found;
        m_settings = ProjectSettings(*found->revision);
    }
    for (const NodeRef entry : m_settings.root()["content"])
        addKind(entry["records"]["kind"].string());
    for (SourceFile &file : part.files)
        bind(file, last);
    if (m_settingsFile && !m_settingsFile->revision->error())
        checkSettings();
    m_part = nullptr;
}

std::unique_ptr<Rules> OwnFamily::rules(const Index &) const
{
    return std::make_unique<OwnRules>();
}

void OwnFamily::bind(SourceFile &file, const OwnFamily *last)
{
    if (fs::path(file.path).filename() == ProjectSettings::fileName) {
        file.schema = &ProjectSettings::schema();
        return;
    }
    const std::vector<NodeRef> content = m_settings.contentFor(file.path);
    const auto [own, ownSpan] = file.revision->tree() ? schemaNamedBy(*file.revision->tree())
                                                      : std::pair<std::string_view, Span>();
    Naming naming{std::string(own), &file, file.revision->error() ? Span() : ownSpan};
    std::string key;
    for (const NodeRef entry : content | std::views::reverse) {
        key += toJson(Value(entry));
        if (entry["schema"].isSet())
            naming = {entry["schema"].string(), m_settingsFile,
                      m_settingsFile->revision->error() ? Span() : entry["schema"].span()};
    }
    if (naming.reference.empty() && content.empty())
        return;
    const fs::path folder = (m_part->root / naming.file->path).parent_path();
    const auto [uri, isNewUri] = m_uris.try_emplace(folder.native() + "\n" + naming.reference);
    if (isNewUri && !naming.reference.empty())
        uri->second = schemaUri(folder, naming.reference);

    const auto [loaded, isNew] = m_loaded.try_emplace(key + uri->second);
    if (isNew) {
        const auto isUnchanged = [this](const auto &used) {
            const SharedRevision now = read(used.first);
            return now->text() == used.second->text() &&
                   now->isReadable() == used.second->isReadable();
        };
        const auto earlier = last && last->m_loaded.contains(loaded->first)
                                 ? last->m_loaded.at(loaded->first)
                                 : nullptr;
        loaded->second = earlier && std::ranges::all_of(earlier->files, isUnchanged)
                             ? earlier
                             : load(uri->second, content);
        takeOver(*loaded->second, naming);
    }
    file.schema = loaded->second->root;
    file.schemaOwner = loaded->second;
}

SharedRevision OwnFamily::read(const fs::path &path) const
{
    const std::string name =
        path.lexically_relative(fs::absolute(m_part->root / ".").lexically_normal());
    const auto open = std::ranges::find(m_part->files, name, &SourceFile::path);
    return open == m_part->files.end() ? Revision::read(path, {}) : open->revision;
}

std::shared_ptr<const OwnFamily::Loaded> OwnFamily::load(const std::string &uri,
                                                         const std::vector<NodeRef> &content) const
{
    auto loaded = std::make_shared<Loaded>();
    const auto naming =
        std::ranges::find_if(content, [](NodeRef entry) { return entry["schema"].isSet(); });
    const auto noteAndRead = [&](const fs::path &path) {
        return loaded->files.emplace_back(path, read(path)).second;
    };
    if (!uri.empty())
        loaded->set = loadSchema(
            uri, {m_part->schemaFolders, noteAndRead},
            naming == content.end() ? Path() : patternOf((*naming)["schema_at"]).value_or(Path()));
    if (loaded->set && *loaded->set)
        loaded->root = &(*loaded->set)->root();
    for (const NodeRef entry : content)
        loaded->root = &annotated(*loaded->root, entry, loaded->copies);
    return loaded;
}

void OwnFamily::takeOver(const Loaded &loaded, const Naming &naming)
{
    const SchemaSet *set = loaded.set ? loaded.set->get() : nullptr;
    for (const std::string &kind : set ? set->recordKinds() : Names())
        addKind(kind);
    for (const SchemaProblem &problem : set          ? set->remarks()
                                        : loaded.set ? std::vector<SchemaProblem>()
                                                     : std::vector{loaded.set.error()}) {
        const bool isRemote = naming.file != m_settingsFile && loaded.files.empty();
        const auto saysSo = [](const Diagnostic &each) { return each.severity == Severity::Info; };
        if (Diagnostic inSchema = toDiagnostic(problem, {m_part->schemaFolders}, m_part->root);
            !inSchema.file.empty())
            m_diagnostics.push_back(std::move(inSchema));
        else if (!isRemote || std::ranges::none_of(m_diagnostics, saysSo))
            report(*naming.file, naming.span, problem.code,
                   problem.message + " The files that name it are not checked against it.",
                   isRemote                        ? Severity::Info
                   : naming.file == m_settingsFile ? Severity::Error
                                                   : Severity::Warning);
    }
}

void OwnFamily::addKind(const std::string &name)
{
    if (name.empty() || std::ranges::count(m_kinds, name, &RecordKind::name) > 0)
        return;
    const auto keep = [this](std::string word) {
        return std::string_view(*m_words.insert(std::move(word)).first);
    };
    m_kinds.push_back({keep(name), keep(lowered(humanised(name))), keep(pluralOf(humanised(name))),
                       "view-list-details"});
}

void OwnFamily::checkSettings()
{
    Names kinds;
    std::ranges::transform(m_kinds, std::back_inserter(kinds),
                           [](const RecordKind &kind) { return std::string(kind.name); });
    for (const NodeRef entry : m_settings.root()["content"]) {
        const NodeRef glob = entry["files"];
        if (glob.isSet() && std::ranges::none_of(m_part->files, [glob](const SourceFile &file) {
                return matchesGlob(glob.text(), file.path);
            }))
            report(*m_settingsFile, glob.span(), "no-effect",
                   fmt::format("No JSON or YAML file of this project matches {}.",
                               inQuotes(glob.text())),
                   Severity::Warning);
        for (const NodeRef reference : entry["refs"]) {
            if (const NodeRef kind = reference["kind"];
                kind.isSet() && !contains(kinds, kind.text()))
                report(*m_settingsFile, kind.span(), "unknown-reference",
                       fmt::format("No records are of the kind {}.{}", inQuotes(kind.text()),
                                   didYouMean(nearestName(kind.text(), kinds))),
                       Severity::Error);
        }
    }
}

void OwnFamily::report(const SourceFile &file, Span span, std::string_view code,
                       std::string message, Severity severity)
{
    const auto [line, column] = LineIndex(file.revision->text()).position(span.begin);
    m_diagnostics.push_back({code, severity, std::move(message), file.path, span,
                             pathAt(file.revision->tree()->root(), span.begin), line, column});
}

} // namespace lw
