#pragma once

#include "widgets/canvas/Sketch.h"

#include <QCoreApplication>

namespace lw {

class Drawing;
class Pen;

struct Pointer {
    Point at;
    double pixel = 1; ///< How far one pixel of the screen reaches on the canvas.
    Qt::KeyboardModifiers modifiers = {};
    bool isDown = false;
    bool hasDragged = false; ///< It has gone far enough since the press to be no click.
    Point pressedAt = {};

    /// How near it must be to something to take hold of it.
    double reach() const { return 7 * pixel; }
};

enum class Command : std::uint8_t { SelectAll, Copy, Cut, Paste, Duplicate, Delete, Finish };

/// One way of working on the canvas. What it has begun reaches the files only when it is finished.
class Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    explicit Tool(Drawing &drawing) : m_drawing(drawing) {}
    virtual ~Tool() = default;

    /// What to do next, in a sentence or two.
    virtual QString hint() const = 0;
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }

    virtual void press(const Pointer &) {}
    virtual void move(const Pointer &) {}
    virtual void release(const Pointer &) {}
    virtual void doubleClick(const Pointer &pointer) { press(pointer); }

    /// Chooses what a context menu is about.
    virtual void aim(const Pointer &) {}

    /// These say whether they had anything to do.
    virtual bool run(Command) { return false; }
    virtual bool nudge(Square) { return false; }
    virtual bool cancel() { return false; }

    /// The content has changed.
    virtual void refresh() {}

    virtual void paint(Pen &) const {}

protected:
    Drawing &m_drawing;
};

struct ToolEntry {
    std::string_view icon;
    QString name;
    Qt::Key key;
    std::shared_ptr<Tool> tool;
};

} // namespace lw
