#include "widgets/common/LatestJob.h"

#include "project/Parallel.h"

#include <QApplication>
#include <QThreadPool>

#include <utility>

namespace lw {
namespace {

int piecesUnderWay = 0;

} // namespace

/// Only the UI thread looks inside.
struct LatestJob::State {
    Piece waiting;
    bool isRunning = false;
    bool isWanted = true;
};

LatestJob::LatestJob() : m_state(std::make_shared<State>()) {}

void LatestJob::cancel()
{
    m_state->waiting = nullptr;
    m_state->isWanted = false;
}

void LatestJob::queue(Piece piece)
{
    m_state->waiting = std::move(piece);
    runNext(m_state);
}

void LatestJob::runNext(const std::shared_ptr<State> &state)
{
    if (state->isRunning || !state->waiting)
        return;
    state->isRunning = state->isWanted = true;
    ++piecesUnderWay;
    QThreadPool::globalInstance()->start([state, piece = std::exchange(state->waiting, nullptr)] {
        giveWayToTheWindow();
        QMetaObject::invokeMethod(qApp, [state, take = piece()] {
            --piecesUnderWay;
            state->isRunning = false;
            if (state->isWanted)
                take();
            runNext(state);
        });
    });
}

void LatestJob::finishAll()
{
    for (bool isDone = false; !isDone; isDone = piecesUnderWay == 0) {
        QThreadPool::globalInstance()->waitForDone();
        QApplication::processEvents();
    }
}

} // namespace lw
