#include "ui/widgets/progress_dialog.h"

#include <QProgressBar>

#include <QTimer>

#include "ui/state/session.h"

namespace plab {

ProgressDialog::ProgressDialog(const QString& text, QWidget* parent)
    : QProgressDialog(text, tr("Cancel"), 0, 1000, parent) {
    setWindowTitle(tr("Posterior Lab"));
    setAutoReset(false);
    findChild<QProgressBar*>()->setTextVisible(false);
    findChild<QProgressBar*>()->setFixedHeight(8);
    setMinimumWidth(340);
    connect(this, &QProgressDialog::canceled, this, &QDialog::reject);
}

void afterViewSettles(Session& session, QWidget* parent, const Continuation& then) {
    if (session.playback().isPlaying()) {
        session.playback().pause();
    }
    const auto goOn = [&session, then] {
        if (session.view() && session.view()->scene.experiment == session.document().experiment()) {
            then();
        }
    };
    if (session.isSettled()) {
        goOn();
        return;
    }
    auto* dialog = new ProgressDialog(ProgressDialog::tr("Waiting for the plots…"), parent);
    followDialog(dialog, goOn);
    QObject::connect(&session, &Session::settled, dialog, &QDialog::accept);
    constexpr std::chrono::milliseconds tooShortForDialog{100};
    QTimer::singleShot(tooShortForDialog, dialog, [dialog] {
        if (dialog->result() != QDialog::Accepted) {
            static_cast<QDialog*>(dialog)->open();
        }
    });
}

void ProgressDialog::showDone(double fraction) {
    // setValue() would run the event loop from within a handler.
    findChild<QProgressBar*>()->setValue(static_cast<int>(1000 * fraction));
}

}  // namespace plab
