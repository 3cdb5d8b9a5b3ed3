#pragma once

#include "project/CheckScheduler.h"
#include "project/History.h"

#include <set>

namespace lw {

/// An open folder: its documents as they are being edited, their history, and their analysis. It
/// lives on the UI thread. Files are named by their path from root().
class Project : public QObject {
    Q_OBJECT

public:
    static Result<std::unique_ptr<Project>> open(const fs::path &root, Families families);

    const fs::path &root() const { return m_root; }

    /// Whether some family recognises the folder.
    bool isGame() const { return m_snapshot.front().family != &Family::none(); }

    /// A content file, or any other JSON or YAML file of the folder, which is then read and checked
    /// from now on. Null if there is no such file.
    const SourceFile *openFile(const std::string &path);

    /// A file that is open already. The pointer lasts until the project next changes.
    const SourceFile *file(std::string_view path) const;

    /// Makes all of the edits as one step, or none.
    Result<> apply(Step step, const std::vector<Edit> &edits);

    /// Changes text directly. Whatever it leads to, it is not refused.
    void apply(Step step, const Splice &splice);

    /// Applies a fix of one of the current diagnostics.
    Result<> apply(const Diagnostic &diagnostic, const Fix &fix);

    const History &history() const { return m_history; }
    void undo();
    void redo();

    bool isModified(std::string_view path) const;
    Names modifiedFiles() const;

    /// Whether another program has changed the file since it was read or saved here.
    bool hasChangedOnDisk(const std::string &path) const;

    /// Writes a modified file. It is refused if hasChangedOnDisk(), unless `overwrite` is set.
    Result<> save(const std::string &path, bool overwrite = false);

    /// Takes the file as it is on disk, as a step that can be undone.
    void reload(const std::string &path);

    /// Notices new and deleted files and assets, and reloads changed files that have no edits here.
    void refresh();

    const SharedAnalysis &analysis() const { return m_checks.analysis(); }
    /// Whether the spans that `analysis` has for a file are those of its text as it is now.
    bool isCurrent(const Analysis &analysis, std::string_view path) const;

    bool isChecked() const { return m_checks.isIdle(); }

    /// Waits until analysis() is that of the documents as they are.
    void finishChecking() { m_checks.finish(); }

Q_SIGNALS:
    /// `before` is the text that `splice` applied to.
    void textChanged(const std::string &path, const lw::Splice &splice, std::string_view before);

    /// Comes before textChanged, for those who hold paths. See Edit::follow.
    void edited(const std::string &path, const lw::Edit &edit, bool inList);

    void stepRestored(const lw::Step &step);
    void modifiedChanged();
    void filesChanged();
    void analysisChanged();

private:
    /// A value that one gesture sets again and again.
    struct Typing {
        std::uint64_t gesture = 0;
        Path path;
        SharedTree before;
        SharedTree after;
    };

    Project(fs::path root, Families families, Snapshot snapshot);

    void replace(const std::string &path, SharedRevision revision);
    void restore(const Step &step, const Splice &splice);
    void takeFiles(Snapshot snapshot);

    fs::path m_root;
    Families m_families;
    Snapshot m_snapshot;
    TextMap<SourceFile *> m_files;    ///< Into m_snapshot.
    TextMap<SharedRevision> m_onDisk; ///< Each file as it was last read or saved.
    std::set<std::string, std::less<>> m_modified;
    History m_history;
    Typing m_typing;
    CheckScheduler m_checks;
};

} // namespace lw
