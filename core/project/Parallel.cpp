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

} // namespace lw
