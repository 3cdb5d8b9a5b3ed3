#include "widgets/canvas/Canvas.h"

#include "widgets/canvas/Aiming.h"
#include "widgets/common/Dragging.h"
#include "widgets/common/Parts.h"

#include <QMimeData>

namespace lw {
namespace {

struct CommandEntry {
    Command command;
    const char *name;
    std::string_view icon;
    QKeyCombination keys;
};

constexpr std::array commands{
    CommandEntry{Command::Cut, QT_TRANSLATE_NOOP("lw::Canvas", "Cut"), "edit-cut",
                 Qt::CTRL | Qt::Key_X},
    CommandEntry{Command::Copy, QT_TRANSLATE_NOOP("lw::Canvas", "Copy"), "edit-copy",
                 Qt::CTRL | Qt::Key_C},
    CommandEntry{Command::Paste, QT_TRANSLATE_NOOP("lw::Canvas", "Paste"), "edit-paste",
                 Qt::CTRL | Qt::Key_V},
    CommandEntry{Command::Duplicate, QT_TRANSLATE_NOOP("lw::Canvas", "Duplicate"), "edit-duplicate",
                 Qt::CTRL | Qt::Key_D},
    CommandEntry{Command::Delete, QT_TRANSLATE_NOOP("lw::Canvas", "Delete"), "edit-delete",
                 Qt::Key_Delete},
    CommandEntry{Command::SelectAll, QT_TRANSLATE_NOOP("lw::Canvas", "Select All"),
                 "edit-select-all", Qt::CTRL | Qt::Key_A},
};

} // namespace

Canvas::Canvas(Drawing &drawing)
    : Viewport(drawing), m_tools(drawing.scene().tools()), m_anchor(new QWidget(this))
{
    setAccessibleName(tr("Canvas"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAcceptDrops(true);
    m_anchor->setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&drawing, &Drawing::choiceWanted, this, &Canvas::ask);
    connect(&drawing, &Drawing::sketched, this, [this] {
        tool().refresh();
        refresh();
    });
    connect(&drawing, &Drawing::marksChanged, this, &Canvas::changed);
    connect(&drawing, &Drawing::selectionChanged, this, &Canvas::changed);
    // An undo in the middle of a gesture takes away what the gesture is about.
    connect(&drawing.project(), &Project::textChanged, this, [this] {
        if (m_pointer.isDown)
            cancel();
    });
}

void Canvas::setTool(std::size_t index)
{
    cancel();
    m_current = index;
    tool().move(m_pointer);
    refresh();
}

QString Canvas::hint() const
{
    const auto isUnderPointer = [this](const Mark &mark) {
        return distance(mark.at, m_pointer.at) < 14 * pixel();
    };
    const auto mark = std::ranges::find_if(m_drawing.marks(), isUnderPointer);
    return mark != m_drawing.marks().end() ? mark->message : tool().hint();
}

QString Canvas::position() const
{
    Square square = squareAt(m_pointer.at);
    for (const Board &board : m_drawing.sketch().boards) {
        if (board.block().holds(square))
            return QString("%1, %2").arg(square.x - board.origin.x).arg(square.y - board.origin.y);
    }
    return m_drawing.sketch().backdrop && underMouse()
               ? QString("%1, %2").arg(square.x).arg(square.y)
               : QString();
}

void Canvas::refresh()
{
    setCursor(m_panningFrom   ? Qt::ClosedHandCursor
              : m_isSpaceDown ? Qt::OpenHandCursor
                              : tool().cursor());
    update();
    Q_EMIT changed();
}

void Canvas::follow(QPointF position, Qt::KeyboardModifiers modifiers)
{
    m_pointer.at = toCanvas(position);
    m_pointer.pixel = pixel();
    m_pointer.modifiers = modifiers;
    m_pointer.hasDragged |=
        m_pointer.isDown && distance(m_pointer.at, m_pointer.pressedAt) >= 4 * pixel();
}

bool Canvas::cancel()
{
    m_pointer.isDown = m_pointer.hasDragged = false;
    const bool hadGesture = tool().cancel();
    if (hadGesture) {
        m_drawing.setDraft({});
        m_drawing.catchUp();
    }
    return hadGesture;
}

void Canvas::mousePressEvent(QMouseEvent *event)
{
    follow(event->position(), event->modifiers());
    if (event->button() == Qt::MiddleButton ||
        (m_isSpaceDown && event->button() == Qt::LeftButton)) {
        m_panningFrom = event->pos();
    } else if (event->button() == Qt::LeftButton) {
        m_pointer.isDown = true;
        m_pointer.hasDragged = false;
        m_pointer.pressedAt = m_pointer.at;
        Q_EMIT m_drawing.refused({});
        event->type() == QEvent::MouseButtonDblClick ? tool().doubleClick(m_pointer)
                                                     : tool().press(m_pointer);
    }
    refresh();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent *event) { mousePressEvent(event); }

void Canvas::mouseMoveEvent(QMouseEvent *event)
{
    if (m_panningFrom)
        panBy(event->pos() - *std::exchange(m_panningFrom, event->pos()));
    follow(event->position(), event->modifiers());
    if (!m_panningFrom)
        tool().move(m_pointer);
    refresh();
}

void Canvas::mouseReleaseEvent(QMouseEvent *event)
{
    follow(event->position(), event->modifiers());
    m_panningFrom.reset();
    if (event->button() == Qt::LeftButton && std::exchange(m_pointer.isDown, false))
        tool().release(m_pointer);
    m_pointer.hasDragged &= m_pointer.isDown;
    refresh();
}

void Canvas::wheelEvent(QWheelEvent *event)
{
    // Two fingers on a touch pad pan, and a wheel zooms.
    if (event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier))
        panBy(event->pixelDelta());
    else
        zoomTo(zoom() * std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
    follow(event->position(), event->modifiers());
    refresh();
}

void Canvas::run(Command command)
{
    if (!m_pointer.isDown && !tool().run(command) && command != Command::Finish) {
        if (command == Command::SelectAll || command == Command::Paste)
            setTool(0);
        if (m_current != 0 || command == Command::SelectAll || command == Command::Paste)
            m_tools.front().tool->run(command);
    }
    refresh();
}

void Canvas::keyPressEvent(QKeyEvent *event)
{
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    const auto key = static_cast<Qt::Key>(event->key());
    const Qt::KeyboardModifiers modifiers = event->modifiers() & ~Qt::KeypadModifier;
    if (const auto *entry =
            std::ranges::find(commands, QKeyCombination(modifiers, key), &CommandEntry::keys);
        entry != commands.end()) {
        run(entry->command);
    } else if (key == Qt::Key_Backspace || key == Qt::Key_Return || key == Qt::Key_Enter) {
        run(key == Qt::Key_Backspace ? Command::Delete : Command::Finish);
    } else if (const auto *arrow = std::ranges::find(arrows, key); arrow != arrows.end()) {
        const Square step = compass.at(static_cast<std::size_t>(arrow - arrows.begin()));
        if (m_pointer.isDown ||
            !m_tools.front().tool->nudge(step * (modifiers.testFlag(Qt::ShiftModifier) ? 10 : 1)))
            panBy(QPoint(step.x, step.y) * -40);
    } else if (key == Qt::Key_Escape && !cancel()) {
        m_current == 0 ? m_drawing.select(Picks()) : setTool(0);
    } else if (key == Qt::Key_Space) {
        m_isSpaceDown = true;
    } else if (key == Qt::Key_F2) {
        Q_EMIT renameWanted();
    } else {
        Viewport::keyPressEvent(event);
    }
    refresh();
}

void Canvas::keyReleaseEvent(QKeyEvent *event)
{
    m_isSpaceDown &= event->key() != Qt::Key_Space || event->isAutoRepeat();
    refresh();
}

void Canvas::contextMenuEvent(QContextMenuEvent *event)
{
    if (cancel())
        return refresh();
    setTool(0);
    if (event->reason() == QContextMenuEvent::Mouse)
        tool().aim(m_pointer);
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const Figure *figure = m_drawing.selectedFigure();
        figure && m_drawing.sketch().layers[figure->layer].isKeyed)
        menu->addAction(icon("edit-rename"), tr("Rename…"), Qt::Key_F2, this,
                        &Canvas::renameWanted);
    m_drawing.scene().addActions(*menu);
    const Record *record =
        m_drawing.project().analysis()->recordAt(m_drawing.record().file, m_drawing.record().path);
    if (const Figure *figure = m_drawing.selectedFigure();
        record && m_drawing.part().family().canPlayFrom(record->kind())) {
        const Path part = figure && m_drawing.record().holds(figure->entry)
                              ? figure->entry.path.after(m_drawing.record().path.size())
                              : m_drawing.scene().playablePathAt(m_pointer.at);
        menu->addAction(icon("media-skip-forward"), tr("Play from Here"), this,
                        [this, part] { Q_EMIT m_drawing.playWanted(part); });
    }
    menu->addSeparator();
    const bool hasSelection = !m_drawing.picks().empty() || m_drawing.currentBoard;
    for (const CommandEntry &entry : commands) {
        menu->addAction(icon(entry.icon), tr(entry.name), entry.keys, this,
                        [this, &entry] { run(entry.command); })
            ->setEnabled(hasSelection || entry.command == Command::Paste ||
                         entry.command == Command::SelectAll);
    }
    menu->popup(event->globalPos());
}

void Canvas::ask(const Choices &choices, const MoreChoices &more)
{
    const QPoint place = toScreen(m_pointer.at).toPoint();
    m_anchor->setGeometry(std::clamp(place.x(), 0, width()), std::clamp(place.y(), 0, height()), 1,
                          8);
    SearchPopup::open(*m_anchor, choices, more);
}

const Record *Canvas::recordIn(const QDropEvent &event) const
{
    const auto address = draggedRecord(*event.mimeData());
    const Record *record =
        address ? m_drawing.project().analysis()->recordAt(address->file, address->path) : nullptr;
    return record && m_drawing.scene().takes(*record) ? record : nullptr;
}

void Canvas::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(recordIn(*event) != nullptr);
}

void Canvas::dropEvent(QDropEvent *event)
{
    const SharedAnalysis owner = m_drawing.project().analysis();
    follow(event->position(), event->modifiers());
    const auto grip = gripAt(m_drawing, m_pointer);
    if (const Record *record = recordIn(*event)) {
        m_drawing.scene().take(*record, snappedClick(m_drawing, m_pointer),
                               grip ? &m_drawing.sketch().figures[grip->figure] : nullptr);
        setFocus();
    }
}

} // namespace lw
