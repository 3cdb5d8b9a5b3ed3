// Plain threads, since the thread sanitizer cannot see the locks of Qt's pool.

#include "project/Parallel.h"

#include <atomic>
#include <sched.h>
#include <sys/resource.h>
#include <thread>

namespace lw {

void forEachInParallel(std::size_t count, const std::function<void(std::size_t)> &work,
                       std::size_t threads)
{
    static const std::size_t allCores = std::max(std::thread::hardware_concurrency(), 1U);
    const std::size_t cores = threads > 0 ? threads : allCores;
    const std::size_t batch = std::max(count / (cores * 32), 1UZ);
    std::atomic<std::size_t> next = 0;
    const auto takeBatches = [&] {
        for (std::size_t first = 0; (first = next.fetch_add(batch)) < count;) {
            for (std::size_t i = first; i < std::min(first + batch, count); ++i)
                work(i);
        }
    };
    std::vector<std::jthread> helpers;
    while (helpers.size() + 1 < std::min(cores, count))
        helpers.emplace_back(takeBatches);
    takeBatches();
}

void giveWayToTheWindow()
{
    // On Linux both are properties of a thread.
    const sched_param parameters{};
    sched_setscheduler(0, SCHED_BATCH, &parameters);
    setpriority(PRIO_PROCESS, 0, 8);
}

void releaseElsewhere(std::shared_ptr<const void> object)
{
    // Each thread waits for the one before it, so that the last stands for them all.
    thread_local std::jthread last;
    last = std::jthread([before = std::move(last), held = std::move(object)]() mutable {
        giveWayToTheWindow();
        held.reset();
    });
}

} // namespace lw
