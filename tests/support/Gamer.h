#pragma once

#include "support/Tester.h"

namespace lw::test {

/// A user who plays a story in the preview, at once and muted. Any warning fails the test.
class Gamer : public User {
public:
    explicit Gamer(const fs::path &game);

    /// Plays from a record, given as `KIND:ID`.
    void playFrom(const std::string &record);

    /// Waits until the screen has played all that it was given.
    void wait();

    /// Waits until something holds, for ten seconds at most.
    bool waitFor(const std::function<bool()> &holds);

    void key(Qt::Key key);
    bool sees(const QString &text) { return onScreen(*this, text) != nullptr; }

    /// Clicks what has this text or name, and waits until the game has been acted on.
    void take(const QString &text);

    /// Reads on until there is something to choose, or the end.
    void read();

    /// Reads on, fights on Auto and leaves menus until an entry is there, and takes it.
    void reach(const QString &label);

    /// The kind of scene on screen.
    QString showing() { return screenOf(*this).rootObject()->property("showing").toString(); }
    std::string valueOf(std::string_view expression);
    const Simulation &game() { return editing().player.playthrough()->simulation(); }

    /// What is on screen at a point of the game's 1280 by 720.
    QColor colourAt(QPointF point);
    void clickAt(QPointF point, Qt::MouseButton button = Qt::LeftButton);

    Events events; ///< Since the game began.

private:
    QPoint inView(QPointF point);
};

} // namespace lw::test
