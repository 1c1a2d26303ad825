#include <QDir>
#include <QFileDialog>
#include <QSettings>

#include "ui/widgets/file_dialogs.h"

namespace plab {

QString lastFolder() {
    return QSettings().value("lastFolder", QDir::currentPath()).toString();
}

void setLastFolder(const QString& folder) {
    QSettings().setValue("lastFolder", folder);
}

QString shownPath(const QString& path) {
    return QDir::toNativeSeparators(path);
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

void prepareFolder(QWidget* parent, const QString& folder, const Continuation& then) {
    if (const QDir there(folder); !there.exists() || there.isEmpty()) {
        then();
        return;
    }
    ask(parent, parent->windowTitle(),
        QObject::tr("The folder is not empty. Replace any files that have the same names?"),
        {{QObject::tr("&Yes"), then}, {QObject::tr("&No")}});
}

QString handOverFolder(const QString& folder) {
    return folder;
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
    dialog->selectFile(question.offeredName());
    openDialog(dialog, [=] {
        setLastFolder(dialog->directory().absolutePath());
        const QString path = question.completed(dialog->selectedFiles().value(0));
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

}  // namespace plab
