#include "ui/render/window_thread.h"

#include <QCoreApplication>
#include <QThread>

#include <future>
#include <memory>
#include <mutex>

namespace plab {

void callOnWindowThread(const std::function<void()>& call, const Checkpoint& checkpoint) {
    if (QThread::currentThread() == QCoreApplication::instance()->thread()) {
        call();
        return;
    }
    struct Errand {
        std::mutex mutex;
        std::packaged_task<void()> task;
    };
    const auto errand = std::make_shared<Errand>();
    errand->task = std::packaged_task<void()>(call);
    std::future<void> outcome = errand->task.get_future();
    QMetaObject::invokeMethod(
        QCoreApplication::instance(),
        [errand] {
            const std::scoped_lock lock(errand->mutex);
            if (errand->task.valid()) {
                errand->task();
            }
        },
        Qt::QueuedConnection);
    // The window's thread may itself be waiting for this one to end.
    while (outcome.wait_for(std::chrono::milliseconds(2)) != std::future_status::ready) {
        if (isCancelled(checkpoint)) {
            const std::scoped_lock lock(errand->mutex);
            errand->task = {};
            throw Cancelled{};
        }
    }
    outcome.get();
}

void answerOtherThreads() {
    QCoreApplication::sendPostedEvents(QCoreApplication::instance(), QEvent::MetaCall);
}

}  // namespace plab
