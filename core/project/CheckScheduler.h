#pragma once

#include "project/Analysis.h"

#include <QObject>

#include <condition_variable>
#include <thread>

namespace lw {

/// Checks snapshots on a thread of its own. Only the newest one asked for is checked, and where the
/// whole-project tier is slow, it waits for a pause in the typing.
class CheckScheduler : public QObject {
    Q_OBJECT

public:
    CheckScheduler();
    ~CheckScheduler() override;

    void request(Snapshot snapshot);

    /// The newest analysis delivered. Never null.
    const SharedAnalysis &analysis() const { return m_delivered; }

    /// Blocks until analysis() is complete, and of the newest snapshot.
    void finish();

    /// Blocks until analysis() has the records of the newest snapshot, checked or not.
    void finishIndexing();

Q_SIGNALS:
    void checked();

private:
    void work(const std::stop_token &quit);
    void publish(const SharedAnalysis &analysis, std::uint64_t request, bool isComplete);
    void deliver();

    // The owner's thread only.
    SharedAnalysis m_delivered = std::make_shared<const Analysis>();

    // Under m_mutex. Only the owner's thread writes m_requests.
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::optional<Snapshot> m_pending;
    std::uint64_t m_requests = 0;
    std::stop_source m_running;
    bool m_isAwaited = false;
    SharedAnalysis m_published = m_delivered;
    std::uint64_t m_indexedRequest = 0;
    std::uint64_t m_completedRequest = 0;

    std::jthread m_thread;
};

} // namespace lw
