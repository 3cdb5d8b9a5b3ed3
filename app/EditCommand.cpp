#include "app/Terminal.h"
#include "app/window/MainWindow.h"
#include "families/Families.h"
#include "project/Parallel.h"
#include "widgets/common/Dialogs.h"

#include <QThread>

#include <future>

namespace lw::app {

namespace {

TextMap<SharedRevision> readAhead(const fs::path &path)
{
    TextMap<SharedRevision> revisions;
    const auto root = path.empty() ? std::nullopt : projectAround(path, allFamilies());
    for (const Part &part :
         root ? readSnapshot(*root, allFamilies()).value_or(Snapshot()) : Snapshot()) {
        forEachInParallel(part.files.size(),
                          [&part](std::size_t i) { part.files[i].revision->tree(); });
        for (const SourceFile &file : part.files)
            revisions.emplace(file.path, file.revision);
    }
    return revisions;
}

} // namespace

Status edit(const std::string &path)
{
    if (std::error_code error; !path.empty() && !fs::exists(path, error))
        return stop(fmt::format("{} is neither a command nor a file or folder. See --help.",
                                inQuotes(path)),
                    Status::BadUsage);
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                            qEnvironmentVariableIsEmpty))
        return stop(
            "There is no display to open the editor on. The commands need none: see --help.");

    // The files are read and parsed while Qt starts. It takes the first thread that it meets for
    // the main one.
    QThread::currentThread();
    auto reading = std::async(std::launch::async, readAhead, path).share();
    const auto application = makeApplication();
    Preferences preferences;
    MainWindow window(preferences);
    const auto revisionOf = [&reading](const std::string &file) {
        return reading.get().contains(file) ? reading.get().at(file) : nullptr;
    };
    const Result<> opened = path.empty() ? Result<>() : window.open(path, revisionOf);
    reading = {};
    window.show();
    reportFailure(&window, opened);
    return QApplication::exec() == 0 ? Status::Fine : Status::Refused;
}

} // namespace lw::app
