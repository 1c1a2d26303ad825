#pragma once

#include <QProcess>

namespace plab {

/// Starts a process at a low priority, and sees that it ends, with all that it starts, once the guard or the
/// whole program does. That holds even if the program is killed.
class ProcessGuard {
public:
    /// On POSIX systems, `folder` is then removed too.
    ProcessGuard(QProcess& process, const QString& folder);
    ~ProcessGuard();
    ProcessGuard(const ProcessGuard&) = delete;
    ProcessGuard& operator=(const ProcessGuard&) = delete;

private:
    QProcess& process_;
#ifdef Q_OS_WIN
    void* job_ = nullptr;
#else
    QProcess watcher_;
#endif
};

}  // namespace plab
