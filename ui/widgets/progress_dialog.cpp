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

void ProgressDialog::showDone(double share) {
    // Not setValue(), which would run the event loop from within a handler.
    findChild<QProgressBar*>()->setValue(static_cast<int>(1000 * share));
}

}  // namespace plab
