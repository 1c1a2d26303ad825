#pragma once

#include <QProgressDialog>

#include "ui/state/job.h"
#include "ui/widgets/dialogs.h"

namespace plab {

/// A modal bar with Cancel, for work that the window has to wait for.
class ProgressDialog : public QProgressDialog {
    Q_OBJECT

public:
    ProgressDialog(const QString& text, QWidget* parent);

    void showDone(double fraction);
};

class Session;

/// Holds the timeline still until the session's view shows the document as it is. If the user cancels, `then`
/// is not called.
void afterViewSettles(Session& session, QWidget* parent, const Continuation& then);

struct JobTexts {
    QString waiting;
    QString failure;  ///< It is said if the job or its continuation throws.
};

/// A progress dialog that owns its job.
template <class Result>
class JobDialog : public ProgressDialog {
public:
    JobDialog(const QString& text, QWidget* parent) : ProgressDialog(text, parent) {
        job.emplace(
            [this](std::optional<Result> news) {
                if (news) {
                    result_ = std::move(news);
                    accept();
                } else {
                    showDone(job->progress());
                }
            },
            [this](const std::exception&) {
                failure_ = std::current_exception();
                accept();
            });
    }

    /// Returns what the job made, or throws what it threw.
    Result take() {
        if (failure_) {
            std::rethrow_exception(failure_);
        }
        return std::move(result_.value());
    }

    std::optional<Job<Result>> job;

private:
    std::optional<Result> result_;
    std::exception_ptr failure_;
};

/// Runs a task on another thread, and gives its result to `then`. A quick task shows no dialog. If the user
/// cancels, `onCancelled` is called once the task has stopped.
template <class Result>
void computeBehindDialog(QWidget* parent, const JobTexts& texts, typename Job<Result>::Task task,
                         std::function<void(const Result&)> then, const Continuation& onCancelled = {}) {
    auto* dialog = new JobDialog<Result>(texts.waiting, parent);
    const auto finish = [=, then = std::move(then)] {
        attempt(parent, texts.failure, [&] { then(dialog->take()); });
    };
    dialog->job->start(std::move(task));
    if (dialog->job->finishWithin(std::chrono::milliseconds(100))) {
        finish();
        delete dialog;
        return;
    }
    openDialog(dialog, finish, [dialog, onCancelled] {
        dialog->job.reset();
        if (onCancelled) {
            onCancelled();
        }
    });
}

}  // namespace plab
