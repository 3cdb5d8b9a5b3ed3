#include "widgets/canvas/tools/ProbeTool.h"

#include "widgets/canvas/Aiming.h"
#include "widgets/canvas/Pen.h"

namespace lw {
namespace {

class ProbeTool final : public Tool {
public:
    ProbeTool(Drawing &drawing, std::optional<std::size_t> layer, QString hint, WayFinder find)
        : Tool(drawing), m_layer(layer), m_hint(std::move(hint)), m_find(std::move(find))
    {
    }

    QString hint() const override
    {
        return m_ends.empty()       ? m_hint
               : m_ends.size() == 1 ? tr("Now click where the party is going.")
                                    : m_way.words;
    }

    void press(const Pointer &pointer) override
    {
        const Figure *point = m_layer ? pointAt(m_drawing, *m_layer, pointer) : nullptr;
        if (m_layer && !point)
            return;
        if (m_ends.size() == 2)
            cancel();
        m_ends.push_back(point ? point->anchor() : pointer.at);
        refresh();
    }

    bool cancel() override
    {
        m_finding.cancel();
        m_way = {tr("Finding the way…")};
        return !std::exchange(m_ends, {}).empty();
    }

    void refresh() override
    {
        if (m_ends.size() == 2) {
            m_finding.start(m_find(m_ends[0], m_ends[1]), [this](Way way) {
                m_way = std::move(way);
                Q_EMIT m_drawing.marksChanged();
            });
        }
    }

    void paint(Pen &pen) const override
    {
        const QColor colour(0x2f, 0xe0, 0xf0);
        pen.line(m_way.otherLine, colour, 3, true);
        pen.line(m_way.line, colour, 4.5);
        for (const Point end : m_ends)
            pen.marker(end, colour);
    }

private:
    std::optional<std::size_t> m_layer;
    QString m_hint;
    WayFinder m_find;
    Polygon m_ends;
    Way m_way;
    LatestJob m_finding;
};

} // namespace

std::shared_ptr<Tool> probeTool(Drawing &drawing, std::optional<std::size_t> layer, QString hint,
                                WayFinder find)
{
    return std::make_shared<ProbeTool>(drawing, layer, std::move(hint), std::move(find));
}

} // namespace lw
