#include "widgets/canvas/tools/SelectTool.h"

#include "project/QtText.h"
#include "widgets/canvas/Aiming.h"
#include "widgets/canvas/FigureEdits.h"
#include "widgets/canvas/Pen.h"

#include <QClipboard>

namespace lw {
namespace {

class SelectTool final : public Tool {
public:
    using Tool::Tool;

    QString hint() const override
    {
        const Figure *figure = m_drawing.selectedFigure();
        if (m_state == State::Dragging)
            return tr("Shift keeps it straight, Alt turns snapping off, and Escape puts it back.");
        if (m_drawing.picks().empty())
            return tr("Click something, or drag a box around it. The wheel zooms, and Space pans.");
        QString hint = figure && figure->shape == Figure::Shape::Box
                           ? tr("Drag it to move it, or a corner to resize it.")
                       : figure && figure->shape != Figure::Shape::Point
                           ? tr("Drag a square to move a corner, or a dot to add one.")
                           : tr("Drag or use the arrow keys to move. Shift adds to the selection.");
        if (figure && figure->knob) {
            const std::array uses{tr("The yellow handle sets the base line."),
                                  tr("The yellow handle stretches it."),
                                  tr("The yellow handle turns it.")};
            hint += " " + uses.at(static_cast<std::size_t>(figure->knob->kind));
        }
        return hint;
    }

    Qt::CursorShape cursor() const override
    {
        return !m_grip || m_grip->part == Grip::Part::Inside ? Qt::ArrowCursor
               : m_grip->part == Grip::Part::NewVertex       ? Qt::CrossCursor
                                                             : Qt::SizeAllCursor;
    }

    void press(const Pointer &pointer) override
    {
        m_grip = gripAt(m_drawing, pointer);
        m_state = State::Pressed;
        const bool isLoose =
            !m_grip || (m_grip->part == Grip::Part::Inside && !m_drawing.picks().contains(pick()) &&
                        m_drawing.sketch().layers[figure().layer].isGround);
        m_bands = isLoose || (pointer.modifiers.testFlag(Qt::ShiftModifier) &&
                              !m_drawing.picks().contains(pick()));
        if (!m_bands && !m_drawing.picks().contains(pick()))
            m_drawing.select(Picks{pick()});
    }

    void move(const Pointer &pointer) override
    {
        if (m_state == State::Idle) {
            m_grip = gripAt(m_drawing, pointer);
        } else if (pointer.hasDragged && m_bands) {
            m_state = State::Banding;
            m_band = boundsOf(std::array{pointer.pressedAt, pointer.at});
        } else if (pointer.hasDragged) {
            m_state = State::Dragging;
            m_drawing.setDraft(draftFor(pointer));
            tryOut();
        }
    }

    void release(const Pointer &pointer) override
    {
        const State state = std::exchange(m_state, State::Idle);
        Picks picks = pointer.modifiers.testFlag(Qt::ShiftModifier) ? m_drawing.picks() : Picks();
        if (state == State::Dragging) {
            const bool adds = m_grip->part == Grip::Part::NewVertex;
            commit(m_drawing, adds ? tr("Add a corner") : tr("Move"), draftFor(pointer),
                   adds ? std::vector{m_drawing.addressOf({m_grip->figure, m_grip->index})}
                        : m_drawing.selection());
        } else if (state == State::Banding) {
            picks.merge(picksInBand());
            m_drawing.select(picks);
        } else if (state == State::Pressed) {
            if (m_grip && picks.erase(pick()) == 0)
                picks.insert(pick());
            m_drawing.select(picks);
        }
        m_grip = gripAt(m_drawing, pointer);
    }

    void doubleClick(const Pointer &pointer) override
    {
        m_grip = gripAt(m_drawing, pointer);
        if (m_grip && m_grip->part == Grip::Part::NewVertex)
            commit(m_drawing, tr("Add a corner"), draftFor(pointer),
                   {m_drawing.addressOf({m_grip->figure, m_grip->index})});
        else if (m_grip)
            run(Command::Finish);
    }

    void aim(const Pointer &pointer) override
    {
        m_grip = gripAt(m_drawing, pointer);
        if (!m_grip || !m_drawing.picks().contains(pick()))
            m_drawing.select(m_grip ? Picks{pick()} : Picks());
    }

    bool run(Command command) override
    {
        const bool copies =
            command == Command::Copy || command == Command::Cut || command == Command::Duplicate;
        const std::string copied = copies ? copySelection(m_drawing) : "";
        if (!copied.empty() && command == Command::Duplicate)
            paste(m_drawing, copied);
        else if (!copied.empty())
            QApplication::clipboard()->setText(toQt(copied));
        if (command == Command::Delete || (command == Command::Cut && !copied.empty()))
            removeSelection(m_drawing);
        if (command == Command::Paste)
            paste(m_drawing, QApplication::clipboard()->text().toStdString());
        if (command == Command::SelectAll)
            m_drawing.select(liveFigures([](const Figure &) { return true; }));
        const Figure *selected = command == Command::Finish ? m_drawing.selectedFigure() : nullptr;
        if (const Record *target = selected ? m_drawing.scene().targetOf(*selected) : nullptr)
            Q_EMIT m_drawing.openWanted({target->file(), target->path});
        return true;
    }

    bool nudge(Square step) override
    {
        const double length = m_drawing.habits().snapsToGrid ? m_drawing.habits().gridSize : 1;
        if (m_drawing.picks().empty())
            return false;
        commit(m_drawing, tr("Move"),
               movedBy(m_drawing.sketch(), m_drawing.picks(), {step.x * length, step.y * length}),
               m_drawing.selection());
        return true;
    }

    bool cancel() override { return std::exchange(m_state, State::Idle) != State::Idle; }

    void refresh() override
    {
        if (m_state == State::Idle ||
            (m_grip && m_grip->figure >= m_drawing.sketch().figures.size()))
            m_grip.reset();
    }

    void paint(Pen &pen) const override
    {
        if (m_state == State::Banding)
            pen.frame(m_band, selectionColour, true);
    }

private:
    enum class State : std::uint8_t { Idle, Pressed, Dragging, Banding };

    const Figure &figure() const { return m_drawing.sketch().figures[m_grip->figure]; }

    Pick pick() const
    {
        return {m_grip->figure,
                m_grip->part == Grip::Part::Vertex ? std::optional(m_grip->index) : std::nullopt};
    }

    Picks liveFigures(const std::function<bool(const Figure &)> &isWanted) const
    {
        Picks picks;
        for (std::size_t i = 0; const Figure &each : m_drawing.sketch().figures) {
            if (m_drawing.isLive(each.layer) && isWanted(each))
                picks.insert({i});
            ++i;
        }
        return picks;
    }

    /// Corners of the figure being edited, if the band has some but not all. Otherwise figures.
    Picks picksInBand() const
    {
        const auto isInside = [this](Point point) { return m_band.contains(toQt(point)); };
        Picks corners;
        if (const Figure *edited = m_drawing.selectedFigure();
            edited && !std::ranges::all_of(edited->line(), isInside)) {
            for (std::size_t i = 0; i < edited->vertices.size(); ++i) {
                if (isInside(edited->vertices[i]))
                    corners.insert({m_drawing.picks().begin()->figure, i});
            }
        }
        return !corners.empty() ? corners : liveFigures([&](const Figure &each) {
            return std::ranges::all_of(each.line(), isInside);
        });
    }

    /// What is selected, with the corners of neighbours that stand on its corners.
    Picks carried() const
    {
        Picks picks = m_drawing.picks();
        const Sketch &sketch = m_drawing.sketch();
        for (const Pick own : m_drawing.picks()) {
            const Figure &owner = sketch.figures[own.figure];
            for (std::size_t i = 0; own.vertex && sketch.layers[owner.layer].sharesCorners &&
                                    i < sketch.figures.size();
                 ++i) {
                const Polygon &corners = sketch.figures[i].vertices;
                if (const auto twin = std::ranges::find(corners, owner.vertices[*own.vertex]);
                    i != own.figure && sketch.figures[i].layer == owner.layer &&
                    twin != corners.end())
                    picks.insert({i, static_cast<std::size_t>(twin - corners.begin())});
            }
        }
        return picks;
    }

    Figure turned(Figure figure, const Pointer &pointer) const
    {
        const Point away = pointer.at - figure.anchor();
        const double rise = std::round(pointer.at.y - pointer.pressedAt.y);
        Knob &knob = *figure.knob;
        if (knob.kind == Knob::Kind::Facing)
            knob.value =
                std::abs(away.x) > std::abs(away.y) ? (away.x > 0 ? 1 : 3) : (away.y > 0 ? 2 : 0);
        else if (rise != 0)
            knob.value =
                std::max(knob.value + (knob.kind == Knob::Kind::Level ? rise : -rise), 1.0);
        return figure;
    }

    Draft draftFor(const Pointer &pointer) const
    {
        if (m_grip->part == Grip::Part::Knob)
            return {{m_grip->figure, turned(figure(), pointer)}};
        if (m_grip->part == Grip::Part::NewVertex) {
            Figure bent = figure();
            bent.vertices.insert(bent.vertices.begin() + static_cast<std::ptrdiff_t>(m_grip->index),
                                 snappedClick(m_drawing, pointer, {{m_grip->figure}}));
            return {{m_grip->figure, bent}};
        }
        const Picks picks =
            pointer.modifiers.testFlag(Qt::AltModifier) ? m_drawing.picks() : carried();
        const Polygon line = figure().line();
        Point offset = pointer.at - pointer.pressedAt;
        if (line.empty() || distance({}, offset) < 2 * pointer.pixel)
            return movedBy(m_drawing.sketch(), picks, {});
        // The vertex nearest the pointer is the one that snaps.
        const Point held = std::ranges::min(
            line, {}, [&](Point each) { return distance(each, pointer.pressedAt); });
        const Point pulled =
            std::exchange(offset, snapped(m_drawing, held + offset, pointer, picks) - held);
        // Rounding alone does not move it along an axis that the pointer has kept to.
        for (const auto axis : {&Point::x, &Point::y})
            offset.*axis = pulled.*axis == 0 && std::abs(offset.*axis) <= 0.5 ? 0 : offset.*axis;
        if (pointer.modifiers.testFlag(Qt::ShiftModifier))
            (std::abs(offset.x) > std::abs(offset.y) ? offset.y : offset.x) = 0;
        return movedBy(m_drawing.sketch(), picks, offset);
    }

    void tryOut()
    {
        constexpr std::size_t mostFigures = 50;
        if (m_drawing.draft().size() > mostFigures)
            return;
        Transaction transaction(m_drawing.project());
        write(transaction, m_drawing.sketch(), m_drawing.draft());
        m_drawing.tryOut(transaction);
    }

    State m_state = State::Idle;
    std::optional<Grip> m_grip; ///< What is held, or while idle what is under the pointer.
    bool m_bands = false;       ///< A drag from this press selects.
    QRectF m_band;
};

} // namespace

ToolEntry selectTool(Drawing &drawing)
{
    return {"edit-select", Tool::tr("Select"), Qt::Key_V, std::make_shared<SelectTool>(drawing)};
}

} // namespace lw
