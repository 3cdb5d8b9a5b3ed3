#pragma once

#include <functional>
#include <memory>

namespace lw {

/// Does work on another thread, one piece at a time, and hands each result to the UI thread. Of the
/// pieces asked for while one is under way, only the last is done.
class LatestJob {
public:
    LatestJob();
    ~LatestJob() { cancel(); }
    LatestJob(const LatestJob &) = delete;
    LatestJob &operator=(const LatestJob &) = delete;

    /// `work` may outlive this object, and so must own what it reads. `take` does not.
    template<typename Work, typename Take>
    void start(Work work, Take take)
    {
        queue([work = std::move(work), take = std::move(take)]() mutable -> std::function<void()> {
            return [result = std::make_shared<decltype(work())>(work()), take] {
                take(std::move(*result));
            };
        });
    }

    /// Drops the results of all that has been asked for.
    void cancel();

    /// Waits until every job is done and its result taken.
    static void finishAll();

private:
    using Piece = std::function<std::function<void()>()>;
    struct State;

    void queue(Piece piece);
    static void runNext(const std::shared_ptr<State> &state);

    std::shared_ptr<State> m_state;
};

} // namespace lw
