#include "ui/state/autosave.h"

#include <QDir>
#include <QFile>
#include <QStandardPaths>
#include <QUuid>

#include "core/base/machine.h"
#include "core/io/documents/documents.h"
#include "core/io/text/files.h"

namespace plab {
namespace {

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/posteriorlab/recovery"};
}

}  // namespace

RecoveryFile::RecoveryFile()
    : RecoveryFile(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128))) {}

RecoveryFile::RecoveryFile(QString stem)
    : stem_(std::move(stem)), lock_(std::make_unique<QLockFile>(stem_ + ".lock")) {
    lock_->setStaleLockTime(0);  // Stale only if its process has gone, however old it is
}

std::vector<RecoveryFile> RecoveryFile::abandoned() {
    std::vector<RecoveryFile> found;
    for (const QFileInfo& entry : recoveryFolder().entryInfoList({"*.plab"}, QDir::Files, QDir::Time)) {
        RecoveryFile file(entry.dir().filePath(entry.completeBaseName()));
        // A lock from another machine, or an empty one, never counts as stale. But it can be removed only if
        // no program holds it.
        if (file.lock_->tryLock() || (file.lock_->removeStaleLockFile() && file.lock_->tryLock())) {
            found.push_back(std::move(file));
        }
    }
    return found;
}

Origin RecoveryFile::origin() const {
    QFile file(stem_ + ".origin");
    const QString text = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.read(1 << 16)) : QString();
    return {text.section('\n', 0, 0), text.section('\n', 1)};
}

void RecoveryFile::write(const DocumentContents& contents, const Origin& belongsTo) {
    if (!lock_->isLocked()) {
        makeFolder(recoveryFolder().path().toStdString());
        if (!lock_->tryLock()) {
            // A lock does not tell why it failed, but writing a file beside it does.
            writeFile((stem_ + ".origin").toStdString(), "\n");
            throw FileError("Cannot lock a file in " + recoveryFolder().path().toStdString());
        }
    }
    if (belongsTo != origin()) {
        writeFile((stem_ + ".origin").toStdString(),
                  (belongsTo.path + "\n" + belongsTo.fingerprint).toStdString());
    }
    writeFile(path().toStdString(), documentText(contents));
    std::vector<std::string> needed = filesReadBy(contents);
    needed.insert(needed.end(), {path().toStdString(), (stem_ + ".origin").toStdString()});
    keepFiles(stem_.toStdString(), needed);
}

void RecoveryFile::remove() const {
    QFile::remove(path());
    QFile::remove(stem_ + ".origin");
    keepFiles(stem_.toStdString(), {});
    lock_->unlock();
}

Autosave::Autosave(Document& document) : document_(document) {
    timer_.setSingleShot(true);
    timer_.setInterval(400);
    connect(&timer_, &QTimer::timeout, this, &Autosave::flush);
    // The end of a gesture is a change too, so a drag never waits for the disk.
    const auto schedule = [this] {
        if (!timer_.isActive() && !document_.inGesture()) {
            timer_.start();
        }
    };
    connect(&document, &Document::changed, this, schedule);

    connect(&document, &Document::saved, this, &Autosave::flush);
    connect(&document, &Document::replaced, this, &Autosave::flush);
}

bool Autosave::flush() {
    try {
        if (document_.isModified() && !isFinished_) {
            file_.write(document_.contents(), document_.origin());
        } else {
            file_.remove();
        }
        return true;
    } catch (const std::exception& error) {
        // It is said every time, since the next edit clears the message.
        emit failed(tr("Unsaved work cannot be kept safe against a crash. %1").arg(error.what()));
        return false;
    }
}

void Autosave::finish() {
    isFinished_ = true;
    flush();
}

}  // namespace plab
