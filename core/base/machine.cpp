#include "core/base/machine.h"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <thread>

#if __has_include(<unistd.h>) && __has_include(<sys/resource.h>)
#define POSTERIORLAB_POSIX
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace plab {

int coreCount() {
#ifdef __linux__
    // A job scheduler grants fewer cores than the machine has.
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
    return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

double memoryLimit() {
    static const double limit = [] {
        double bytes = 8e9;
#ifdef POSTERIORLAB_POSIX
        bytes = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
        for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
            if (rlimit own{}; getrlimit(resource, &own) == 0) {
                bytes = std::min(bytes, static_cast<double>(own.rlim_cur));
            }
        }
#endif
        // A container's limit. The file is absent, or says "max", where there is none.
        if (double granted = 0; std::ifstream("/sys/fs/cgroup/memory.max") >> granted) {
            bytes = std::min(bytes, granted);
        }
        return bytes;
    }();
    return limit;
}

void lowerThreadPriority() {
#ifdef __linux__
    setpriority(PRIO_PROCESS, 0, 10);  // Elsewhere this would slow the whole process
#endif
}

bool isTerminal([[maybe_unused]] std::FILE* stream) {
#ifdef POSTERIORLAB_POSIX
    return isatty(fileno(stream)) != 0;
#else
    return false;
#endif
}

bool syncToDisk([[maybe_unused]] int descriptor) {
#ifdef POSTERIORLAB_POSIX
    return fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP;  // Some file systems cannot tell
#else
    return true;
#endif
}

}  // namespace plab
