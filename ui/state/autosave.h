#pragma once

#include <QLockFile>
#include <QObject>
#include <QTimer>

#include <memory>
#include <vector>

#include "ui/state/document.h"

namespace plab {

/// A document in the recovery folder, under a lock that tells other windows whether its owner still runs.
class RecoveryFile {
public:
    /// A new one, with nothing in it yet.
    RecoveryFile();
    /// Those that were left by programs that are no longer running, the newest first. They are locked while
    /// they live.
    static std::vector<RecoveryFile> abandoned();

    QString path() const { return stem_ + ".plab"; }
    Origin origin() const;
    void write(const DocumentContents& contents, const Origin& belongsTo);
    void remove() const;

private:
    explicit RecoveryFile(QString stem);

    QString stem_;
    std::unique_ptr<QLockFile> lock_;
};

/// Keeps a copy of a document's unsaved work, and removes it once the work is saved or given up. Ending in
/// any other way leaves the copy.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(Document& document);

    /// Writes the copy at once, and returns whether it could.
    bool flush();
    /// The user has closed the window, and saved the work or given it up.
    void finish();

signals:
    void failed(const QString& reason);

private:
    const Document& document_;
    RecoveryFile file_;
    QTimer timer_;
    bool isFinished_ = false;
};

}  // namespace plab
