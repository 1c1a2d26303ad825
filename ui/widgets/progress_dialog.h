#pragma once

#include <QProgressDialog>

#include "ui/state/job.h"

namespace plab {

/// A modal bar with Cancel, for work that the window has to wait for.
class ProgressDialog : public QProgressDialog {
    Q_OBJECT

public:
    ProgressDialog(const QString& text, QWidget* parent);

    void showDone(double fraction);
};

class Session;

/// Holds the timeline still until the session's view shows the document as it is. False if the user cancels.
bool waitForView(Session& session, QWidget* parent);

/// The result of a job on another thread; nothing if the user cancels. A quick job shows no dialog. Throws on
/// whatever the job throws.
template <class Result>
std::optional<Result> computeBehindDialog(QWidget* parent, const QString& text,
                                          typename Job<Result>::Task task) {
    std::optional<Result> result;
    std::exception_ptr failure;
    ProgressDialog dialog(text, parent);
    Job<Result> job(
        [&](std::optional<Result> news) {
            result = std::move(news);
            result ? dialog.accept() : dialog.showDone(job.progress());
        },
        [&](const std::exception&) {
            failure = std::current_exception();
            dialog.reject();
        });
    job.start(std::move(task));
    if (!job.finishWithin(std::chrono::milliseconds(100))) {
        dialog.exec();
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
    return result;
}

}  // namespace plab
