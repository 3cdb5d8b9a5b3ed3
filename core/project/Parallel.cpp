#include "project/Parallel.h"

#include <QtConcurrentMap>

#include <numeric>

namespace lw {

void forEachInParallel(std::size_t count, const std::function<void(std::size_t)> &work)
{
    if (count == 1)
        return work(0);
    std::vector<std::size_t> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    QtConcurrent::blockingMap(indices, work);
}

void releaseElsewhere(std::shared_ptr<const void> object)
{
    // The task is copied on its way, so the object is put where only the thread can take it from.
    const auto box = std::make_shared<std::shared_ptr<const void>>(std::move(object));
    QThreadPool::globalInstance()->start([box] { box->reset(); });
}

} // namespace lw
