#pragma once

#include "project/CheckScheduler.h"
#include "project/History.h"
#include "project/Merge.h"
#include "project/Transaction.h"

#include <set>

namespace lw {

/// An open folder: its documents as they are being edited, their history, and their analysis. It
/// lives on the UI thread. Files are named by their path from root().
class Project : public QObject {
    Q_OBJECT

public:
    /// `readAhead` may give files that have just been read.
    static Result<std::unique_ptr<Project>> open(const fs::path &root, Families families,
                                                 const OpenRevisions &readAhead = {});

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

    /// The same for edits in any number of files.
    Result<> apply(Step step, const Transaction &transaction);

    /// Work for any thread: what the checks would find after a transaction. Null if it is refused.
    std::function<SharedAnalysis()> trial(const Transaction &transaction) const;

    /// Changes text directly. Whatever it leads to, it is not refused.
    void apply(Step step, const Splice &splice);

    /// Applies a fix of one of the current diagnostics.
    Result<> apply(const Diagnostic &diagnostic, const Fix &fix);

    const History &history() const { return m_history; }
    void undo();
    void redo();

    bool isModified(std::string_view path) const;
    Names modifiedFiles() const;

    /// A file as it was last read or saved here.
    const SharedRevision &savedRevision(const std::string &path) const { return m_saved.at(path); }

    /// Writes a modified file, after merging what other programs have done to it. It is refused
    /// while that gives a clash.
    Result<> save(const std::string &path);

    /// Notices new, renamed and deleted files and assets, and takes in what other programs have
    /// changed, each file as a step that can be undone.
    void refresh();

    /// The same for one file.
    void takeFromDisk(const std::string &path);

    /// Whether a file that parsed is now empty or broken on disk, as it is while being written.
    bool seesHalfWrittenFile() const;

    /// Changes on disk that conflict with edits here, and so have not been taken in.
    struct Clash {
        SharedRevision theirs;
        Merged merged;
    };

    const Clash *clashIn(std::string_view path) const;

    /// Settles a clash, with a choice for each of its conflicts.
    void resolve(const std::string &path, const std::vector<bool> &takesTheirs);

    /// Brings back edits that turned `savedText` into `text`, merged with the file as it is now.
    Result<> recover(const std::string &path, const std::string &savedText,
                     const std::string &text);

    Result<> createFile(const std::string &path, std::string_view text);
    Result<> trashFile(const std::string &path);

    const SharedAnalysis &analysis() const { return m_checks.analysis(); }
    /// Whether the spans that `analysis` has for a file are those of its text as it is now.
    bool isCurrent(const Analysis &analysis, std::string_view path) const;

    /// Waits until analysis() is that of the documents as they are.
    void finishChecking() { m_checks.finish(); }

    /// Waits only until analysis() has the records of the documents as they are.
    void finishIndexing() { m_checks.finishIndexing(); }

    /// Copies a file into a family's asset folder, unless it is there, and gives its name there.
    Result<std::string> importAsset(const fs::path &file, const Family &family);

Q_SIGNALS:
    /// `before` is the text that `splice` applied to.
    void textChanged(const std::string &path, const lw::Splice &splice, std::string_view before);

    /// Comes before textChanged, for those who hold paths. See Edit::follow.
    void edited(const std::string &path, const lw::Edit &edit, bool inList);

    void stepRestored(const lw::Step &step);
    void modifiedChanged();
    void filesChanged();
    void fileOpened(const std::string &path);
    void fileRenamed(const std::string &from,
                     const std::string &to); ///< Comes before filesChanged.
    void analysisChanged();

private:
    /// A value that one gesture sets again and again.
    struct Typing {
        std::uint64_t gesture = 0;
        Path path;
        SharedTree before;
        SharedTree after;
        Untouched untouched; ///< Of the text of `before`, in that of `after`.
    };

    Project(fs::path root, Families families, Snapshot snapshot);

    Result<SharedTree> editableTree(const std::string &path) const;
    Result<Spliced> spliceTyping(const SharedTree &tree, const Edit &edit, std::uint64_t gesture);
    void commit(Step step, const std::vector<Edit> &edits, const Spliced &spliced);
    void replace(const std::string &path, SharedRevision revision, const Splice &splice);
    void restore(const Step *(History::*next)() const, Step (History::*take)(),
                 Splice Step::*splice);
    void takeFiles(Snapshot snapshot);
    void requestCheck();

    SharedRevision changedOnDisk(const std::string &path) const; ///< Null if it has not.

    void adopt(const std::string &path, const SharedRevision &theirs, const std::string &text);

    fs::path m_root;
    Families m_families;
    Snapshot m_snapshot;
    TextMap<SourceFile *> m_files; ///< Into m_snapshot.
    TextMap<SharedRevision> m_saved;
    TextMap<std::pair<SharedRevision, Untouched>> m_sinceSaved; ///< Spares comparing whole texts.
    std::map<std::string, Clash, std::less<>> m_conflicts;
    bool m_isRefreshing = false; ///< Holds the checks back until every file has been taken in.
    std::set<std::string, std::less<>> m_modified;
    History m_history;
    Typing m_typing;
    CheckScheduler m_checks;
};

} // namespace lw
