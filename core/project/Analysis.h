#pragma once

#include "project/Findings.h"
#include "project/Rules.h"

namespace lw {

class OwnFamily;

/// What the checks found in one file.
struct FileAnalysis {
    SharedOutline outline;
    std::vector<SharedFindings>
        findings; ///< One for each unit. None while the file does not parse.
};

/// What is known of one family's files.
struct PartAnalysis {
    std::shared_ptr<const OwnFamily> ownFamily; ///< Set where that is its family.
    std::shared_ptr<const Index> index;
    std::shared_ptr<const Rules> rules;
    std::vector<FileAnalysis> files;

    const Family &family() const { return index->family(); }

    /// Calls `visit` with each use, its file and its span as it is now, in reading order.
    void forEachUse(const std::function<void(const Use &, const Outline &, Span)> &visit) const;

    /// The IDs of a kind: those defined, implied or, as with flags, only used. Sorted.
    Names knownIds(std::string_view kind) const;
};

/// Everything that is known of a snapshot. Immutable.
struct Analysis {
    std::vector<PartAnalysis> parts;
    Diagnostics recordDiagnostics;
    Diagnostics projectDiagnostics; ///< From the checks that need the whole project.
    Diagnostics diagnostics;        ///< Both, by file and position.
    bool isChecked = false;         ///< False while the records are only indexed.

    const PartAnalysis *partOf(std::string_view file) const;
    SharedRevision revisionOf(std::string_view file) const; ///< The one that was checked.
    std::span<const Diagnostic> diagnosticsIn(std::string_view file) const;
    std::size_t count(Severity severity) const;

    /// The innermost record that holds the value at `path`, among the kinds that people navigate
    /// by.
    const Record *recordAround(std::string_view file, Path path) const;

    /// The same, if `path` is that of the record itself.
    const Record *recordAt(std::string_view file, const Path &path) const;

    /// Finds `KIND:ID` or `FAMILY.KIND:ID`.
    Result<const Record *> findRecord(std::string_view name) const;

    /// The first part whose family is a game.
    const PartAnalysis *game() const;

    /// The first part whose family lists a kind of record.
    const PartAnalysis *partWithKind(std::string_view kind) const;

    const OwnFamily *ownFamily() const
    {
        return parts.empty() ? nullptr : parts.back().ownFamily.get();
    }
};

using SharedAnalysis = std::shared_ptr<const Analysis>;

/// All that a check of the whole project may read or report to.
class ProjectCheck {
public:
    ProjectCheck(const PartAnalysis &part, Diagnostics &diagnostics)
        : m_part(part), m_diagnostics(diagnostics)
    {
    }

    const PartAnalysis &part() const { return m_part; }
    const Index &index() const { return *m_part.index; }

    /// `at` is a NodeRef or a Span of that file.
    template<typename Where>
    Diagnostic &report(const Outline &file, Where at, std::string_view code, std::string message,
                       Severity severity = Severity::Error)
    {
        Diagnostic &diagnostic = Reporter(*file.source.revision->tree(), m_diagnostics)
                                     .report(at, code, std::move(message), severity);
        diagnostic.file = file.source.path;
        return diagnostic;
    }

    /// Adds "Did you mean", and the fix that puts `name` in the diagnostic's span.
    static void suggest(Diagnostic &diagnostic, std::string_view name);

private:
    const PartAnalysis &m_part;
    Diagnostics &m_diagnostics;
};

} // namespace lw
