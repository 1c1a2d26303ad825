#pragma once

#include <QTimer>

#include "core/live/worker.h"
#include "ui/render/window_thread.h"

namespace plab {

/// Work on another thread, whose results are handed over on the window's. Those of a job that has been
/// replaced or abandoned never are. It runs no timer while it is idle.
template <class Result>
class Job {
public:
    using Task = typename Worker<Result>::Job;
    using OnFailure = std::function<void(const std::exception&)>;

    /// `onPoll` is called often while the job runs and once after, with a result if there is a new one.
    /// Without `onFailure`, what the task throws is thrown on in the event loop.
    explicit Job(std::function<void(std::optional<Result>)> onPoll, OnFailure onFailure = {})
        : onPoll_(std::move(onPoll)), onFailure_(std::move(onFailure)) {
        QObject::connect(&timer_, &QTimer::timeout, [this] { poll(); });
    }

    void start(Task task) {
        worker_.restart(std::move(task));
        timer_.start(10);
    }
    void abandon() {
        worker_.abandon();
        timer_.stop();
    }
    /// Holds up the window for a job that may be too quick to be worth a dialog. False if it is still
    /// running.
    bool finishWithin(Clock::duration patience) {
        for (const auto end = Clock::now() + patience; isRunning() && Clock::now() < end; poll()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
            answerOtherThreads();
        }
        return !isRunning();
    }
    /// The task calls this with part of its result.
    void publish(Result part) { worker_.publish(std::move(part)); }

    bool isRunning() const { return timer_.isActive(); }
    double progress() const { return worker_.progress(); }

private:
    void poll() {
        std::optional<Result> result;
        try {
            result = worker_.take();
        } catch (const std::exception& error) {
            abandon();
            if (onFailure_) {
                onFailure_(error);
            } else {
                throw;
            }
            return;
        }
        if (!worker_.busy()) {
            timer_.stop();
        }
        onPoll_(std::move(result));
    }

    std::function<void(std::optional<Result>)> onPoll_;
    OnFailure onFailure_;
    QTimer timer_;
    Worker<Result> worker_;
};

}  // namespace plab
