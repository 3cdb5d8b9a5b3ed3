#include "app/Terminal.h"
#include "app/window/MainWindow.h"
#include "widgets/common/Dialogs.h"

namespace lw::app {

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

    const auto application = makeApplication();
    Preferences preferences;
    MainWindow window(preferences);
    const Result<> opened = path.empty() ? Result<>() : window.open(path);
    window.show();
    reportFailure(&window, opened);
    return QApplication::exec() == 0 ? Status::Fine : Status::Refused;
}

} // namespace lw::app
