#include "ui/render/window_thread.h"

#include <QCoreApplication>
#include <QThread>

#include <future>
#include <memory>
#include <mutex>

namespace plab {

void callOnWindowThread(const std::function<void()>& call, const ProgressCallback& onProgress) {
    if (QThread::currentThread() == QCoreApplication::instance()->thread()) {
        call();
        return;
    }
    // It is held while a call is posted, made or withdrawn. ThreadSanitizer can see this lock, unlike Qt's
    // own.
    static std::mutex handover;
    const auto task = std::make_shared<std::packaged_task<void()>>(call);
    std::future<void> outcome = task->get_future();
    std::unique_lock lock(handover);
    QMetaObject::invokeMethod(
        QCoreApplication::instance(),
        [task] {
            const std::scoped_lock making(handover);
            if (task->valid()) {
                (*task)();
            }
        },
        Qt::QueuedConnection);
    lock.unlock();
    // The window's thread may itself be waiting for this one to end.
    while (outcome.wait_for(std::chrono::milliseconds(2)) != std::future_status::ready) {
        if (isCancelled(onProgress)) {
            lock.lock();
            *task = {};
            throw Cancelled{};
        }
    }
    outcome.get();
}

void answerOtherThreads() {
    QCoreApplication::sendPostedEvents(QCoreApplication::instance(), QEvent::MetaCall);
}

}  // namespace plab
