#include "support/Artist.h"

#include "document/Writers.h"

#include <QMimeData>
#include <QWindow>

namespace lw::test {

Artist::Artist(const Sandbox &game) : User(game.root())
{
    goTo("home");
    press(Qt::CTRL | Qt::Key_4);
}

QString Artist::hint() { return named<QLabel>("Hint").text(); }

std::string Artist::json(std::string_view pointer)
{
    const Address &record = page().address();
    const NodeRef value = project()
                              .file(record.file)
                              ->revision->tree()
                              ->root()
                              .find(record.path.joined(*Path::fromPointer(pointer)));
    return value ? replaced(toJson(Value(value), JsonLayout::compact()), "\"", "") : "nothing";
}

std::string Artist::problems()
{
    std::string codes;
    for (const Diagnostic &diagnostic : project().analysis()->diagnostics)
        codes += fmt::format("{}{}", codes.empty() ? "" : " ", diagnostic.code);
    return codes;
}

QPoint Artist::inWindow(Point place)
{
    return canvas().mapTo(&window(), canvas().toScreen(place + Point{0.5, 0.5})).toPoint();
}

void Artist::hover(Point place)
{
    QTest::mouseMove(window().windowHandle(), inWindow(place));
    settle();
}

void Artist::pressAt(Point place, Qt::KeyboardModifiers modifiers)
{
    hover(place);
    QTest::mousePress(window().windowHandle(), Qt::LeftButton, modifiers, inWindow(place));
    settle();
}

void Artist::releaseAt(Point place, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseRelease(window().windowHandle(), Qt::LeftButton, modifiers, inWindow(place));
    settle();
}

void Artist::clickAt(Point place, Qt::KeyboardModifiers modifiers)
{
    pressAt(place, modifiers);
    releaseAt(place, modifiers);
}

void Artist::doubleClickAt(Point place)
{
    QTest::mouseDClick(window().windowHandle(), Qt::LeftButton, {}, inWindow(place));
    settle();
}

void Artist::drag(const Polygon &way)
{
    pressAt(way.front());
    for (const Point place : way)
        hover(place);
    releaseAt(way.back());
}

void Artist::chooseAt(Point place, const QString &action)
{
    hover(place);
    const QPoint point = canvas().mapFrom(&window(), inWindow(place));
    QContextMenuEvent event(QContextMenuEvent::Mouse, point, canvas().mapToGlobal(point));
    QApplication::sendEvent(&canvas(), &event);
    auto &menu = dynamic_cast<QMenu &>(*QApplication::activePopupWidget());
    const QList<QAction *> actions = menu.actions();
    const auto found = std::ranges::find(actions, action, &QAction::text);
    if (found == actions.end())
        throw std::runtime_error("The menu does not offer " + action.toStdString());
    QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(*found).center());
    settle();
}

void Artist::drop(const QMimeData &data, Point place) { dropAt(data, inWindow(place)); }

void Artist::dropAt(const QMimeData &data, QPoint point)
{
    QDragEnterEvent entering(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDragMoveEvent moving(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent dropping(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    for (QEvent *event : std::initializer_list<QEvent *>{&entering, &moving, &dropping})
        QApplication::sendEvent(window().windowHandle(), event);
    settle();
}

void Artist::dropFile(const fs::path &file)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(pathToQt(file))});
    dropAt(data, window().rect().center());
}

QColor Artist::colourAt(Point place)
{
    return window().grab().toImage().pixelColor(inWindow(place) * window().devicePixelRatio());
}

} // namespace lw::test
