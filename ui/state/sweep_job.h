#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "core/experiment/sweep.h"
#include "core/live/worker.h"

namespace plab {

/// A sweep running in the background, and the results that it has so far.
class SweepJob : public QObject {
    Q_OBJECT

public:
    SweepJob();

    /// Runs the experiment's sweep, in place of any other.
    void start(const Experiment& experiment);
    /// Keeps what is done.
    void cancel() { worker_.cancel(); }
    void clear();

    bool isRunning() const { return timer_.isActive(); }
    /// Null before the first sweep.
    const SweepResultsPtr& results() const { return results_; }
    std::optional<double> secondsLeft() const;

signals:
    void changed();
    void failed(const QString& reason);

private:
    /// Results carry the number of their job, so those of a replaced job are known and dropped.
    using Numbered = std::pair<int, SweepResultsPtr>;

    void poll();

    int job_ = 0;
    SweepResultsPtr results_;
    QElapsedTimer sinceStart_;
    QTimer timer_;
    Worker<Numbered> worker_;
};

}  // namespace plab
