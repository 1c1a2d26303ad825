// The page copies a file that is opened into the working folder, and downloads any that is written there.
#include <QDir>
#include <QInputDialog>
#include <QPointer>

#include "browser/page.h"
#include "browser/zip.h"
#include "core/io/text/files.h"
#include "ui/widgets/file_dialogs.h"

namespace plab {

/// Only a folder of exports goes here, to be handed over as a whole.
QString lastFolder() {
    return QDir::tempPath();
}

void setLastFolder(const QString& /*folder*/) {}

/// The folders are the page's own.
QString shownPath(const QString& path) {
    return QFileInfo(path).fileName();
}

/// The folder can hold only what is left of an export that was cancelled or that failed.
void prepareFolder(QWidget* /*parent*/, const QString& folder, const Continuation& then) {
    QDir(folder).removeRecursively();
    then();
}

QString handOverFolder(const QString& folder) {
    QString name = QDir(folder).dirName() + ".zip";
    const QByteArray zip = zipOf(folder);
    QDir(folder).removeRecursively();
    writeFile(name.toStdString(), {zip.constData(), static_cast<std::size_t>(zip.size())});
    return name;
}

void askOpenPath(QWidget* parent, const QString& /*title*/, const QString& /*filter*/,
                 const PathContinuation& then) {
    listenToPage("chosen", [asker = QPointer(parent), then](const QJsonArray& paths) {
        if (asker) {
            then(paths[0].toString());
        }
    });
    callPage("chooseFile");
}

void askFolder(QWidget* /*parent*/, const QString& /*title*/, const PathContinuation& then) {
    then(QDir::currentPath());
}

void askSavePath(QWidget* parent, const SaveQuestion& question, const PathContinuation& then) {
    auto* dialog = new QInputDialog(parent);
    dialog->setWindowTitle(question.title);
    dialog->setLabelText(QObject::tr("The file goes to your browser's downloads, under this name:"));
    dialog->setOkButtonText(QObject::tr("&Download"));
    dialog->setTextValue(question.offeredName());
    openDialog(dialog, [=] {
        const QString typed = dialog->textValue().trimmed().replace('/', '-');
        attempt(parent, question.failure,
                [&] { then(typed.isEmpty() ? question.offeredName() : question.completed(typed)); });
    });
}

}  // namespace plab
