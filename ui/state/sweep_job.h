#pragma once

#include <QElapsedTimer>
#include <QObject>

#include <deque>

#include "core/document/setup.h"
#include "core/sweeps/sweep.h"
#include "ui/state/job.h"

namespace plab {

/// Computes the results that a document's record of a sweep stands for, in the background.
class SweepJob : public QObject {
    Q_OBJECT

public:
    /// Results that are not at hand are computed only once they are to be `shown`.
    void follow(const std::optional<SweepRecord>& record, bool shown);

    /// Computes a sweep that a later `follow` is likely to ask for, and says nothing of it until then.
    /// Without one, it stops any such work.
    void prepare(const std::optional<SweepRecord>& record);

    /// Drops all results that were made with this script, so that the next `follow` computes them again.
    void forgetScript(const std::string& path);

    bool isRunning() const { return job_.isRunning() && !preparing_; }
    bool isPreparing() const { return job_.isRunning() && preparing_; }
    /// Returns the results so far, or null without a record.
    const SweepResultsPtr& results() const { return results_; }
    std::optional<double> secondsLeft() const;

signals:
    void changed();
    void failed(const QString& reason);

private:
    void start(const SweepRecord& record);
    SweepResultsPtr keptResultsOf(const SweepRecord& record) const;
    void keep(const SweepResultsPtr& results);
    void take(const std::optional<SweepResultsPtr>& news);
    void fail(const std::exception& error);

    std::optional<SweepRecord> record_;
    std::optional<SweepRecord> preparing_;  ///< The job was last started for it, and not for `record_`.
    bool isWaiting_ = false;
    SweepResultsPtr results_;
    std::deque<SweepResultsPtr> earlier_;  ///< The last few, so that undoing and paging compute nothing again
    QElapsedTimer sinceStart_;
    Job<SweepResultsPtr> job_{[this](const auto& news) { take(news); },
                              [this](const std::exception& error) { fail(error); }};
};

}  // namespace plab
