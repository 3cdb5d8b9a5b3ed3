#include "widgets/canvas/tools/ShapeTools.h"

#include "geometry/Area.h"
#include "widgets/canvas/Aiming.h"
#include "widgets/canvas/Pen.h"

namespace lw {
namespace {

/// Gathers points, and shows them with the one that the next click would add.
class ShapeTool : public Tool {
public:
    ShapeTool(Drawing &drawing, std::size_t layer, QString hint)
        : Tool(drawing), m_layer(layer), m_hint(std::move(hint))
    {
    }

    QString hint() const override { return m_hint; }
    void move(const Pointer &pointer) override { m_next = snappedClick(m_drawing, pointer); }
    bool cancel() override { return !std::exchange(m_points, {}).empty(); }

    bool run(Command command) override
    {
        if (m_points.empty() || (command != Command::Delete && command != Command::Finish))
            return false;
        command == Command::Delete ? m_points.pop_back() : finish();
        return true;
    }

    void paint(Pen &pen) const override
    {
        Polygon line = m_points;
        line.push_back(m_next);
        pen.line(line, colour(), 2);
        for (const Point point : line)
            pen.handle(point, Pen::Handle::Vertex);
    }

protected:
    virtual void finish() {}
    QColor colour() const { return m_drawing.sketch().layers[m_layer].colour; }

    /// What is drawn on a hidden layer would seem not to have been.
    void showLayer() const
    {
        if (m_drawing.isShown(m_layer))
            return;
        m_drawing.habits().isHidden[m_drawing.sketch().layers[m_layer].name] = false;
        Q_EMIT m_drawing.layersChanged();
    }

    std::size_t m_layer;
    QString m_hint;
    Polygon m_points;
    Point m_next;
};

class PointTool final : public ShapeTool {
public:
    PointTool(Drawing &drawing, std::size_t layer, QString hint, std::function<void(Point)> add)
        : ShapeTool(drawing, layer, std::move(hint)), m_add(std::move(add))
    {
    }

    void press(const Pointer &) override { m_isPressed = true; }
    void doubleClick(const Pointer &) override {}

    void release(const Pointer &pointer) override
    {
        if (!std::exchange(m_isPressed, false))
            return;
        showLayer();
        m_add(snappedClick(m_drawing, pointer));
    }

    void paint(Pen &pen) const override { pen.marker(m_next, colour()); }

private:
    std::function<void(Point)> m_add;
    bool m_isPressed = false;
};

class OutlineTool final : public ShapeTool {
public:
    OutlineTool(Drawing &drawing, std::size_t layer, QString hint, bool isClosed,
                std::function<void(const Polygon &)> add)
        : ShapeTool(drawing, layer, std::move(hint)), m_isClosed(isClosed), m_add(std::move(add))
    {
    }

    QString hint() const override
    {
        if (!m_points.empty())
            return tr("Click the next point. Enter or a double click finishes, Backspace takes one "
                      "back.");
        return m_hint + " " +
               (m_isClosed ? tr("Click each corner, or drag a rectangle.")
                           : tr("Click each point."));
    }

    void press(const Pointer &pointer) override
    {
        move(pointer);
        m_mayBeRectangle = m_isClosed && m_points.empty();
        if (m_isClosed && m_points.size() >= 3 &&
            distance(pointer.at, m_points.front()) <= pointer.reach())
            finish();
        else if (m_points.empty() || m_points.back() != m_next)
            m_points.push_back(m_next);
    }

    void move(const Pointer &pointer) override
    {
        ShapeTool::move(pointer);
        m_isRectangle = m_mayBeRectangle && pointer.hasDragged && m_points.size() == 1;
    }

    void release(const Pointer &pointer) override
    {
        move(pointer);
        m_mayBeRectangle = false;
        if (!std::exchange(m_isRectangle, false))
            return;
        const bool hasArea = m_points.front().x != m_next.x && m_points.front().y != m_next.y;
        m_points = hasArea ? rectangle() : Polygon();
        finish();
    }

    void doubleClick(const Pointer &) override { finish(); }

    void paint(Pen &pen) const override
    {
        Polygon outline = m_isRectangle && !m_points.empty() ? rectangle() : m_points;
        if (!m_isRectangle && !contains(outline, m_next))
            outline.push_back(m_next);
        if (!m_isClosed || outline.size() < 3)
            return ShapeTool::paint(pen);
        const auto crossing = crossingOf(outline);
        pen.draw({Figure::Shape::Area, m_layer, {}, {}, outline}, {{}, {}, colour()},
                 Pen::Weight::Plain);
        for (const Point point : outline)
            pen.handle(point, Pen::Handle::Vertex);
        if (crossing)
            pen.mark(*crossing, Severity::Warning);
    }

private:
    Polygon rectangle() const { return cornersOf(boundsOf(std::array{m_points.front(), m_next})); }

    void finish() override
    {
        if (m_points.size() < (m_isClosed ? 3U : 2U))
            return;
        showLayer();
        m_add(std::exchange(m_points, {}));
    }

    bool m_isClosed;
    std::function<void(const Polygon &)> m_add;
    bool m_mayBeRectangle = false;
    bool m_isRectangle = false;
};

class BoxTool final : public ShapeTool {
public:
    BoxTool(Drawing &drawing, std::size_t layer, QString hint, std::function<void(Block)> add)
        : ShapeTool(drawing, layer, std::move(hint)), m_add(std::move(add))
    {
    }

    void press(const Pointer &pointer) override { m_points = {m_next = pointer.at}; }
    void move(const Pointer &pointer) override { m_next = pointer.at; }
    void paint(Pen &pen) const override { pen.frame(toQt(block()), colour(), true); }

    void release(const Pointer &pointer) override
    {
        move(pointer);
        const Block drawn = block();
        showLayer();
        if (cancel())
            m_add(drawn);
    }

private:
    Block block() const
    {
        return Block::between(squareAt(m_points.empty() ? m_next : m_points.front()),
                              squareAt(m_next));
    }

    std::function<void(Block)> m_add;
};

class LinkTool final : public ShapeTool {
public:
    using Add = std::function<void(const Address &, const Address &, const Polygon &)>;

    LinkTool(Drawing &drawing, std::size_t points, std::size_t layer, QString hint, Add add)
        : ShapeTool(drawing, layer, std::move(hint)), m_ends(points), m_add(std::move(add))
    {
    }

    QString hint() const override
    {
        return m_points.empty()
                   ? m_hint
                   : tr("Click the other point, or click on the way to bend it. Escape gives up.");
    }

    void press(const Pointer &pointer) override
    {
        const Figure *point = pointAt(m_drawing, m_ends, pointer);
        if (m_points.empty() && point) {
            m_from = point->entry;
            m_points = {point->anchor()};
        }
    }

    void move(const Pointer &pointer) override
    {
        const Figure *point = pointAt(m_drawing, m_ends, pointer);
        m_next = point ? point->anchor() : snappedClick(m_drawing, pointer);
    }

    void release(const Pointer &pointer) override
    {
        move(pointer);
        const Figure *point = pointAt(m_drawing, m_ends, pointer);
        if (m_points.empty() || (point && point->entry == m_from))
            return;
        if (!point)
            return m_points.push_back(m_next);
        const Polygon line = std::exchange(m_points, {});
        showLayer();
        m_add(m_from, Address(point->entry), {line.begin() + 1, line.end()});
    }

private:
    std::size_t m_ends;
    Add m_add;
    Address m_from;
};

} // namespace

std::shared_ptr<Tool> pointTool(Drawing &drawing, std::size_t layer, QString hint,
                                std::function<void(Point)> add)
{
    return std::make_shared<PointTool>(drawing, layer, std::move(hint), std::move(add));
}

std::shared_ptr<Tool> areaTool(Drawing &drawing, std::size_t layer, QString hint,
                               std::function<void(const Polygon &)> add)
{
    return std::make_shared<OutlineTool>(drawing, layer, std::move(hint), true, std::move(add));
}

std::shared_ptr<Tool> boxTool(Drawing &drawing, std::size_t layer, QString hint,
                              std::function<void(Block)> add)
{
    return std::make_shared<BoxTool>(drawing, layer, std::move(hint), std::move(add));
}

std::shared_ptr<Tool> lineTool(Drawing &drawing, std::size_t layer, QString hint,
                               std::function<void(const Polygon &)> add)
{
    return std::make_shared<OutlineTool>(drawing, layer, std::move(hint), false, std::move(add));
}

std::shared_ptr<Tool> linkTool(Drawing &drawing, std::size_t points, std::size_t layer,
                               QString hint, LinkTool::Add add)
{
    return std::make_shared<LinkTool>(drawing, points, layer, std::move(hint), std::move(add));
}

} // namespace lw
