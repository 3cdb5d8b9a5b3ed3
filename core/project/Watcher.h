#pragma once

#include "project/Project.h"

#include <QElapsedTimer>
#include <QFileSystemWatcher>
#include <QTimer>

namespace lw {

/// Refreshes a project once other programs have finished changing its folder.
class Watcher : public QObject {
    Q_OBJECT

public:
    explicit Watcher(Project &project);

    /// While this says so, the project is left as it is.
    std::function<bool()> isBusy = [] { return false; };

    /// Looks soon, though no change was reported. Some file systems report none.
    void look();

private:
    void watchEverything();
    void settle();

    Project &m_project;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    QElapsedTimer m_sinceChange;
};

} // namespace lw
