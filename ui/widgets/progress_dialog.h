#pragma once

#include <QProgressDialog>
#include <QTimer>

#include "core/live/worker.h"

namespace plab {

/// A modal bar with Cancel, for work that the window has to wait for.
class ProgressDialog : public QProgressDialog {
    Q_OBJECT

public:
    ProgressDialog(const QString& text, QWidget* parent);

    /// Calls `advance` from the event loop until it gives 1, the share of the work that is done. False if the
    /// user cancels. Throws on whatever `advance` throws.
    bool follow(const std::function<double()>& advance);
};

/// The result of a job on another thread; nothing if the user cancels. A quick job shows no dialog.
template <class Result>
std::optional<Result> computeBehindDialog(QWidget* parent, const QString& text,
                                          typename Worker<Result>::Job job) {
    Worker<Result> worker;
    worker.submit(std::move(job));
    std::optional<Result> result;
    for (int waited = 0; waited < 100 && !result; waited += 2) {
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        result = worker.take();
    }
    if (!result) {
        ProgressDialog(text, parent).follow([&] {
            result = worker.take();
            return result ? 1 : std::min(0.99, worker.progress());
        });
    }
    return result;
}

}  // namespace plab
