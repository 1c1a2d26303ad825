#include "ui/widgets/dialogs.h"

#include <QMessageBox>
#include <QPushButton>

namespace plab {

void followDialog(QDialog* dialog, Continuation onAccepted, Continuation onRejected) {
    dialog->setWindowModality(Qt::WindowModal);
    const auto goOn = [dialog, onAccepted = std::move(onAccepted),
                       onRejected = std::move(onRejected)](int code) {
        dialog->deleteLater();
        if (const Continuation& then = code == QDialog::Accepted ? onAccepted : onRejected) {
            then();
        }
    };
    // It is queued, so that the dialog has gone and given the focus back before the next one opens.
    QObject::connect(dialog, &QDialog::finished, dialog, goOn,
                     static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

void openDialog(QDialog* dialog, Continuation onAccepted, Continuation onRejected) {
    followDialog(dialog, std::move(onAccepted), std::move(onRejected));
    dialog->open();
}

QList<QDialog*> pendingDialogs(const QWidget& window) {
    QList<QDialog*> dialogs = window.findChildren<QDialog*>();
    dialogs.removeIf([](const QDialog* dialog) { return dialog->windowModality() == Qt::NonModal; });
    return dialogs;
}

void afterDialogs(QWidget& window, const Continuation& then) {
    const QList<QDialog*> dialogs = pendingDialogs(window);
    if (dialogs.isEmpty()) {
        then();
        return;
    }
    QObject::connect(
        dialogs.front(), &QObject::destroyed, &window, [&window, then] { afterDialogs(window, then); },
        Qt::QueuedConnection);
}

void attempt(QWidget* parent, const QString& failure, const Continuation& work) {
    try {
        work();
    } catch (const std::exception& error) {
        auto* box =
            new QMessageBox(QMessageBox::Warning, QObject::tr("Posterior Lab"),
                            failure + "\n\n" + QString::fromUtf8(error.what()), QMessageBox::Ok, parent);
        box->setTextFormat(Qt::PlainText);
        openDialog(box);
    }
}

void ask(QWidget* parent, const QString& title, const QString& text, const std::vector<Answer>& answers) {
    auto* box = new QMessageBox(QMessageBox::Question, title, text, QMessageBox::NoButton, parent);
    box->setTextFormat(Qt::PlainText);
    QList<QAbstractButton*> buttons;
    for (const Answer& answer : answers) {
        buttons.append(box->addButton(answer.text, QMessageBox::ActionRole));
    }
    box->setDefaultButton(static_cast<QPushButton*>(buttons.front()));
    box->setEscapeButton(buttons.back());
    const auto goOn = [box, buttons, answers] {
        const qsizetype chosen = buttons.indexOf(box->clickedButton());
        if (const Continuation& then = (chosen < 0 ? answers.back() : answers[chosen]).then) {
            then();
        }
    };
    openDialog(box, goOn, goOn);
}

}  // namespace plab
