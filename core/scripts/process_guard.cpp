#include "core/scripts/process_guard.h"

#ifdef Q_OS_WIN
#include <windows.h>
#else
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace plab {

#ifdef Q_OS_WIN

/// The system ends every process of a job once the last handle of the job is closed.
ProcessGuard::ProcessGuard(QProcess& process, const QString& /*folder*/)
    : process_(process), job_(CreateJobObjectW(nullptr, nullptr)) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job_, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    process.setCreateProcessArgumentsModifier(
        [](QProcess::CreateProcessArguments* arguments) { arguments->flags |= BELOW_NORMAL_PRIORITY_CLASS; });
    process.start();
    if (process.waitForStarted()) {
        HANDLE handle = OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE,
                                    static_cast<DWORD>(process.processId()));
        AssignProcessToJobObject(job_, handle);
        CloseHandle(handle);
    }
}

ProcessGuard::~ProcessGuard() {
    CloseHandle(job_);
    process_.kill();
    process_.waitForFinished();
}

#else

/// The process leads a group of its own. A watcher waits for the end of a pipe that only this program holds,
/// and then kills that group.
ProcessGuard::ProcessGuard(QProcess& process, const QString& folder) : process_(process) {
    process.setChildProcessModifier([] {
        setsid();
        setpriority(PRIO_PROCESS, 0, 10);
    });
    process.start();
    if (process.waitForStarted()) {
        watcher_.setChildProcessModifier([] { setsid(); });
        watcher_.start("/bin/sh", {"-c", R"(read -r _; kill -s KILL -- "-$1"; rm -rf -- "$2")",
                                   "posteriorlab-guard", QString::number(process.processId()), folder});
        watcher_.waitForStarted();
    }
}

ProcessGuard::~ProcessGuard() {
    watcher_.closeWriteChannel();
    watcher_.waitForFinished();
    process_.kill();
    process_.waitForFinished();
}

#endif

}  // namespace plab
