// No dialog waits in an event loop of its own. Each is opened, and calls a continuation once it has closed.
#pragma once

#include <QDialog>

#include <functional>

namespace plab {

using Continuation = std::function<void()>;

/// Calls one of the continuations once the dialog has closed, and then deletes the dialog.
void followDialog(QDialog* dialog, Continuation onAccepted, Continuation onRejected = {});
/// Does the same, and opens it.
void openDialog(QDialog* dialog, Continuation onAccepted = {}, Continuation onRejected = {});

/// Returns the dialogs of this window that are open, or whose continuation is still to come.
QList<QDialog*> pendingDialogs(const QWidget& window);
/// Calls `then` once the window has none of those.
void afterDialogs(QWidget& window, const Continuation& then);

/// Does the work. If it throws, a dialog says `failure` and the cause, neither of which is read as markup.
void attempt(QWidget* parent, const QString& failure, const Continuation& work);

struct Answer {
    QString text;
    Continuation then;  ///< It is empty if nothing follows.
};

/// Asks a question whose text is never read as markup. The first answer is Enter's, and the last is Escape's.
void ask(QWidget* parent, const QString& title, const QString& text, const std::vector<Answer>& answers);

}  // namespace plab
