#include "app/Terminal.h"
#include "app/window/MainWindow.h"
#include "widgets/canvas/Canvas.h"
#include "widgets/common/Parts.h"
#include "widgets/preview/GameScreen.h"

#include <QAbstractEventDispatcher>
#include <QTemporaryDir>

namespace lw::app {
namespace {

std::optional<QSize> sizeOf(std::string_view text)
{
    const auto sides = split(text, 'x');
    const QSize size(toNumber<int>(sides.front()).value_or(0),
                     toNumber<int>(sides.back()).value_or(0));
    return sides.size() == 2 && size == size.expandedTo({200, 150}).boundedTo({8192, 8192})
               ? std::optional(size)
               : std::nullopt;
}

/// Lets layouts, colours and thumbnails arrive.
void settle(MainWindow &window)
{
    for (int round = 0; round < 3; ++round) {
        QApplication::processEvents();
        window.picture();
        LatestJob::finishAll();
    }
    while (QApplication::eventDispatcher()->processEvents(QEventLoop::AllEvents)) {
    }
}

Result<QImage> pictureOf(MainWindow &window, const ShotOptions &options, QSize size)
{
    if (const auto opened = window.open(options.project); !opened)
        return std::unexpected(opened.error());
    Editing &editing = *window.editing();
    editing.project->finishChecking();
    if (!options.record.empty()) {
        const auto found = editing.project->analysis()->findRecord(options.record);
        if (!found)
            return std::unexpected(found.error());
        const Record *shown =
            editing.project->analysis()->recordAround((*found)->file(), (*found)->path);
        editing.workspace.open({(*found)->file(), shown ? shown->path : Path()});
    }
    window.show();
    if (options.view == "window") {
        settle(window);
        return window.picture();
    }

    QWidget *subject = editing.workspace.currentPage();
    if (options.view == "play") {
        const Record *record = editing.currentRecord();
        editing.preview.showStills();
        if (const auto started = editing.preview.start(
                record ? PlayOptions{1, record->kind(), record->id} : PlayOptions());
            !started)
            return std::unexpected(started.error());
        subject = editing.preview.gameScreen();
        // It may have stepped aside for a canvas.
        editing.preview.parentWidget()->show();
    } else if (subject && options.view == "canvas") {
        if (!editing.workspace.currentPage()->hasDrawing())
            return failure("{} holds nothing that is drawn.", inQuotes(options.record));
        subject = subject->findChild<Canvas *>();
        subject->window()->setFixedSize(size + QSize(1200, 600));
    } else if (subject) {
        editing.workspace.setView(options.view == "form" ? View::Form : View::Source);
    } else {
        return failure("Say which record to show, with --open KIND:ID.");
    }
    subject->setFixedSize(size);
    settle(window);
    return options.view == "play" ? editing.preview.gameScreen()->picture()
                                  : subject->grab().toImage();
}

} // namespace

Status shot(const ShotOptions &options)
{
    const auto size = sizeOf(options.size);
    if (!size)
        return stop("Write the size as in 1280x720, from 200x150 to 8192x8192.", Status::BadUsage);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    const auto application = makeApplication();
    // The picture is the same for everyone, and leaves the user's layout alone.
    const QTemporaryDir scratch;
    Preferences preferences(scratch.filePath("editor.ini"));
    preferences.setAppearance(options.theme == "dark" ? Appearance::Dark : Appearance::Light);
    MainWindow window(preferences, false);
    window.setFixedSize(*size);
    const auto picture = pictureOf(window, options, *size);
    if (!picture)
        return stop(picture.error());
    return picture->save(toQt(options.out), "png")
               ? Status::Fine
               : stop(fmt::format("{} could not be written.", options.out));
}

} // namespace lw::app
