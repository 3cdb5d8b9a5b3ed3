#include "project/History.h"

#include <atomic>

namespace lw {

void History::record(Step step, std::string_view before, std::string_view after)
{
    m_undone.clear();
    std::string original;
    if (const Step *last = undoable();
        last && step.gesture != 0 && last->gesture == step.gesture && last->file == step.file) {
        before = original = last->backward.appliedTo(before);
        m_done.pop_back();
    }
    step.forward = Splice::between(before, after);
    step.backward = step.forward.inverse(before);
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
