#pragma once

#include "project/Git.h"
#include "project/RecordEdits.h"

#include <QFuture>
#include <QTimer>

namespace lw {

/// How a file differs from the last commit.
struct FileChanges {
    SharedRevision now;
    SharedOutline committed; ///< Null for a file that the commit lacks.
    std::vector<Hunk> hunks;
    std::set<Path> changedRecords; ///< New ones too.
};

/// Keeps track of how a project differs from its last commit. The work is done on another thread.
class Changes : public QObject {
    Q_OBJECT

public:
    explicit Changes(Project &project);
    ~Changes() override { m_work.waitForFinished(); }

    /// Null for a file that does not differ, and outside a repository.
    const FileChanges *of(std::string_view file) const { return m_state->of(file); }

    /// Whether a record differs, or with an empty path a file.
    bool isChanged(const Address &address) const
    {
        return m_state->isChanged(address.file, address.path);
    }

    /// What is known at one moment. Any thread may read it.
    struct State {
        std::string commit;
        TextMap<std::shared_ptr<const FileChanges>> files;

        const FileChanges *of(std::string_view file) const;
        bool isChanged(std::string_view file, const Path &path) const;
    };

    const std::shared_ptr<const State> &state() const { return m_state; }

    /// The text of a record or a file, as committed and as it is now.
    std::pair<std::string, std::string> textsOf(const Address &address);

    /// Makes a record or a file what it is in the commit, as a step that can be undone.
    Result<> revert(const Address &address);

    /// Waits until it has caught up with the documents.
    void finish();

Q_SIGNALS:
    void changed();

private:
    static State compare(const fs::path &root, const Analysis &analysis, const State &last);
    void start();
    void deliver();

    Project &m_project;
    std::shared_ptr<const State> m_state = std::make_shared<const State>();
    QFuture<State> m_work;
    QTimer m_pause;
};

} // namespace lw
