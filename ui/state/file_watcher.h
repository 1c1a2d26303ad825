#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <string>
#include <vector>

namespace plab {

/// Tells when any of some files may have changed, once its writer has paused.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    FileWatcher();

    void watch(const std::vector<std::string>& files);
    const std::vector<std::string>& files() const { return files_; }
    /// Acts as if one had just changed.
    void nudge() { pause_.start(); }

signals:
    void settled();

private:
    void renew();

    std::vector<std::string> files_;
    QFileSystemWatcher watcher_;
    QTimer pause_;
};

}  // namespace plab
