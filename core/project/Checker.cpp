#include "project/Checker.h"

#include "project/OwnFamily.h"
#include "project/Parallel.h"
#include "project/RecordCheck.h"

#include <tuple>

namespace lw {
namespace {

/// Checks the files of one part, with what can be kept of its last analysis.
class PartChecker {
public:
    PartChecker(const Snapshot &snapshot, const Part &part, const PartAnalysis *last)
        : m_part(part), m_last(last)
    {
        const std::vector<SourceFile> &loose = snapshot.back().files;
        if (const auto settings =
                std::ranges::find(loose, ProjectSettings::fileName, &SourceFile::path);
            settings != loose.end())
            m_part.settings = settings->revision;
        for (const FileAnalysis &file :
             last ? std::span(last->files) : std::span<const FileAnalysis>())
            m_lastFiles.emplace(file.outline->source.path, &file);
    }

    /// Finds the records, and checks nothing.
    PartAnalysis &index()
    {
        if (m_part.family == &Family::none() && m_part.findsSchemas) {
            m_result.ownFamily = std::make_shared<const OwnFamily>(
                m_part, m_last ? m_last->ownFamily.get() : nullptr);
            m_part.family = m_result.ownFamily.get();
        }
        m_result.index = std::make_shared<const Index>(m_part, outlines());
        m_result.rules = m_part.family->rules(*m_result.index);
        return m_result;
    }

    PartAnalysis run(const std::stop_token &stop)
    {
        index();
        if (m_last && m_last->rules->fingerprint() != m_result.rules->fingerprint())
            m_lastFiles.clear();

        std::vector<std::pair<std::size_t, std::size_t>> open; // File and unit.
        for (const SharedOutline &outline : m_result.index->outlines()) {
            const FileAnalysis &file = m_result.files.emplace_back(outline, keptFindings(*outline));
            for (std::size_t unit = 0; unit < file.findings.size(); ++unit) {
                if (!file.findings[unit])
                    open.emplace_back(m_result.files.size() - 1, unit);
            }
        }
        forEachInParallel(open.size(), [&](std::size_t i) {
            FileAnalysis &file = m_result.files[open[i].first];
            if (!stop.stop_requested()) {
                file.findings[open[i].second] =
                    RecordCheck::run(file.outline->units[open[i].second], file.outline->source,
                                     *m_result.index, *m_result.rules);
            }
        });
        return std::move(m_result);
    }

private:
    const FileAnalysis *lastOf(const SourceFile &file) const
    {
        const auto found = m_lastFiles.find(file.path);
        return found == m_lastFiles.end() || found->second->outline->source.schema != file.schema
                   ? nullptr
                   : found->second;
    }

    std::vector<SharedOutline> outlines()
    {
        std::vector<SharedOutline> outlines(m_part.files.size());
        std::vector<std::size_t> changed;
        for (std::size_t i = 0; i < outlines.size(); ++i) {
            const SourceFile &file = m_part.files[i];
            const auto last = m_lastFiles.find(file.path);
            const SourceFile *known =
                last == m_lastFiles.end() ? nullptr : &last->second->outline->source;
            // Only the schemas of a project's own files can change while their text does not.
            if (known && known->revision == file.revision &&
                (known->schema == file.schema || !m_result.ownFamily))
                outlines[i] = last->second->outline;
            else
                changed.push_back(i);
        }
        forEachInParallel(changed.size(), [&](std::size_t i) {
            SourceFile &file = m_part.files[changed[i]];
            const SharedTree &tree = file.revision->tree();
            if (const Schema *own = tree ? m_part.family->schemaOf(tree->root()) : nullptr)
                file.schema = own;
            outlines[changed[i]] = std::make_shared<const Outline>(file);
        });
        return outlines;
    }

    /// For each unit, its earlier findings if they still hold.
    std::vector<SharedFindings> keptFindings(const Outline &outline) const
    {
        std::vector<SharedFindings> kept(outline.source.revision->error() ? 0
                                                                          : outline.units.size());
        const FileAnalysis *last = lastOf(outline.source);
        if (!last || last->findings.empty())
            return kept;
        const std::deque<Unit> &lastUnits = last->outline->units;
        // While their number stays the same, units are looked for only where they were.
        std::unordered_map<std::uint64_t, std::size_t> positions;
        for (std::size_t i = 0; lastUnits.size() != kept.size() && i < lastUnits.size(); ++i)
            positions.emplace(lastUnits[i].hash, i);
        for (std::size_t i = 0; i < kept.size(); ++i) {
            const std::uint64_t hash = outline.units[i].hash;
            const std::size_t old = positions.empty() ? i : positions[hash];
            const bool isSame =
                last->outline.get() == &outline || (hash != 0 && lastUnits[old].hash == hash);
            if (isSame && stillHolds(*last->findings[old]))
                kept[i] = last->findings[old];
        }
        return kept;
    }

    bool stillHolds(const Findings &findings) const
    {
        return std::ranges::all_of(findings.questions, [this](const Question &question) {
            return m_result.index->answer(question.topic, question.key) == question.answer;
        });
    }

    Part m_part;
    const PartAnalysis *m_last;
    std::unordered_map<std::string_view, const FileAnalysis *> m_lastFiles;
    PartAnalysis m_result;
};

void addFileDiagnostics(const SourceFile &file, Diagnostics &diagnostics)
{
    if (const auto &error = file.revision->error()) {
        Diagnostic &diagnostic = diagnostics.emplace_back(error->code, Severity::Error,
                                                          error->message, file.path, error->span);
        if (error->repair)
            diagnostic.fixes.push_back({"Put it in quotes", {}, error->repair});
        return;
    }
    const Tree &tree = *file.revision->tree();
    if (tree.dialect().needsPlainUtf8 &&
        (tree.text().starts_with(byteOrderMark) || file.revision->encoding() != Encoding::Utf8)) {
        const bool isUtf8 = file.revision->encoding() == Encoding::Utf8;
        Diagnostic &diagnostic =
            diagnostics.emplace_back("encoding", Severity::Warning,
                                     isUtf8 ? "This file starts with a byte order mark, which the "
                                              "game takes for part of the first key."
                                            : "This file is UTF-16, which the game cannot read. "
                                              "Save it as UTF-8 in a text editor.",
                                     file.path);
        if (isUtf8)
            diagnostic.fixes.push_back(
                {"Remove the mark", {}, Splice{{0, byteOrderMark.size()}, {}}});
    }
    if (const auto loose = tree.traits().looseJson) {
        diagnostics.emplace_back(
            "loose-json", Severity::Info,
            "Comments and trailing commas are kept, but strict JSON readers refuse them.",
            file.path, *loose);
    }
    if (const NodeRef second = tree.root(1);
        second.isSet() && !tree.dialect().readsLaterDocuments) {
        diagnostics.emplace_back(
            "ignored-document", Severity::Warning,
            "The game reads only the first document of a file, so nothing from here on counts.",
            file.path, focusOf(second, tree.text()));
    }
}

void addFindings(const FileAnalysis &file, Diagnostics &diagnostics)
{
    for (std::size_t i = 0; i < file.findings.size(); ++i) {
        const Findings &findings = *file.findings[i];
        for (const Diagnostic &found : findings.diagnostics) {
            const std::size_t start = file.outline->units[i].site.value.entrySpan().begin;
            Diagnostic &diagnostic = diagnostics.emplace_back(found);
            diagnostic.file = file.outline->source.path;
            diagnostic.span = found.span.rebased(findings.origin, start);
            for (Place &place : diagnostic.related)
                place = {diagnostic.file, place.span.rebased(findings.origin, start)};
            for (Fix &fix : diagnostic.fixes) {
                if (fix.splice)
                    fix.splice->span = fix.splice->span.rebased(findings.origin, start);
            }
        }
    }
}

void addRepeatedIds(const Index &index, Diagnostics &diagnostics)
{
    for (const Record *repeat : index.repeats()) {
        const Record &first = *index.find(repeat->kind(), repeat->id);
        const std::string_view owner = repeat->ownerId();
        const auto isOwner = [owner](const Record *other) { return other->id == owner; };
        if (repeat->outline->source.revision->error() ||
            (!owner.empty() && std::ranges::any_of(index.repeats(), isOwner)))
            continue;
        Diagnostic &diagnostic = diagnostics.emplace_back(
            "duplicate-id", Severity::Error,
            fmt::format("There is already {} called {}.",
                        withArticle(index.family().kind(repeat->kind()).noun),
                        inQuotes(repeat->ownId())),
            repeat->file(), repeat->idSpan, repeat->path);
        if (!first.outline->source.revision->error())
            diagnostic.related.push_back({first.file(), first.idSpan});
    }
}

/// Gives diagnostics their lines, and names those of their related places.
void locate(Diagnostics &diagnostics, const std::vector<PartAnalysis> &parts)
{
    if (diagnostics.empty())
        return;
    std::unordered_map<std::string_view, std::string_view> texts;
    for (const PartAnalysis &part : parts) {
        for (const FileAnalysis &file : part.files)
            texts.emplace(file.outline->source.path, file.outline->source.revision->text());
    }
    TextMap<LineIndex> lines;
    const auto positionOf = [&](const std::string &file, Span span) {
        return lines.try_emplace(file, texts[file]).first->second.position(span.begin);
    };
    for (Diagnostic &diagnostic : diagnostics) {
        const Position position = positionOf(diagnostic.file, diagnostic.span);
        diagnostic.line = position.line;
        diagnostic.column = position.column;
        for (const auto &[file, span] : diagnostic.related) {
            diagnostic.message += fmt::format(" The first is {}on line {}.",
                                              file == diagnostic.file ? "" : "in " + file + ", ",
                                              positionOf(file, span).line);
        }
    }
}

void addSchemaProblems(Analysis &analysis)
{
    Diagnostics &known = analysis.recordDiagnostics;
    for (const Diagnostic &problem :
         analysis.ownFamily() ? analysis.ownFamily()->diagnostics() : Diagnostics()) {
        // A schema that is one of the project's files has been checked as such.
        const auto saysSo = [&problem](const Diagnostic &other) {
            return other.file == problem.file && other.severity == Severity::Error &&
                   (other.span == problem.span ||
                    (!problem.path.empty() && other.path.startsWith(problem.path)));
        };
        if (std::ranges::none_of(known, saysSo))
            known.push_back(problem);
    }
}

SharedAnalysis completed(Analysis analysis)
{
    analysis.isChecked = true;
    Diagnostics &all = analysis.diagnostics = analysis.recordDiagnostics;
    all.insert(all.end(), analysis.projectDiagnostics.begin(), analysis.projectDiagnostics.end());
    const auto identity = [](const Diagnostic &each) {
        return std::tie(each.file, each.span, each.code, each.message);
    };
    std::ranges::stable_sort(all, {}, identity);
    if (analysis.ownFamily())
        analysis.ownFamily()->settings().applyTo(all);
    // What an alias repeats is found once for each alias.
    all.erase(std::ranges::unique(all, {}, identity).begin(), all.end());
    return std::make_shared<const Analysis>(std::move(analysis));
}

} // namespace

SharedAnalysis indexRecords(const Snapshot &snapshot)
{
    auto analysis = std::make_shared<Analysis>();
    for (const Part &source : snapshot) {
        PartAnalysis &part =
            analysis->parts.emplace_back(PartChecker(snapshot, source, nullptr).index());
        for (const SharedOutline &outline : part.index->outlines())
            part.files.push_back({outline, {}});
    }
    return analysis;
}

SharedAnalysis checkRecords(const Snapshot &snapshot, const Analysis *last, std::stop_token stop)
{
    Analysis analysis;
    for (std::size_t i = 0; i < snapshot.size(); ++i) {
        const bool follows = last && i < last->parts.size() &&
                             last->parts[i].family().name() == snapshot[i].family->name();
        const PartAnalysis &part = analysis.parts.emplace_back(
            PartChecker(snapshot, snapshot[i], follows ? &last->parts[i] : nullptr).run(stop));
        if (stop.stop_requested())
            return nullptr;
        for (const FileAnalysis &file : part.files) {
            addFileDiagnostics(file.outline->source, analysis.recordDiagnostics);
            addFindings(file, analysis.recordDiagnostics);
        }
        if (!part.rules->allowsRepeatedIds())
            addRepeatedIds(*part.index, analysis.recordDiagnostics);
    }
    locate(analysis.recordDiagnostics, analysis.parts);
    addSchemaProblems(analysis);

    TextMap<bool> isUnchanged;
    for (const Diagnostic &diagnostic :
         last ? std::span(last->projectDiagnostics) : std::span<const Diagnostic>()) {
        const auto [known, isNew] = isUnchanged.try_emplace(diagnostic.file);
        if (isNew)
            known->second =
                last->revisionOf(diagnostic.file) == analysis.revisionOf(diagnostic.file);
        if (known->second)
            analysis.projectDiagnostics.push_back(diagnostic);
    }
    return completed(std::move(analysis));
}

SharedAnalysis checkProject(const Analysis &records)
{
    Analysis analysis{records.parts, records.recordDiagnostics, {}, {}};
    for (const PartAnalysis &part : analysis.parts) {
        // With a file unread, too much would seem missing or unused.
        if (!part.index->hasBrokenFiles() || part.rules->toleratesBrokenFiles()) {
            ProjectCheck check(part, analysis.projectDiagnostics);
            part.rules->checkProject(check);
        }
    }
    locate(analysis.projectDiagnostics, analysis.parts);
    return completed(std::move(analysis));
}

SharedAnalysis checkAll(const Snapshot &snapshot)
{
    return checkProject(*checkRecords(snapshot, nullptr));
}

} // namespace lw
