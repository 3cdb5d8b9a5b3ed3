#include "project/Watcher.h"

#include "project/QtText.h"

#include <QSet>

namespace lw {
namespace {

using namespace std::chrono_literals;

constexpr auto quietTime = 120ms;

/// How long a file that has turned empty or broken is taken to be half written.
constexpr auto patience = 1500ms;

/// The system allows a user only so many. Beyond them, a file is looked at when its folder changes.
constexpr qsizetype mostWatchedFiles = 4000;

} // namespace

Watcher::Watcher(Project &project) : m_project(project)
{
    m_quiet.setSingleShot(true);
    connect(&m_quiet, &QTimer::timeout, this, &Watcher::settle);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &Watcher::look);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &Watcher::look);
    connect(&project, &Project::fileOpened, this, [this](const std::string &path) {
        m_watcher.addPath(pathToQt(m_project.root() / path));
    });
    watchEverything();
}

void Watcher::look()
{
    m_sinceChange.start();
    m_quiet.start(quietTime);
}

void Watcher::settle()
{
    const bool isPatient = !m_sinceChange.hasExpired(patience.count());
    if (isBusy() || (isPatient && m_project.seesHalfWrittenFile()))
        return m_quiet.start(quietTime);
    // First, so that nothing which changes from here on goes unseen.
    watchEverything();
    m_project.refresh();
}

void Watcher::watchEverything()
{
    const QString root = pathToQt(m_project.root());
    QStringList wanted{root};
    Names folders;
    const Names files = listFiles(m_project.root(), &folders);
    for (const std::string &folder : folders)
        wanted << root + "/" + toQt(folder);
    for (qsizetype count = 0; const std::string &file : files) {
        if ((m_project.file(file) ||
             (m_project.isGame() ? isPicture(file) : formatOf(file).has_value())) &&
            ++count <= mostWatchedFiles)
            wanted << root + "/" + toQt(file);
    }
    const QStringList known = m_watcher.files() + m_watcher.directories();
    wanted.removeIf([watched = QSet(known.begin(), known.end())](const QString &path) {
        return watched.contains(path);
    });
    if (!wanted.empty())
        m_watcher.addPaths(wanted);
}

} // namespace lw
