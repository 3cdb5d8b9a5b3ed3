#include "widgets/canvas/tools/GridTools.h"

#include "widgets/canvas/Pen.h"

namespace lw {
namespace {

/// One drag on a board.
struct Stroke {
    const Sketch &sketch;
    TextGrid &cells;
    Glyph glyph;
    Square from;
    Square to;

    void paint(const auto &squares, Glyph with) const
    {
        for (const Square square : squares)
            cells.set(square, with);
    }

    Block block() const { return Block::between(from, to); }
};

struct Brushwork {
    std::string_view icon;
    const char *name;
    Qt::Key key;
    const char *hint;
    bool isFreehand; ///< Each move adds to the last. Otherwise it is drawn anew from the press.
    void (*apply)(const Stroke &);
};

void fill(const Stroke &stroke)
{
    const Grid<int> joined = stepsFrom(stroke.cells.bounds(), stroke.to, [&](Square square) {
        return stroke.cells[square] == stroke.cells[stroke.to];
    });
    for (const Square square : joined.bounds()) {
        if (joined[square] != unreached)
            stroke.cells.set(square, stroke.glyph);
    }
}

void room(const Stroke &stroke)
{
    stroke.paint(stroke.block().within(stroke.cells.bounds()), stroke.sketch.wall);
    stroke.paint(stroke.block().grown(-1).within(stroke.cells.bounds()), stroke.sketch.floor);
}

constexpr std::array brushworks{
    Brushwork{"draw-brush", QT_TRANSLATE_NOOP("Tool", "Brush"), Qt::Key_B,
              QT_TRANSLATE_NOOP("Tool", "Click or drag to paint with the chosen tile."), true,
              [](const Stroke &stroke) {
                  stroke.paint(lineBetween(stroke.from, stroke.to), stroke.glyph);
              }},
    Brushwork{"draw-line", QT_TRANSLATE_NOOP("Tool", "Line"), Qt::Key_N,
              QT_TRANSLATE_NOOP("Tool", "Drag a line of the chosen tile."), false,
              [](const Stroke &stroke) {
                  stroke.paint(lineBetween(stroke.from, stroke.to), stroke.glyph);
              }},
    Brushwork{":rectangle", QT_TRANSLATE_NOOP("Tool", "Rectangle"), Qt::Key_R,
              QT_TRANSLATE_NOOP("Tool", "Drag a rectangle, filled with the chosen tile."), false,
              [](const Stroke &stroke) {
                  stroke.paint(stroke.block().within(stroke.cells.bounds()), stroke.glyph);
              }},
    Brushwork{"draw-rectangle", QT_TRANSLATE_NOOP("Tool", "Room"), Qt::Key_O,
              QT_TRANSLATE_NOOP("Tool", "Drag a room: floor, with a wall around it."), false, room},
    Brushwork{"fill-color", QT_TRANSLATE_NOOP("Tool", "Fill"), Qt::Key_F,
              QT_TRANSLATE_NOOP("Tool", "Click to paint all the cells that are joined and alike."),
              false, fill},
    Brushwork{"draw-eraser", QT_TRANSLATE_NOOP("Tool", "Eraser"), Qt::Key_E,
              QT_TRANSLATE_NOOP("Tool", "Click or drag to leave plain floor."), true,
              [](const Stroke &stroke) {
                  stroke.paint(lineBetween(stroke.from, stroke.to), stroke.sketch.floor);
              }},
};

/// Outlines the square under the pointer.
class SquareTool : public Tool {
public:
    using Tool::Tool;

    void move(const Pointer &pointer) override { m_place = pointer.at; }

    void paint(Pen &pen) const override
    {
        if (boardAt(m_drawing.sketch(), m_place))
            pen.frame(toQt(Block{squareAt(m_place), 1, 1}), Qt::white, false);
    }

private:
    Point m_place{-1, -1};
};

class PaintTool final : public SquareTool {
public:
    PaintTool(Drawing &drawing, const Brushwork &work) : SquareTool(drawing), m_work(work) {}

    QString hint() const override { return tr(m_work.hint); }

    void press(const Pointer &pointer) override
    {
        m_board = boardAt(m_drawing.sketch(), pointer.at);
        if (m_board && !board().text) {
            m_board.reset();
            Q_EMIT m_drawing.refused(tr("The game makes this floor, so it cannot be painted. Turn "
                                        "it into a drawn one first."));
        }
        if (!m_board)
            return;
        m_before = m_cells = board().cells;
        m_from = m_last = squareAt(pointer.at) - board().origin;
        reach(m_from);
    }

    void move(const Pointer &pointer) override
    {
        SquareTool::move(pointer);
        if (m_board && squareAt(pointer.at) - board().origin != m_last)
            reach(squareAt(pointer.at) - board().origin);
    }

    void release(const Pointer &) override
    {
        if (const auto painted = std::exchange(m_board, std::nullopt))
            writeBoard(m_drawing, tr(m_work.name), *painted, m_cells);
    }

    bool cancel() override { return std::exchange(m_board, std::nullopt).has_value(); }

    void refresh() override
    {
        if (m_board >= m_drawing.sketch().boards.size())
            m_board.reset();
        if (m_board)
            m_drawing.paintBoard(*m_board, m_cells);
    }

private:
    const Board &board() const { return m_drawing.sketch().boards[*m_board]; }

    void reach(Square square)
    {
        if (!m_work.isFreehand)
            m_cells = m_before;
        m_work.apply({m_drawing.sketch(), m_cells, m_drawing.brush,
                      m_work.isFreehand ? m_last : m_from, square});
        m_last = square;
        previewBoard(m_drawing, *m_board, m_cells);
    }

    const Brushwork &m_work;
    std::optional<std::size_t> m_board; ///< Set during a stroke.
    TextGrid m_before;
    TextGrid m_cells;
    Square m_from;
    Square m_last;
};

class PickTool final : public SquareTool {
public:
    using SquareTool::SquareTool;

    QString hint() const override { return tr("Click a cell to paint with its tile."); }

    void press(const Pointer &pointer) override
    {
        if (const auto index = boardAt(m_drawing.sketch(), pointer.at)) {
            const Board &board = m_drawing.sketch().boards[*index];
            m_drawing.brush = board.cells[squareAt(pointer.at) - board.origin];
            Q_EMIT m_drawing.brushChanged();
        }
    }
};

} // namespace

std::vector<ToolEntry> gridTools(Drawing &drawing)
{
    std::vector tools{blockTool(drawing)};
    for (const Brushwork &work : brushworks)
        tools.push_back(
            {work.icon, Tool::tr(work.name), work.key, std::make_shared<PaintTool>(drawing, work)});
    tools.push_back(
        {"color-picker", Tool::tr("Picker"), Qt::Key_I, std::make_shared<PickTool>(drawing)});
    return tools;
}

std::optional<std::size_t> boardAt(const Sketch &sketch, Point place)
{
    const auto found = std::ranges::find_if(sketch.boards, [place](const Board &board) {
        return board.block().holds(squareAt(place));
    });
    return found == sketch.boards.end() ? std::nullopt
                                        : std::optional<std::size_t>(found - sketch.boards.begin());
}

void previewBoard(Drawing &drawing, std::size_t board, TextGrid cells)
{
    Transaction transaction(drawing.project());
    drawing.scene().write(drawing.sketch().boards[board], cells, transaction);
    drawing.paintBoard(board, std::move(cells));
    drawing.tryOut(transaction);
}

void writeBoard(Drawing &drawing, const QString &label, std::size_t board, const TextGrid &cells)
{
    drawing.edit(label, [&](Transaction &transaction) {
        drawing.scene().write(drawing.sketch().boards[board], cells, transaction);
        return drawing.selection();
    });
}

} // namespace lw
