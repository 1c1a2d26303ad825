#include "ui/widgets/progress_dialog.h"

#include <QProgressBar>

#include <exception>

namespace plab {

ProgressDialog::ProgressDialog(const QString& text, QWidget* parent)
    : QProgressDialog(text, tr("Cancel"), 0, 1000, parent) {
    setWindowTitle(tr("Posterior Lab"));
    setAutoReset(false);
    findChild<QProgressBar*>()->setTextVisible(false);
    findChild<QProgressBar*>()->setFixedHeight(8);
    setMinimumWidth(340);
}

bool ProgressDialog::follow(const std::function<double()>& advance) {
    std::exception_ptr error;
    bool isDone = false;
    QTimer timer;
    connect(&timer, &QTimer::timeout, this, [&] {
        try {
            const double done = advance();
            isDone = done >= 1;
            // Not setValue(), which would run the event loop from within this handler.
            findChild<QProgressBar*>()->setValue(static_cast<int>(1000 * done));
        } catch (...) {
            error = std::current_exception();
        }
        if (isDone || error) {
            timer.stop();
            accept();
        }
    });
    connect(this, &QProgressDialog::canceled, &timer, &QTimer::stop);
    timer.start(10);
    exec();
    if (error) {
        std::rethrow_exception(error);
    }
    return isDone;
}

}  // namespace plab
