#include "project/Batch.h"

#include "project/Parallel.h"

#include <mutex>

namespace lw {

std::string_view BatchRequest::text(std::string_view name) const
{
    const auto found = values.find(name);
    return found == values.end() ? std::string_view() : found->second;
}

std::uint64_t BatchRequest::whole(std::string_view name) const
{
    return toNumber<std::uint64_t>(text(name)).value_or(0);
}

Names BatchRequest::list(std::string_view name) const
{
    Names entries;
    for (const std::string_view entry : split(text(name), ',')) {
        if (!trimmed(entry).empty())
            entries.emplace_back(trimmed(entry));
    }
    return entries;
}

void BatchRequest::forEach(std::size_t count, const std::function<void(std::size_t)> &work) const
{
    std::mutex mutex;
    std::size_t done = 0;
    const auto workAndTell = [&](std::size_t index) {
        work(index);
        const std::scoped_lock lock(mutex);
        if (onProgress)
            onProgress(++done, count);
    };
    forEachInParallel(count, workAndTell, threads);
}

std::string asTable(const std::vector<Names> &rows)
{
    std::vector<std::size_t> widths;
    for (const Names &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], codePointCount(row[i]));
    }
    std::string text;
    for (const Names &row : rows) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i)
            line.append(row[i]).append(widths[i] + 2 - codePointCount(row[i]), ' ');
        text.append(text.empty() ? "" : "\n").append(trimmedRight(line));
    }
    return text;
}

} // namespace lw
