#include "ui/state/autosave.h"

#include <QDir>
#include <QFile>
#include <QStandardPaths>
#include <QUuid>

#include "core/io/documents.h"
#include "core/io/files.h"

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
        if (RecoveryFile file(entry.dir().filePath(entry.completeBaseName())); file.lock_->tryLock()) {
            found.push_back(std::move(file));
        }
    }
    return found;
}

QString RecoveryFile::origin() const {
    QFile file(stem_ + ".origin");
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.read(1 << 16)) : QString();
}

void RecoveryFile::write(const Experiment& experiment, const QString& belongsTo) {
    if (!lock_->isLocked() && !(QDir().mkpath(recoveryFolder().path()) && lock_->tryLock())) {
        throw FileError("Cannot write in " + recoveryFolder().path().toStdString());
    }
    const QString absolute = belongsTo.isEmpty() ? QString() : QFileInfo(belongsTo).absoluteFilePath();
    if (absolute != origin()) {
        writeFile((stem_ + ".origin").toStdString(), absolute.toStdString());
    }
    writeFile(path().toStdString(), documentText(experiment));
}

void RecoveryFile::remove() const {
    QFile::remove(path());
    QFile::remove(stem_ + ".origin");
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
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, schedule);
    connect(&document, &Document::saved, this, &Autosave::flush);
    connect(&document, &Document::replaced, this, &Autosave::flush);
}

bool Autosave::flush() {
    try {
        document_.isModified() ? file_.write(document_.experiment(), document_.path()) : file_.remove();
        hasFailed_ = false;
    } catch (const std::exception& error) {
        if (!std::exchange(hasFailed_, true)) {
            emit failed(tr("Unsaved work cannot be kept safe against a crash. %1").arg(error.what()));
        }
    }
    return !hasFailed_;
}

}  // namespace plab
