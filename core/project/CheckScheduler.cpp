#include "project/CheckScheduler.h"

#include "project/Checker.h"
#include "project/Parallel.h"

#include <utility>

namespace lw {

using namespace std::chrono_literals;

CheckScheduler::CheckScheduler() : m_thread([this](const std::stop_token &quit) { work(quit); }) {}

CheckScheduler::~CheckScheduler()
{
    const std::scoped_lock lock(m_mutex);
    m_pending.reset();
    m_running.request_stop();
}

void CheckScheduler::request(Snapshot snapshot)
{
    const std::scoped_lock lock(m_mutex);
    m_pending = std::move(snapshot);
    ++m_requests;
    // The first check runs to its end, since every later one builds on it.
    if (m_published->isChecked)
        m_running.request_stop();
    m_changed.notify_all();
}

void CheckScheduler::finish()
{
    {
        std::unique_lock lock(m_mutex);
        m_isAwaited = true;
        m_changed.notify_all();
        m_changed.wait(lock, [this] { return m_completedRequest == m_requests; });
        m_isAwaited = false;
    }
    deliver();
}

void CheckScheduler::finishIndexing()
{
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [this] { return m_indexedRequest == m_requests; });
    }
    deliver();
}

void CheckScheduler::work(const std::stop_token &quit)
{
    constexpr auto slow = 8ms;
    constexpr auto pause = 200ms;
    SharedAnalysis last;
    std::chrono::steady_clock::duration projectTime{};
    std::unique_lock lock(m_mutex);
    while (m_changed.wait(lock, quit, [this] { return m_pending.has_value(); })) {
        const Snapshot snapshot = *std::exchange(m_pending, std::nullopt);
        const std::uint64_t request = m_requests;
        m_running = {};
        const std::stop_token stop = m_running.get_token();
        lock.unlock();

        if (!last)
            publish(last = indexRecords(snapshot), request, false);
        giveWayToTheWindow();
        const SharedAnalysis records = checkRecords(snapshot, last.get(), stop);
        last = records ? records : last;
        if (records && projectTime > slow)
            publish(records, request, false);
        lock.lock();
        if (records && projectTime > slow)
            m_changed.wait_for(lock, quit, pause, [this] { return m_pending || m_isAwaited; });
        if (!records || quit.stop_requested() || (m_pending && projectTime > slow))
            continue;
        lock.unlock();

        const auto start = std::chrono::steady_clock::now();
        last = checkProject(*records);
        projectTime = std::chrono::steady_clock::now() - start;
        publish(last, request, true);
        lock.lock();
    }
}

void CheckScheduler::publish(const SharedAnalysis &analysis, std::uint64_t request, bool isComplete)
{
    const std::scoped_lock lock(m_mutex);
    m_published = analysis;
    m_indexedRequest = request;
    m_completedRequest = isComplete ? request : m_completedRequest;
    m_changed.notify_all();
    QMetaObject::invokeMethod(this, &CheckScheduler::deliver, Qt::QueuedConnection);
}

void CheckScheduler::deliver()
{
    SharedAnalysis analysis;
    {
        const std::scoped_lock lock(m_mutex);
        analysis = m_published;
    }
    // Views may hold on to the old analysis until they have heard of the new one.
    if (SharedAnalysis old = std::exchange(m_delivered, analysis); old != analysis) {
        Q_EMIT checked();
        releaseElsewhere(std::move(old));
    }
}

} // namespace lw
