#include "project/QtText.h"
#include "widgets/canvas/Pen.h"
#include "widgets/canvas/tools/GridTools.h"

#include <QClipboard>

namespace lw {
namespace {

void stamp(TextGrid &cells, const TextGrid &piece, Square corner)
{
    for (const Square square : piece.bounds())
        cells.set(corner + square, piece[square]);
}

/// The middle of one side of a block, counting from the north.
Point sideOf(Block block, std::size_t side)
{
    const QRectF area = toQt(block);
    return fromQt(area.center()) +
           Point{compass.at(side).x * area.width() / 2, compass.at(side).y * area.height() / 2};
}

class BlockTool final : public Tool {
public:
    using Tool::Tool;

    QString hint() const override
    {
        if (m_state == State::Resizing)
            return tr("%1 by %2 cells").arg(m_target.width).arg(m_target.height);
        if (!board())
            return tr("Click a floor to choose it. The wheel zooms, and Space pans.");
        if (!board()->text)
            return tr("The game makes this floor. Pin its seed, or turn it into a drawn one.");
        return m_block.isEmpty()
                   ? tr("Drag to select a block. Drag a handle at the edge to resize the floor.")
                   : tr("Drag the block or use the arrow keys to move it. It can be copied and "
                        "pasted too.");
    }

    Qt::CursorShape cursor() const override
    {
        return !m_side ? Qt::ArrowCursor : *m_side % 2 == 0 ? Qt::SizeVerCursor : Qt::SizeHorCursor;
    }

    void press(const Pointer &pointer) override
    {
        move(pointer);
        const bool isOnBlock = canEdit() && m_block.holds(squareOf(pointer.at));
        if (!m_side && !isOnBlock)
            aim(pointer);
        if (!canEdit())
            return;
        m_state = m_side ? State::Resizing : isOnBlock ? State::Moving : State::Selecting;
        m_before = board()->cells;
        m_target = m_side ? m_before.bounds() : m_block;
    }

    void move(const Pointer &pointer) override
    {
        if (m_state == State::Idle) {
            m_side.reset();
            for (std::size_t side = 0; canEdit() && side < compass.size(); ++side)
                m_side = distance(sideOf(board()->block(), side), pointer.at) <= pointer.reach()
                             ? side
                             : m_side;
        } else if (m_state == State::Selecting) {
            m_block = Block::between(squareOf(pointer.pressedAt), squareOf(pointer.at))
                          .within(m_before.bounds());
        } else if (m_state == State::Resizing) {
            m_target = resized(squareAt(pointer.at - pointer.pressedAt + Point{0.5, 0.5}));
        } else if (const Block target =
                       kept(m_block.corner + squareOf(pointer.at) - squareOf(pointer.pressedAt));
                   target != m_target) {
            m_target = target;
            previewBoard(m_drawing, *m_drawing.currentBoard, moved(m_before, target.corner));
        }
    }

    void release(const Pointer &pointer) override
    {
        const State state = std::exchange(m_state, State::Idle);
        if (state == State::Resizing) {
            m_block = {};
            write(tr("Resize"), m_before.reframed(m_target, m_drawing.sketch().wall));
        } else if (state == State::Moving && pointer.hasDragged) {
            write(tr("Move"), moved(m_before, m_target.corner));
            m_block = m_target;
        } else if (state == State::Moving) {
            m_block = {};
            aim(pointer);
        }
    }

    void aim(const Pointer &pointer) override
    {
        const auto index = boardAt(m_drawing.sketch(), pointer.at);
        if (std::exchange(m_drawing.currentBoard, index ? index : onlyBoard()) != index ||
            !m_block.holds(squareOf(pointer.at)))
            m_block = index && canEdit() ? Block{squareOf(pointer.at), 1, 1} : Block();
        const std::vector<Swatch> &palette = m_drawing.sketch().palette;
        const auto swatch =
            index ? std::ranges::find(palette, board()->cells[squareOf(pointer.at)], &Swatch::glyph)
                  : palette.end();
        const auto shown = swatch != palette.end() && swatch->definition && canEdit()
                               ? swatch->definition
                               : std::nullopt;
        m_drawing.select(shown ? std::vector{*shown} : std::vector<Address>());
        Q_EMIT m_drawing.boardChosen();
    }

    bool run(Command command) override
    {
        if (!canEdit())
            return true;
        const TextGrid cells = board()->cells;
        if (command == Command::SelectAll)
            m_block = cells.bounds();
        if (command == Command::Paste)
            put(tr("Paste"), TextGrid(QApplication::clipboard()->text().remove('\r').toStdString()),
                m_block.corner);
        if (m_block.isEmpty())
            return true;
        if (command == Command::Copy || command == Command::Cut)
            QApplication::clipboard()->setText(toQt(cells.reframed(m_block, ' ').text()));
        if (command == Command::Cut || command == Command::Delete)
            write(tr("Delete"), vacated(cells));
        if (command == Command::Duplicate)
            put(tr("Duplicate"), cells.reframed(m_block, ' '),
                kept(m_block.corner + Square{m_block.width, 0}).corner);
        return true;
    }

    bool nudge(Square step) override
    {
        if (!canEdit() || m_block.isEmpty())
            return false;
        const Block target = kept(m_block.corner + step);
        write(tr("Move"), moved(board()->cells, target.corner));
        m_block = target;
        return true;
    }

    bool cancel() override
    {
        const bool wasBusy = std::exchange(m_state, State::Idle) != State::Idle;
        return wasBusy || !std::exchange(m_block, {}).isEmpty();
    }

    void refresh() override
    {
        if (!m_drawing.currentBoard)
            m_drawing.currentBoard = onlyBoard();
        m_state = canEdit() ? m_state : State::Idle;
        m_block = canEdit() ? m_block.within(board()->cells.bounds()) : Block();
        if (m_state == State::Moving)
            m_drawing.paintBoard(*m_drawing.currentBoard, moved(m_before, m_target.corner));
    }

    void paint(Pen &pen) const override
    {
        if (!board())
            return;
        const auto placed = [this](Block block) {
            return Block{block.corner + board()->origin, block.width, block.height};
        };
        const Block whole = m_state == State::Resizing ? placed(m_target) : board()->block();
        if (m_state == State::Resizing || !onlyBoard())
            pen.frame(toQt(whole), selectionColour, false);
        if (!m_block.isEmpty())
            pen.frame(toQt(placed(m_state == State::Moving ? m_target : m_block)), selectionColour,
                      true);
        for (std::size_t side = 0; canEdit() && side < compass.size(); ++side)
            pen.handle(sideOf(whole, side), Pen::Handle::Vertex);
    }

private:
    enum class State : std::uint8_t { Idle, Selecting, Moving, Resizing };

    const Board *board() const
    {
        return m_drawing.currentBoard ? &m_drawing.sketch().boards[*m_drawing.currentBoard]
                                      : nullptr;
    }
    bool canEdit() const { return board() && board()->text; }
    Square squareOf(Point place) const
    {
        return squareAt(place) - (board() ? board()->origin : Square());
    }

    std::optional<std::size_t> onlyBoard() const
    {
        return m_drawing.sketch().boards.size() == 1 ? std::optional(0UZ) : std::nullopt;
    }

    /// The block at another corner, or as near it as keeps all of it on the board.
    Block kept(Square corner) const
    {
        return {{std::clamp(corner.x, 0, board()->cells.width() - m_block.width),
                 std::clamp(corner.y, 0, board()->cells.height() - m_block.height)},
                m_block.width,
                m_block.height};
    }

    Block resized(Square pull) const
    {
        Block block = m_before.bounds();
        const Square way = compass.at(*m_side);
        int &length = way.x != 0 ? block.width : block.height;
        const int growth =
            std::clamp(length + pull.x * way.x + pull.y * way.y, 1, TextGrid::longestSide) - length;
        length += growth;
        if (way.x + way.y < 0)
            block.corner = way * growth;
        return block;
    }

    /// A block with walls in it leaves rock behind, and one without them floor.
    TextGrid vacated(TextGrid cells) const
    {
        const Sketch &sketch = m_drawing.sketch();
        const bool hasWalls = std::ranges::any_of(
            m_block, [&](Square square) { return cells[square] == sketch.wall; });
        stamp(cells, {m_block.width, m_block.height, hasWalls ? sketch.wall : sketch.floor},
              m_block.corner);
        return cells;
    }

    TextGrid moved(const TextGrid &cells, Square corner) const
    {
        TextGrid after = vacated(cells);
        stamp(after, cells.reframed(m_block, ' '), corner);
        return after;
    }

    void put(const QString &label, const TextGrid &piece, Square corner)
    {
        TextGrid cells = board()->cells;
        stamp(cells, piece, corner);
        m_block = Block{corner, piece.width(), piece.height()}.within(cells.bounds());
        write(label, cells);
    }

    void write(const QString &label, const TextGrid &cells)
    {
        writeBoard(m_drawing, label, *m_drawing.currentBoard, cells);
    }

    State m_state = State::Idle;
    Block m_block;                     ///< What is selected of the current board.
    Block m_target;                    ///< Where a drag would put it, or the board's new bounds.
    std::optional<std::size_t> m_side; ///< The side whose handle is held, or under the pointer.
    TextGrid m_before;
};

} // namespace

ToolEntry blockTool(Drawing &drawing)
{
    return {"edit-select", Tool::tr("Select"), Qt::Key_V, std::make_shared<BlockTool>(drawing)};
}

} // namespace lw
