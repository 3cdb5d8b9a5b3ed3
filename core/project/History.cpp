#include "project/History.h"

#include <atomic>

namespace lw {

void History::record(Step step, std::string_view before, const Splice &splice)
{
    m_undone.clear();
    Splice back{splice.span, std::string(splice.span.in(before))};
    if (const Step *last = undoable();
        last && step.gesture != 0 && last->gesture == step.gesture && last->file == step.file) {
        back = last->backward;
        m_done.pop_back();
    }
    // Only the stretch that the gesture has touched is looked at.
    const Span touched{std::min(splice.span.begin, back.span.begin),
                       std::max(splice.span.end, back.span.end)};
    const auto within = [&](const Splice &each) {
        return Splice{each.span.rebased(touched.begin, 0), each.text}.appliedTo(touched.in(before));
    };
    const std::string original = within(back);
    step.forward = Splice::between(original, within(splice));
    step.backward = step.forward.inverse(original);
    for (Splice *each : {&step.forward, &step.backward})
        each->span = each->span.rebased(0, touched.begin);
    if (!step.forward.isEmpty())
        m_done.push_back(std::move(step));
}

Step History::undo()
{
    endGesture();
    m_undone.push_back(std::move(m_done.back()));
    m_done.pop_back();
    endGesture();
    return m_undone.back();
}

Step History::redo()
{
    m_done.push_back(std::move(m_undone.back()));
    m_undone.pop_back();
    return m_done.back();
}

void History::endGesture()
{
    if (!m_done.empty())
        m_done.back().gesture = 0;
}

void History::rename(const std::string &file, const std::string &name)
{
    for (std::vector<Step> *steps : {&m_done, &m_undone}) {
        for (Step &step : *steps)
            step.file = step.file == file ? name : step.file;
    }
}

void History::forget(const std::string &file)
{
    for (std::vector<Step> *steps : {&m_done, &m_undone})
        std::erase_if(*steps, [&file](const Step &step) { return step.file == file; });
}

std::uint64_t History::newGesture()
{
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

} // namespace lw
