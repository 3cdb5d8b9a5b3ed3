#pragma once

#include "support/User.h"
#include "widgets/canvas/Canvas.h"

class QMimeData;

namespace lw::test {

/// A user at the canvas. Places are in the picture's pixels, or in cells, and mean the middle of
/// one.
class Artist : public User {
public:
    /// Opens the place `home`.
    explicit Artist(const Sandbox &game);

    Canvas &canvas() { return named<Canvas>("Canvas"); }
    QString hint();

    /// The text of `data/test.yaml`.
    std::string text() { return textOf("data/test.yaml"); }

    /// A value of the open record, as JSON.
    std::string json(std::string_view pointer);

    /// The codes of all problems, in order.
    std::string problems();

    void hover(Point place);
    void pressAt(Point place, Qt::KeyboardModifiers modifiers = {});
    void releaseAt(Point place, Qt::KeyboardModifiers modifiers = {});
    void clickAt(Point place, Qt::KeyboardModifiers modifiers = {});
    void doubleClickAt(Point place);
    void drag(const Polygon &way);

    /// Chooses from the menu of the right button.
    void chooseAt(Point place, const QString &action);

    void drop(const QMimeData &data, Point place);
    void dropFile(const fs::path &file);

    /// What is on the screen at a place.
    QColor colourAt(Point place);

private:
    void dropAt(const QMimeData &data, QPoint point);
    QPoint inWindow(Point place);
};

} // namespace lw::test
