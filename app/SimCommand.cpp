#include "app/Terminal.h"
#include "document/Writers.h"
#include "project/Batch.h"
#include "project/PlaytestFile.h"

#include <chrono>
#include <unistd.h>

namespace lw::app {
namespace {

/// A bar on standard error, where that is a terminal, for work that takes long enough to notice.
class ProgressBar {
public:
    void show(std::size_t done, std::size_t count)
    {
        constexpr std::size_t width = 30;
        const std::size_t percent = 100 * done / count;
        if (percent == m_shown || Clock::now() - m_start < std::chrono::milliseconds(400))
            return;
        m_shown = percent;
        fmt::print(stderr, "\r[{:<{}}] {:3}%", std::string(percent * width / 100, '#'), width,
                   percent);
    }

    void clear() const
    {
        if (m_shown)
            fmt::print(stderr, "\r\033[K");
    }

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point m_start = Clock::now();
    std::optional<std::size_t> m_shown;
};

} // namespace

Status sim(const SimOptions &options)
{
    const auto analysis = loadGame(options.project);
    if (!analysis)
        return stop(analysis.error());
    const auto part = partOfFamily(**analysis, options.family);
    if (!part)
        return stop(part.error());

    ProgressBar bar;
    BatchRequest request{options.values, options.threads, {}};
    if (isatty(STDERR_FILENO) != 0)
        request.onProgress = std::bind_front(&ProgressBar::show, &bar);
    const Result<BatchReport> report = options.batch->run(**part, request);
    bar.clear();
    if (!report)
        return stop(report.error());
    printResult(options.format == "json" ? toJson(report->json, JsonLayout::indented())
                                         : report->text);
    for (const std::string &problem : report->problems)
        printMessage("Problem: " + problem);
    return report->problems.empty() ? Status::Fine : Status::Refused;
}

} // namespace lw::app
