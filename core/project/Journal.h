#pragma once

// A journal is JSON Lines. Its first line holds `version`, `file`, and the file's text as saved
// with its SHA-256 `checksum`. Each later line is a splice: `at`, `length` and `text`. A line that
// was cut short is passed over.

#include "project/Project.h"

#include <QFile>
#include <QLockFile>
#include <QThreadPool>

namespace lw {

/// Edits that were not saved when some editor stopped.
struct Unsaved {
    std::string file;
    std::string savedText; ///< What the edits were made to.
    std::string text;
    fs::path journal;
};

/// Writes each edit that is not saved to the user's data folder, as it is made. What it wrote is
/// deleted when it is, so only a crash leaves journals behind.
class Journal : public QObject {
    Q_OBJECT

public:
    explicit Journal(Project &project);
    ~Journal() override;

    /// What editors that are no longer running left of this project, oldest first.
    std::vector<Unsaved> leftBehind();

    /// Deletes what was left behind, once this editor's own journals are up to date.
    void discard(const Unsaved &unsaved);

Q_SIGNALS:
    void failed(const QString &reason);

private:
    void record(const std::string &path, const Splice &splice);
    void begin(const std::string &path, const Revision &saved, const Revision &now);
    void tidy();
    void reportFailure();

    Project &m_project;
    fs::path m_folder; ///< Holds a folder and a lock for each editor that has this project open.
    fs::path m_own;
    QLockFile m_lock;
    std::map<std::string, SharedRevision> m_saved; ///< What each journal starts from.
    std::map<std::string, QFile> m_files;          ///< Only the writer touches these, and the lock.
    QThreadPool m_writer; ///< One thread, so that the window never waits for the disk.
};

} // namespace lw
