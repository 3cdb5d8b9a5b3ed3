#include "app/Reports.h"
#include "app/Terminal.h"
#include "families/Families.h"
#include "project/Checker.h"
#include "project/OwnFamily.h"
#include "project/Parallel.h"
#include "project/QtText.h"

#include <QUrl>

#include <mimalloc.h>

#include <set>

namespace lw::app {
namespace {

std::string shown(const fs::path &path) { return path.lexically_normal().string(); }

/// The paths of a command line, sorted into games and files that stand alone.
class Targets {
public:
    /// A game, and what was asked for of it.
    struct Game {
        fs::path shownRoot;
        Names prefixes; ///< Files, and folders ending in a slash, from the root. Empty for all.
    };

    explicit Targets(Families families) : m_families(families) {}

    Result<> add(const fs::path &path)
    {
        std::error_code error;
        if (!fs::exists(path, error))
            return failure("There is no file or folder at {}.", path.string());
        const bool isFolder = fs::is_directory(path, error);
        if (const auto root = m_families.empty() ? std::nullopt : projectAround(path, m_families))
            addToGame(*root, path, isFolder);
        else if (isFolder)
            addFolder(path);
        else
            files.push_back(shown(path));
        return {};
    }

    std::map<fs::path, Game> games;
    Names files;

private:
    void addToGame(const fs::path &root, const fs::path &path, bool isFolder)
    {
        const fs::path inner = fs::absolute(path).lexically_normal().lexically_relative(root);
        Game &game = games[root];
        game.shownRoot = path.is_absolute() ? root : root.lexically_relative(fs::current_path());
        game.prefixes.push_back(inner == "." ? "" : (isFolder ? inner / "" : inner).string());
    }

    void addFolder(const fs::path &folder)
    {
        TextMap<std::optional<fs::path>> roots;
        const std::string prefix = shown(folder / "") == "." ? "" : shown(folder / "");
        for (const std::string &name : listDataFiles(folder)) {
            const auto [known, isNew] = roots.try_emplace(name.substr(0, name.rfind('/') + 1));
            if (isNew && !m_families.empty())
                known->second = projectAround(folder / known->first, m_families);
            if (!known->second)
                files.push_back(prefix + name);
            else if (isNew)
                addToGame(*known->second,
                          folder.is_absolute()
                              ? *known->second
                              : known->second->lexically_relative(fs::current_path()),
                          true);
        }
    }

    Families m_families;
};

/// Gives a diagnostic the pointer and the document that `get` and `set` take.
Diagnostic withinDocument(Diagnostic diagnostic, const Analysis &analysis)
{
    const SharedRevision file =
        diagnostic.path.empty() ? nullptr : analysis.revisionOf(diagnostic.file);
    if (file && file->tree() && file->tree()->isStream()) {
        diagnostic.document = toIndex(diagnostic.path[0]);
        diagnostic.path = diagnostic.path.after(1);
    }
    return diagnostic;
}

class Report {
public:
    using Filter = std::function<bool(const std::string &file)>;

    /// Takes the diagnostics of the files that `isWanted` and of their schemas, and names them from
    /// `root`.
    void add(const Snapshot &snapshot, const fs::path &root, const Filter &isWanted)
    {
        // Kept to the end: freeing a large project takes longer than printing its report.
        static auto *const analyses = new std::vector<SharedAnalysis>;
        const Analysis &analysis = *analyses->emplace_back(checkAll(snapshot));
        for (const Part &part : snapshot)
            m_files += static_cast<std::size_t>(
                std::ranges::count_if(part.files, isWanted, &SourceFile::path));
        for (const Diagnostic &diagnostic : analysis.diagnostics) {
            if (isWanted(diagnostic.file) ||
                (analysis.ownFamily() && contains(analysis.ownFamily()->diagnostics(), diagnostic)))
                add(withinDocument(diagnostic, analysis), root);
        }
    }

    void add(const Diagnostic &diagnostic, const fs::path &root = {})
    {
        m_diagnostics.emplace_back(diagnostic).file = shown(root / diagnostic.file);
    }

    bool isEmpty() const { return m_files == 0 && m_diagnostics.empty(); }

    Status print(const CheckOptions &options)
    {
        // Layout is whether text fits its window. No check measures that.
        if (options.only == "layout")
            std::erase_if(m_diagnostics, [](const Diagnostic &each) {
                return !isOneOf(each.code, {"syntax", "encoding", "unreadable", "limit"});
            });
        printDiagnostics(m_diagnostics, options.format);
        if (options.format == "text") {
            printMessage(fmt::format("Checked {}: {}, {}.", counted(m_files, "file"),
                                     counted(count(Severity::Error), "error"),
                                     counted(count(Severity::Warning), "warning")));
        }
        return count(Severity::Error) > 0 ? Status::Refused : Status::Fine;
    }

private:
    std::size_t count(Severity severity) const
    {
        return static_cast<std::size_t>(
            std::ranges::count(m_diagnostics, severity, &Diagnostic::severity));
    }

    Diagnostics m_diagnostics;
    std::size_t m_files = 0;
};

Result<> checkGame(const fs::path &root, const Targets::Game &game, const SchemaSources &sources,
                   Report &report, Names &looseFiles)
{
    auto snapshot = readSnapshot(root, allFamilies());
    if (!snapshot)
        return std::unexpected(snapshot.error());
    snapshot->back().schemaFolders = sources.folders;
    const auto isFile = [](const std::string &prefix) {
        return !prefix.empty() && !prefix.ends_with('/');
    };
    std::set<std::string> unread;
    std::ranges::copy_if(game.prefixes, std::inserter(unread, unread.end()), isFile);
    report.add(*snapshot, game.shownRoot, [&](const std::string &file) {
        unread.erase(file);
        return std::ranges::any_of(game.prefixes, [&](const std::string &prefix) {
            return isFile(prefix) ? file == prefix : file.starts_with(prefix);
        });
    });
    // A file that was asked for by name, and that the game does not read, is checked alone.
    for (const std::string &file : unread)
        looseFiles.push_back(shown(game.shownRoot / file));
    return {};
}

/// Checks each file that is a piece of some family's content by itself, and takes it out.
void checkExtracts(Part &loose, Report &report)
{
    std::vector<std::optional<Extract>> extracts(loose.files.size());
    forEachInParallel(extracts.size(), [&](std::size_t i) {
        if (const Revision &file = *loose.files[i].revision;
            file.format() == Format::Json && file.tree())
            extracts[i] = extractIn(file.tree()->root());
    });
    for (std::size_t i = 0; SourceFile & file : std::exchange(loose.files, {})) {
        if (const std::optional<Extract> &extract = extracts[i++])
            report.add(
                {Part{extract->family, {{file.path, file.revision, extract->schema}}}, Part()}, {},
                [](const std::string &) { return true; });
        else
            loose.files.push_back(std::move(file));
    }
}

void checkLooseFiles(const Names &files, const CheckOptions &options, const SchemaSources &sources,
                     Report &report)
{
    Snapshot snapshot;
    Part &part = snapshot.emplace_back(readLooseFiles(files));
    part.schemaFolders = sources.folders;
    part.findsSchemas = options.schema.empty();
    if (part.findsSchemas) {
        checkExtracts(part, report);
    } else {
        const auto set = loadSchema(
            schemaUri({}, QUrl::toPercentEncoding(toQt(options.schema), "/").toStdString()),
            sources);
        for (const SchemaProblem &problem : set ? (*set)->remarks() : std::vector{set.error()})
            report.add(toDiagnostic(problem, sources, {}));
        if (!set)
            return;
        for (SourceFile &file : part.files)
            std::tie(file.schema, file.schemaOwner) = std::pair(&(*set)->root(), *set);
    }
    report.add(snapshot, {}, [](const std::string &) { return true; });
}

} // namespace

Status check(const CheckOptions &options)
{
#ifdef LOREWRIGHT_MIMALLOC
    // A check touches all of its memory once, and large pages take a third off its time.
    mi_option_enable(mi_option_large_os_pages);
#endif
    SchemaSources sources;
    for (const std::string &pair : options.schemaFolders)
        sources.folders.push_back(
            {pair.substr(0, pair.find('=')), pair.substr(pair.find('=') + 1)});
    Targets targets(options.schema.empty() ? allFamilies() : Families());
    for (const std::string &path : options.paths) {
        if (const auto added = targets.add(path); !added)
            return stop(added.error(), Status::BadUsage);
    }
    Report report;
    Names &files = targets.files;
    for (const auto &[root, game] : targets.games) {
        if (const auto checked = checkGame(root, game, sources, report, files); !checked)
            return stop(checked.error());
    }
    std::ranges::sort(files);
    files.erase(std::ranges::unique(files).begin(), files.end());
    if (const auto fits = checkFileCount(files.size()); !fits)
        return stop(fits.error());
    checkLooseFiles(files, options, sources, report);
    if (report.isEmpty())
        return stop(fmt::format("There is no JSON or YAML content to check there. {}",
                                hallmarksOf(allFamilies())));
    return report.print(options);
}

} // namespace lw::app
