#include "ui/widgets/dialogs.h"

#include <QDir>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

#include "core/io/documents/documents.h"
#include "ui/state/document.h"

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

QString lastFolder() {
    return QSettings().value("lastFolder", QDir::currentPath()).toString();
}

void setLastFolder(const QString& folder) {
    QSettings().setValue("lastFolder", folder);
}

void askOpenPath(QWidget* parent, const QString& title, const QString& filter, const PathContinuation& then) {
    auto* dialog = new QFileDialog(parent, title, lastFolder(), filter);
    dialog->setFileMode(QFileDialog::ExistingFile);
    openDialog(dialog, [dialog, then] {
        const QString path = dialog->selectedFiles().value(0);
        setLastFolder(QFileInfo(path).absolutePath());
        then(path);
    });
}

void askTablePath(QWidget* parent, const QString& title, const PathContinuation& then) {
    askOpenPath(parent, title, QObject::tr("All files (*);;Tables (*.csv *.tsv *.txt *.dat *.data *.arff)"),
                then);
}

void askFolder(QWidget* parent, const QString& title, const PathContinuation& then) {
    auto* dialog = new QFileDialog(parent, title, lastFolder());
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    openDialog(dialog, [dialog, then] { then(dialog->selectedFiles().value(0)); });
}

void askSavePath(QWidget* parent, const SaveQuestion& question, const PathContinuation& then) {
    auto* dialog = new QFileDialog(parent, question.title, lastFolder(),
                                   QString("%1 (*.%2)").arg(question.kind, question.extension));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    // A native dialog would ask about the name as it was typed, before it gets its extension.
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    static const QRegularExpression forbiddenInNames(R"([/\\:*?"<>|])");
    dialog->selectFile(QString(question.name).replace(forbiddenInNames, "-") + "." + question.extension);
    openDialog(dialog, [=] {
        setLastFolder(dialog->directory().absolutePath());
        QString path = dialog->selectedFiles().value(0);
        if (!QFileInfo(path).fileName().contains('.')) {
            path += "." + question.extension;
        }
        const auto write = [=] { attempt(parent, question.failure, [&] { then(path); }); };
        if (!QFileInfo::exists(path)) {
            write();
            return;
        }
        ask(parent, question.title,
            QObject::tr("“%1” exists already. Replace it?").arg(QFileInfo(path).fileName()),
            {{QObject::tr("Choose &Another Name"), [=] { askSavePath(parent, question, then); }},
             {QObject::tr("&Replace"), write},
             {QObject::tr("Cancel")}});
    });
}

void askExportPath(QWidget* parent, const Document& document, const SaveQuestion& question,
                   const PathContinuation& then) {
    askSavePath(parent, question, [&document, then](const QString& path) {
        refuseToReplace(path.toStdString(), document.contents(), document.origin().path.toStdString());
        then(path);
    });
}

}  // namespace plab
