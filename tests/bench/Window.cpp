// Times the real window, for run.mjs. It prints one figure in milliseconds a line.
//
//   lorewright_bench VERB PROJECT FILE POINTER [FIELD]
//
// keystroke  From a key in the source view, at the value, until the window shows fresh problems.
// frame      How long the window is busy for each key typed into FIELD of the record's form.
// form       From asking for the record's form until it is painted.
// drag       How long the window is busy for each move of the mouse, and for the release, while a
//            figure is dragged about the record's canvas.
// paint      The same while a stroke is painted on its grid.
// scrub      The same while the time line of its preview is dragged.
// rounds     The same while its preview is walked in by the keys, with every overlay in turn.
// play       Plays from the record KIND:ID that is given as FILE, at 1280 by 720. The time to the
//            first frame, then the same again, then each frame while the keys of FIELD are pressed
//            in turn, and last how many frames were drawn.
// verdict    From changing the number at POINTER until every check is done, and shown.

#include "app/window/MainWindow.h"
#include "project/QtText.h"
#include "widgets/canvas/Easel.h"
#include "widgets/preview/GameScreen.h"

#include <QElapsedTimer>
#include <QKeyEvent>
#include <QQuickWindow>
#include <QTemporaryDir>
#include <QThread>
#include <QWindow>

using namespace lw;
using namespace lw::app;

namespace {

double millisecondsOf(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Types a letter, or on odd turns deletes it.
void press(int turn)
{
    QKeyEvent key(QEvent::KeyPress, turn % 2 == 0 ? Qt::Key_Q : Qt::Key_Backspace, {},
                  turn % 2 == 0 ? "q" : "");
    QApplication::sendEvent(QApplication::focusWidget(), &key);
}

void flush()
{
    QApplication::processEvents();
    QApplication::processEvents();
}

void rest(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

void timeKeystrokes(Editing &editing, const Address &address)
{
    Project &project = *editing.project;
    const std::size_t end =
        project.file(address.file)->revision->tree()->root().find(address.path).span().end;
    editing.workspace.open({address.file, {}})->reveal({}, Span{end, end});
    for (int turn = 0; turn < 40; ++turn) {
        rest(200);
        const std::size_t before = project.analysis()->count(Severity::Error);
        fmt::print("{}\n", millisecondsOf([&] {
                       press(turn);
                       while (project.analysis()->count(Severity::Error) == before)
                           QApplication::processEvents(QEventLoop::WaitForMoreEvents);
                       flush();
                   }));
    }
}

/// Prints the longest that the window could not have answered, from an input until the next.
void timeFrame(const std::function<void()> &input, int pause)
{
    double longest = millisecondsOf([&] {
        input();
        flush();
    });
    for (const QDeadlineTimer next(pause); !next.hasExpired(); QThread::msleep(1))
        longest = std::max(longest, millisecondsOf([] { QApplication::processEvents(); }));
    fmt::print("{}\n", longest);
}

void timeFrames(Editing &editing, const Address &address, const std::string &field)
{
    editing.workspace.open(address)->reveal(
        address.path.joined(Path::fromPointer("/" + field).value()));
    rest(500);
    for (int turn = 0; turn < 200; ++turn)
        timeFrame([turn] { press(turn); }, turn % 10 == 9 ? 400 : 60);
}

void timeGestures(Editing &editing, const Address &address, bool paints)
{
    Easel &easel = *editing.workspace.open(address)->findChild<Easel *>();
    Canvas &canvas = easel.canvas();
    rest(1500);
    canvas.setTool(paints ? 1 : 0);
    for (std::size_t gesture = 0; gesture < 4; ++gesture) {
        const std::vector<Figure> &figures = easel.drawing().sketch().figures;
        const QPointF start =
            paints ? QRectF(canvas.rect()).center() + QPointF(0, 9.0 * static_cast<double>(gesture))
                   : canvas.toScreen(figures[figures.size() / 3 + gesture].anchor());
        for (int turn = 0; turn <= 150; ++turn) {
            const QEvent::Type type = turn == 0     ? QEvent::MouseButtonPress
                                      : turn == 150 ? QEvent::MouseButtonRelease
                                                    : QEvent::MouseMove;
            const QPointF place = start + QPointF(turn, 60 * std::sin(turn / 20.0));
            QMouseEvent event(type, place, canvas.mapToGlobal(place),
                              type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                              Qt::LeftButton, {});
            timeFrame([&] { QApplication::sendEvent(&canvas, &event); }, turn == 150 ? 900 : 12);
        }
    }
}

QWindow &playFrom(Editing &editing, const Address &address)
{
    editing.workspace.open(address);

    for (QAction *action : editing.workspace.window()->findChildren<QAction *>()) {
        if (action->shortcut() == QKeySequence(Qt::Key_F6))
            action->trigger();
    }
    rest(1500);
    return *editing.preview.gameScreen()->surface();
}

void timeRounds(QWindow &screen)
{
    const auto send = [&screen](Qt::Key key) {
        QKeyEvent event(QEvent::KeyPress, key, {});
        QApplication::sendEvent(&screen, &event);
    };
    for (const Qt::Key overlay : {Qt::Key_S, Qt::Key_M}) {
        send(overlay);
        rest(300);
        for (int turn = 0; turn < 100; ++turn)
            timeFrame([&] { send(turn % 20 < 10 ? Qt::Key_Right : Qt::Key_Left); }, 60);
    }
}

void timeScrubbing(QWindow &screen)
{
    for (int turn = 0; turn < 400; ++turn) {
        const QPointF place(20 + turn * 3 % (screen.width() - 40), 48);
        QMouseEvent event(turn == 0 ? QEvent::MouseButtonPress : QEvent::MouseMove, place, place,
                          screen.mapToGlobal(place), turn == 0 ? Qt::LeftButton : Qt::NoButton,
                          Qt::LeftButton, {});
        timeFrame([&] { QApplication::sendEvent(&screen, &event); }, 20);
    }
}

void timePlaying(Editing &editing, const std::string &subject, const QKeySequence &keys)
{
    const Record &record = *editing.project->analysis()->findRecord(subject).value();
    for (QAction *action : editing.preview.actions()) {
        if (action->text() == "In a window of its own")
            action->trigger();
    }
    QQuickWindow *screen = nullptr;
    for (int turn = 0; turn < 2; ++turn) {
        rest(1500);
        fmt::print(
            "{}\n", millisecondsOf([&] {
                editing.preview.play({1, record.kind(), record.id});
                screen = static_cast<QQuickWindow *>(editing.preview.gameScreen()->surface());
                QEventLoop loop;
                QObject::connect(screen, &QQuickWindow::frameSwapped, &loop, &QEventLoop::quit);
                loop.exec();
            }));
    }
    QWidget &window = *editing.preview.gameScreen()->window();
    window.resize(window.size() + QSize(1280, 720) - screen->size());
    rest(1000);
    int drawn = 0;
    QObject::connect(screen, &QQuickWindow::frameSwapped, screen, [&drawn] { ++drawn; });
    for (int turn = 0; turn < 600; ++turn) {
        // Each key is held for two thirds of its half second.
        QKeyEvent key(turn % 30 == 0 ? QEvent::KeyPress : QEvent::KeyRelease,
                      keys[static_cast<unsigned>(turn / 30 % keys.count())].key(), {});
        timeFrame(
            [&] {
                if (turn % 30 == 0 || turn % 30 == 20)
                    QApplication::sendEvent(screen, &key);
            },
            16);
    }
    QObject::disconnect(screen, &QQuickWindow::frameSwapped, screen, nullptr);
    fmt::print("{}\n", drawn);
}

void timeVerdicts(Editing &editing, const Address &address)
{
    Project &project = *editing.project;
    editing.workspace.open(
        {address.file, project.analysis()->recordAround(address.file, address.path)->path});
    for (int turn = 0; turn < 15; ++turn) {
        rest(500);
        fmt::print("{}\n", millisecondsOf([&] {
                       project
                           .apply({"Change", address.file}, {Edit::set(address.path, 3 + turn % 2)})
                           .value();
                       project.finishChecking();
                       flush();
                   }));
    }
}

void timeForms(Editing &editing, const Address &address)
{
    for (int turn = 0; turn < 11; ++turn) {
        fmt::print("{}\n", millisecondsOf([&] {
                       editing.workspace.open(address);
                       flush();
                   }));
        editing.workspace.closeCurrent();
        rest(50);
    }
}

} // namespace

int main(int argc, char **argv)
{
    const Names arguments(argv, argv + argc);
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    const auto application = makeApplication();
    Preferences preferences(home.filePath("editor.ini"));
    MainWindow window(preferences);
    window.resize(1280, 900);
    if (argc < 5 || !window.open(arguments[2]))
        return 2;
    window.show();
    window.activateWindow();
    Editing &editing = *window.editing();
    editing.project->finishChecking();
    rest(500);
    const Address address{arguments[3], Path::fromPointer(arguments[4]).value()};
    if (arguments[1] == "keystroke")
        timeKeystrokes(editing, address);
    else if (arguments[1] == "frame")
        timeFrames(editing, address, arguments.at(5));
    else if (arguments[1] == "play")
        timePlaying(editing, arguments[3], QKeySequence(toQt(arguments.at(5))));
    else if (arguments[1] == "scrub")
        timeScrubbing(playFrom(editing, address));
    else if (arguments[1] == "rounds")
        timeRounds(playFrom(editing, address));
    else if (arguments[1] == "verdict")
        timeVerdicts(editing, address);
    else if (arguments[1] != "form")
        timeGestures(editing, address, arguments[1] == "paint");
    else
        timeForms(editing, address);
    return 0;
}
