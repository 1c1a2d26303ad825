#include "ui/widgets/progress_dialog.h"

#include <QProgressBar>

#include <QEventLoop>
#include <QTimer>
#include <exception>

#include "ui/state/session.h"

namespace plab {

ProgressDialog::ProgressDialog(const QString& text, QWidget* parent)
    : QProgressDialog(text, tr("Cancel"), 0, 1000, parent) {
    setWindowTitle(tr("Posterior Lab"));
    setAutoReset(false);
    findChild<QProgressBar*>()->setTextVisible(false);
    findChild<QProgressBar*>()->setFixedHeight(8);
    setMinimumWidth(340);
}

bool waitForView(Session& session, QWidget* parent) {
    if (session.playback().isPlaying()) {
        session.playback().pause();
    }
    if (!session.isSettled()) {
        ProgressDialog dialog(ProgressDialog::tr("Waiting for the plots…"), parent);
        QEventLoop brief;  // A short wait shows no dialog
        QObject::connect(&session, &Session::settled, &brief, &QEventLoop::quit);
        QTimer::singleShot(100, &brief, &QEventLoop::quit);
        brief.exec(QEventLoop::ExcludeUserInputEvents);
        QObject::connect(&session, &Session::settled, &dialog, &QDialog::accept);
        if (!session.isSettled()) {
            dialog.exec();
        }
    }
    return session.isSettled() && session.view() &&
           session.view()->scene.experiment == session.document().experiment();
}

void ProgressDialog::showDone(double fraction) {
    // Not setValue(), which would run the event loop from within a handler.
    findChild<QProgressBar*>()->setValue(static_cast<int>(1000 * fraction));
}

}  // namespace plab
